//! `stress`, on real programs that know nothing of its models.

use serde_json::{Value, json};

use crate::harness::{KNIGHTPATH, Outcome, command, compile, knightpath, run};

const BOUNDS: &str = "nx < 1 || nx > w || ny < 1 || ny > h";
const TAKE: &str = "head += 1;";
const PRINT: &str = "println!(\"{}\", distance[hay.1][hay.0]);";

fn stress(options: &str, program: &[&str]) -> Outcome {
    run(command(&format!("stress {options} --")).args(program), "")
}

fn report(outcome: &Outcome) -> Value {
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    assert_eq!(outcome.code, Some(i32::from(report["verdict"] != "passed")), "{outcome:?}");
    report
}

fn stress_source(source: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let program = compile(source, &["--edition=2021", "--cap-lints=allow"], folder.path());
    report(&stress("--json --timeout 20", &[program.to_str().unwrap()]))
}

/// Plants a fault in a correct program, and checks that it is caught, shrunk and named.
#[track_caller]
fn expect(right: &str, wrong: &str, suspects: &[&str], most_squares: usize) {
    let source = include_str!("../programs/cow.rs");
    assert!(source.contains(right));
    let report = stress_source(&source.replacen(right, wrong, 1));
    let map = report["map"].as_str().unwrap_or_else(|| panic!("{wrong} passed"));
    let named = report["suspects"].as_array().unwrap();
    assert!(
        named.len() == suspects.len() && suspects.iter().all(|name| named.contains(&json!(name))),
        "{wrong}: {report}"
    );
    assert!(map.lines().skip(1).map(str::len).sum::<usize>() <= most_squares, "{wrong}: {report}");
    assert_eq!(knightpath("validate", map).answer(), "valid\n");
    assert_eq!(knightpath("", map).answer(), format!("{}\n", report["expected"]));
    assert_ne!(report["got"], format!("{}\n", report["expected"]));
}

#[test]
fn correct_programs_pass() {
    let passed = json!({"verdict": "passed", "map": null, "expected": null, "got": null, "suspects": [], "findings": []});
    assert_eq!(stress_source(include_str!("../../judge/solution.rs")), passed);
    assert_eq!(stress_source(include_str!("../programs/cow.rs")), passed);
    assert!(stress("--cases 9 --timeout 20", &[KNIGHTPATH]).answer().contains("all 9 maps"));
}

#[test]
fn swapped_size() {
    expect("let (w, h)", "let (h, w)", &["swapped-size"], 12);
    expect(BOUNDS, "nx < 1 || nx > h || ny < 1 || ny > w", &["swapped-size"], 12);
}

#[test]
fn ignores_obstacles() {
    expect("b'*'", "b'#'", &["ignores-obstacles"], 12);
}

#[test]
fn missing_move() {
    expect("0..8", "0..7", &["missing-move"], 12);
    expect("[-2, -2, -1, -1,", "[-2, -2, -1, -2,", &["missing-move"], 12);
    expect("[-1, 1, -2, 2,", "[1, 1, -2, 2,", &["missing-move"], 12);
}

#[test]
fn skips_edge() {
    expect("ny < 1", "ny <= 1", &["skips-edge"], 12);
    expect(BOUNDS, "nx < 1 || nx >= w || ny < 1 || ny >= h", &["skips-edge"], 12);
}

#[test]
fn leaves_map() {
    expect("nx > w", "nx > w + 1", &["leaves-map"], 12);
    expect(BOUNDS, "nx < 0 || nx > 155 || ny < 0 || ny > 155", &["leaves-map"], 12);
    expect(BOUNDS, "nx > w || ny > h", &["leaves-map"], 12);
    expect(BOUNDS, "nx < 0 || nx >= w || ny < 0 || ny >= h", &["skips-edge", "leaves-map"], 12);
}

#[test]
fn wraps_around() {
    let check = format!("if {BOUNDS}");
    for wrap in [
        "let nx = (nx - 1).rem_euclid(w) + 1;",
        "let (nx, ny) = (if nx < 1 { nx + w } else { nx }, if ny < 1 { ny + h } else { ny });",
    ] {
        expect(&check, &format!("{wrap} {check}"), &["wraps-around"], 12);
    }
}

#[test]
fn blocked_leg() {
    let leg = "map[(y as i32 + DY[k] / 2) as usize][(x as i32 + DX[k] / 2) as usize]";
    expect(BOUNDS, &format!("{BOUNDS} || {leg} == b'*'"), &["blocked-leg"], 12);
    expect(BOUNDS, &format!("{BOUNDS} || {leg} != b'.'"), &["blocked-leg"], 12);
}

#[test]
fn counts_squares() {
    expect("[[0u32;", "[[1u32;", &["counts-squares"], 12);
}

#[test]
fn not_shortest() {
    expect(TAKE, "queue.swap(head, tail - 1); head += 1;", &["not-shortest"], 12);
    let greedy = "queue[head..tail].sort_by_key(|at| at.0.abs_diff(hay.0).max(at.1.abs_diff(hay.1))); head += 1;";
    expect(TAKE, greedy, &["not-shortest"], 20);
}

#[test]
fn small_queue() {
    expect("QUEUE: usize = 22500", "QUEUE: usize = 24", &["small-queue"], 150);
    expect("queue[tail % QUEUE]", "queue[..10000][tail]", &["small-queue"], 12_000);
}

#[test]
fn number_overflow() {
    expect("[[0u32;", "[[0u8;", &["number-overflow"], 5000);
}

#[test]
fn faults_that_resemble_known_ones_have_no_suspect() {
    for fault in [
        "if w < 4 || h < 4 { 0 } else { d }",
        "d + u32::from(w > h)",
        "if d > 3 { d + 2 } else { d }",
        "if cow.1 == 1 { panic!() } else { d }",
    ] {
        expect(
            PRINT,
            &format!("let d = distance[hay.1][hay.0]; println!(\"{{}}\", {fault});"),
            &[],
            12,
        );
    }
}

/// Some models find no route on most small maps, and that alone must not count as a match.
#[test]
fn a_program_that_always_fails_gets_no_other_name_on_any_seed() {
    let folder = tempfile::tempdir().unwrap();
    let program = compile("fn main() {}", &[], folder.path());
    for seed in 0..8 {
        let outcome =
            stress(&format!("--json --timeout 20 --seed {seed}"), &[program.to_str().unwrap()]);
        assert_eq!(report(&outcome)["suspects"], json!(["always-fails"]), "seed {seed}");
    }
}

#[test]
fn a_missing_program_is_a_usage_error() {
    stress("", &["./no-such-program"]).expect(2, "cannot run ./no-such-program");
    knightpath("stress", "").expect(2, "SOURCE");
    stress("--timeout 0", &[KNIGHTPATH]).expect(2, "above 0");
}

#[cfg(target_os = "linux")]
mod unruly {
    use std::path::Path;
    use std::time::Duration;
    use std::{fs, thread};

    use super::{KNIGHTPATH, report, stress};

    /// A program whose child outlives it unless the group is killed. Each run logs that child.
    fn hanging(log: &Path) -> [&str; 4] {
        ["sh", "-c", "sleep 600 & echo $! >>\"$0\"; wait", log.to_str().unwrap()]
    }

    fn eventually(condition: impl Fn() -> bool) -> bool {
        (0..1000).any(|_| {
            condition() || {
                thread::sleep(Duration::from_millis(20));
                false
            }
        })
    }

    fn assert_all_dead(log: &Path) {
        let is_dead = |id: &str| {
            fs::read_to_string(format!("/proc/{id}/stat")).map_or(true, |stat| stat.contains(") Z"))
        };
        let ids = fs::read_to_string(log).unwrap();
        assert!(!ids.is_empty() && eventually(|| ids.lines().all(is_dead)));
    }

    #[test]
    fn a_time_out_kills_the_whole_group() {
        let log = tempfile::NamedTempFile::new().unwrap();
        let report = report(&stress("--json --timeout 0.1", &hanging(log.path())));
        assert!(
            report["verdict"] == "timeout"
                && report["suspects"] == serde_json::json!(["always-fails"])
        );
        assert_all_dead(log.path());
    }

    #[test]
    fn ctrl_c_kills_the_whole_group() {
        let log = tempfile::NamedTempFile::new().unwrap();
        // A test runner in the background ignores Ctrl-C, and the command would respect that.
        let mut command = std::process::Command::new("env");
        command.args(["--default-signal=INT", KNIGHTPATH, "stress", "--timeout", "600", "--"]);
        let mut child = command.args(hanging(log.path())).spawn().unwrap();
        assert!(eventually(|| fs::metadata(&log).unwrap().len() > 0));
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_all_dead(log.path());
    }

    /// A correct program that does something else the first time it is run.
    fn once(misdeed: &str) -> crate::harness::Outcome {
        let folder = tempfile::tempdir().unwrap();
        let script = format!("if mkdir \"$0/once\" 2>&-; then {misdeed}; else exec \"$1\"; fi");
        stress(
            "--cases 5 --timeout 2",
            &["sh", "-c", &script, folder.path().to_str().unwrap(), KNIGHTPATH],
        )
    }

    #[test]
    fn a_stall_that_does_not_repeat_is_a_warning_and_a_wrong_answer_a_finding() {
        once("sleep 60").expect(0, "timed out, but passed");
        let fickle = once("echo 0");
        assert!(fickle.code == Some(1) && fickle.stdout.contains("did not repeat"), "{fickle:?}");
    }

    #[test]
    fn the_end_of_stderr_is_shown_for_a_wrong_answer() {
        let outcome = stress("", &["sh", "-c", "seq 20000 >&2; echo 0"]);
        assert!(
            outcome.stdout.contains("20000") && outcome.stdout.contains("prints `0` whatever"),
            "{outcome:?}"
        );
    }

    #[test]
    fn files_of_the_user_are_not_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.out"), "mine").unwrap();
        fs::write(folder.path().join("run.sh"), format!("{KNIGHTPATH} a.in >a.out")).unwrap();
        let mut command = crate::harness::command(
            "stress --cases 5 --timeout 20 --files a.in,a.out -- sh run.sh",
        );
        assert!(
            crate::harness::run(command.current_dir(&folder), "").answer().starts_with("Passed")
        );
        assert_eq!(fs::read_to_string(folder.path().join("a.out")).unwrap(), "mine");
    }

    #[test]
    fn endless_output_is_capped() {
        let report = report(&stress("--json", &["yes"]));
        assert!(
            report["verdict"] == "wrong-answer"
                && report["got"].as_str().unwrap().len() <= 16 << 10
        );
    }

    #[test]
    fn a_crash_is_shown_as_text_and_its_map_saved() {
        let map = tempfile::NamedTempFile::new().unwrap();
        let outcome = stress(
            &format!("--save {}", map.path().display()),
            &["sh", "-c", r"printf '\033[2J'; echo oops >&2; exit 3"],
        );
        assert!(
            outcome.stdout.starts_with("Crash (exit status: 3)")
                && !outcome.stdout.contains('\x1b'),
            "{outcome:?}"
        );
        assert!(
            outcome.stdout.contains("oops")
                && outcome.stdout.contains(&fs::read_to_string(&map).unwrap())
        );
    }
}
