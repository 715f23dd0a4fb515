//! The table of what a replay adds to a failure.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use wait4::Wait4;

use crate::repairs::{KNIGHTPATH, PROGRAMS};
use crate::timing::{heading, ratio, time};

const RUNS: usize = 3;

/// A right text, and what takes its place.
type Edit = (&'static str, &'static str);

/// Each right program, with an edit for a wrong answer and one for a loop that never ends. No model
/// fits either, so `--hint cause` makes no replay.
const PROGRAMS_AND_EDITS: [(&str, &str, [Edit; 2]); 5] = [
    (
        "C",
        "cow.c",
        [
            ("jumps[at] + 1), 0", "3 * jumps[at] + 7), 0"),
            ("queue[head++]", "queue[head]"),
        ],
    ),
    (
        "C++",
        "cow-stl.cpp",
        [("u.step)", "3 * u.step + 7)"), ("q.pop();", "")],
    ),
    (
        "Python",
        "cow.py",
        [
            ("print(dist", "print(7 + 3 * dist"),
            ("queue.popleft()", "queue[0]"),
        ],
    ),
    (
        "Java",
        "cow.java",
        [
            ("println(at[2]", "println(7 + 3 * at[2]"),
            ("return;", "while (true);"),
        ],
    ),
    (
        "JavaScript",
        "cow.js",
        [
            ("log(jumps", "log(7 + 3 * jumps"),
            ("console.log(jumps + 1)", "while (true)"),
        ],
    ),
];

pub fn table(rows: &str) {
    heading(
        "Replays, in CPU time",
        &[
            "Language",
            "A wrong answer: adds",
            "x `--hint cause`",
            "An endless loop: adds",
            "x `--hint cause`",
        ],
    );
    let all = PROGRAMS_AND_EDITS.into_iter();
    for (language, file, edits) in all.filter(|(language, ..)| language.contains(rows)) {
        let [wrong, endless] = edits.map(|edit| cells(file, edit));
        println!("| {language} | {wrong} | {endless} |");
    }
}

fn cells(file: &str, (right, wrong): Edit) -> String {
    let text = fs::read_to_string(format!("{PROGRAMS}/{file}")).unwrap();
    assert!(text.contains(right));
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join(file);
    fs::write(&source, text.replacen(right, wrong, 1)).unwrap();
    assert!(has_replay(&source), "`{wrong}` has no replay");

    let runs = Vec::from_iter((0..RUNS).map(|_| ["cause", "line"].map(|it| cpu_time(&source, it))));
    let [baseline, whole] = [0, 1].map(|nth| {
        let mut times = Vec::from_iter(runs.iter().map(|run| run[nth]));
        times.sort_unstable();
        times[RUNS / 2]
    });
    let added = whole.saturating_sub(baseline);
    format!("{} | {}", time(added), ratio(whole, baseline))
}

fn start(source: &Path, hint: &str) -> Child {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/sample.txt");
    let mut command = Command::new(KNIGHTPATH);
    command.args(["stress", "--timeout", "1", "--input", sample]);
    command.args(["--hint", hint]).arg(source);
    command.stdout(Stdio::piped()).spawn().unwrap()
}

fn has_replay(source: &Path) -> bool {
    let mut child = start(source, "line");
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let has_table = lines.any(|line| line.unwrap().starts_with("Its "));
    // The search for a repair is not waited for.
    let id = child.id().to_string();
    Command::new("kill").arg(id).status().unwrap();
    child.wait().unwrap();
    has_table
}

/// With nobody to read the report, the command ends before it searches for a repair.
fn cpu_time(source: &Path, hint: &str) -> Duration {
    #[allow(clippy::zombie_processes, reason = "`wait4` waits for it")]
    let mut child = start(source, hint);
    drop(child.stdout.take());
    let usage = child.wait4().unwrap().rusage;
    usage.utime + usage.stime
}
