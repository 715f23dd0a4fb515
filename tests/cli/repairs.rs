//! The line that `stress` shows, and the change that it proves.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::harness::{command, run};
use crate::sources::{ARRAYS, PYTHON, STL, Source, can_build, folder_with, report, stress, text};

/// Few inputs keep each proof short.
const SEARCH: &str = "--hint change --cases 40";
const FIRST_COLUMN: Source<'_> = ("cow.c", &[("x < 0", "x <= 0")]);

/// Checks that the repair is the right program again, and the line that is shown.
#[track_caller]
fn expect_undone(source: Source<'_>, line: u32, options: &str) {
    if can_build(source.0) {
        let report = report(source, options);
        assert_eq!(
            repaired(&text(source), &report),
            text((source.0, &[])),
            "{report}"
        );
        assert_eq!(report["line"], line);
    }
}

fn repaired(text: &str, report: &Value) -> String {
    let mut lines = Vec::from_iter(text.lines());
    for change in report["repair"]
        .as_array()
        .unwrap_or_else(|| panic!("{report}"))
    {
        let line = &mut lines[change["line"].as_u64().unwrap() as usize - 1];
        assert_eq!(change["old"], *line);
        *line = change["new"].as_str().unwrap();
    }
    lines.join("\n") + "\n"
}

fn report_in(folder: &Path, arguments: &str) -> Value {
    let mut stress = command(&format!("stress --json {SEARCH} {arguments}"));
    serde_json::from_str(&run(stress.current_dir(folder), "").stdout).unwrap()
}

#[test]
#[ignore = "long"]
fn a_slip_is_undone_in_each_language() {
    expect_undone(FIRST_COLUMN, 19, SEARCH);
    expect_undone((STL, &[("1, -1, -2}, dc", "1, -1, -1}, dc")]), 8, SEARCH);
    expect_undone((PYTHON, &[("queue.popleft()", "queue.pop()")]), 16, SEARCH);
    expect_undone(("cow.js", &[("toX < 0", "toX <= 0")]), 11, SEARCH);
    expect_undone(
        ("cow.java", &[("x < 0", "x <= 0")]),
        21,
        "--hint change --cases 8",
    );
}

#[test]
#[ignore = "long"]
fn two_slips_are_both_undone() {
    expect_undone(
        ("cow.c", &[("x < 0", "x <= 0"), ("dy <= 2", "dy < 2")]),
        19,
        SEARCH,
    );
}

#[test]
#[ignore = "long"]
fn real_programs_get_their_lines() {
    for (file, problem, line) in [
        ("mixed-streams.cpp", "p1443", 8),
        ("forward-swapped.c", "forward.toml", 6),
        ("forward-queue-end.c", "forward.toml", 8),
        ("long-in-comment.c", "cow", 9),
        ("../../../examples/wrong.py", "cow", 17),
    ] {
        if can_build(file) && cfg!(target_os = "linux") {
            let arguments = format!("--problem {problem} {file}");
            let report = report_in("tests/inputs/programs".as_ref(), &arguments);
            assert!(
                report["line"] == line && report["repair"].is_array(),
                "{file}: {report}"
            );
        }
    }
}

#[test]
#[ignore = "long"]
fn each_listed_mistake_gets_its_cause_its_line_and_its_change() {
    let folder = Path::new("tests/inputs/programs");
    let table = fs::read_to_string(folder.join("mistakes.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [file, problem, cause, line, change, never] = Vec::from_iter(row.split('\t'))[..]
        else {
            panic!("{row}")
        };
        if !can_build(file) || !cfg!(target_os = "linux") {
            continue;
        }
        // A right program in Python is near its limit on the largest board, and may pass it if the
        // machine is busy.
        let limit = if cause == "too-slow" {
            ""
        } else {
            "--timeout 60"
        };
        // Fewer inputs would have no board on which a slow program is too slow.
        let mut stress = command(&format!(
            "stress --hint change --cases 60 {limit} --problem {problem} {file}"
        ));
        let printed = run(stress.current_dir(folder), "").stdout;
        let has = |text: &str| printed.contains(text);
        let mut changed = printed.lines().filter_map(|it| it.split_once(" - "));
        assert!(
            has(&format!("Likely cause: {cause}\n"))
                && (line.is_empty() || changed.any(|(number, _)| number.trim() == line))
                && (change.is_empty() || has("this change it passes all")),
            "{file}: {printed}"
        );
        assert!(
            never.is_empty() || !printed.contains(never),
            "{file}: {printed}"
        );
    }
}

#[test]
#[ignore = "long"]
fn a_first_fix_is_shown_with_the_fault_that_remains() {
    let edits = [
        (
            "MOVES =",
            "import sys; sys.stdin = open('input.txt')\nMOVES =",
        ),
        ("print(dist[y][x])", "print(dist[y][x] ** 2 + 9)"),
    ];
    if can_build(PYTHON) {
        let report = report((PYTHON, &edits), SEARCH);
        let fix = &report["first_fix"];
        assert!(report["suspects"] == json!(["uses-files"]) && report["repair"].is_null());
        assert_eq!(fix["changes"][0]["new"], "import sys; pass", "{report}");
        assert_eq!(fix["changes"][0]["line"], report["line"]);
        assert!(fix["verdict"] == "wrong-answer" && fix["suspects"] == json!(["always-fails"]));
    }
}

#[test]
fn baekjoon_alone_reads_standard_input_by_a_relative_path() {
    let maze =
        include_str!("../inputs/programs/local-file.js").replace("../input.txt", "./dev/stdin");
    if can_build("a.js") {
        let folder = folder_with([("a.js", maze)]);
        let verdict = |arguments| report_in(folder.path(), arguments)["verdict"].take();
        assert_eq!(verdict("--problem boj2178 a.js"), "passed");
        assert_eq!(verdict("--problem poj3984 a.js"), "crash");
    }
}

#[test]
#[ignore = "long"]
fn a_change_is_proven_with_sanitizers_too() {
    let source: Source<'_> = (
        ARRAYS,
        &[("if (a < 1 ||", "if (dist[a][b] >= 0 || a < 1 ||")],
    );
    if can_build(ARRAYS) && cfg!(target_os = "linux") {
        let text = repaired(&text(source), &report(source, SEARCH));
        let folder = folder_with([(ARRAYS, text)]);
        assert_eq!(report_in(folder.path(), ARRAYS)["verdict"], "passed");
    }
}

#[test]
#[ignore = "long"]
fn the_hint_decides_how_much_is_given_away() {
    if !can_build(FIRST_COLUMN.0) {
        return;
    }
    let [cause, line, change] = ["cause", "line", "change"]
        .map(|hint| stress(FIRST_COLUMN, &format!("--cases 40 --hint {hint}")).stdout);
    let sentence = |what| format!("{cause}\nLine 19. With {what} it passes all 40 inputs.\n");
    assert_eq!(line, sentence("a small change there"));
    let old = "if (abs(dx * dy) != 2 || x <= 0 || x >= w || y < 0 || y >= h) continue;";
    let lines = format!("19 - {old}\n19 + {}\n", old.replace("<=", "<"));
    assert_eq!(change, sentence("this change") + &lines);

    let object = report(FIRST_COLUMN, "--cases 40 --hint line");
    assert!(
        object["line"] == 19 && object["repair"].is_null(),
        "{object}"
    );
}

#[test]
fn one_program_gets_the_change_by_default_and_a_class_only_when_asked() {
    if !can_build(FIRST_COLUMN.0) {
        return;
    }
    let folder = folder_with(["a.c", "b.c"].map(|name| (name, text(FIRST_COLUMN))));
    let printed = |arguments| {
        let mut stress = command(&format!("stress --cases 20 {arguments}"));
        run(stress.current_dir(&folder), "").stdout
    };
    assert!(printed("a.c").contains("With this change"));
    assert!(printed("a.c b.c").contains("  skips-edge\n"));
    assert!(printed("--hint line a.c b.c").contains("  skips-edge, at line 19\n"));
}

#[test]
fn a_file_from_windows_gets_the_same_change_and_is_not_written() {
    if can_build(FIRST_COLUMN.0) {
        let saved = format!("\u{feff}{}", text(FIRST_COLUMN).replace('\n', "\r\n"));
        let folder = folder_with([("a.c", &saved)]);
        let report = report_in(folder.path(), "a.c");
        assert_eq!(repaired(&text(FIRST_COLUMN), &report), text(("cow.c", &[])));
        assert_eq!(
            fs::read_to_string(folder.path().join("a.c")).unwrap(),
            saved
        );
    }
}

#[test]
#[ignore = "long"]
fn a_line_of_another_file_comes_with_that_files_name() {
    if can_build(PYTHON) {
        let search = text((PYTHON, &[("0 <= nx", "0 < nx")]));
        let folder = folder_with([("main.py", "import search\n"), ("search.py", &search)]);
        let report = report_in(folder.path(), "main.py");
        assert!(
            report["file"] == "search.py" && report["line"] == 22,
            "{report}"
        );
    }
}

#[test]
#[ignore = "long"]
fn without_a_repair_a_line_is_shown_only_on_firm_ground() {
    if !can_build("cow.c") {
        return;
    }
    let squared = ("jumps[at] + 1), 0", "(jumps[at] + 1) * (jumps[at] + 1)), 0");
    let printed = stress(("cow.c", &[squared]), SEARCH).stdout;
    assert!(
        printed.ends_with("makes it pass.\n") && !printed.contains("Look at"),
        "{printed}"
    );

    let opens = [(
        "scanf(\"%d %d\"",
        "fscanf(fopen(\"k.in\", \"r\"), \"%d, %d\"",
    )];
    let report = report(("cow.c", &opens), SEARCH);
    assert_eq!(
        [&report["line"], &report["repair"]],
        [&json!(7), &Value::Null],
        "{report}"
    );
}

#[test]
#[ignore = "long"]
fn no_edit_wakes_a_line_that_would_write_over_a_users_file() {
    if can_build(PYTHON) {
        let folder = folder_with([("notes.txt", "mine")]);
        let notes = folder.path().join("notes.txt");
        let debugging = format!("if False: open({notes:?}, 'w')\nMOVES =");
        let edits = [
            ("MOVES =", &debugging[..]),
            ("print(dist[y][x])", "print(dist[y][x] ** 2)"),
        ];
        let unconfined = if cfg!(windows) { "" } else { "--unconfined" };
        let report = report((PYTHON, &edits), &format!("{SEARCH} {unconfined}"));
        assert_eq!(report["verdict"], "wrong-answer");
        assert_eq!(fs::read_to_string(notes).unwrap(), "mine");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_during_the_search_keeps_the_report() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process};

    if !can_build(STL) {
        return;
    }
    let folder = folder_with([(STL, text((STL, &[("u.step)", "u.step * u.step)")])))]);
    // A test runner in the background ignores the signal, and the command would respect that.
    let mut command = Command::new("env");
    command.args([
        "--default-signal=INT",
        crate::harness::KNIGHTPATH,
        "stress",
        "--save",
        "a.in",
        STL,
    ]);
    let mut child = command
        .current_dir(&folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    assert!(lines.next().unwrap().starts_with("Wrong answer"));
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let rest = Vec::from_iter(lines).join("\n");
    assert!(
        rest.contains("expected: ") && !rest.contains("changes"),
        "{rest}"
    );
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(folder.path().join("a.in").exists());
}
