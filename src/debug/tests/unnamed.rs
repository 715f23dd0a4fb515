//! Right programs, and mistakes that resemble a known fault and must not get its name.

use super::*;
use crate::inputs::Fault;
use crate::inputs::models::{self, Variation};

#[test]
fn it_gets_no_name_on_cow() {
    check_on_cow(
        "",
        rust,
        |s| s.answer = |m, jumps| Some(if m.w < 4 || m.h < 4 { 0 } else { jumps }),
        12,
    );
    check_on_cow(
        "",
        rust,
        |s| s.answer = |m, jumps| Some(jumps + i32::from(m.w > m.h)),
        12,
    );
    check_on_cow(
        "",
        rust,
        |s| s.answer = |_, jumps| Some(if jumps > 3 { jumps + 2 } else { jumps }),
        12,
    );
    check_on_cow(
        "",
        rust,
        |s| s.answer = |m, jumps| (m.start.1 > 0).then_some(jumps),
        12,
    );
}

#[test]
fn it_gets_no_name_on_other_problems() {
    check_on_knights("", "poj1915 nakanj p1443", |s| {
        s.answer = |_, jumps| Some(if jumps > 3 { jumps + 2 } else { jumps })
    });
    check_on_knights("", "poj1915 nakanj", |s| {
        s.answer = |_, jumps| Some(if jumps > 1 { 3 * jumps } else { jumps })
    });
    check_on_knights("", "uva439", |s| {
        s.moves = |a, b| all_moves(a, b)[..7].to_vec();
        s.answer = |_, jumps| Some(if jumps == 0 { 2 } else { jumps })
    });
    check_on_knights("", "cses-queries", |s| {
        s.formula = |x, y| {
            if (x, y) == (1, 1) {
                4
            } else {
                far_formula(x, y)
            }
        }
    });
}

#[test]
fn the_students_are_right_before_a_mistake_is_planted() {
    for (student, seed) in [arrays(), stl(), python(), rust()].iter().zip(0..) {
        assert!(
            diagnose(student, seed).is_none() && !fails_suite(student, 0),
            "student {seed}"
        );
    }
    for problem in reading::BUILT_IN.split(' ').chain(OTHER_PIECES.split(' ')) {
        let student = &Student::of(problem, Language::Rust);
        assert!(diagnose(student, 0).is_none(), "{problem}");
        assert!(
            !OTHER_PIECES.contains(problem) || !fails_suite(student, 0),
            "{problem}"
        );
    }
}

#[test]
fn the_suite_exposes_each_rare_variation() {
    let cow = problem("cow");
    for seed in seeds() {
        let tests = suite::build(cow, seed);
        for variation in Variation::all(cow) {
            let exposes =
                |(_, test): &(&str, Test)| models::fails(&[variation], cow, &test.cases[0]);
            assert!(tests.iter().any(exposes), "{variation:?}");
        }
    }
}

/// Some models find no route on most small maps, and that alone must not count as a match.
#[test]
fn a_program_that_prints_nothing_gets_no_other_name_on_any_seed() {
    for seed in 0..8 {
        check_names(
            &planted(rust(), |s| s.print = |_, _| String::new()),
            seed,
            "no-output",
        );
    }
}

/// Checks that the student is caught, and is suspected of nothing but this or its like.
#[track_caller]
fn check_at_most(fault: Fault, student: &Student, seed: u64) {
    let diagnosis = diagnose(student, seed).unwrap();
    let is_harmless = diagnosis
        .suspects
        .iter()
        .all(|&suspect| suspect == fault || suspect.hides_the_search() && fault.hides_the_search());
    assert!(
        is_harmless,
        "on {}: {:?}",
        student.problem,
        diagnosis.sentences()
    );
}

#[test]
fn a_queue_that_overwrites_itself_is_not_called_a_wrong_order() {
    for (places, seed) in [24, 40, 100].into_iter().zip(0..) {
        let student = Student {
            room: Room::Ring(places),
            ..Student::of("poj1915", Language::Rust)
        };
        check_at_most(Fault::SmallQueue, &student, seed);
    }
}

#[test]
#[ignore = "long"]
fn a_program_that_reads_nothing_gets_no_search_faults_name_on_any_problem() {
    for (problem, seed) in built_in::all().zip(0..) {
        for output in ["", "-1\n", "0\n", "1\n", "2\n", "NO\n", "Impossible\n"] {
            let mut student = Student::of(problem.name(), Language::Rust);
            student.fixed_output = Some(output);
            check_at_most(Fault::AlwaysFails, &student, seed);
        }
    }
}

#[test]
#[ignore = "long"]
fn a_program_that_ignores_what_it_reads_gets_no_search_faults_name() {
    let slips: [Slip; 7] = [
        |s| s.read = |_| None,
        |s| s.print = |_, _| String::new(),
        |s| s.print = |_, _| "1\n".to_owned(),
        |s| s.answer = |_, _| Some(-1),
        |s| s.answer = |_, _| Some(0),
        |s| s.answer = |_, _| Some(1),
        |s| s.answer = |_, _| Some(2),
    ];
    for (problem, seed) in reading::BUILT_IN.split(' ').zip(0..) {
        for slip in slips {
            let student = planted(Student::of(problem, Language::Rust), slip);
            check_at_most(Fault::AlwaysFails, &student, seed);
        }
    }
}

#[test]
fn a_mistake_that_has_no_name_gets_none() {
    let slips: [Slip; 5] = [
        |s| s.answer = |_, _| Some(1),
        |s| s.answer = |_, _| Some(-1),
        |s| s.answer = |_, jumps| Some(if jumps > 1 { 3 * jumps } else { jumps }),
        |s| {
            s.answer = |m: &Map, jumps| {
                Some(if m.w == 7 && jumps > 0 {
                    jumps + 5
                } else {
                    jumps
                })
            }
        },
        |s| s.read = |_| None,
    ];
    for (name, seed) in OTHER_PIECES.split(' ').zip(0..) {
        for slip in slips {
            check_at_most(
                Fault::AlwaysFails,
                &planted(Student::of(name, Language::Rust), slip),
                seed,
            );
        }
    }
}
