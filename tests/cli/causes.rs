//! Real programs whose explanation is easily got wrong.

use expect_test::expect_file;

use crate::harness::{command, run};
use crate::sources::{ARRAYS, can_build, report};

/// Holds the whole report on a file of `tests/inputs/programs` to its snapshot.
#[track_caller]
fn check(file: &str, options: &str) {
    if can_build(file) && cfg!(target_os = "linux") {
        let mut stress = command(&format!("stress --cases 40 {options} {file}"));
        let report = run(stress.current_dir("tests/inputs/programs"), "").stdout;
        // A measured time differs from run to run.
        let lines = report.split_inclusive('\n');
        let steady = String::from_iter(lines.filter(|line| !line.ends_with("of CPU time.\n")));
        expect_file![format!("reports/{file}.txt")].assert_eq(&steady);
    }
}

#[test]
#[ignore = "long"]
fn a_table_that_is_garbled_once_it_is_long_is_no_small_queue() {
    check("mixed-streams.cpp", "--problem p1443");
}

#[test]
fn other_text_that_floods_a_large_input_is_no_second_fault() {
    check("prints-table.c", "--problem poj1915");
}

#[test]
#[ignore = "long"]
fn an_endless_loop_on_a_tiny_board_is_named() {
    check(
        "never-pops.py",
        "--problem poj1915 --timeout 0.3 --hint cause",
    );
}

#[test]
fn swapped_sides_are_named_where_there_is_no_map() {
    check("forward-swapped.c", "--problem forward.toml");
}

#[test]
fn a_program_that_invents_a_route_is_not_told_to_print_that_there_is_none() {
    check("forward-queue-end.c", "--problem forward.toml");
}

#[test]
fn two_models_that_fit_alike_are_both_named() {
    check("forward-top-row.c", "--problem forward.toml");
}

#[test]
fn a_missing_return_does_not_hide_the_fault_that_leads_to_it() {
    if can_build(ARRAYS) {
        let report = report(
            (ARRAYS, &[("    return -1;\n", ""), ("b < 1", "b < 2")]),
            "--hint cause",
        );
        assert_eq!(report["suspects"][0], "skips-edge", "{report}");
    }
}

#[test]
fn a_program_without_its_file_is_not_blamed_for_where_it_then_strays() {
    if can_build(ARRAYS) {
        let opens = (
            "int main() {",
            "int main() { freopen(\"cow.in\", \"r\", stdin); sx = -9;",
        );
        let report = report((ARRAYS, &[opens]), "--hint cause");
        assert_eq!(
            report["suspects"],
            serde_json::json!(["uses-files"]),
            "{report}"
        );
    }
}
