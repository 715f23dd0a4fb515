//! `query` on pairs that share their ends, against a queue program that keeps its field.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use fastrand::Rng;
use knightpath::{Board, Puzzle, Square, Terrain, generate};

use crate::maps::Pair;
use crate::process::{file_of, output, own_program, pairs_file, query};
use crate::queue::{Grid, Queue};
use crate::random::open_square;
use crate::timing::{heading, race, ratio, time};

pub fn table(boards: &[(String, Board)]) {
    heading(
        "Whole process, `query` on pairs that share their ends: x queue program",
        &["Map", "300 x 300", "x", "Shuffled", "One start", "One goal"],
    );
    let contest = generate(Terrain::Scattered(30.0), 150, 150, 0).unwrap().into_board();
    let small = [("150, 30% obstacles", &contest), ("8 x 8", &Board::new(8, 8).unwrap())];
    for (name, board) in boards.iter().map(|(name, board)| (name.as_str(), board)).chain(small) {
        let mut rng = Rng::with_seed(0);
        let [starts, goals, many] = [300, 300, 100_000]
            .map(|count| Vec::from_iter((0..count).map(|_| open_square(&mut rng, board))));
        let sorted = product(&starts, &goals);
        let mut order = Vec::from_iter(0..sorted.len());
        let in_order = order.clone();
        rng.shuffle(&mut order);
        let [queue, ours] = contest_on(board, &sorted, &in_order);
        let every = Vec::from_iter(0..many.len());
        let others = [
            contest_on(board, &sorted, &order),
            contest_on(board, &product(&starts[..1], &many), &every),
            contest_on(board, &product(&many, &goals[..1]), &every),
        ];
        let others = others.map(|[queue, ours]| ratio(queue, ours)).join(" | ");
        println!("| {name} | {} | {} | {others} |", time(ours), ratio(queue, ours));
    }
}

fn product(starts: &[Square], goals: &[Square]) -> Vec<Pair> {
    starts.iter().flat_map(|&from| goals.iter().map(move |&to| [from, to])).collect()
}

/// The times of the queue program on the pairs as they are, and of `query` on them in some order.
fn contest_on(board: &Board, pairs: &[Pair], order: &[usize]) -> [Duration; 2] {
    let map = file_of([Puzzle::new(board.clone(), [], []).unwrap()]);
    let (sorted, ordered) =
        (pairs_file(pairs.iter().copied()), pairs_file(order.iter().map(|&nth| pairs[nth])));
    let theirs = || output(own_program("--keeper").args([map.path(), sorted.path()]));
    let ours = || query(map.path(), ordered.path(), 1);
    let expected = theirs();
    let lines = Vec::from_iter(expected.lines());
    let reordered = String::from_iter(order.iter().flat_map(|&nth| [lines[nth], "\n"]));
    let (times, are_right) = race([&mut || theirs() == expected, &mut || ours() == reordered]);
    assert!(are_right);
    times
}

/// Floods from a pair's start, or from its goal if the next pair shares only that, and keeps the field.
pub fn keeper(map: &Path, pairs: &Path) {
    let (grid, text) = (Grid::of_file(map), fs::read(pairs).unwrap());
    let mut bytes = text.iter();
    let mut number = || {
        let mut number = u32::from(bytes.next()? - b'0');
        while let Some(digit @ b'0'..=b'9') = bytes.next() {
            number = 10 * number + u32::from(digit - b'0');
        }
        Some(number)
    };
    let mut square = || Some(grid.index(Square::new(number()?, number()?)));
    let mut pairs = std::iter::from_fn(|| square().zip(square())).peekable();
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    let (mut queue, mut field, mut origin) = (Queue::default(), Vec::new(), u32::MAX);
    while let Some((from, to)) = pairs.next() {
        if origin != from && origin != to {
            let shares_goal = pairs.peek().is_some_and(|next| next.0 != from && next.1 == to);
            origin = if shares_goal { to } else { from };
            queue.field(&grid, origin, &mut field);
        }
        let far = if origin == from { to } else { from };
        writeln!(out, "{}", i64::from(field[far as usize]) - 1).unwrap();
    }
}
