//! Mistakes in the other problems.

use knightpath::problem::built_in;

use crate::student::{Language, Map, Marks, Order, Room, Student, all_moves, far_formula};
use crate::{Slip, expect_names, planted, reading, seeds, stress};

const SEARCHED: &str = "poj1915 uva439 nakanj p1443 knightjump cses-grid lilypad";

/// The names that are right for it, the problems in which it is planted, and the slip.
#[rustfmt::skip]
const MISTAKES: &[(&str, &str, Slip)] = &[
    ("stale-state", "poj1915 uva439 nakanj", |s| s.clears = false),
    ("same-square", "poj1915 uva439 nakanj knightjump", |s| s.answer = |_, jumps| Some(if jumps == 0 { 2 } else { jumps })),
    ("no-route", "p1443 knightjump", |s| s.answer = |_, jumps| Some(jumps.max(0))),
    ("not-shortest", SEARCHED, |s| (s.order, s.marks) = (Order::Stack, Marks::OnLeaving)),
    ("not-shortest", SEARCHED, |s| s.order = Order::Stack),
    ("not-shortest", "poj1915 uva439", |s| s.order = Order::NearestToTheGoal),
    ("", "poj1915 nakanj p1443", |s| s.answer = |_, jumps| Some(if jumps > 3 { jumps + 2 } else { jumps })),
    ("", "poj1915 nakanj", |s| s.answer = |_, jumps| Some(if jumps > 1 { 3 * jumps } else { jumps })),
    ("", "uva439", |s| { s.moves = |a, b| all_moves(a, b)[..7].to_vec(); s.answer = |_, jumps| Some(if jumps == 0 { 2 } else { jumps }) }),
    ("too-slow", "cses-grid", |s| s.marks = Marks::OnLeaving),
    ("swapped-size", "p1443", |s| s.read = |m| Some(Map { start: (m.start.1, m.start.0), ..m })),
    ("swapped-size", "p1443", |s| s.read = |m| Some(Map { w: m.h, h: m.w, ..m })),
    ("swapped-size", "lilypad", |s| s.is_inside = |m, (x, y)| 0 <= x && x < m.h && 0 <= y && y < m.w),
    ("wrong-moves", "lilypad cses-grid poj1915", |s| s.moves = |a, b| all_moves(a, b)[..4].to_vec()),
    ("wrong-moves", "lilypad", |s| s.moves = |a, b| vec![(a, b), (a, a), (-a, b), (-a, a), (a, -b), (b, -b), (-a, -b), (-b, -b)]),
    ("wrong-moves", "lilypad", |s| s.moves = |_, _| all_moves(1, 2)),
    ("leaves-map", "cses-queries", |s| s.formula = |x, y| if x + y == 1 { 3 } else if (x, y) == (2, 2) { 4 } else { far_formula(x, y) }),
    ("", "cses-queries", |s| s.formula = |x, y| if (x, y) == (1, 1) { 4 } else { far_formula(x, y) }),
    ("extra-output", "uva439", |s| s.print = |_, text| text.replace("knight ", "")),
    ("extra-output", "nakanj", |s| s.print = |_, text| text.replace('\n', "")),
    ("one-case-only", "poj1915 uva439 nakanj cses-queries", |s| s.most_cases = 1),
];

#[test]
fn each_mistake_is_shrunk_to_a_few_lines_and_named() {
    for (nth, &(names, problems, slip)) in MISTAKES.iter().enumerate() {
        // Each of its problems and each seed at least once.
        let tries = problems.split(' ').count().max(seeds().count());
        for (problem, seed) in problems.split(' ').cycle().zip(seeds().cycle()).take(tries) {
            let student = planted(Student::of(problem, Language::Rust), slip);
            let (run, _) = expect_names(&student, seed, names, &format!("mistake {nth}"));
            assert!(run.test.input.lines().count() <= 7, "mistake {nth}: {}", run.test.input);
        }
    }
}

#[test]
fn a_queue_that_overwrites_itself_is_not_called_a_wrong_order() {
    for (places, seed) in [24, 40, 100].into_iter().zip(0..) {
        let student =
            Student { room: Room::Ring(places), ..Student::of("poj1915", Language::Rust) };
        let (_, explanation) = stress(&student, seed).unwrap();
        let is_harmless = explanation.suspects.iter().all(|fault| fault.name() == "small-queue");
        assert!(is_harmless, "{places}: {:?}", explanation.findings);
    }
}

#[test]
fn the_students_are_right_before_a_mistake_is_planted() {
    for problem in reading::BUILT_IN.split(' ') {
        assert!(stress(&Student::of(problem, Language::Rust), 0).is_none(), "{problem}");
    }
}

#[track_caller]
fn expect_no_search_fault(student: &Student, seed: u64, label: &str) {
    let (_, explanation) = stress(student, seed).unwrap();
    let is_harmless = explanation.suspects.iter().all(|fault| fault.name() == "always-fails");
    assert!(is_harmless, "{label} on {}: {:?}", student.problem, explanation.findings);
}

#[test]
fn a_program_that_reads_nothing_gets_no_search_faults_name_on_any_problem() {
    for (problem, seed) in built_in::all().zip(0..) {
        for output in ["", "-1\n", "0\n", "1\n", "2\n", "NO\n", "Impossible\n"] {
            let mut student = Student::of(problem.name(), Language::Rust);
            student.fixed_output = Some(output);
            expect_no_search_fault(&student, seed, &format!("{output:?}"));
        }
    }
}

#[test]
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
        for (nth, slip) in slips.into_iter().enumerate() {
            let student = planted(Student::of(problem, Language::Rust), slip);
            expect_no_search_fault(&student, seed, &format!("slip {nth}"));
        }
    }
}

#[test]
fn wrong_wording_shows_the_word_that_differs() {
    let slips: [(&str, Slip, &str); 4] = [
        (
            "uva439",
            |s| s.print = |_, text| text.replace('.', ""),
            "It prints `moves` where the statement has `moves.`.",
        ),
        (
            "uva439",
            |s| s.print = |_, text| text.replace("To", "to"),
            "It prints `to` where the statement has `To`.",
        ),
        (
            "uva439",
            |s| s.print = |_, text| text.replace(" moves.", ""),
            "Its output ends where the statement has `moves.`.",
        ),
        ("cow", |s| s.print = |_, text| format!("\nJumps: {text}"), "such as `Jumps: 1`."),
    ];
    for (problem, slip, words) in slips {
        let student = planted(Student::of(problem, Language::Rust), slip);
        let findings = expect_names(&student, 0, "extra-output", words).1.findings;
        assert!(findings[0].ends_with(words), "{findings:?}");
    }
}

#[test]
fn slowness_is_told_from_an_explosion_and_only_a_sound_search_is_sent_to_pypy() {
    let slips: [(&str, Slip, &str); 4] = [
        ("cow", |s| s.marks = Marks::OnLeaving, "exponential"),
        ("cow", |s| s.marks = Marks::InAList, "faster than the squares"),
        ("cow", |s| s.cost = 80, "linear"),
        ("poj1915", |s| s.cost = 30, "linear"),
    ];
    for (problem, slip, growth) in slips {
        let student = planted(Student::of(problem, Language::Python), slip);
        let (_, explanation) = expect_names(&student, 0, "too-slow", growth);
        assert_eq!(explanation.findings[0], "It was stopped after 0.50 s of CPU time.");
        assert!(explanation.findings.concat().contains(growth), "{:?}", explanation.findings);
        assert_eq!(explanation.advice.concat().contains("PyPy"), growth == "linear");
    }
}
