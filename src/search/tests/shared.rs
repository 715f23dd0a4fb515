//! Pairs that share a flood.

use fastrand::Rng;

use super::pieces::opened;
use super::random::{any_square, open_square};
use super::{Grid, Panel, cast, winding_lane};
use crate::{Batch, Board, Error, Piece, Searcher, Square};

type Pair = (Square, Square);

fn product(starts: &[Square], goals: &[Square]) -> Vec<Pair> {
    starts
        .iter()
        .flat_map(|&from| goals.iter().map(move |&to| (from, to)))
        .collect()
}

/// Returns how many searches the pairs had in one call, and one call at a time.
fn check(panel: &Panel, grid: &Grid, pairs: &[Pair], has_open_ends: bool) -> [u64; 2] {
    let jumps = |&(from, to): &Pair| {
        let seen = opened(grid, [&[from], &[to]], has_open_ends);
        seen.distances(&panel.jumps, &[from])[grid.index(to)]
    };
    let (board, expected) = (grid.board(), Vec::from_iter(pairs.iter().map(jumps)));
    let mut searches = [0; 2];
    for searcher in &panel.searchers {
        let mut searchers = vec![searcher.clone().with_open_ends(has_open_ends); 3];
        let mut batches = Vec::from_iter(searchers.iter_mut().map(|each| each.batch(&board)));
        assert_eq!(batches[0].distances(pairs).unwrap(), expected);
        let each = pairs
            .iter()
            .map(|&(from, to)| batches[1].distance(from, to).unwrap());
        assert_eq!(Vec::from_iter(each), expected);
        searches = [0, 1].map(|nth| batches[nth].searches);
        let answers = Batch::distances_in_threads(&mut batches, pairs, |_| Ok::<_, Error>(()));
        assert_eq!(Vec::from_iter(answers.unwrap()), expected);
        // The table has used the memory of the last streak's flood.
        let (from, to) = pairs[pairs.len() - 1];
        assert_eq!(batches[1].distance(from, to), Ok(expected[pairs.len() - 1]));
    }
    searches
}

#[test]
fn shared_floods_for_any_piece_and_any_ends() {
    let (mut rng, mut asked, mut searches) = (Rng::with_seed(15), 0, [0; 2]);
    for case in 0..150 {
        let panel = match case % 10 {
            0 => cast::rider(&mut rng, 16),
            1..5 => rng.choice(cast::all()).unwrap(),
            _ => cast::random(&mut rng, 3),
        };
        let (columns, rows, percent) = (rng.u32(4..70), rng.u32(4..24), rng.u32(..45));
        let wall = rng.u32(..2 * columns);
        let grid = Grid::new(columns, rows, |at| {
            at.x / 3 != wall / 3 && rng.u32(..100) >= percent
        });
        let board = grid.board();
        let [few, many] =
            [2, 40].map(|count| Vec::from_iter((0..count).map(|_| any_square(&mut rng, &board))));
        let mut pairs = [
            product(&few, &many),
            product(&many, &few[..1]),
            product(&few, &few),
        ]
        .concat();
        if case % 3 == 0 {
            rng.shuffle(&mut pairs);
        }
        let found = check(&panel, &grid, &pairs, rng.bool());
        searches = [0, 1].map(|nth| searches[nth] + found[nth]);
        asked += pairs.len() as u64;
    }
    assert!(
        searches[0] < asked / 8 && searches[1] < asked * 2 / 3,
        "{searches:?} of {asked}"
    );
}

#[test]
fn pairs_that_share_an_end_in_a_lane_share_the_queue() {
    let mut rng = Rng::with_seed(20);
    let grid = winding_lane(90);
    let board = grid.board();
    let mut panels = cast::all();
    panels.extend((0..4).map(|_| cast::slider(&mut rng)));
    for panel in panels {
        let [few, many] =
            [3, 8].map(|count| Vec::from_iter((0..count).map(|_| any_square(&mut rng, &board))));
        let pairs = [
            product(&few, &many),
            product(&many, &few),
            product(&few, &few),
        ]
        .concat();
        check(&panel, &grid, &pairs, rng.bool());
    }

    let board = winding_lane(300).board();
    let ends = Vec::from_iter((0..16).map(|_| open_square(&mut rng, &board)));
    let [mut for_table, mut for_fields] = [(); 2].map(|()| Searcher::for_piece(Piece::walker()));
    for_table
        .batch(&board)
        .distances(&product(&ends[..8], &ends[8..]))
        .unwrap();
    for &start in &ends[..8] {
        for_fields.field(&board, start, None).unwrap();
    }
    let (table, fields) = (&for_table.planner, &for_fields.planner);
    // One pair is searched alone, to learn that the front is thin.
    let works = [table.flood.all_work, table.work(), fields.work()];
    assert!(
        10 * works[0] < works[1] && 8 * works[1] <= 9 * works[2],
        "{works:?}"
    );
}

#[test]
fn a_tiny_board_answers_from_its_table_of_every_pair() {
    let (mut rng, mut with_work) = (Rng::with_seed(17), 0);
    for _ in 0..30 {
        let (panel, columns, rows) = (cast::random(&mut rng, 2), rng.u32(2..7), rng.u32(2..5));
        let grid = Grid::new(columns, rows, |_| rng.u32(..100) >= 20);
        let squares = Vec::from_iter(grid.squares());
        let mut pairs = product(&squares, &squares).repeat(4);
        rng.shuffle(&mut pairs);
        check(&panel, &grid, &pairs, rng.bool());

        // Only a table of every pair can answer them all again with no more work.
        let [once, twice] = [1, 2].map(|times| {
            let (board, mut searcher) = (grid.board(), panel.searchers[0].clone());
            let mut batch = searcher.batch(&board);
            (0..times).for_each(|_| drop(batch.distances(&pairs).unwrap()));
            searcher.planner.work()
        });
        assert_eq!(once, twice);
        with_work += u32::from(once > 0);
    }
    assert!(with_work > 20, "{with_work}");
}

#[test]
fn a_mixed_list_costs_no_more_than_its_parts() {
    let mut rng = Rng::with_seed(19);
    let board = winding_lane(300).board();
    let mut squares = |count| Vec::from_iter((0..count).map(|_| open_square(&mut rng, &board)));
    let [square, wide, tall] = [(20, 20), (3, 300), (300, 3)]
        .map(|(starts, goals)| product(&squares(starts), &squares(goals)));
    let knight = Piece::knight();
    let jumps = |from: Square| knight.moves(&board, from).map(move |to| (from, to));
    let neighbours = Vec::from_iter(squares(1500).into_iter().flat_map(jumps));
    let work = |pairs: &[Pair]| {
        let mut searcher = Searcher::new();
        searcher.batch(&board).distances(pairs).unwrap();
        searcher.planner.work()
    };
    for parts in [[&square, &neighbours], [&wide, &tall], [&tall, &neighbours]] {
        let apart = work(parts[0]) + work(parts[1]);
        let mut both = [&parts[0][..], parts[1]].concat();
        for _ in 0..2 {
            assert!(
                work(&both) <= apart * 5 / 4,
                "{} against {apart}",
                work(&both)
            );
            rng.shuffle(&mut both);
        }
    }
}

#[test]
#[should_panic(expected = "the batches must be alike")]
fn batches_of_two_pieces_cannot_share_a_list() {
    let board = Board::new(8, 8).unwrap();
    let mut searchers = [Searcher::new(), Searcher::for_piece(Piece::king())];
    let mut batches = searchers.each_mut().map(|searcher| searcher.batch(&board));
    drop(Batch::distances_in_threads(&mut batches, &[], |_| {
        Ok::<_, Error>(())
    }));
}

#[test]
fn a_table_takes_few_searches_in_any_order_and_unrelated_pairs_take_one_each() {
    let mut rng = Rng::with_seed(16);
    let board = Grid::new(400, 400, |_| rng.u32(..100) >= 30).board();
    let squares = Vec::from_iter((0..300).map(|_| open_square(&mut rng, &board)));
    let searches = |pairs: &[Pair]| {
        let mut searcher = Searcher::new();
        let apart = pairs
            .iter()
            .map(|&(from, to)| searcher.distance(&board, from, to).unwrap());
        let apart = Vec::from_iter(apart);
        let mut batch = searcher.batch(&board);
        assert_eq!(batch.distances(pairs).unwrap(), apart);
        batch.searches
    };
    for mut table in [
        product(&squares[..5], &squares),
        product(&squares, &squares[..5]),
    ] {
        rng.shuffle(&mut table);
        assert!(searches(&table) <= 5);
    }
    let twos = Vec::from_iter((0..200).map(|nth| (squares[nth / 2], squares[100 + nth])));
    assert!(
        searches(&twos) > 190,
        "only a start with two near goals is worth a flood"
    );
}

#[test]
fn a_flood_for_near_goals_does_not_spread_for_a_far_one() {
    let (board, start) = (Board::new(20_000, 20_000).unwrap(), Square::new(50, 50));
    let mut pairs = product(
        &[start],
        &Vec::from_iter(Grid::new(100, 100, |_| true).squares()),
    );
    pairs.push((start, Square::new(16_050, 8_050)));
    let mut searcher = Searcher::new();
    let mut batch = searcher.batch(&board);
    let last = pairs
        .iter()
        .map(|&(from, to)| batch.distance(from, to).unwrap())
        .last();
    assert_eq!((last, batch.searches < 100), (Some(Some(8000)), true));
    assert!(
        searcher.planner.flood.all_work < 2_000_000,
        "{}",
        searcher.planner.flood.all_work
    );
}

#[test]
fn a_square_off_the_map_is_an_error_even_in_a_streak() {
    let (board, corner, off) = (
        Board::new(8, 8).unwrap(),
        Square::new(0, 0),
        Square::new(8, 0),
    );
    let mut pairs = product(&[corner], &Vec::from_iter(Grid::of(&board).squares()));
    pairs.push((corner, off));
    let (mut searcher, error) = (
        Searcher::new(),
        Error::OffMap {
            square: off,
            columns: 8,
            rows: 8,
        },
    );
    let mut batch = searcher.batch(&board);
    assert_eq!(batch.distances(&pairs), Err(error.clone()));
    assert_eq!(
        pairs
            .iter()
            .find_map(|&(from, to)| batch.distance(from, to).err()),
        Some(error)
    );
    assert_eq!(batch.distances(&[]), Ok(Vec::new()));
}
