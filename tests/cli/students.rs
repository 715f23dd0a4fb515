//! `stress SOURCE`, with real tools: each language, and what only a sanitizer or a runtime can say.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

use crate::harness::{Outcome, on_files, run};

/// A correct program in `tests/programs`, and the edits that spoil it.
type Source<'a> = (&'a str, &'a [(&'a str, &'a str)]);

const ARRAYS: &str = "cow.cpp";
const STL: &str = "cow-stl.cpp";
const PYTHON: &str = "cow.py";

/// Whether the tool for a file's language is there. If not, the test says that it leaves the file out.
fn can_build(file: &str) -> bool {
    let tools = [(".py", "python3"), (".java", "javac"), (".cpp", "g++"), (".c", "gcc")];
    let missing = tools.into_iter().find(|(end, tool)| {
        file.ends_with(end) && Command::new(tool).arg("--version").output().is_err()
    });
    // Straight to stderr, so that the test runner does not hide it.
    let notice = missing.map(|(_, tool)| format!("{tool} is missing: skipping {file}\n"));
    notice.inspect(|notice| std::io::stderr().write_all(notice.as_bytes()).unwrap()).is_none()
}

fn write_source((file, edits): Source<'_>, folder: &Path) -> PathBuf {
    let mut text = fs::read_to_string(Path::new("tests/programs").join(file)).unwrap();
    for (right, wrong) in edits {
        assert!(text.contains(right), "{right} in {file}");
        text = text.replace(right, wrong);
    }
    fs::write(folder.join(file), text).unwrap();
    folder.join(file)
}

fn stress(source: Source<'_>, options: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    on_files(&format!("stress --timeout 20 {options}"), &[&write_source(source, folder.path())])
}

fn report(source: Source<'_>, options: &str) -> Value {
    let outcome = stress(source, &format!("--json {options}"));
    serde_json::from_str(&outcome.stdout).unwrap_or_else(|_| panic!("{source:?} {outcome:?}"))
}

/// Checks the suspects in their order, and that the findings hold some words.
#[track_caller]
fn expect(source: Source<'_>, suspects: &[&str], words: &str) {
    if can_build(source.0) {
        let report = report(source, "");
        let is_said = report["findings"].to_string().contains(words);
        assert!(report["suspects"] == json!(suspects) && is_said, "{source:?}: {report}");
    }
}

#[test]
fn correct_sources_pass_in_every_language() {
    for (file, cases) in [("cow.c", 400), (STL, 100), ("cow.rs", 40), ("cow.java", 8), (PYTHON, 20)]
    {
        if !can_build(file) {
            continue;
        }
        let outcome = stress((file, &[]), &format!("--cases {cases}"));
        let (report, passed) =
            (outcome.answer(), format!("Passed: the program is right on all {cases} maps.\n"));
        assert!(
            report.starts_with(&(passed + "The slowest run took")) && report.ends_with(" MiB.\n"),
            "{report}"
        );
    }
}

#[test]
fn a_wrong_source_is_diagnosed_in_every_language() {
    expect(("cow.c", &[("x < 0", "x < 1")]), &["skips-edge"], "never lands on the left column");
    expect((PYTHON, &[("popleft", "pop")]), &["not-shortest"], "longer routes");
    expect(
        ("cow.java", &[("at[2] + 1);\n                        return", "at[2]);\nreturn")]),
        &["one-too-few"],
        "one too few",
    );
    let short_queue = ("queue[tail % QUEUE]", "queue[..600][tail]");
    expect(("cow.rs", &[short_queue]), &["small-queue"], "passes with 576 open squares");
}

#[test]
fn a_sanitizer_gives_the_threshold_and_the_line() {
    let suspects = ["small-array", "out-of-bounds"];
    expect(
        (ARRAYS, &[("N = 155", "N = 105")]),
        &suspects,
        "passes with 104 rows and fails with 105",
    );
    let looks_first = ("if (a < 1 ||", "if (dist[a][b] >= 0 || a < 1 ||");
    expect((ARRAYS, &[looks_first]), &["out-of-bounds"], "at line 22");
}

#[test]
fn a_sanitizer_sees_into_containers_and_the_stack() {
    let looks_first = ("&& c >= 0", "&& !seen[r][c] && c >= 0");
    expect((STL, &[looks_first]), &["out-of-bounds"], "beyond a container's size, at line 30");
    let large_frames = ("around[8][2]", "around[225000][2]");
    expect(("cow-recursive.cpp", &[large_frames]), &["deep-recursion"], "out of stack");
}

#[test]
fn python_says_that_it_is_out_of_stack() {
    let shallow = ("width, height =", "import sys; sys.setrecursionlimit(6)\nwidth, height =");
    expect(("cow-recursive.py", &[shallow]), &["deep-recursion"], "out of stack");
}

#[test]
fn files_are_recognised_and_then_used() {
    let opens = r#"freopen("kcow.in", "r", stdin); freopen("kcow.out", "w", stdout); int w, h,"#;
    let source: Source<'_> = ("cow.c", &[("int w, h,", opens)]);
    expect(source, &["uses-files"], "--files kcow.in,kcow.out");
    if can_build(source.0) {
        assert_eq!(report(source, "--cases 20 --files kcow.in,kcow.out")["verdict"], "passed");
    }
}

#[test]
fn a_report_fits_a_screen_and_does_not_depend_on_the_jobs() {
    if !can_build("cow.c") {
        return;
    }
    let half_the_jumps: Source<'_> = ("cow.c", &[("dx = -2", "dx = 0")]);
    let [one, three] = ["--jobs 1", "--jobs 3"].map(|jobs| stress(half_the_jumps, jobs).stdout);
    assert!(
        one == three && one.lines().count() <= 24 && one.contains("Jumps that do not work"),
        "{one}{three}"
    );
    let large =
        stress(("cow.c", &[("jumps[at] + 1), 0", "(signed char)(jumps[at] + 1)), 0")]), "").stdout;
    assert!(
        large.lines().count() <= 24
            && large.contains("--save")
            && large.ends_with("such as `int`.\n"),
        "{large}"
    );
}

#[test]
fn trouble_with_a_source_is_a_usage_error() {
    if !can_build(ARRAYS) || !can_build(PYTHON) {
        return;
    }
    stress((ARRAYS, &[("return -1;", "return -1")]), "").expect(2, "expected");
    stress((PYTHON, &[("while queue:", "while queue")]), "").expect(2, "SyntaxError");
    let source = Path::new("tests/programs/cow.cpp");
    on_files("stress --", &[source]).expect(2, "drop the `--`");
    on_files("stress", &[Path::new("README.md")]).expect(2, "after `--`");
    run(crate::harness::command("stress").arg(source).env("PATH", ""), "")
        .expect(2, "not on the PATH");
    assert_eq!(report(("cow.c", &[]), "--cases 1")["findings"], json!([]));
}
