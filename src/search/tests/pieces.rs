//! Any piece, several ends, and edits between queries.

use std::collections::BTreeSet;

use fastrand::Rng;
use num_bigint::BigUint;

use super::random::{any_square, open_square};
use super::{Grid, Panel};
use crate::{Board, Piece, Square};

/// A piece, with its jumps worked out apart from [`Piece`].
fn random_panel(rng: &mut Rng, longest: u32) -> Panel {
    let mut leaps: Vec<(u32, u32)> =
        (0..rng.u32(1..=3)).map(|_| (rng.u32(..=longest), rng.u32(1..=longest))).collect();
    if rng.u32(..5) == 0 {
        leaps = vec![(2, 1)];
    }
    let pieces = leaps.iter().map(|&(a, b)| Piece::leaper(a, b).unwrap());
    let piece = pieces.reduce(|all, one| all.combined_with(&one)).unwrap();
    let mut jumps = BTreeSet::new();
    for (a, b) in leaps.into_iter().map(|(a, b)| (a as i32, b as i32)) {
        jumps.extend([a, -a].into_iter().flat_map(|a| [(a, b), (a, -b), (b, a), (-b, a)]));
    }
    Panel::new(&piece, &Vec::from_iter(jumps))
}

/// The routes from the starts to each square, summed in order of distance.
fn routes_to(grid: &Grid, jumps: &[(i32, i32)], distances: &[Option<u32>]) -> Vec<BigUint> {
    let mut routes: Vec<BigUint> =
        distances.iter().map(|&d| u8::from(d == Some(0)).into()).collect();
    let mut order: Vec<Square> = grid.squares().collect();
    order.sort_by_key(|&square| distances[grid.index(square)]);
    for square in order {
        let Some(distance) = distances[grid.index(square)] else { continue };
        let here = routes[grid.index(square)].clone();
        for to in jumps.iter().filter_map(|&jump| grid.landing(square, jump)) {
            if distances[grid.index(to)] == Some(distance + 1) {
                routes[grid.index(to)] += &here;
            }
        }
    }
    routes
}

fn check_everything(panel: &mut Panel, map: (&Grid, &Board), ends: [&[Square]; 2], limit: u32) {
    let ((grid, board), [from, to]) = (map, ends);
    let [ahead, back] = ends.map(|squares| grid.distances(&panel.jumps, squares));
    let jumps = to.iter().filter_map(|&goal| ahead[grid.index(goal)]).min();
    panel.expect(map, ends, jumps);

    let is_on_route = |&at: &Square| {
        jumps.is_some()
            && ahead[grid.index(at)].zip(back[grid.index(at)]).map(|(a, b)| a + b) == jumps
    };
    let on_route: Vec<Square> = grid.squares().filter(is_on_route).collect();
    let routes = routes_to(grid, &panel.jumps, &ahead);
    let goals = on_route.iter().filter(|square| to.contains(square));
    let count: BigUint = goals.map(|&goal| &routes[grid.index(goal)]).sum();
    let near: Vec<_> = ahead.iter().map(|jumps| jumps.filter(|&jumps| jumps <= limit)).collect();
    let range: Vec<_> = grid.squares().zip(&near).filter_map(|(at, &d)| Some((at, d?))).collect();

    for searcher in &mut panel.searchers {
        assert_eq!(searcher.route_squares(board, from, to).unwrap(), on_route);
        let counted = searcher.count(board, from, to).unwrap();
        assert_eq!((counted.jumps(), counted.to_string()), (jumps, count.to_string()));
        for (within, expected) in [(None, &ahead), (Some(limit), &near)] {
            let field = searcher.field(board, from, within).unwrap();
            assert!(grid.squares().map(|square| field.get(square)).eq(expected.iter().copied()));
            assert_eq!(field.farthest(), *expected.iter().max().unwrap());
        }
        let mut found = searcher.within(board, from, limit).unwrap();
        assert!(found.is_sorted_by_key(|&(_, jumps)| jumps));
        found.sort_by_key(|&(square, _)| grid.index(square));
        assert_eq!(found, range);
    }
}

fn check_random_cases(seed: u64, cases: u32, longest_leap: u32, longest_side: u32) {
    let mut rng = Rng::with_seed(seed);
    for _ in 0..cases {
        let mut panel = random_panel(&mut rng, longest_leap);
        let (columns, rows) = (rng.u32(1..=longest_side), rng.u32(1..=longest_side));
        let percent = rng.u32(..80).saturating_sub(15);
        let mut grid = Grid::new(columns, rows, |_| rng.u32(..100) >= percent);
        let mut board = grid.board();
        for _ in 0..3 {
            let [from, to] = [(); 2].map(|()| {
                let count = if rng.bool() { 1 } else { rng.usize(..6) };
                Vec::from_iter((0..count).map(|_| open_square(&mut rng, &board)))
            });
            check_everything(&mut panel, (&grid, &board), [&from, &to], rng.u32(..8));
            for _ in 0..rng.u32(..20) {
                let (square, open) = (any_square(&mut rng, &board), rng.bool());
                let index = grid.index(square);
                grid.open[index] = open;
                board.set_obstacle(square, !open).unwrap();
            }
            check_everything(&mut panel, (&grid, &board), [&from, &to], 0);
        }
    }
}

#[test]
fn short_leaps_on_small_maps() {
    check_random_cases(6, 600, 3, 12);
}

#[test]
fn short_leaps_across_many_tiles() {
    check_random_cases(7, 60, 4, 170);
}

#[test]
fn leaps_around_the_size_of_a_tile() {
    check_random_cases(8, 60, 40, 140);
}

#[test]
fn leaps_up_to_the_limit() {
    check_random_cases(9, 10, Piece::MAX_LEAP, 600);
}
