//! `stress SOURCE`, on solutions with the mistakes that students make. None knows of the models.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};

use crate::harness::{Outcome, files, on_files, run};

/// The names that are right for it, a correct program, and the edits that spoil that.
type Mistake = (&'static str, &'static str, &'static [(&'static str, &'static str)]);

const ARRAYS: &str = "cow.cpp";
const STL: &str = "cow-stl.cpp";
const PYTHON: &str = "cow.py";
const PYTHON_BOUNDS: &str = "if not (0 <= nx < width and 0 <= ny < height):";

#[rustfmt::skip]
const MISTAKES: [Mistake; 44] = [
    ("swapped-size", ARRAYS, &[("&m, &n", "&n, &m")]),
    ("swapped-size", PYTHON, &[("nx < width and 0 <= ny < height", "nx < height and 0 <= ny < width")]),
    ("ignores-obstacles", ARRAYS, &[("== '*'", "== '#'")]),
    ("missing-move", STL, &[("k < 8", "k < 7")]),
    ("missing-move", PYTHON, &[("(-2, 1)", "(-2, -1)")]),
    ("skips-edge", STL, &[("r >= 0", "r > 0")]),
    ("leaves-map", ARRAYS, &[("a > n ||", "a > n + 1 ||")]),
    ("wraps-around", PYTHON, &[(PYTHON_BOUNDS, "if not (-width <= nx < width and -height <= ny < height):"), ("nx, ny) not in", "nx % width, ny % height) not in"), ("add((nx, ny))", "add((nx % width, ny % height))"), ("append((nx, ny))", "append((nx % width, ny % height))")]),
    ("blocked-leg", ARRAYS, &[("g[a][b] == '*'", "g[a][b] == '*' || g[x + dx[i] / 2][y + dy[i] / 2] == '*'")]),
    ("counts-squares", STL, &[("{r, c, 0}", "{r, c, 1}")]),
    ("not-shortest", STL, &[("q.front()", "q.back()"), ("q.pop()", "q.pop_back()"), ("queue<Node>", "deque<Node>"), ("q.push(", "q.push_back(")]),
    ("not-shortest", PYTHON, &[("popleft", "pop")]),
    ("one-too-few", ARRAYS, &[("return dist[a][b]", "return dist[x][y]")]),
    ("one-too-few", PYTHON, &[("print(dist[y][x])", "print(dist[y][x] - 1)")]),
    ("extra-output", ARRAYS, &[("printf(\"%d", "printf(\"Minimum jumps: %d")]),
    ("extra-output", PYTHON, &[("int, input()", "int, input(\"Enter 2 numbers: \")")]),
    ("extra-output", STL, &[("q.pop();", "q.pop(); if (u.step == 0) printf(\"start %d %d\\n\", u.r, u.c);")]),
    ("wrong-moves", STL, &[("k < 8", "k < 4")]),
    ("wrong-moves", ARRAYS, &[("{1, 1, -1, -1, 2, 2, -2, -2}", "{1, 1, -1, -1, 0, 0, 1, -1}"), ("{2, -2, 2, -2, 1, -1, 1, -1}", "{1, -1, 1, -1, 1, -1, 0, 0}")]),
    ("wrong-moves", PYTHON, &[("(-1, -2), (-2, -1)", "(-1, -1), (-2, -2)")]),
    ("uses-files", ARRAYS, &[("    scanf(\"%d%d\"", "    freopen(\"kcow.in\", \"r\", stdin);\n    freopen(\"kcow.out\", \"w\", stdout);\n    scanf(\"%d%d\"")]),
    ("uses-files", PYTHON, &[("import deque", "import deque\nimport sys\nsys.stdin = open(\"input.txt\")")]),
    ("small-array out-of-bounds", ARRAYS, &[("N = 155", "N = 105")]),
    ("small-array out-of-bounds", ARRAYS, &[("N = 155", "N = 150")]),
    ("small-array", PYTHON, &[("[[0] * width for _ in range(height)]", "[[0] * 100 for _ in range(100)]")]),
    ("small-queue out-of-bounds", ARRAYS, &[("22505", "10000")]),
    ("small-queue", ARRAYS, &[("[tail]", "[tail % 64]"), ("[tail++]", "[tail++ % 64]"), ("[head]", "[head % 64]"), ("[head++]", "[head++ % 64]")]),
    ("small-queue", PYTHON, &[("deque()", "[None] * 5000\nhead, tail = 0, 1"), ("queue.append((grid[y].index(\"K\"), y))", "queue[0] = (grid[y].index(\"K\"), y)"), ("while queue:", "while head < tail:"), ("queue.popleft()", "queue[head]\n    head += 1"), ("queue.append((nx, ny))", "queue[tail] = (nx, ny)\n            tail += 1")]),
    ("number-overflow", ARRAYS, &[("int dist[N]", "signed char dist[N]")]),
    ("number-overflow", STL, &[("int r, c, step;", "int r, c; unsigned char step;"), ("u.step + 1", "(unsigned char)(u.step + 1)")]),
    ("number-overflow", PYTHON, &[("[0] * width for", "bytearray(width) for")]),
    ("deep-recursion", "cow-recursive.py", &[]),
    ("deep-recursion", "cow-recursive.cpp", &[("around[8][2]", "around[22500][2]")]),
    ("too-slow", STL, &[("seen[r][c] = 1;", ""), ("q.pop();", "q.pop(); seen[u.r][u.c] = 1;")]),
    ("too-slow", PYTHON, &[("seen = set()", "seen = []"), ("seen.add", "seen.append")]),
    ("out-of-bounds", STL, &[("r >= 0 && r < rows && c >= 0 && c < cols && field[r][c] != '*'", "field[r][c] != '*' && r >= 0 && r < rows && c >= 0 && c < cols")]),
    ("out-of-bounds", ARRAYS, &[("if (a < 1 ||", "if (dist[a][b] >= 0 || a < 1 ||")]),
    ("always-fails", ARRAYS, &[("printf(\"%d\\n\", bfs());", "bfs();")]),
    ("always-fails", PYTHON, &[("input().split()", "input().split(\",\")")]),
    ("ignores-obstacles counts-squares", ARRAYS, &[("== '*'", "== '#'"), ("dist[sx][sy] = 0", "dist[sx][sy] = 1")]),
    ("missing-move skips-edge", STL, &[("k < 8", "k < 7"), ("c >= 0", "c > 0")]),
    ("one-too-few extra-output", ARRAYS, &[("return dist[a][b]", "return dist[x][y]"), ("printf(\"%d", "printf(\"Answer: %d")]),
    ("blocked-leg", PYTHON, &[("not in \"*K\"", "not in \"*K\" and grid[y + int(dy / 2)][x + int(dx / 2)] != \"*\"")]),
    ("skips-edge", PYTHON, &[("nx < width", "nx < width - 1")]),
];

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

fn write_source((_, file, edits): Mistake, folder: &Path) -> PathBuf {
    let mut text = fs::read_to_string(Path::new("tests/programs").join(file)).unwrap();
    for (right, wrong) in edits {
        assert!(text.contains(right), "{right} in {file}");
        text = text.replace(right, wrong);
    }
    fs::write(folder.join(file), text).unwrap();
    folder.join(file)
}

fn stress(mistake: Mistake, options: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let timeout = if mistake.0 == "too-slow" { 0.3 } else { 20.0 };
    on_files(
        &format!("stress --timeout {timeout} {options}"),
        &[&write_source(mistake, folder.path())],
    )
}

fn report(mistake: Mistake, options: &str) -> Value {
    let outcome = stress(mistake, &format!("--json {options}"));
    serde_json::from_str(&outcome.stdout).unwrap_or_else(|_| panic!("{mistake:?} {outcome:?}"))
}

fn suspects(report: &Value) -> BTreeSet<&str> {
    report["suspects"].as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect()
}

fn first(name: &str) -> Mistake {
    MISTAKES.into_iter().find(|mistake| mistake.0 == name).unwrap()
}

fn expect_the_first_of_each_name(half: usize) {
    let names = BTreeSet::from_iter(
        MISTAKES.iter().map(|mistake| mistake.0).filter(|&name| name != "small-array"),
    );
    for mistake in
        names.into_iter().skip(half).step_by(2).map(first).filter(|mistake| can_build(mistake.1))
    {
        let report = report(mistake, "");
        assert_eq!(
            suspects(&report),
            mistake.0.split(' ').collect(),
            "{mistake:?} {}",
            report["findings"]
        );
    }
}

#[test]
fn one_program_for_each_name_first_half() {
    expect_the_first_of_each_name(0);
}

#[test]
fn one_program_for_each_name_second_half() {
    expect_the_first_of_each_name(1);
}

#[test]
#[ignore = "takes a quarter of an hour"]
fn nine_in_ten_are_named_and_none_wrongly_over_ten_seeds() {
    let (mut runs, mut named) = (0, 0);
    for (seed, (index, mistake)) in
        (0..10).flat_map(|seed| MISTAKES.into_iter().enumerate().map(move |each| (seed, each)))
    {
        let (report, right) =
            (report(mistake, &format!("--seed {seed}")), BTreeSet::from_iter(mistake.0.split(' ')));
        assert!(
            report["verdict"] != "passed" && suspects(&report).is_subset(&right),
            "{mistake:?} on seed {seed}: {report}"
        );
        (runs, named) = (runs + 1, named + usize::from(suspects(&report) == right));
        println!("seed {seed}, program {index}: {named} of {runs} named");
    }
    assert!(10 * named >= 9 * runs);
}

#[test]
fn the_generated_suite_fails_every_program_whose_fault_is_not_harmless() {
    let folder = tempfile::tempdir().unwrap();
    let suite = folder.path().join("suite");
    on_files("generate --suite", &[&suite]).expect(0, "wrote");
    let is_harmless =
        |mistake: &Mistake| mistake.0 == "out-of-bounds" || mistake.2 == [("N = 155", "N = 150")];
    for mistake in
        MISTAKES.into_iter().filter(|mistake| !is_harmless(mistake) && can_build(mistake.1))
    {
        let (source, program) =
            (write_source(mistake, folder.path()), folder.path().join("program"));
        let mut command = Command::new("timeout");
        command.arg("1").current_dir(&folder);
        if mistake.1.ends_with(".py") {
            command.arg("python3").arg(source);
        } else {
            run(Command::new("g++").args(["-w", "-O2", "-o"]).args([&program, &source]), "")
                .answer();
            command.arg(program);
        }
        // The largest first, since most programs fail there.
        let fails = |test: &PathBuf| {
            let output = command.stdin(fs::File::open(test).unwrap()).output().unwrap();
            !output.status.success()
                || output.stdout != fs::read(test.with_extension("out")).unwrap()
        };
        assert!(files(&suite, "in").iter().rev().any(fails), "{mistake:?}");
    }
}

#[test]
fn correct_sources_pass_in_every_language() {
    for (file, cases) in [("cow.c", 400), (STL, 100), ("cow.rs", 40), ("cow.java", 8), (PYTHON, 20)]
    {
        if !can_build(file) {
            continue;
        }
        let outcome = stress(("", file, &[]), &format!("--cases {cases}"));
        assert_eq!(
            outcome.answer(),
            format!("Passed: the program is right on all {cases} maps.\n")
        );
    }
}

#[test]
fn findings_state_the_threshold_the_line_and_the_files() {
    if !can_build(ARRAYS) {
        return;
    }
    let findings = report(first("small-array out-of-bounds"), "")["findings"].to_string();
    assert!(
        findings.contains("passes with 104 rows and fails with 105")
            && findings.contains("at line 36"),
        "{findings}"
    );
    let files = first("uses-files");
    assert!(stress(files, "").stdout.contains("--files kcow.in,kcow.out"));
    assert_eq!(report(files, "--cases 20 --files kcow.in,kcow.out")["verdict"], "passed");
}

#[test]
fn a_report_fits_a_screen_and_does_not_depend_on_the_jobs() {
    if !can_build(ARRAYS) {
        return;
    }
    let [one, three] =
        ["--jobs 1", "--jobs 3"].map(|jobs| stress(first("wrong-moves"), jobs).stdout);
    assert!(
        one == three && one.lines().count() <= 24 && one.contains("Jumps that do not work"),
        "{one}{three}"
    );
    let large = stress(first("number-overflow"), "").stdout;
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
    stress(("", ARRAYS, &[("return -1;", "return -1")]), "").expect(2, "expected");
    stress(("", PYTHON, &[("while queue:", "while queue")]), "").expect(2, "SyntaxError");
    let source = Path::new("tests/programs/cow.cpp");
    on_files("stress --", &[source]).expect(2, "drop the `--`");
    on_files("stress", &[Path::new("README.md")]).expect(2, "after `--`");
    run(crate::harness::command("stress").arg(source).env("PATH", ""), "")
        .expect(2, "not on the PATH");
    assert_eq!(report(("", "cow.c", &[]), "--cases 1")["findings"], json!([]));
}
