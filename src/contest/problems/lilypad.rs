//! "Bronze Lilypad Pond", USACO February 2007.

use crate::contest::case::{Case, Point};
use crate::contest::problem::words::map_text;
use crate::contest::problem::{Extent, Problem};

pub static LILYPAD: Problem = Problem {
    names: &["lilypad", "p2385", "boj6229"],
    sides: 1..=30,
    extent: Extent::Rectangle,
    has_obstacles: true,
    has_leap: true,
    allows_same_square: false,
    read: |words| {
        let mut number = |name: &str| words.number(name, 1..=30);
        let (rows, columns) = (number("the number of rows")?, number("the number of columns")?);
        let leap = (number("A")?, number("B")?);
        if leap.0 == leap.1 {
            return Err(words.error("A and B must differ".to_owned()));
        }
        let (board, ends) = words.map((columns, rows), ["1", "02"], ['3', '4'])?;
        Ok(Case { size: (columns, rows), ends, leap, board: Some(board) })
    },
    write: |case| {
        let cell = |at: Point| match case.ends.iter().position(|&end| end == at) {
            Some(end) => ['3', '4'][end],
            None if case.is_open(at) => '1',
            // Water and rock are the same to the piece, but perhaps not to a program.
            None => ['0', '2'][((at.0 + at.1 / 2) % 2) as usize],
        };
        format!(
            "{} {} {} {}\n{}",
            case.size.1,
            case.size.0,
            case.leap.0,
            case.leap.1,
            map_text(case, " ", cell)
        )
    },
    ..Problem::PLAIN
};
