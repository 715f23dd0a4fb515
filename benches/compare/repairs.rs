//! The table of the search for a repair: how often it finds a planted mistake's line, and what it
//! costs.

use std::fs;
use std::io::read_to_string;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use wait4::Wait4;

use crate::timing::{heading, ratio, time};

pub const KNIGHTPATH: &str = env!("CARGO_BIN_EXE_knightpath");
pub const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");
const LANGUAGES: [(&str, &str); 4] = [
    ("C", "c"),
    ("C++", "cpp"),
    ("Python", "py"),
    ("Java", "java"),
];

/// A right program, a text in it, and what takes that text's place.
pub type Mistake<'a> = [&'a str; 3];

/// No operator undoes these. In each language the first shows on a tiny map, and the second only on
/// a large one.
const WITHOUT_REPAIR: [Mistake<'_>; 8] = [
    [
        "cow.c",
        "jumps[at] + 1), 0",
        "(jumps[at] + 1) * (jumps[at] + 1)), 0",
    ],
    ["cow.c", "jumps[at] + 1), 0", "(jumps[at] + 1) & 0x3f), 0"],
    ["cow-stl.cpp", "u.step)", "u.step * u.step)"],
    ["cow-stl.cpp", "u.step)", "u.step & 0x3f)"],
    [
        "cow.py",
        "print(dist[y][x])",
        "print(dist[y][x] * dist[y][x])",
    ],
    ["cow.py", "print(dist[y][x])", "print(dist[y][x] & 0x3F)"],
    [
        "cow.java",
        "println(at[2] + 1)",
        "println((at[2] + 1) * (at[2] + 1))",
    ],
    [
        "cow.java",
        "println(at[2] + 1)",
        "println((at[2] + 1) & 0x3f)",
    ],
];

struct Trial {
    /// The CPU time with `--hint cause`, and what the search adds to that.
    baseline: Duration,
    added: Duration,
    is_repaired: bool,
    has_own_line: bool,
}

pub fn planted() -> Vec<Mistake<'static>> {
    let rows = include_str!("../../tests/programs/mistakes.tsv")
        .lines()
        .skip(1);
    rows.map(|row| Vec::from_iter(row.split('\t')).try_into().unwrap())
        .collect()
}

pub fn table(only: &str) {
    let planted = planted();
    heading(
        "Repairs, in CPU time",
        &[
            "Language",
            "Mistakes",
            "Own line",
            "Repaired",
            "Median repair adds",
            "x `--hint cause`",
            "Giving up adds at most",
        ],
    );
    for (language, extension) in LANGUAGES.into_iter().filter(|it| it.0.contains(only)) {
        let is_its = |mistake: &&Mistake<'_>| mistake[0].ends_with(&format!(".{extension}"));
        let trials = Vec::from_iter(planted.iter().filter(is_its).map(trial));
        let hopeless = Vec::from_iter(WITHOUT_REPAIR.iter().filter(is_its).map(trial));
        assert!(hopeless.iter().all(|trial| !trial.is_repaired));

        let mut repairs = Vec::from_iter(trials.iter().filter(|trial| trial.is_repaired));
        repairs.sort_by_key(|trial| trial.added);
        let median = repairs[repairs.len() / 2];
        let given_up = trials
            .iter()
            .chain(&hopeless)
            .filter(|trial| !trial.is_repaired);
        println!(
            "| {language} | {} | {} | {} | {} | {} | {} |",
            trials.len(),
            trials.iter().filter(|trial| trial.has_own_line).count(),
            repairs.len(),
            time(median.added),
            ratio(median.baseline + median.added, median.baseline),
            time(given_up.map(|trial| trial.added).max().unwrap()),
        );
    }
}

fn trial(&[program, right, wrong]: &Mistake<'_>) -> Trial {
    let text = fs::read_to_string(format!("{PROGRAMS}/{program}")).unwrap();
    let own_line = text[..text.find(right).unwrap()].matches('\n').count() + 1;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(program).display().to_string();
    fs::write(&path, text.replacen(right, wrong, 1)).unwrap();

    let (_, baseline) = stress(&path, "cause");
    let (report, whole) = stress(&path, "change");
    assert_ne!(
        report["verdict"], "passed",
        "`{wrong}` is no mistake in {program}"
    );
    let added = whole.saturating_sub(baseline);
    eprintln!(
        "{program}:{own_line} `{wrong}`: line {} in {}",
        report["line"],
        time(added)
    );
    Trial {
        baseline,
        added,
        is_repaired: report["repair"].is_array(),
        has_own_line: report["line"] == own_line,
    }
}

/// The report, and the CPU time of the command with all that it ran.
fn stress(source: &str, hint: &str) -> (Value, Duration) {
    let mut command = Command::new(KNIGHTPATH);
    command
        .args(["stress", "--json", "--hint", hint, source])
        .stdout(Stdio::piped());
    #[allow(clippy::zombie_processes, reason = "`wait4` waits for it")]
    let mut child = command.spawn().unwrap();
    let report = read_to_string(child.stdout.take().unwrap()).unwrap();
    let usage = child.wait4().unwrap().rusage;
    (
        serde_json::from_str(&report).unwrap(),
        usage.utime + usage.stime,
    )
}
