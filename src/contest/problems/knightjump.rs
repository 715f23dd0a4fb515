//! "Knight Jump", Kattis.

use crate::contest::case::{Case, square};
use crate::contest::problem::words::map_text;
use crate::contest::problem::{Goal, Problem};

pub static KNIGHTJUMP: Problem = Problem {
    names: &["knightjump"],
    sides: 1..=100,
    goal: Goal::TopLeft,
    has_obstacles: true,
    allows_no_route: true,
    read: |words| {
        let side = words.number("the side", 1..=100)?;
        let (board, [start]) = words.map((side, side), [".", "#"], ['K'])?;
        if !board.is_open(square((0, 0))) {
            return Err(words.error("the goal, the top left square, cannot be #".to_owned()));
        }
        Ok(Case { board: Some(board), ..Case::open((side, side), [start, (0, 0)]) })
    },
    write: |case| {
        let ground = |at| if case.is_open(at) { '.' } else { '#' };
        format!(
            "{}\n{}",
            case.size.0,
            map_text(case, "", |at| if at == case.ends[0] { 'K' } else { ground(at) })
        )
    },
    ..Problem::PLAIN
};
