//! `--gradebook`: the sites' own sheets, in the forms that their exporters write and their
//! importers read.

use std::fs;

use tempfile::TempDir;

use crate::archives::rows;
use crate::harness::{Outcome, command, run};
use crate::marks::feedback_files;
use crate::sources::{PYTHON, can_build, folder_with, text};

/// It passes one of the three tests.
const PARTLY_RIGHT: &str = "print(1)";

/// A folder with these files, the sheet and the tests. A file without content is a right program.
fn class(sheet: &str, files: &[(&str, &str)]) -> TempDir {
    let right = text((PYTHON, &[]));
    let files = files
        .iter()
        .map(|&(path, text)| (path, if text.is_empty() { &right[..] } else { text }));
    folder_with(files.chain([
        ("sheet.csv", sheet),
        ("tests/1.in", "3 2\nK..\n..H\n"),
        ("tests/1.out", "1\n"),
        ("tests/2.in", "5 2\nK...H\n.....\n"),
        ("tests/2.out", "2\n"),
        ("tests/3.in", "5 2\nH...K\n.....\n"),
        ("tests/3.out", "2\n"),
    ]))
}

/// The outcome, and the sheet that was written.
fn fill(folder: &TempDir, arguments: &[&str]) -> (Outcome, String) {
    let options = "--cases 4 --timeout 20 --tests tests --gradebook sheet.csv --csv filled.csv";
    let outcome = run(
        command(&format!("stress {options}"))
            .args(arguments)
            .current_dir(folder),
        "",
    );
    let path = folder.path().join("filled.csv");
    let filled = fs::read_to_string(&path).unwrap_or_default();
    let _ = fs::remove_file(path);
    (outcome, filled)
}

/// The sheet with each `<OLD|NEW>` as it was, and as it should become.
fn before_and_after(sheet: &str) -> [String; 2] {
    [0, 1].map(|side| {
        let parts = sheet.split(['<', '>']).enumerate();
        parts
            .map(|(nth, it)| {
                if nth % 2 == 0 {
                    it
                } else {
                    it.split('|').nth(side).unwrap()
                }
            })
            .collect()
    })
}

#[test]
#[ignore = "long"]
fn a_moodle_worksheet_gets_its_grades_and_everyone_without_one_is_named() {
    if !can_build(PYTHON) {
        return;
    }
    let [sheet, expected] = before_and_after(concat!(
        "\u{feff}Identifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Last modified (grade)\",\"Feedback comments\"\n",
        "\"Participant 1\",\"Student O'A\",Submitted,<|20.00>,20.00,-,\"=1+1, and\n\"\"more\"\"\"\n",
        "\"Participant 2\",\"Student B\",Submitted,<3.00|6.67>,20.00,-,\n",
        "\"Participant 3\",\"Student C\",Submitted,,20.00,-,\n",
        "\"Participant 4\",\"Student D\",Submitted,5.00,20.00,-,\n",
        "\"Participant 5\",\"Student E\",\"No submission\",,20.00,-,\n",
        "\"Participant 6\",\"Student F\",Submitted,<|0.00>,20.00,-,\n",
        "\"Participant 17\",\"Student G\",Submitted,,20.00,-,\n",
        "\"Participant 8\",\"Student H\",Submitted,,20.00,-,\n",
    ));
    let folder = &class(
        &sheet,
        &[
            ("class/Student OA_1_assignsubmission_file/a.py", ""),
            ("class/Student B_2_assignsubmission_file/a.py", PARTLY_RIGHT),
            ("class/Student C_3_assignsubmission_file/a.py", ""),
            ("class/Student C_3_assignsubmission_file/b.py", ""),
            ("class/Student D_4_assignsubmission_file/a.rar", "?"),
            ("class/Student F_6_assignsubmission_file/a.py", "def"),
            ("class/Student G_7_assignsubmission_file/a.py", ""),
            ("class/Another_8_assignsubmission_file/a.py", ""),
        ],
    );
    let (outcome, filled) = fill(folder, &["class", "--feedback", "back"]);
    assert_eq!(filled, expected);
    for words in [
        "no grade for Student C (3): there are several programs",
        "no grade for Student D (4): some of the work is not marked",
        "no grade for Student G (7): the sheet has no one",
        "no grade for Another (8): the sheet has no one",
        "left as they were: Student E (5); Student G (17); Student H (8)\n",
        "Student B (2) had 3.00",
    ] {
        outcome.expect(1, words);
    }
    assert_eq!(
        feedback_files(folder)[..2],
        [
            "Another_8.txt",
            "Student B_2_assignsubmission_file/feedback.txt"
        ]
    );
}

#[test]
fn one_late_student_goes_into_a_translated_worksheet_that_has_grades() {
    if !can_build(PYTHON) {
        return;
    }
    let [sheet, expected] = before_and_after(concat!(
        "ID,\"Vollständiger Name\",Status,Bewertung,Bestwertung,\"Zuletzt geändert (Bewertung)\"\r\n",
        "Teilnehmer/in1,\"Student A\",Abgegeben,\"4,00\",\"7,50\",-\r\n",
        "Teilnehmer/in2,\"Student B\",Abgegeben,<|\"7,50\">,\"7,50\",-\r\n",
    ));
    let late = "Student B_2_assignsubmission_file";
    let source = &format!("{late}/a.py");
    let folder = &class(&sheet, &[(source, "")]);
    fill(folder, &[late])
        .0
        .expect(2, "with --column; it has ID, Vollständiger Name,");
    fill(folder, &[late, "--column", "Status"])
        .0
        .expect(2, "no maximum");
    for path in [late, source] {
        let (outcome, filled) = fill(folder, &[path, "--column", "bewertung"]);
        outcome.expect(0, "left as they were: Student A (1)");
        assert_eq!(filled, expected);
    }
    let alone = run(
        command("stress --cases 1 --json .").current_dir(folder.path().join(late)),
        "",
    );
    assert!(
        rows(&alone)[0]["student"] == "Student B" && rows(&alone)[0]["id"] == "2",
        "{alone:?}"
    );
}

#[test]
#[ignore = "long"]
fn a_teams_grade_and_feedback_go_to_its_members_and_not_to_whoever_has_its_number() {
    if !can_build(PYTHON) {
        return;
    }
    let [sheet, expected] = before_and_after(concat!(
        "标识,全名,状态,小组,成绩,最高分\n",
        "参与者7,Student A,-,Rooks,<|1.00>,3.00\n",
        "参与者8,Student B,-,The_Knights,<|3.00>,3.00\n",
        "参与者9,Student C,-,The_Knights,<|3.00>,3.00\n",
    ));
    let teams = [
        ("class/The Knights_7_assignsubmission_file/a.py", ""),
        ("class/Rooks_8_assignsubmission_file/a.py", PARTLY_RIGHT),
    ];
    let folder = &class(&sheet, &teams);
    assert_eq!(
        fill(folder, &["class", "--column", "成绩", "--feedback", "back"]).1,
        expected
    );
    let folders = ["Rooks_7", "The Knights_8", "The Knights_9"];
    assert_eq!(
        feedback_files(folder),
        folders.map(|it| format!("{it}_assignsubmission_file/feedback.txt"))
    );

    let without_teams = sheet.replace("Rooks", "").replace("The_Knights", "");
    let (outcome, filled) = fill(
        &class(&without_teams, &teams),
        &["class", "--column", "成绩"],
    );
    outcome.expect(2, "no student is both in the download and in the sheet");
    assert_eq!(filled, "");
}

#[test]
#[ignore = "long"]
fn a_canvas_export_gets_one_column_filled() {
    if !can_build(PYTHON) {
        return;
    }
    let [sheet, expected] = before_and_after(concat!(
        "Student;ID;SIS Login ID;Section;Knight 2 (41);Knight (42);Final Score\n",
        ";;;;;Manual Posting;\n",
        "    Points Possible;;;;5,00;1.200,00;(read only)\n",
        "A, Student;11;a;One;4,00;<|400,00>;80,00\n",
        "B, Student;12;b;One;;EX;\n",
    ));
    let folder = &class(
        &sheet,
        &[
            ("class/astudent_11_901_a.py", PARTLY_RIGHT),
            ("class/bstudent_12_902_a.py", ""),
            ("late/astudent_11_903_a.py", PARTLY_RIGHT),
            ("anonymous/anon_11_904_a.py", ""),
            ("moodle/A_11_assignsubmission_file/a.py", ""),
        ],
    );
    let (outcome, filled) = fill(folder, &["class", "--column", "Knight"]);
    outcome.expect(1, "no grade for B, Student (12): the sheet has `EX`");
    assert_eq!(filled, expected);
    for late in ["late", "late/astudent_11_903_a.py"] {
        assert_eq!(fill(folder, &[late, "--column", "Knight (42)"]).1, expected);
    }
    for (path, column, complaint) in [
        ("class", "Final Score", "no maximum"),
        ("anonymous", "Knight", "while an assignment is anonymous"),
        (
            "moodle",
            "Knight",
            "the sheet is from Canvas, and the download from Moodle",
        ),
    ] {
        fill(folder, &[path, "--column", column])
            .0
            .expect(2, complaint);
    }
}

#[test]
fn any_other_file_is_refused_with_its_cause() {
    for (sheet, complaint) in [
        (&b""[..], "neither Moodle's grading worksheet nor Canvas's"),
        (
            b"First name,Last name,ID number,Grade\nA,B,1,\n",
            "since its gradebook has other ids",
        ),
        (
            b"Identifier,Full name,Grade,Maximum Grade\nParticipant 1,\xc9,,10\n",
            "CSV UTF-8",
        ),
        (
            b"Identifier,Full name,Grade,Maximum Grade\nParticipant 1,\"A,,10\n",
            "row 2 is cut short",
        ),
        (
            b"Identifier,Full name,Grade,Scale\nParticipant 1,A,,\"Fail\nPass\"\n",
            "graded in points",
        ),
    ] {
        let folder = &class("", &[("A_1_assignsubmission_file/a.py", "")]);
        fs::write(folder.path().join("sheet.csv"), sheet).unwrap();
        fill(folder, &["A_1_assignsubmission_file"])
            .0
            .expect(2, complaint);
    }
}
