//! Every question, for any piece and any ends, with edits between them.

use fastrand::Rng;
use num_bigint::BigUint;

use super::oracle::Leap;
use super::random::{any_square, open_square};
use super::{Grid, Panel, cast, winding_lane};
use crate::search::rules::Rules;
use crate::{Board, Field, Piece, Searcher, Square};

/// The routes from the starts to each square, summed in order of distance.
fn routes_to(grid: &Grid, jumps: &[Leap], distances: &[Option<u32>]) -> Vec<BigUint> {
    let mut routes: Vec<BigUint> = distances
        .iter()
        .map(|&d| u8::from(d == Some(0)).into())
        .collect();
    let mut order: Vec<Square> = grid.squares().collect();
    order.sort_by_key(|&square| distances[grid.index(square)]);
    for square in order {
        let Some(distance) = distances[grid.index(square)] else {
            continue;
        };
        let here = routes[grid.index(square)].clone();
        for to in grid.moves(jumps, square) {
            if distances[grid.index(to)] == Some(distance + 1) {
                routes[grid.index(to)] += &here;
            }
        }
    }
    routes
}

/// Every sequence of so many jumps between the ends, found by trying all jumps at every step.
fn enumerate(
    grid: &Grid,
    jumps: &[Leap],
    [from, to]: [&[Square]; 2],
    length: u32,
) -> Vec<Vec<Square>> {
    let starts = grid
        .squares()
        .filter(|&at| from.contains(&at) && grid.open[grid.index(at)]);
    let mut walks = Vec::from_iter(starts.map(|start| vec![start]));
    for _ in 0..length {
        let longer = |walk: Vec<Square>| {
            let moves = grid.moves(jumps, walk[walk.len() - 1]).into_iter();
            Vec::from_iter(
                moves
                    .filter(|to| !walk.contains(to))
                    .map(|to| [&walk[..], &[to]].concat()),
            )
        };
        walks = walks.into_iter().flat_map(longer).collect();
    }
    walks.retain(|walk| to.contains(&walk[walk.len() - 1]));
    walks.sort();
    walks
}

/// The grid as a search sees it.
pub fn opened(grid: &Grid, [from, to]: [&[Square]; 2], has_open_ends: bool) -> Grid {
    let mut seen = grid.clone();
    for &end in from.iter().chain(to).filter(|_| has_open_ends) {
        let is_vacated = !from.is_empty() && from.iter().all(|&start| start == end);
        seen.open[grid.index(end)] = true;
        if !grid.open[grid.index(end)] && !is_vacated {
            seen.units.insert(end);
        }
    }
    seen
}

fn check_routes(panel: &mut Panel, (grid, board): (&Grid, &Board), [from, to]: [&[Square]; 2]) {
    let (ahead, back) = (
        grid.distances(&panel.jumps, from),
        grid.distances_to(&panel.jumps, to),
    );
    let jumps = to.iter().filter_map(|&goal| ahead[grid.index(goal)]).min();
    panel.expect((grid, board), [from, to], jumps);

    let is_on_route = |&at: &Square| {
        jumps.is_some()
            && ahead[grid.index(at)]
                .zip(back[grid.index(at)])
                .map(|(a, b)| a + b)
                == jumps
    };
    let on_route: Vec<Square> = grid.squares().filter(is_on_route).collect();
    let routes = routes_to(grid, &panel.jumps, &ahead);
    let goals = on_route.iter().filter(|square| to.contains(square));
    let count: BigUint = goals.map(|&goal| &routes[grid.index(goal)]).sum();
    let listed = (grid.open.len() <= 36).then(|| {
        jumps.map_or(Vec::new(), |jumps| {
            enumerate(grid, &panel.jumps, [from, to], jumps)
        })
    });

    for searcher in &mut panel.searchers {
        assert_eq!(searcher.route_squares(board, from, to).unwrap(), on_route);
        let counted = searcher.count(board, from, to).unwrap();
        assert_eq!(
            (counted.jumps(), counted.to_le_bytes()),
            (jumps, count.to_bytes_le())
        );
        let routes = searcher.routes(board, from, to).unwrap();
        assert_eq!(
            (routes.jumps(), routes.count(), routes.squares()),
            (jumps, Ok(counted), Ok(on_route.clone()))
        );
        assert!(
            routes
                .iter()
                .take(5)
                .all(|route| grid.is_route(&panel.jumps, route.squares()))
        );
        if let Some(listed) = &listed {
            let mut all = Vec::from_iter(routes.iter().map(Vec::from_iter));
            all.sort();
            assert_eq!(all, *listed);
        }
        if let ([from], [to]) = (from, to) {
            assert_eq!(searcher.batch(board).distance(*from, *to), Ok(jumps));
        }
    }
}

fn expect_field(field: &Field, grid: &Grid, expected: &[Option<u32>]) {
    let reached = || {
        grid.squares()
            .zip(expected)
            .filter_map(|(at, &jumps)| Some((at, jumps?)))
    };
    assert!(
        grid.squares()
            .map(|square| field.get(square))
            .eq(expected.iter().copied())
    );
    assert!(
        (0..field.rows())
            .flat_map(|y| field.row(y))
            .eq(expected.iter().copied())
    );
    assert!(field.iter().eq(reached()));
    let farthest = reached().min_by_key(|&(_, jumps)| !jumps);
    assert_eq!(field.farthest_square().zip(field.farthest()), farthest);
}

/// `grids` are as a field from the origins sees the board, and as one to them does.
fn check_fields(
    panel: &mut Panel,
    (grids, board): (&[Grid; 2], &Board),
    origins: &[Square],
    limit: u32,
) {
    let grid = &grids[0];
    let whole = [
        grid.distances(&panel.jumps, origins),
        grids[1].distances_to(&panel.jumps, origins),
    ];
    let near = whole
        .each_ref()
        .map(|all| Vec::from_iter(all.iter().map(|d| d.filter(|&d| d <= limit))));
    let range = Vec::from_iter(
        grid.squares()
            .zip(&near[0])
            .filter_map(|(at, &d)| Some((at, d?))),
    );
    for searcher in &mut panel.searchers {
        let fields = [
            searcher.field(board, origins, None),
            searcher.field_to(board, origins, None),
        ];
        for (way, mut field) in fields.map(Result::unwrap).into_iter().enumerate() {
            expect_field(&field, grid, &whole[way]);
            if let Some(far) = field.farthest_square() {
                let route = field.route(board, far).unwrap().unwrap();
                assert!(
                    grids[way].is_route(&panel.jumps, route.squares())
                        && Some(route.jumps()) == field.farthest()
                );
                assert_eq!(route.squares()[[route.jumps() as usize, 0][way]], far);
            }
            searcher
                .refill(&mut field, board, origins, Some(limit))
                .unwrap();
            expect_field(&field, grid, &near[way]);
        }
        let mut found = searcher.within(board, origins, limit).unwrap();
        assert!(found.is_sorted_by_key(|&(_, jumps)| jumps));
        found.sort_by_key(|&(square, _)| grid.index(square));
        assert_eq!(found, range);
    }
}

pub fn check_nearest(
    panel: &mut Panel,
    (grid, board): (&Grid, &Board),
    from: &[Square],
    target: Square,
) {
    let gap = |at: Square| at.x.abs_diff(target.x).pow(2) + at.y.abs_diff(target.y).pow(2);
    let reached = grid.squares().zip(grid.distances(&panel.jumps, from));
    let best = reached
        .filter_map(|(at, jumps)| Some((gap(at), jumps?)))
        .min();
    for searcher in &mut panel.searchers {
        let route = searcher.route_towards(board, from, target).unwrap();
        assert_eq!(
            route
                .as_ref()
                .map(|route| (gap(route.iter().last().unwrap()), route.jumps())),
            best
        );
        assert!(route.is_none_or(|route| from.contains(&route.squares()[0])
            && grid.is_route(&panel.jumps, route.squares())));
    }
}

pub fn check_everything(mut panel: Panel, mut grid: Grid, rng: &mut Rng) {
    let (mut board, has_open_ends) = (grid.board(), rng.u8(..3) == 0);
    panel.searchers = Vec::from_iter(
        panel
            .searchers
            .iter()
            .map(|each| each.clone().with_open_ends(has_open_ends)),
    );
    for _ in 0..4 {
        let [from, to] = [(); 2].map(|()| {
            let count =
                [1, 1, 1, rng.usize(..6), rng.usize(..6), rng.usize(30..50)][rng.usize(..6)];
            let pick = if rng.u8(..4) == 0 {
                any_square
            } else {
                open_square
            };
            Vec::from_iter((0..count).map(|_| pick(rng, &board)))
        });
        let (target, seen) = (any_square(rng, &board), |ends: [&[Square]; 2]| {
            opened(&grid, ends, has_open_ends)
        });
        check_routes(&mut panel, (&seen([&from, &to]), &board), [&from, &to]);
        check_fields(
            &mut panel,
            (&[seen([&from, &[]]), seen([&[], &from])], &board),
            &from,
            rng.u32(..8),
        );
        check_nearest(
            &mut panel,
            (&seen([&from, &[target]]), &board),
            &from,
            target,
        );
        let moves = panel.searchers[0].piece().moves(&board, target);
        assert!(moves.eq(opened(&grid, [&[target], &[]], true).moves(&panel.jumps, target)));
        for _ in 0..rng.u32(..20) {
            let (square, open) = (any_square(rng, &board), rng.bool());
            let index = grid.index(square);
            grid.open[index] = open;
            board.set_obstacle(square, !open).unwrap();
        }
    }
}

fn check_random_cases(seed: u64, cases: u32, longest_leap: i32, longest_side: u32) {
    let mut rng = Rng::with_seed(seed);
    for _ in 0..cases {
        let panel = cast::random(&mut rng, longest_leap);
        let (columns, rows) = (rng.u32(1..=longest_side), rng.u32(1..=longest_side));
        let percent = rng.u32(..70).saturating_sub(15);
        check_everything(
            panel,
            Grid::new(columns, rows, |_| rng.u32(..100) >= percent),
            &mut rng,
        );
    }
}

#[test]
fn maps_small_enough_to_enumerate() {
    check_random_cases(5, 800, 2, 6);
}

#[test]
fn short_leaps_on_small_maps() {
    check_random_cases(6, 400, 3, 12);
}

#[test]
fn short_leaps_across_many_tiles() {
    check_random_cases(7, 60, 4, 170);
}

#[test]
fn leaps_around_the_size_of_a_tile() {
    check_random_cases(8, 40, 40, 140);
}

#[test]
#[ignore = "long"]
fn leaps_up_to_the_limit() {
    check_random_cases(9, 6, Piece::MAX_LEAP as i32, 450);
}

#[test]
fn a_knights_fields_along_a_lane() {
    let grid = winding_lane(100);
    let (start, board) = (Square::new(0, 0), grid.board());
    // The knight's kernel calls only an old front thin.
    assert!(grid.knight_distance(start, Square::new(50, 96)) > Some(512));
    check_fields(
        &mut Panel::knight(),
        (&[grid.clone(), grid], &board),
        &[start],
        400,
    );
}

/// Origins of one colour keep a digit less of each level. The searchers go from one kind to the
/// other.
#[test]
fn a_knights_fields_from_either_colour_and_from_both() {
    let (mut panel, mut rng) = (Panel::knight(), Rng::with_seed(15));
    let grid = Grid::new(140, 100, |at| at.y == 40 || rng.u32(..100) >= 45);
    let (board, grids) = (grid.board(), [grid.clone(), grid]);
    for columns in [[0, 90], [0, 91], [1, 131], [32, 33], [63, 65]] {
        check_fields(
            &mut panel,
            (&grids, &board),
            &columns.map(|x| Square::new(x, 40)),
            21,
        );
    }
}

#[test]
#[ignore = "long"]
fn pieces_with_many_legs() {
    let (mut rng, mut on_rays) = (Rng::with_seed(12), 0);
    for (cases, longest, longest_side) in [(60, 20, 24), (12, 60, 90), (3, 120, 260)] {
        for _ in 0..cases {
            let panel = cast::rider(&mut rng, longest);
            on_rays += u32::from(Rules::new(panel.searchers[0].piece().clone()).has_rays);
            let (columns, rows) = (rng.u32(7..=longest_side), rng.u32(7..=longest_side / 3));
            let percent = rng.u32(..35).saturating_sub(5);
            let grid = Grid::new(columns, rows, |_| rng.u32(..100) >= percent);
            check_everything(panel, grid, &mut rng);
        }
    }
    assert!(on_rays > 65, "{on_rays}");
}

/// Rooms joined by lanes make a front narrow and widen again, and levels pass 255.
#[test]
#[ignore = "long"]
fn fronts_that_narrow_and_widen() {
    let mut rng = Rng::with_seed(10);
    for width in [3, 5] {
        for panel in cast::all() {
            let grid = Grid::new(1000, 50, |at| {
                at.x % 450 < 70 || (30..30 + width).contains(&at.y)
            });
            check_everything(panel, grid, &mut rng);
        }
    }
}

#[test]
fn a_horse_may_get_from_a_to_b_and_not_back() {
    // A . .
    // . * B    the leg of B's jump back
    let board = Board::from_fn(3, 2, |at| at == Square::new(1, 1)).unwrap();
    let (a, b) = (Square::new(0, 0), Square::new(2, 1));
    let mut horse = Searcher::for_piece(Piece::xiangqi_horse());
    assert_eq!(
        (horse.distance(&board, a, b), horse.distance(&board, b, a)),
        (Ok(Some(1)), Ok(None))
    );
    assert_eq!(horse.field(&board, b, None).unwrap().get(a), None);
    assert_eq!(horse.field_to(&board, b, None).unwrap().get(a), Some(1));
}
