//! What a class's marks are written to: scores, the CSV file and each student's feedback.

use std::fs;

use tempfile::TempDir;

use crate::archives::rows;
use crate::harness::{Outcome, SAMPLE, TINY, command, run};
use crate::sources::{PYTHON, Source, can_build, folder_with, text};

const FIRST_COLUMN: Source<'_> = ("cow.c", &[("x < 0", "x <= 0")]);

fn stress(folder: &TempDir, arguments: &str) -> Outcome {
    run(
        command(&format!("stress --cases 20 --timeout 20 {arguments}")).current_dir(folder),
        "",
    )
}

fn read(folder: &TempDir, path: &str) -> String {
    fs::read_to_string(folder.path().join(path)).unwrap()
}

/// The paths below `back`, sorted.
pub fn feedback_files(folder: &TempDir) -> Vec<String> {
    let back = folder.path().join("back");
    let entries = walkdir::WalkDir::new(&back)
        .sort_by_file_name()
        .into_iter()
        .map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file());
    let below = |path: &std::path::Path| path.strip_prefix(&back).unwrap().display().to_string();
    files
        .map(|file| below(file.path()).replace('\\', "/"))
        .collect()
}

fn class() -> TempDir {
    let sample = fs::read_to_string(SAMPLE).unwrap();
    folder_with([
        (
            "class/=1+1_1_assignsubmission_file/a.c",
            text(("cow.c", &[])),
        ),
        (
            "class/Élève, B_2_assignsubmission_file_/b.c",
            text(FIRST_COLUMN),
        ),
        (
            "class/C_3_assignsubmission_file/c.c",
            "int main() { return missing; }".into(),
        ),
        (
            "class/C_3_assignsubmission_file/d.py",
            "import json\njson.loads('[')".into(),
        ),
        ("class/D_4_assignsubmission_file/d.pdf", String::new()),
        (
            "tests/1.in",
            format!("\u{feff}{}", sample.replace('\n', "\r\n")),
        ),
        ("tests/1.out", "5\r\n".into()),
        ("tests/2.in", "3 2\nH..\n..K".into()),
        ("tests/2.ans", "1".into()),
    ])
}

#[test]
fn a_class_goes_from_its_download_to_a_gradebook_and_feedback() {
    if !can_build("cow.c") || !can_build(PYTHON) {
        return;
    }
    let folder = &class();
    let arguments = "class --tests tests --csv marks.csv --feedback back";
    let outcome = stress(folder, arguments);
    outcome.expect(1, "these students have several: C");
    let lines = Vec::from_iter(outcome.stdout.lines());
    assert_eq!(
        lines[0],
        "Student   Id  Source  Verdict              Score  Likely cause"
    );
    assert_eq!(
        lines[5],
        "Élève, B  2   b.c     wrong-answer         1/2    skips-edge"
    );

    let csv = read(folder, "marks.csv");
    let lines = Vec::from_iter(csv.split("\r\n"));
    assert_eq!(
        lines[0],
        "\u{feff}student,id,source,verdict,cause,passed,tests"
    );
    assert_eq!(lines[1], "'=1+1,1,a.c,passed,,2,2");
    assert!(
        lines[2].starts_with("C,3,c.c,not-built,") && lines[2].ends_with(",0,2"),
        "{csv}"
    );
    assert_eq!(
        lines[4],
        "D,4,,nothing-to-mark,\"no source that can be run, only d.pdf\",0,2"
    );
    assert_eq!(lines[5], "\"Élève, B\",2,b.c,wrong-answer,skips-edge,1,2");

    let own = read(
        folder,
        "back/Élève, B_2_assignsubmission_file_/feedback.txt",
    );
    fs::write(folder.path().join("b.c"), text(FIRST_COLUMN)).unwrap();
    assert!(
        own.ends_with(&stress(folder, "--hint cause b.c").stdout) && own.contains("Score: 1 of 2"),
        "{own}"
    );
    let both = read(folder, "back/C_3_assignsubmission_file/feedback.txt");
    assert!(
        both.contains("missing") && both.contains("JSONDecodeError"),
        "{both}"
    );
    for private in [std::env::temp_dir(), std::env::home_dir().unwrap()] {
        assert!(!both.contains(&format!("{}/", private.display())), "{both}");
    }
    assert!(!both.contains("Élève") && !both.contains("b.c"), "{both}");

    stress(folder, arguments).expect(2, "--csv replaces nothing");
    stress(folder, "class --csv new.csv --feedback back").expect(2, "--feedback replaces nothing");
    assert!(read(folder, "marks.csv") == csv && !folder.path().join("new.csv").exists());
}

#[test]
fn a_teams_feedback_is_under_no_number_that_moodle_takes_for_a_persons() {
    for (teams, expected) in [
        (
            ["Knights_7", "Default group"],
            ["Default group.txt", "Knights_7.txt"],
        ),
        (["Team A_7", "Rooks_8"], ["Rooks_8.txt", "Team A_7.txt"]),
    ] {
        let paths = teams.map(|team| format!("class/{team}_assignsubmission_file/a.pdf"));
        let folder = &folder_with(paths.iter().map(|path| (&path[..], "")));
        stress(folder, "class --feedback back");
        assert_eq!(feedback_files(folder), expected);
    }
}

#[test]
fn the_hint_decides_what_feedback_gives_away() {
    if can_build("cow.c") {
        let folder = &folder_with([("class/x/a.c", text(FIRST_COLUMN))]);
        for (hint, has_line, has_change) in [
            ("cause", false, false),
            ("line", true, false),
            ("change", true, true),
        ] {
            stress(folder, &format!("class --hint {hint} --feedback {hint}"));
            let text = read(folder, &format!("{hint}/a.c.txt"));
            assert_eq!(
                (text.contains("ine 19"), text.contains("19 + ")),
                (has_line, has_change),
                "{text}"
            );
        }
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs the address sanitizer")]
fn the_table_says_when_only_a_sanitizer_objects() {
    let stray = "int main(void) { volatile int two[2] = {0}, at = 2; at = two[at];";
    if can_build("cow.c") {
        let folder = &folder_with([("a.c", text(("cow.c", &[("int main(void) {", stray)])))]);
        let table = stress(folder, "a.c --csv marks.csv").stdout;
        assert!(
            table.contains(
                "undefined-behaviour  40/40  out-of-bounds; every answer was right, and only"
            ),
            "{table}"
        );
    }
}

#[test]
fn a_teachers_tests_are_checked_and_accept_any_right_route() {
    let program = text(("judges.py", &[("sys.argv[1]", "'mccme161'")]));
    let folder = &folder_with([
        ("a.py", &program[..]),
        ("tests/1.in", "5\n1 1\n4 4\n"),
        ("tests/1.out", "2\n1 1\n2 3\n4 4\n"),
        ("tests/2.in", "5\n1 1\n4 4\n"),
        ("tests/2.out", "2\n1 1\n3 2\n4 4\n"),
        ("tests/3.in", "5\n1 1\n1 1\n"),
        ("tests/3.out", "7\n"),
        ("lone/1.in", TINY),
    ]);
    stress(folder, "a.py --tests lone").expect(2, "no .out or .ans");
    stress(folder, "a.py --tests tests")
        .expect(2, "none of these tests is an input of the problem");
    if can_build(PYTHON) {
        let outcome = stress(folder, "a.py --tests tests --problem mccme161 --json");
        outcome.expect(1, "do not fit the problem: 3.in");
        let row = &rows(&outcome)[0];
        assert!(
            row["passed"] == 2 && row["warnings"].to_string().contains("fails 3.in"),
            "{row}"
        );
    }
}

#[test]
#[cfg(unix)]
fn ctrl_c_keeps_the_rows_and_the_files_that_are_finished() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process};

    if !can_build(PYTHON) {
        return;
    }
    let sleeper = "import time\ntime.sleep(600)";
    // The last student's warning shows that the second has been marked, while the first has not.
    let folder = &folder_with([
        ("class/A_1_assignsubmission_file/a.py", sleeper),
        ("class/B_2_assignsubmission_file/b.py", "def"),
        ("class/C_3_assignsubmission_file/c.py", sleeper),
        ("class/C_3_assignsubmission_file/c.zip", ""),
    ]);
    let mut stress = command("stress class --jobs 2 --timeout 500 --csv marks.csv --feedback back");
    let mut child = stress
        .current_dir(folder)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut warnings = BufReader::new(child.stderr.take().unwrap())
        .lines()
        .map(Result::unwrap);
    warnings.find(|line| line.contains("c.zip")).unwrap();
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert!(warnings.any(|line| line.contains("stopped with 1 of 3 rows")));
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.code() == Some(130)
            && String::from_utf8_lossy(&output.stdout).contains("b.py")
    );
    assert_eq!(read(folder, "marks.csv").lines().count(), 2);
    assert!(read(folder, "back/B_2_assignsubmission_file/feedback.txt").contains("SyntaxError"));
    assert_eq!(folder.path().join("back").read_dir().unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn a_run_that_is_killed_before_its_first_row_leaves_no_file() {
    use std::io::{BufRead, BufReader};

    if !can_build(PYTHON) {
        return;
    }
    // The warning comes as the first row is begun.
    let folder = &folder_with([
        (
            "class/A_1_assignsubmission_file/a.py",
            "import time\ntime.sleep(2)",
        ),
        ("class/A_1_assignsubmission_file/a.zip", ""),
    ]);
    let mut stress = command("stress class --csv marks.csv");
    stress
        .current_dir(folder)
        .env("TMPDIR", folder.path())
        .stderr(std::process::Stdio::piped());
    let mut child = stress.spawn().unwrap();
    let mut warnings = BufReader::new(child.stderr.take().unwrap())
        .lines()
        .map(Result::unwrap);
    warnings.find(|line| line.contains("a.zip")).unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(!folder.path().join("marks.csv").exists());
}
