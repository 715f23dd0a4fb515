//! The maps and questions that are timed.

use std::fs::File;
use std::path::Path;

use fastrand::Rng;
use knightpath::{Board, Marks, Puzzle, Reader, Searcher, Square, Terrain, generate};

use crate::random::open_square;

pub type Pair = [Square; 2];

pub const KINDS: [(&str, Terrain); 8] = [
    ("empty", Terrain::Open),
    ("10% obstacles", Terrain::Scattered(10.0)),
    ("30% obstacles", Terrain::Scattered(30.0)),
    ("50% obstacles", Terrain::Scattered(50.0)),
    ("65% obstacles", Terrain::Scattered(65.0)),
    ("lane 30 wide", Terrain::Lane(30)),
    ("lane 3 wide", Terrain::Lane(3)),
    ("maze 3 wide", Terrain::Maze),
];

/// From the top left corner to the far side, two thirds down, or as near to those as has a route.
pub fn crossing(terrain: Terrain, side: u32, seed: u64) -> Puzzle {
    let board = generate(terrain, side, side, seed).unwrap().into_board();
    let mut searcher = Searcher::new();
    let mut shifts =
        (0..side / 3).flat_map(|far| (0..=far).flat_map(move |near| [(near, far), (far, near)]));
    let ends = shifts.find_map(|(down, up)| {
        let (from, to) = (
            Square::new(0, down),
            Square::new(side - 1, side * 2 / 3 - up),
        );
        searcher
            .distance(&board, from, to)
            .unwrap()
            .map(|_| (from, to))
    });
    let (from, to) = ends.expect("some pair has a route");
    Puzzle::new(board, from, to).unwrap()
}

pub fn ends(puzzle: &Puzzle) -> Pair {
    [puzzle.starts()[0], puzzle.goals()[0]]
}

/// The folder's maps of 400 rows or more, or else seeded ones.
pub fn for_pairs(folder: Option<&Path>) -> Vec<(String, Board)> {
    let Some(folder) = folder else {
        let seeded = |(name, terrain): (&str, Terrain)| {
            (
                format!("512, {name}"),
                crossing(terrain, 512, 0).into_board(),
            )
        };
        return KINDS.map(seeded).into();
    };
    let paths = folder
        .read_dir()
        .expect("a folder")
        .map(|entry| entry.unwrap().path());
    let mut maps = Vec::new();
    for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == "map")) {
        let mut reader = Reader::new(File::open(&path).unwrap())
            .starts(Marks::Any)
            .goals(Marks::Any);
        maps.push((
            path.file_stem().unwrap().display().to_string(),
            reader.only_map().unwrap().into_board(),
        ));
    }
    maps.retain(|(_, board)| board.rows() >= 400);
    maps.sort_by(|a, b| a.0.cmp(&b.0));
    maps
}

pub fn random_pairs(board: &Board, count: usize) -> Vec<Pair> {
    let mut rng = Rng::with_seed(0);
    (0..count)
        .map(|_| [open_square(&mut rng, board), open_square(&mut rng, board)])
        .collect()
}
