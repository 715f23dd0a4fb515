//! The tables of searches on boards that are already in memory.

use std::time::{Duration, Instant};

use knightpath::{Board, Searcher, Terrain};

use crate::maps::{self, KINDS, Pair};
use crate::queue::{Grid, Queue};
use crate::timing::{heading, race, ratio, rounded, time};
use crate::{peer, process};

pub fn crossings() {
    heading(
        "Search only, one crossing",
        &["Map", "Jumps", "knightpath", "x queue", "x `pathfinding`"],
    );
    let contest = (150, ("10% obstacles", Terrain::Scattered(10.0)));
    let large = [1024, 4096].into_iter().flat_map(|side| KINDS.map(|kind| (side, kind)));
    for (side, (name, terrain)) in [contest].into_iter().chain(large) {
        let puzzle = maps::crossing(terrain, side, 0);
        let (answers, cells) = compare(puzzle.board(), &[maps::ends(&puzzle)]);
        println!("| {side}, {name} | {} | {cells} |", answers[0].unwrap());
    }
}

pub fn random_pairs(boards: &[(String, Board)]) {
    heading("Search only, 100 random pairs", &["Map", "Each", "x queue", "x `pathfinding`"]);
    for (name, board) in boards {
        println!("| {name} | {} |", compare(board, &maps::random_pairs(board, 100)).1);
    }
    let columns =
        ["Map", "1000 pairs, one thread", "x queue program", "30,000 pairs, two threads, x one"];
    heading("Whole process, `query` on random pairs", &columns);
    let mut products = [1.0; 2];
    for (name, board) in boards {
        let ([queue, ours], [one, two]) = process::querying(board);
        println!("| {name} | {} | {} | {} |", time(ours), ratio(queue, ours), ratio(one, two));
        products[0] *= queue.div_duration_f64(ours);
        products[1] *= one.div_duration_f64(two);
    }
    let [over_queue, over_one] =
        products.map(|product| rounded(product.powf(1.0 / boards.len() as f64)));
    println!("| geometric mean | | {over_queue} | {over_one} |");
}

pub fn growth() {
    heading(
        "Ten times the squares, one crossing",
        &["Map", "4096", "12950", "x the time", "The queue, x its time"],
    );
    for (name, terrain) in KINDS {
        let mut queue_times = Vec::new();
        let [mut small, mut large] = [4096, 12950].map(|side| {
            let (puzzle, mut searcher) = (maps::crossing(terrain, side, 0), Searcher::new());
            let (grid, [from, to]) = (Grid::of(puzzle.board()), maps::ends(&puzzle));
            let start = Instant::now();
            let expected = Queue::default().distance(&grid, [from, to].map(|end| grid.index(end)));
            queue_times.push(start.elapsed());
            move || assert_eq!(searcher.distance(puzzle.board(), from, to), Ok(expected))
        });
        let ([small, large], ()) = race([&mut small, &mut large]);
        let [ours, queue] = [ratio(large, small), ratio(queue_times[1], queue_times[0])];
        println!("| {name} | {} | {} | {ours} | {queue} |", time(small), time(large));
    }
}

/// The answers, and the cells for our time and the two ratios.
fn compare(board: &Board, pairs: &[Pair]) -> (Vec<Option<u32>>, String) {
    let (grid, mut queue, mut searcher) = (Grid::of(board), Queue::default(), Searcher::new());
    let indices = Vec::from_iter(pairs.iter().map(|pair| pair.map(|square| grid.index(square))));
    let ([queue, ours], answers): ([Duration; 2], Vec<_>) = race([
        &mut || indices.iter().map(|&ends| queue.distance(&grid, ends)).collect(),
        &mut || {
            pairs.iter().map(|&[from, to]| searcher.distance(board, from, to).unwrap()).collect()
        },
    ]);
    let (method, peer) = peer::fastest(&grid, &indices, &answers);
    let each = time(ours / pairs.len() as u32);
    (answers, format!("{each} | {} | {} ({method})", ratio(queue, ours), ratio(peer, ours)))
}
