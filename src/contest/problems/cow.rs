//! "The Chivalrous Cow", USACO November 2009. `solve` reads it with the tolerant map reader instead.

use crate::contest::case::Case;
use crate::contest::problem::words::map_text;
use crate::contest::problem::{Extent, Problem};

pub static COW: Problem = Problem {
    names: &["cow"],
    sides: 1..=150,
    extent: Extent::Rectangle,
    has_obstacles: true,
    allows_same_square: false,
    read: |words| {
        let size = (
            words.number("the number of columns", 1..=150)?,
            words.number("the number of rows", 1..=150)?,
        );
        let (board, ends) = words.map(size, [".", "*"], ['K', 'H'])?;
        Ok(Case { board: Some(board), ..Case::open(size, ends) })
    },
    write: |case| {
        let cell = |at| match case.ends.iter().position(|&end| end == at) {
            Some(end) => ['K', 'H'][end],
            None if case.is_open(at) => '.',
            None => '*',
        };
        format!("{} {}\n{}", case.size.0, case.size.1, map_text(case, "", cell))
    },
    ..Problem::PLAIN
};
