//! "Knight Moves Queries", CSES 3218.

use crate::contest::case::Case;
use crate::contest::problem::{Cases, Extent, Goal, Problem};

const FARTHEST: i32 = 1_000_000_000;

pub static CSES_QUERIES: Problem = Problem {
    names: &["cses-queries"],
    cases: Cases::Counted { limit: 100_000, generated: 100_000 },
    sides: 1..=FARTHEST,
    extent: Extent::Quarter,
    goal: Goal::TopLeft,
    read: |words| {
        let (x, y) = (words.number("X", 1..=FARTHEST)?, words.number("Y", 1..=FARTHEST)?);
        Ok(Case::open((x, y), [(x - 1, y - 1), (0, 0)]))
    },
    write: |&Case { ends: [(x, y), _], .. }| format!("{} {}\n", x + 1, y + 1),
    ..Problem::PLAIN
};
