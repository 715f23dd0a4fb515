//! Luogu P1443: the jumps to every square.

use crate::contest::case::Case;
use crate::contest::problem::{Extent, Goal, Problem, print_rows};

pub static P1443: Problem = Problem {
    names: &["p1443"],
    sides: 1..=400,
    extent: Extent::Rectangle,
    goal: Goal::All,
    allows_no_route: true,
    read: |words| {
        let (rows, columns) = (
            words.number("the number of rows", 1..=400)?,
            words.number("the number of columns", 1..=400)?,
        );
        let (row, column) = (
            words.number("the start's row", 1..=rows)?,
            words.number("the start's column", 1..=columns)?,
        );
        Ok(Case::open((columns, rows), [(column - 1, row - 1); 2]))
    },
    write: |&Case { size: (columns, rows), ends: [(x, y), _], .. }| {
        format!("{rows} {columns} {} {}\n", y + 1, x + 1)
    },
    // Any spacing is accepted today, and five columns also suit the older statement.
    print: |case, jumps, out| print_rows(jumps, case.size.0 as usize, 5, out),
    ..Problem::PLAIN
};
