//! Mistakes in problems that are not built in, and in `boj16948`, whose piece is no knight.

use knightpath::inputs::suite;

use crate::student::{Language, Map, Order, Point, Room, Student, all_moves};
use crate::{Slip, expect_names, planted, problem, seeds, stress};

const PROBLEMS: [&str; 5] = ["boj16948", "dungeon", "downhill", "horse", "zebra"];
const ALL: &str = "boj16948 dungeon downhill horse zebra";

/// As `(right, down)`, written apart from the files.
pub fn jumps_of(problem: &str) -> Option<Vec<Point>> {
    Some(match problem {
        "boj16948" => vec![(-1, -2), (1, -2), (-2, 0), (2, 0), (-1, 2), (1, 2)],
        "dungeon" => vec![(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)],
        "downhill" => vec![(0, 1), (2, 1), (-1, 2), (3, 0), (-1, 0)],
        "zebra" => all_moves(2, 3),
        _ => return None,
    })
}

/// The names that are right for it, the problems in which it is planted, and the slip.
#[rustfmt::skip]
const MISTAKES: &[(&str, &str, Slip)] = &[
    ("missing-move", ALL, |s| s.table = |jumps| jumps[1..].to_vec()),
    ("missing-move", "boj16948 downhill zebra", |s| s.table = |jumps| [&[(jumps[0].0, -jumps[0].1)], &jumps[1..]].concat()),
    ("wrong-moves", "boj16948 dungeon zebra", |s| s.table = |_| all_moves(1, 2)),
    ("wrong-moves", "boj16948 downhill", |s| s.table = |jumps| jumps.into_iter().map(|(x, y)| (y, x)).collect()),
    ("wrong-moves", "dungeon", |s| s.table = |jumps| jumps[..4].to_vec()),
    ("wrong-moves", "downhill", |s| s.table = |jumps| jumps.into_iter().flat_map(|(x, y)| [(x, y), (-x, -y)]).collect()),
    ("wrong-moves", "horse", |s| s.stops_a_leg = None),
    ("ignores-obstacles", "dungeon downhill", |s| s.is_wall = |_| false),
    ("skips-edge", ALL, |s| s.is_inside = |m, (x, y)| 0 < x && x < m.w && 0 <= y && y < m.h),
    ("wraps-around", "boj16948 dungeon horse zebra", |s| s.wrap = |m, (x, y)| (x.rem_euclid(m.w), y)),
    ("counts-squares", ALL, |s| s.answer = |_, jumps| Some(if jumps < 0 { jumps } else { jumps + 1 })),
    ("not-shortest", "boj16948 dungeon horse", |s| s.order = Order::Stack),
    ("swapped-size", "dungeon", |s| s.is_inside = |m, (x, y)| 0 <= x && x < m.h.min(m.w) && 0 <= y && y < m.w.min(m.h)),
    ("same-square", "zebra", |s| s.answer = |_, jumps| Some(if jumps == 0 { 2 } else { jumps })),
    ("no-route", "boj16948 zebra", |s| s.answer = |_, jumps| Some(jumps.max(0))),
    ("no-route", "dungeon", |s| s.print = |_, text| text.replace("No way out!", "-1")),
    ("no-route", "downhill", |s| s.print = |_, text| if text == "0\n" { "-1".into() } else { text }),
    ("extra-output", "dungeon", |s| s.print = |_, text| text.replace("min.", " min.")),
    ("extra-output", ALL, |s| s.print = |_, text| format!("Answer: {text}")),
    ("stale-state", "dungeon zebra", |s| s.clears = false),
    ("one-case-only", "dungeon zebra", |s| s.most_cases = 1),
    ("small-array", "boj16948 dungeon horse zebra", |s| s.side = Some(20)),
    ("small-queue", "boj16948 dungeon horse", |s| s.room = Room::Array(300)),
];

#[test]
fn a_right_program_passes_stress_and_the_suite_which_fails_each_mistake() {
    for name in PROBLEMS {
        let (student, tests) = (Student::of(name, Language::Rust), suite::build(problem(name), 0));
        let fails = |student: &Student| student.fails_any(tests.iter().map(|(_, test)| test));
        assert!(stress(&student, 0).is_none() && !fails(&student), "{name}");
        for (nth, &(_, problems, slip)) in MISTAKES.iter().enumerate() {
            let is_planted = problems.contains(name);
            assert!(
                !is_planted || fails(&planted(student.clone(), slip)),
                "mistake {nth} on {name}"
            );
        }
    }
}

#[test]
fn each_mistake_is_named() {
    for (nth, &(names, problems, slip)) in MISTAKES.iter().enumerate() {
        let tries = problems.split(' ').count().max(seeds().count() / 3);
        for (problem, seed) in problems.split(' ').cycle().zip(seeds().cycle()).take(tries) {
            let student = planted(Student::of(problem, Language::Rust), slip);
            expect_names(&student, seed, names, &format!("mistake {nth}"));
        }
    }
}

#[test]
fn a_mistake_that_has_no_name_gets_none() {
    let slips: [Slip; 5] = [
        |s| s.answer = |_, _| Some(1),
        |s| s.answer = |_, _| Some(-1),
        |s| s.answer = |_, jumps| Some(if jumps > 1 { 3 * jumps } else { jumps }),
        |s| s.answer = |m: &Map, jumps| Some(if m.w == 7 && jumps > 0 { jumps + 5 } else { jumps }),
        |s| s.read = |_| None,
    ];
    for (name, seed) in PROBLEMS.into_iter().zip(0..) {
        for (nth, slip) in slips.into_iter().enumerate() {
            let (_, explanation) =
                stress(&planted(Student::of(name, Language::Rust), slip), seed).unwrap();
            let is_harmless =
                explanation.suspects.iter().all(|fault| fault.name() == "always-fails");
            assert!(is_harmless, "slip {nth} on {name}: {:?}", explanation.findings);
        }
    }
}
