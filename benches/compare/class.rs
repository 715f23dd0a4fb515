//! The tables of a class and of one right program: what our way to run them saves, and how much of
//! the time is our own work.

use std::collections::HashMap;
use std::fs;
use std::io::read_to_string;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use wait4::Wait4;

use crate::repairs::{KNIGHTPATH, PROGRAMS, planted};
use crate::timing::{heading, ratio, time};

/// A right program, and the students who write in its language.
const LANGUAGES: [(&str, usize); 4] = [
    ("cow.c", 32),
    ("cow-stl.cpp", 32),
    ("cow.py", 32),
    ("cow.java", 4),
];
/// Every second student has one of their language's first few planted mistakes.
const MISTAKES: usize = 4;

const COLUMNS: [&str; 5] = [
    "Work",
    "knightpath",
    "Our own part",
    "Baseline",
    "x the baseline",
];

struct Timed {
    stdout: String,
    /// The CPU time of the command with all that it ran, and without that.
    whole: Duration,
    own: Option<Duration>,
}

pub fn table() {
    let folder = tempfile::tempdir().unwrap();
    let students = students();
    let paths = Vec::from_iter(students.iter().enumerate().map(|(nth, (file, text))| {
        let own = folder
            .path()
            .join(format!("Student {nth:03}_{nth}_assignsubmission_file"));
        fs::create_dir(&own)
            .and_then(|()| fs::write(own.join(file), text))
            .unwrap();
        own.join(file)
    }));
    let class = stress(&[], folder.path());
    let rows = Vec::from_iter(class.stdout.lines().map(verdict_and_causes));
    assert_eq!(rows.len(), students.len());

    // Students with the same text would get the same separate run.
    let mut alone = HashMap::new();
    let mut separately = Duration::ZERO;
    for ((student, path), row) in students.iter().zip(&paths).zip(&rows) {
        let run = alone.entry(student).or_insert_with(|| stress(&[], path));
        assert_eq!(*row, verdict_and_causes(&run.stdout), "{}", path.display());
        separately += run.whole;
    }

    heading("A class, in CPU time", &COLUMNS);
    let passed = rows.iter().filter(|row| row[0] == "passed").count();
    let title = format!("{} students, of whom {passed} pass", students.len());
    print_row(&title, &class, "A run for each", separately);
}

/// A command is started afresh for each input, so it is the baseline for a warm start.
pub fn right_programs() {
    heading("One right program, in CPU time", &COLUMNS);
    let path = |file| Path::new(PROGRAMS).join(file);
    let ours = stress(&[], &path("cow.c"));
    println!("| C | {} | {} | | |", time(ours.whole), own_part(&ours));

    let classes = tempfile::tempdir().unwrap();
    let main = classes.path().join("Main.java");
    fs::copy(path("cow.java"), &main).unwrap();
    assert!(Command::new("javac").arg(main).status().unwrap().success());
    let classes = classes.path().to_str().unwrap();
    let java = [
        "--",
        "java",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-cp",
        classes,
    ];
    for (language, file, fresh) in [
        (
            "Python",
            "cow.py",
            stress(&["--", &python()], &path("cow.py")),
        ),
        ("Java", "cow.java", stress(&java, "Main".as_ref())),
        (
            "JavaScript",
            "cow.js",
            stress(&["--", "node"], &path("cow.js")),
        ),
    ] {
        let ours = stress(&[], &path(file));
        assert!(
            [&ours, &fresh]
                .iter()
                .all(|it| verdict_and_causes(&it.stdout)[0] == "passed")
        );
        print_row(
            language,
            &ours,
            "A fresh process for each input",
            fresh.whole,
        );
    }
}

/// Each one's file name and its text.
fn students() -> Vec<(&'static str, String)> {
    let planted = planted();
    let mut students = Vec::new();
    for (file, count) in LANGUAGES {
        let right = fs::read_to_string(Path::new(PROGRAMS).join(file)).unwrap();
        let mistakes = Vec::from_iter(planted.iter().filter(|it| it[0] == file).take(MISTAKES));
        students.extend((0..count).map(|nth| {
            let [_, old, new] = mistakes[nth / 2 % mistakes.len()];
            (
                file,
                if nth % 2 == 0 {
                    right.clone()
                } else {
                    right.replacen(old, new, 1)
                },
            )
        }));
    }
    students
}

fn verdict_and_causes(line: &str) -> [Value; 2] {
    let mut report: Value = serde_json::from_str(line).unwrap();
    ["verdict", "suspects"].map(|key| report[key].take())
}

fn print_row(title: &str, ours: &Timed, baseline: &str, theirs: Duration) {
    let (whole, speed) = (time(ours.whole), ratio(theirs, ours.whole));
    println!(
        "| {title} | {whole} | {} | {baseline} | {speed} |",
        own_part(ours)
    );
}

fn own_part(run: &Timed) -> String {
    let percent = |own: Duration| format!("{:.1}%", 100.0 * own.div_duration_f64(run.whole));
    run.own.map_or(String::new(), percent)
}

/// The interpreter itself. The `python3` of a version manager is a script, which would slow the
/// baseline.
fn python() -> String {
    let asked = Command::new("python3")
        .args(["-c", "import sys; print(sys.executable)"])
        .output();
    String::from_utf8(asked.unwrap().stdout)
        .unwrap()
        .trim()
        .into()
}

fn stress(before: &[&str], path: &Path) -> Timed {
    let mut command = Command::new(KNIGHTPATH);
    command
        .args(["stress", "--json", "--hint", "cause"])
        .args(before)
        .arg(path);
    #[allow(clippy::zombie_processes, reason = "`wait4` waits for it")]
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let stdout = read_to_string(child.stdout.take().unwrap()).unwrap();
    let own = own_time(child.id());
    let usage = child.wait4().unwrap().rusage;
    Timed {
        stdout,
        whole: usage.utime + usage.stime,
        own,
    }
}

/// Linux keeps it apart from that of the children until the process is waited for.
fn own_time(process: u32) -> Option<Duration> {
    const TICK: Duration = Duration::from_millis(10);
    let status = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let user_and_system = status.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
    user_and_system
        .map(|ticks| Some(TICK * ticks.parse().ok()?))
        .sum()
}
