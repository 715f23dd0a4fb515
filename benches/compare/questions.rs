//! The main table: every kind of question, on every kind of map, against the queue.

use std::time::Duration;

use fastrand::Rng;
use knightpath::{Board, Searcher, Square, Terrain, generate};

use crate::maps::{self, Pair};
use crate::pieces::{Fixed, Horse, King, Knight, Step, Walker, Walker8, Zebra};
use crate::queue::{Grid, Queue};
use crate::random::open_square;
use crate::slider::{self, QUEEN, ROOK, SliderQueue};
use crate::timing::{heading, race, ratio};

/// Each side, and how many questions are asked on it. Fields get a tenth of that, and sliders a
/// quarter.
const SIZES: [(u32, usize); 2] = [(150, 200), (2048, 20)];
const TERRAINS: [Terrain; 4] = [
    Terrain::Open,
    Terrain::Scattered(30.0),
    Terrain::Maze,
    Terrain::Lane(3),
];

/// The times of the queue and of knightpath for so many random questions.
type Contest = fn(&Board, usize) -> [Duration; 2];

/// Prints the rows whose name contains `only`.
pub fn table(only: &str) {
    heading(
        "Search only, random questions: x queue at 150 / 2048 a side",
        &["Question", "Open", "30% obstacles", "Maze", "Lane 3 wide"],
    );
    let boards = TERRAINS.map(|terrain| SIZES.map(|(side, _)| board(terrain, side)));
    let rows: [(&str, Contest); 12] = [
        ("Knight, one pair", distances::<Knight, 1>),
        ("Knight, two starts and two goals", distances::<Knight, 2>),
        ("Knight, whole field", fields::<Knight>),
        ("King, one pair", distances::<King, 1>),
        ("Walker, one pair", distances::<Walker, 1>),
        ("Walker, whole field", fields::<Walker>),
        ("Walker-8, one pair", distances::<Walker8, 1>),
        ("Walker-8, whole field", fields::<Walker8>),
        ("Zebra, one pair", distances::<Zebra, 1>),
        ("Xiangqi horse, one pair", distances::<Horse, 1>),
        ("Queen of range 149, one pair", |board, count| {
            slides(QUEEN, board, count)
        }),
        ("Rook of range 149, one pair", |board, count| {
            slides(ROOK, board, count)
        }),
    ];
    for (name, contest) in rows.into_iter().filter(|(name, _)| name.contains(only)) {
        println!(
            "| {name} | {} |",
            boards
                .each_ref()
                .map(|boards| cell(boards, contest))
                .join(" | ")
        );
    }
    let name = "Knight, one pair, only the lane's route open";
    if name.contains(only) {
        let bare = SIZES.map(|(side, _)| only_the_route(side));
        println!("| {name} | | | | {} |", cell(&bare, distances::<Knight, 1>));
    }
    let name = "Rook of range 149, one pair, only a staircase open, 700 a side";
    if name.contains(only) {
        let staircase = Board::from_fn(700, 700, |at| at.x != at.y && at.x != at.y + 1).unwrap();
        let [queue, ours] = slides(ROOK, &staircase, 200);
        println!("| {name} | | | | {} |", ratio(queue, ours));
    }
}

fn cell(boards: &[Board; 2], contest: Contest) -> String {
    let times = [0, 1].map(|size| contest(&boards[size], SIZES[size].1));
    times.map(|[queue, ours]| ratio(queue, ours)).join(" / ")
}

fn board(terrain: Terrain, side: u32) -> Board {
    generate(terrain, side, side, 0).unwrap().into_board()
}

fn only_the_route(side: u32) -> Board {
    let lane = generate(Terrain::Lane(3), side, side, 0).unwrap();
    let route = Searcher::new()
        .route(lane.board(), lane.starts(), lane.goals())
        .unwrap()
        .unwrap();
    let mut board = Board::from_fn(side, side, |_| true).unwrap();
    route
        .iter()
        .for_each(|square| board.set_obstacle(square, false).unwrap());
    board
}

fn distances<P: Fixed, const ENDS: usize>(board: &Board, count: usize) -> [Duration; 2] {
    let mut rng = Rng::with_seed(0);
    let mut ends = || [(); ENDS].map(|()| open_square(&mut rng, board));
    let questions = Vec::from_iter((0..count).map(|_| [ends(), ends()]));
    let (grid, mut queue, mut searcher) = (
        Grid::of(board),
        Queue::default(),
        Searcher::for_piece(P::piece()),
    );
    let indices = |ends: &[[Square; ENDS]; 2]| ends.map(|squares| squares.map(|at| grid.index(at)));
    race::<Vec<_>, 2>([
        &mut || {
            questions
                .iter()
                .map(|ends| queue.nearest::<P, ENDS>(&grid, indices(ends)))
                .collect()
        },
        &mut || {
            questions
                .iter()
                .map(|[from, to]| searcher.distance(board, from, to).unwrap())
                .collect()
        },
    ])
    .0
}

fn slides<const N: usize>(lines: [Step; N], board: &Board, count: usize) -> [Duration; 2] {
    let (grid, pairs) = (Grid::of(board), maps::random_pairs(board, count / 4));
    let (mut queue, mut searcher) = (
        SliderQueue::default(),
        Searcher::for_piece(slider::piece(&lines)),
    );
    let indices = |pair: &Pair| pair.map(|square| grid.index(square));
    race::<Vec<_>, 2>([
        &mut || {
            pairs
                .iter()
                .map(|pair| queue.distance(&grid, lines, indices(pair)))
                .collect()
        },
        &mut || {
            pairs
                .iter()
                .map(|[from, to]| searcher.distance(board, from, to).unwrap())
                .collect()
        },
    ])
    .0
}

/// Both refill a table that they keep. The timed runs compare a sample of it, and one more run all
/// of it.
fn fields<P: Fixed>(board: &Board, count: usize) -> [Duration; 2] {
    let mut rng = Rng::with_seed(0);
    let starts = Vec::from_iter((0..count / 10).map(|_| open_square(&mut rng, board)));
    let (grid, mut queue, mut searcher) = (
        Grid::of(board),
        Queue::default(),
        Searcher::for_piece(P::piece()),
    );
    let (mut table, mut field) = (Vec::new(), searcher.field(board, [], None).unwrap());
    let jumps = |table: &[u32], square: Square| table[grid.index(square) as usize].checked_sub(1);
    let (times, _) = race::<Vec<_>, 2>([
        &mut || {
            let sample = |&start: &Square| {
                queue.field::<P>(&grid, grid.index(start), &mut table);
                jumps(&table, starts[0])
            };
            starts.iter().map(sample).collect()
        },
        &mut || {
            let sample = |&start: &Square| {
                searcher.refill(&mut field, board, start, None).unwrap();
                field.get(starts[0])
            };
            starts.iter().map(sample).collect()
        },
    ]);
    let squares =
        (0..board.rows()).flat_map(|y| (0..board.columns()).map(move |x| Square::new(x, y)));
    assert!(
        squares
            .into_iter()
            .all(|square| field.get(square) == jumps(&table, square))
    );
    times
}
