//! Makes puzzles that have exactly one shortest route, of a given length.
//!
//! Run it with `cargo run --example unique_route`.

use fastrand::Rng;
use knightpath::{Board, Drawing, Error, Puzzle, Searcher, Square};

const SIDE: u32 = 8;
const START: Square = Square::new(0, SIDE - 1);
const GOAL: Square = Square::new(SIDE - 1, 0);
/// After so many changes a board is taken for a dead end.
const PATIENCE: usize = 5000;

/// How far a board is from the wish: first in jumps, then in routes. `(0, 1)` is a puzzle.
fn flaws(searcher: &mut Searcher, board: &Board, jumps: u32) -> Result<(u32, u128), Error> {
    let count = searcher.count(board, START, GOAL)?;
    let miss = count
        .jumps()
        .map_or(u32::MAX, |found| found.abs_diff(jumps));
    Ok((miss, count.to_u128().unwrap_or(u128::MAX)))
}

/// Toggles random squares, and keeps each change that is no worse. `None` at a dead end.
fn attempt(searcher: &mut Searcher, rng: &mut Rng, jumps: u32) -> Result<Option<Board>, Error> {
    let mut board = Board::new(SIDE, SIDE)?;
    let mut best = flaws(searcher, &board, jumps)?;
    for _ in 0..PATIENCE {
        let square = Square::new(rng.u32(..SIDE), rng.u32(..SIDE));
        let was_open = board.is_open(square);
        board.set_obstacle(square, was_open)?;
        match flaws(searcher, &board, jumps)? {
            (0, 1) => return Ok(Some(board)),
            now if now <= best => best = now,
            _ => board.set_obstacle(square, !was_open)?,
        }
    }
    Ok(None)
}

/// The corners have one colour, so `jumps` must be even. It never ends for a length that does not
/// fit.
fn puzzle(searcher: &mut Searcher, seed: u64, jumps: u32) -> Result<Puzzle, Error> {
    let mut rng = Rng::with_seed(seed);
    loop {
        if let Some(board) = attempt(searcher, &mut rng, jumps)? {
            return Puzzle::new(board, START, GOAL);
        }
    }
}

fn main() -> Result<(), Error> {
    let mut searcher = Searcher::new();
    for jumps in [8, 14, 20] {
        let puzzle = puzzle(&mut searcher, 0, jumps)?;
        println!("{puzzle}");
        for route in searcher.routes(puzzle.board(), START, GOAL)? {
            println!("{}", Drawing::new(puzzle.board()).route(&route));
        }
    }
    Ok(())
}

#[test]
fn each_puzzle_has_one_route_of_its_length() {
    let mut searcher = Searcher::new();
    for (seed, jumps) in (0..).zip([6, 8, 12, 16, 20]) {
        let puzzle = puzzle(&mut searcher, seed, jumps).unwrap();
        let count = searcher.count(puzzle.board(), START, GOAL).unwrap();
        assert_eq!(
            (count.jumps(), count.to_u128()),
            (Some(jumps), Some(1)),
            "{puzzle}"
        );
    }
}
