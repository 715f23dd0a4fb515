//! `query` on pairs that share their ends, against a queue program that keeps its field.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use fastrand::Rng;
use knightpath::{Board, Piece, Puzzle, Square, Terrain, generate};
use tempfile::NamedTempFile;

use crate::maps::Pair;
use crate::pieces::Knight;
use crate::process::{file_of, output, own_program, pairs_file, query};
use crate::queue::{Grid, Queue};
use crate::random::open_square;
use crate::timing::{heading, race, ratio, time};

pub fn table(boards: &[(String, Board)]) {
    heading(
        "Whole process, `query` on pairs that share their ends: x queue program",
        &["Map", "300 x 300", "x", "Shuffled", "One start", "One goal"],
    );
    let contest = generate(Terrain::Scattered(30.0), 150, 150, 0)
        .unwrap()
        .into_board();
    let small = [
        ("150, 30% obstacles", &contest),
        ("8 x 8", &Board::new(8, 8).unwrap()),
    ];
    for (name, board) in boards
        .iter()
        .map(|(name, board)| (name.as_str(), board))
        .chain(small)
    {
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
        println!(
            "| {name} | {} | {} | {others} |",
            time(ours),
            ratio(queue, ours)
        );
    }
}

/// Lists whose two parts call for different methods, against the sum of the parts' times.
pub fn mixed_lists() {
    heading(
        "Whole process, `query` on two lists in one file, on a maze of 512 a side",
        &[
            "Lists",
            "Apart",
            "In turn / apart",
            "Reversed / apart",
            "Shuffled / apart",
            "x keeping program",
        ],
    );
    let (board, mut rng) = (
        generate(Terrain::Maze, 512, 512, 0).unwrap().into_board(),
        Rng::with_seed(0),
    );
    let mut squares = |count| Vec::from_iter((0..count).map(|_| open_square(&mut rng, &board)));
    let knight = Piece::knight();
    let jumps = |from: Square| knight.moves(&board, from).map(move |to| [from, to]);
    let neighbours = Vec::from_iter(squares(22_000).into_iter().flat_map(jumps).take(22_000));
    let [square, wide, tall] = [(100, 100), (5, 2000), (2000, 5)]
        .map(|(starts, goals)| product(&squares(starts), &squares(goals)));
    let map = file_of([Puzzle::new(board.clone(), [], []).unwrap()]);
    for (name, first, second) in [
        (
            "A table of 100 by 100, and 22,000 pairs of neighbours",
            square,
            neighbours,
        ),
        ("Tables of 5 by 2000 and of 2000 by 5", wide, tall),
    ] {
        let mut both = [&first[..], &second].concat();
        let [in_turn, reversed] = [
            pairs_file(both.clone()),
            pairs_file(both.iter().rev().copied()),
        ];
        rng.shuffle(&mut both);
        let [first, second, shuffled] = [first, second, both].map(pairs_file);
        let ours = |pairs: &NamedTempFile| query(map.path(), pairs.path(), 1);
        let (times, expected) = race([
            &mut || total(&ours(&first)) + total(&ours(&second)),
            &mut || total(&ours(&in_turn)),
            &mut || total(&ours(&reversed)),
            &mut || total(&ours(&shuffled)),
        ]);
        // It floods for each pair of neighbours, which takes too long to repeat.
        let start = Instant::now();
        assert_eq!(
            total(&output(
                own_program("--keeper").args([map.path(), in_turn.path()])
            )),
            expected
        );
        let [apart, together @ ..] = times;
        let keeping = ratio(start.elapsed(), together[0]);
        let ratios = together.map(|time| ratio(time, apart)).join(" | ");
        println!("| {name} | {} | {ratios} | {keeping} |", time(apart));
    }
}

/// The sum of the answers, which does not depend on their order.
fn total(answers: &str) -> i64 {
    answers
        .lines()
        .map(|line| line.parse::<i64>().unwrap())
        .sum()
}

fn product(starts: &[Square], goals: &[Square]) -> Vec<Pair> {
    starts
        .iter()
        .flat_map(|&from| goals.iter().map(move |&to| [from, to]))
        .collect()
}

/// The times of the queue program on the pairs as they are, and of `query` on them in some order.
fn contest_on(board: &Board, pairs: &[Pair], order: &[usize]) -> [Duration; 2] {
    let map = file_of([Puzzle::new(board.clone(), [], []).unwrap()]);
    let (sorted, ordered) = (
        pairs_file(pairs.iter().copied()),
        pairs_file(order.iter().map(|&nth| pairs[nth])),
    );
    let theirs = || output(own_program("--keeper").args([map.path(), sorted.path()]));
    let ours = || query(map.path(), ordered.path(), 1);
    let expected = theirs();
    let lines = Vec::from_iter(expected.lines());
    let reordered = String::from_iter(order.iter().flat_map(|&nth| [lines[nth], "\n"]));
    let (times, are_right) = race([&mut || theirs() == expected, &mut || ours() == reordered]);
    assert!(are_right);
    times
}

/// Floods from a pair's start, or from its goal if the next pair shares only that, and keeps the
/// field.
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
            let shares_goal = pairs
                .peek()
                .is_some_and(|next| next.0 != from && next.1 == to);
            origin = if shares_goal { to } else { from };
            queue.field::<Knight>(&grid, origin, &mut field);
        }
        let far = if origin == from { to } else { from };
        writeln!(out, "{}", i64::from(field[far as usize]) - 1).unwrap();
    }
}
