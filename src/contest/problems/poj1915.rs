//! "Knight Moves", POJ 1915.

use crate::board::Coords;
use crate::contest::case::Case;
use crate::contest::problem::{Cases, Problem};

pub static POJ1915: Problem = Problem {
    names: &["poj1915", "boj7562"],
    cases: Cases::Counted { limit: i32::MAX, generated: 100 },
    sides: 4..=300,
    coords: Coords::Screen,
    read: |words| {
        let side = words.number("the side", 4..=300)?;
        let mut number = || words.number("a coordinate", 0..=side - 1);
        Ok(Case::open((side, side), [(number()?, number()?), (number()?, number()?)]))
    },
    write: |&Case { size: (side, _), ends: [(x, y), (to_x, to_y)], .. }| {
        format!("{side}\n{x} {y}\n{to_x} {to_y}\n")
    },
    ..Problem::PLAIN
};
