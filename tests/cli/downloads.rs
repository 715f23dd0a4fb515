//! One class, as each course site hands it to a teacher.

use serde_json::{Value, json};

use crate::archives::{Files, files, rows, zip};
use crate::harness::{Outcome, command, run};
use crate::sources::{PYTHON, can_build, folder_with, text};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Moodle,
    OldMoodle,
    FlatMoodle,
    Canvas,
    Blackboard,
}

/// Each student's name, in their order, and what they handed in.
fn class() -> [(&'static str, Files); 12] {
    let [c, python, java] =
        ["cow.c", PYTHON, "cow.java"].map(|file| text((file, &[])).into_bytes());
    let wrong = text(("cow.c", &[("x < 0", "x < 1")])).into_bytes();
    let from_a_mac = files([
        ("work/knight.py", &python),
        ("__MACOSX/work/._knight.py", b"\0"),
    ]);
    let compiler_id = "cmake-build-debug/CMakeFiles/3.30/CompilerIdC/CMakeCCompilerId.c";
    let project = files([
        ("main.c", &c),
        ("CMakeLists.txt", b""),
        (compiler_id, b"int main() {}"),
    ]);
    let importing = [b"from helper import NOTHING\n", &python[..]].concat();
    [
        ("A Plain", files([("knight.py", &python)])),
        ("B Report", files([("report.pdf", b"%PDF")])),
        ("C Notepad", files([("knight.c.txt", &c)])),
        ("D Élève", files([("work.zip", &zip(&from_a_mac))])),
        ("E Project", files([("project.zip", &zip(&project))])),
        (
            "F Two Problems",
            files([("knight.py", &python), ("sum.py", b"print(int(input()) +)")]),
        ),
        ("G Again", files([("Main (1).java", &java)])),
        (
            "H Helper",
            files([("knight.py", &importing), ("helper (2).py", b"NOTHING = 0")]),
        ),
        ("I Wrong", files([("knight.c", &wrong)])),
        ("J Unfinished", files([("knight.py", b"def")])),
        ("K Typed", Vec::new()),
        (
            "学生 L",
            files([("my 骑士.py", &python), ("notes.txt", b"")]),
        ),
    ]
}

impl Layout {
    /// A student's name and id as the site writes them.
    fn identity(self, nth: usize, name: &str) -> [String; 2] {
        let word = name.replace(' ', "").to_lowercase();
        match self {
            Self::Canvas => [word, (4700 + nth).to_string()],
            Self::Blackboard => [(); 2].map(|()| word.replacen('t', "_t", 1)),
            _ => [name.into(), (4700 + nth).to_string()],
        }
    }

    fn download(self) -> Files {
        let mut download = files([(".DS_Store", b"")]);
        for (nth, (name, files)) in class().into_iter().enumerate() {
            let [name, id] = self.identity(nth, name);
            let moodle = format!("{name}_{id}_assignsubmission");
            let attempt = |day| format!("Week_3_{name}_attempt_2026-01-{day}-23-59-59");
            let typed = match self {
                Self::Moodle => format!("{moodle}_onlinetext/onlinetext.html"),
                Self::OldMoodle => format!("{moodle}_onlinetext_/onlinetext.html"),
                Self::FlatMoodle => format!("{moodle}_onlinetext_onlinetext.html"),
                Self::Canvas => format!("{name}_{id}_text.html"),
                Self::Blackboard => format!("{}.txt", attempt(31)),
            };
            download.extend((files.is_empty() || nth % 2 == 0).then(|| (typed, Vec::new())));
            if self == Self::Blackboard && nth == 0 {
                download.push((format!("{}_first.py", attempt(30)), b"def".into()));
            }
            for (number, (file, content)) in (90_000 + 10 * nth..).zip(files) {
                let path = match self {
                    Self::Moodle => format!("{moodle}_file/{file}"),
                    Self::OldMoodle => format!("{moodle}_file_/{file}"),
                    Self::FlatMoodle => format!("{moodle}_file_{file}"),
                    Self::Canvas if nth < 5 => format!("{name}_{id}_{number}_{file}"),
                    Self::Canvas => {
                        format!("{name}_LATE_{id}_{number}_{}", file.replace('.', "-1."))
                    }
                    Self::Blackboard => format!("{}_{file}", attempt(31)),
                };
                download.push((format!("__MACOSX/._{path}"), Vec::new()));
                download.push((path, content));
            }
        }
        download
    }
}

/// The student's place in the class, the source and the verdict.
const ROWS: [(usize, Option<&str>, &str); 13] = [
    (0, Some("knight.py"), "passed"),
    (1, None, "nothing-to-mark"),
    (2, Some("knight.c"), "passed"),
    (3, Some("work.zip/work/knight.py"), "passed"),
    (4, Some("project.zip/main.c"), "passed"),
    (5, Some("knight.py"), "passed"),
    (5, Some("sum.py"), "not-built"),
    (6, Some("Main.java"), "passed"),
    (7, Some("knight.py"), "passed"),
    (8, Some("knight.c"), "wrong-answer"),
    (9, Some("knight.py"), "not-built"),
    (10, None, "nothing-to-mark"),
    (11, Some("my 骑士.py"), "passed"),
];

fn marked(download: &Files, is_zipped: bool, options: &str) -> Vec<Value> {
    rows(&stress(download, is_zipped, options))
}

/// On the archive, or else on its folder.
fn stress(download: &Files, is_zipped: bool, options: &str) -> Outcome {
    let (folder, name) = match is_zipped {
        true => (folder_with([("class.zip", zip(download))]), "class.zip"),
        false => (
            folder_with(download.iter().map(|(path, content)| (&path[..], content))),
            ".",
        ),
    };
    let mut stress = command(&format!("stress --timeout 20 --json {options} {name}"));
    run(stress.current_dir(&folder), "")
}

#[test]
#[ignore = "long"]
fn every_layout_gives_the_same_rows_zipped_and_unpacked() {
    use Layout::{Blackboard, Canvas, FlatMoodle, Moodle, OldMoodle};
    if !["cow.c", PYTHON, "cow.java"].into_iter().all(can_build) {
        return;
    }
    let names = class().map(|(name, _)| name);
    for layout in [Moodle, OldMoodle, FlatMoodle, Canvas, Blackboard] {
        let expected = ROWS.map(|(nth, source, verdict)| {
            let [student, id] = layout.identity(nth, names[nth]);
            json!([student, id, source, verdict])
        });
        for is_zipped in [true, false] {
            let rows = marked(&layout.download(), is_zipped, "--cases 3");
            let brief =
                |row: &Value| json!([row["student"], row["id"], row["source"], row["verdict"]]);
            assert_eq!(
                Vec::from_iter(rows.iter().map(brief)),
                expected,
                "{layout:?} {is_zipped}"
            );
            assert_eq!(
                rows[1]["findings"][0],
                "no source that can be run, only report.pdf"
            );
        }
    }
}

#[test]
fn only_picks_a_file_by_its_name_as_it_came_or_as_it_was_restored() {
    if !can_build(PYTHON) {
        return;
    }
    let download = files([
        ("top/a_1_11_task-1.py", b"def"),
        ("top/a_1_12_task-2.py", b"def"),
        ("top/b_2_13_Task-2-1.py", b"def"),
        ("top/c_3_14_task-2.py", b"def"),
        ("top/d_4_15_other.py", b"def"),
    ]);
    let rows = marked(&download, true, "--only task-2.py");
    let sources = json!(Vec::from_iter(rows.iter().map(|row| &row["source"])));
    assert_eq!(sources, json!(["task-2.py", "Task-2.py", "task.py", null]));
    assert_eq!(rows[3]["findings"][0], "no task-2.py, only other.py");
    assert!(marked(&download, true, "--only nobodys.py").is_empty());
}

#[test]
fn a_plain_archive_is_marked_as_its_folder_would_be() {
    if can_build(PYTHON) {
        let rows = marked(&files([("1/a.py", b"def"), ("2.py", b"def")]), true, "");
        assert!(
            rows.iter()
                .map(|row| &row["source"])
                .eq(["class.zip/1/a.py", "class.zip/2.py"])
        );
        assert!(rows[0].get("student").is_none());
    }
}

#[test]
#[ignore = "long"]
fn work_that_is_left_out_is_named_and_is_no_success() {
    if !can_build(PYTHON) {
        return;
    }
    let right = text((PYTHON, &[])).into_bytes();
    let in_moodle = "A_1_assignsubmission_file/a.py";
    for (marked, other, code) in [
        (in_moodle, "late.py", 1),
        (in_moodle, "A_1_assignsubmission_file/better.7z", 1),
        (in_moodle, "A_1_assignsubmission_file/no-main.c", 1),
        (in_moodle, "A_1_assignsubmission_file/.vscode/draft.py", 0),
        (in_moodle, "notes.md", 0),
        ("a.py", "b.rar", 1),
        ("a.py", "b/b.go", 1),
        ("a.py", "notes.md", 0),
    ] {
        let class = files([(marked, &right), (other, b"")]);
        for is_zipped in [true, false] {
            let outcome = stress(&class, is_zipped, "--cases 2");
            outcome.expect(code, other.rsplit('/').next().unwrap());
            assert!(
                rows(&outcome)
                    .iter()
                    .map(|row| &row["verdict"])
                    .eq(["passed"]),
                "{outcome:?}"
            );
        }
    }
}

/// In quadratic time, each of these would take minutes.
#[test]
#[ignore = "long"]
fn thousands_of_modules_or_imports_hold_no_one_up() {
    if !can_build(PYTHON) {
        return;
    }
    for top in ["A_1_assignsubmission_file", "a"] {
        let module = |nth: usize| {
            let imports = format!(
                "import m{}\nimport m{}\n",
                (nth + 1) % 3000,
                (7 * nth + 3) % 3000
            );
            (format!("{top}/lib/m{nth}.py"), imports.into_bytes())
        };
        let mut class = Files::from_iter((0..3000).map(module));
        class[0].1.extend("import (".repeat(200_000).bytes());
        class.push((format!("{top}/a.py"), text((PYTHON, &[])).into()));
        let outcome = stress(&class, true, "--cases 2");
        outcome.expect(0, "used by no program, and so not marked: ");
        assert_eq!(rows(&outcome).len(), 1);
    }
}

#[test]
fn a_students_script_may_import_their_own_whole_solution() {
    if !can_build(PYTHON) {
        return;
    }
    let right = text((PYTHON, &[]));
    let class = zip(&files([
        ("anon_a_11_Main.py", b"import helper\n"),
        ("anon_a_12_helper.py", right.as_bytes()),
        ("anon_b_21_Main.py", b"import helper\nexit(0)\n"),
        ("anon_b_22_helper.py", right.as_bytes()),
    ]));
    let folder = folder_with([("class.zip", class)]);
    let outcome = run(
        command("stress --cases 4 --json class.zip").current_dir(&folder),
        "",
    );
    let rows = rows(&outcome);
    assert_eq!(outcome.code, Some(0), "{outcome:?}");
    assert!(
        rows.iter()
            .map(|row| &row["source"])
            .eq(["Main.py", "Main.py", "helper.py"]),
        "{rows:?}"
    );
}
