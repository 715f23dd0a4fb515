//! `stress` on several sources or a folder.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::archives::rows;
use crate::harness::{Outcome, command, run};
use crate::sources::{PYTHON, Source, can_build, folder_with, write_source};

const FIRST_COLUMN: Source<'_> = ("cow.c", &[("x < 0", "x < 1")]);

/// Each student has a folder, which the teacher made.
fn hand_in(class: &Path, student: &str, source: Source<'_>) {
    fs::create_dir_all(class.join(student)).unwrap();
    write_source(source, &class.join(student));
}

fn stress(folder: &Path, arguments: &str) -> Outcome {
    run(
        command(&format!("stress --cases 30 {arguments}")).current_dir(folder),
        "",
    )
}

#[test]
#[ignore = "long"]
fn a_class_gets_the_verdicts_of_separate_runs_in_one_table() {
    if !can_build("cow.c") || !can_build(PYTHON) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let (folder, class) = (folder.path(), &folder.path().join("class"));
    hand_in(
        class,
        "1",
        (
            "cow.c",
            &[("while (head < tail)", "while (w) ; while (head < tail)")],
        ),
    );
    hand_in(class, "2", ("cow.c", &[("int main", "int main main")]));
    let refuses_crlf = "import sys\nassert b'\\r' not in sys.stdin.buffer.peek()\nMOVES =";
    hand_in(class, "3", (PYTHON, &[("MOVES =", refuses_crlf)]));
    hand_in(class, "4", FIRST_COLUMN);
    hand_in(class, "5", FIRST_COLUMN);
    hand_in(class, "6", (PYTHON, &[("import", "imprt")]));
    fs::write(class.join("._cow.c"), "a twin from macOS").unwrap();
    fs::write(class.join("7.cpp.txt"), "").unwrap();

    let json = stress(folder, "--timeout 1 --json class");
    json.expect(1, "7.cpp.txt");
    let marks = json
        .stdout
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let marks = Vec::from_iter(marks);
    let verdicts = [
        "timeout",
        "not-built",
        "passed",
        "wrong-answer",
        "wrong-answer",
        "not-built",
    ];
    assert!(
        marks.iter().map(|mark| &mark["verdict"]).eq(verdicts),
        "{marks:?}"
    );
    assert!(
        marks[2]["warnings"].to_string().contains("CRLF"),
        "{marks:?}"
    );
    for mut mark in [marks[2].clone(), marks[3].clone()] {
        let source = mark.as_object_mut().unwrap().remove("source").unwrap();
        let alone = stress(
            folder,
            &format!(
                "--timeout 1 --hint cause --json {}",
                source.as_str().unwrap()
            ),
        );
        assert_eq!(serde_json::from_str::<Value>(&alone.stdout).unwrap(), mark);
    }

    let table = stress(class, "--timeout 20 6/cow.py 3 4/cow.c 5")
        .stdout
        .replace('\\', "/");
    let expected = "\
Source    Verdict              Likely cause
6/cow.py  not-built            SyntaxError: invalid syntax
3/cow.py  passed
4/cow.c   wrong-answer         skips-edge
5/cow.c   wrong-answer         skips-edge

Problem: cow, The Chivalrous Cow (USACO November 2009, Baekjoon 6004, Luogu P10491, AcWing 188).
1 of 4 passed.
2  skips-edge
1  not-built
";
    assert_eq!(table, expected);
    let alone = stress(class, "--timeout 20 3");
    assert!(alone.code == Some(0) && alone.stdout.ends_with("\n1 of 1 passed.\n"));
}

#[test]
fn a_mistake_in_the_command_is_refused_before_anything_runs() {
    let folder = tempfile::tempdir().unwrap();
    hand_in(folder.path(), "1", ("cow.c", &[]));
    hand_in(folder.path(), "2", (PYTHON, &[]));
    fs::create_dir(folder.path().join("empty")).unwrap();
    for (arguments, complaint) in [
        ("1 3.cpp", "3.cpp: "),
        ("1 notes.txt", "not a source file"),
        ("1 empty", "the folder has no sources"),
        ("--save failing.txt 1", "--save is for one source"),
        ("--tool gcc 1 2", "C and Python"),
    ] {
        let outcome = stress(folder.path(), arguments);
        outcome.expect(2, complaint);
        assert_eq!(outcome.stdout, "");
    }
}

/// Root may read any folder, so this shows most for another user. `.ci/test` runs it as one.
#[test]
#[ignore = "long"]
fn what_one_program_leaves_in_its_folder_stops_no_one_and_is_removed() {
    if !can_build(PYTHON) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let (class, scratch) = (&folder.path().join("class"), &folder.path().join("scratch"));
    let closed = "import os\nos.makedirs('logs/in', mode=755)\nos.mkdir('shut', 0)\nMOVES =";
    let depth = if cfg!(windows) { 20 } else { 3000 };
    let deep =
        format!("import os\nfor _ in range({depth}): os.mkdir('in'); os.chdir('in')\nMOVES =");
    hand_in(class, "1", (PYTHON, &[("MOVES =", closed)]));
    hand_in(class, "2", (PYTHON, &[("MOVES =", &deep)]));
    fs::create_dir(scratch).unwrap();
    let mut stress = command("stress --cases 8 --timeout 20 class");
    let outcome = run(stress.current_dir(&folder).env("TMPDIR", scratch), "");
    assert!(outcome.answer().ends_with("2 of 2 passed.\n"));
    assert_eq!(scratch.read_dir().unwrap().count(), 0);
}

#[test]
#[ignore = "long"]
fn a_program_for_another_problem_or_of_bare_functions_gets_no_score() {
    if !can_build(PYTHON) {
        return;
    }
    let folder = folder_with([
        ("a.py", include_str!("../inputs/programs/2178.py")),
        ("b.py", include_str!("../inputs/programs/function-only.py")),
    ]);
    let rows = rows(&stress(folder.path(), "--json --csv marks.csv a.py b.py"));
    assert_eq!(rows.len(), 2);
    for (row, words) in rows
        .iter()
        .zip(["those of boj2178", "only defines `solution`"])
    {
        assert!(
            row["verdict"] == "not-judged" && row.get("passed").is_none(),
            "{row}"
        );
        assert!(
            row["problem"] == "cow" && row["findings"][0].as_str().unwrap().contains(words),
            "{row}"
        );
    }
}
