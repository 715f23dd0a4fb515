//! Verdicts that depend on the machine's speed, so no check runs them unasked.

use crate::harness::knightpath;

#[test]
#[ignore = "depends on the machine's speed"]
fn plain_python_is_in_time() {
    for problem in ["poj1915", "p1443", "uva439"] {
        let program = format!("python3 tests/programs/siblings.py {problem}");
        let outcome = knightpath(&format!("stress --problem {problem} -- {program}"), "");
        assert!(outcome.stdout.starts_with("Passed"), "{outcome:?}");
    }
}

#[test]
#[ignore = "depends on the machine's speed"]
fn a_route_that_is_copied_at_each_move_is_too_slow_on_the_longest_one() {
    let program = "tests/inputs/programs/quadratic-string.java";
    let outcome = knightpath(
        &format!("stress --hint cause --problem cses-labyrinth {program}"),
        "",
    );
    assert!(
        outcome.code == Some(1) && outcome.stdout.starts_with("Time-out"),
        "{outcome:?}"
    );
}
