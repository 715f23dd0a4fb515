//! Makes puzzles that have exactly one shortest route.
//!
//! Run it with `cargo run --example unique_route`.

use knightpath::{Drawing, Error, Puzzle, Searcher, Terrain, generate};

fn puzzle(searcher: &mut Searcher, seed: u64) -> Result<Puzzle, Error> {
    let map = generate(Terrain::Scattered(25.0), 12, 8, seed)?;
    let start = map.starts()[0];
    let mut board = map.into_board();
    let goal = searcher.field(&board, start, None)?.farthest_square().unwrap_or(start);
    // Block a square of a rival route until none is left. The kept route stays a shortest one.
    let kept = searcher.route(&board, start, goal)?.map_or(Vec::new(), Vec::from_iter);
    while let Some(rival) =
        searcher.routes(&board, start, goal)?.iter().flatten().find(|at| !kept.contains(at))
    {
        board.set_obstacle(rival, true)?;
    }
    Puzzle::new(board, start, goal)
}

fn main() -> Result<(), Error> {
    let mut searcher = Searcher::new();
    for seed in 0..3 {
        let puzzle = puzzle(&mut searcher, seed)?;
        println!("{puzzle}");
        for route in searcher.routes(puzzle.board(), puzzle.starts(), puzzle.goals())? {
            println!("{}", Drawing::new(puzzle.board()).route(&route));
        }
    }
    Ok(())
}

#[test]
fn each_puzzle_has_one_route() {
    let mut searcher = Searcher::new();
    for seed in 0..50 {
        let puzzle = puzzle(&mut searcher, seed).unwrap();
        let count = searcher.count(puzzle.board(), puzzle.starts(), puzzle.goals()).unwrap();
        assert!(count.to_u128() == Some(1) && count.jumps() > Some(0), "{puzzle}");
    }
}
