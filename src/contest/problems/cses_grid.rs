//! "Knight Moves Grid", CSES 3217.

use crate::contest::case::Case;
use crate::contest::problem::{Goal, Problem, print_rows};

pub static CSES_GRID: Problem = Problem {
    names: &["cses-grid"],
    sides: 4..=1000,
    goal: Goal::AllFromTopLeft,
    read: |words| {
        words.number("the side", 4..=1000).map(|side| Case::open((side, side), [(0, 0); 2]))
    },
    write: |case| format!("{}\n", case.size.0),
    print: |case, jumps, out| print_rows(jumps, case.size.0 as usize, 0, out),
    ..Problem::PLAIN
};
