//! Maps built to fool the shortcuts: the corridor, the bounds and the remembered regions.

use fastrand::Rng;

use super::random::open_square;
use super::{Grid, cast};
use crate::search::flood::Keep;
use crate::search::question::Outcome;
use crate::search::side::Side;
use crate::{Board, Piece, Searcher, Square};

const SIDE: u32 = 400;
const WEST: Square = Square::new(10, 200);
const EAST: Square = Square::new(390, 200);

/// Squares at and next to the east end, so that both parities are tried.
fn around_east() -> impl Iterator<Item = Square> {
    (0..4).map(|step| Square::new(EAST.x + step, EAST.y + step / 2))
}

#[test]
fn corners_where_the_open_board_distance_is_too_low() {
    let mut panels = cast::Rotation::new();
    for (columns, rows) in [
        (2, 1500),
        (1500, 2),
        (3, 300),
        (1300, 4),
        (162, 162),
        (240, 121),
    ] {
        let grid = Grid::new(columns, rows, |_| true);
        let near = |at: u32, side: u32| at < 3 || at + 3 >= side;
        let corners = grid
            .squares()
            .filter(|at| near(at.x, columns) && near(at.y, rows));
        panels.check(&grid, Square::new(0, 0), corners);
    }
}

#[test]
#[ignore = "long"]
fn one_gap_in_a_long_wall() {
    let mut panels = cast::Rotation::new();
    for gap in (0..SIDE).step_by(31).chain([SIDE - 1, SIDE]) {
        let grid = Grid::new(SIDE, SIDE, |at| at.x / 2 != 100 || at.y == gap);
        panels.check(&grid, WEST, around_east());
    }
}

#[test]
fn dead_ends_that_point_at_the_goal() {
    let mut panels = cast::Rotation::new();
    for half in [3, 10, 24, 40, 150] {
        let grid = Grid::new(SIDE, SIDE, |at| {
            let off = at.y.abs_diff(WEST.y);
            let is_side = (half..half + 2).contains(&off) && (40..380).contains(&at.x);
            !(is_side || (378..380).contains(&at.x) && off < half)
        });
        panels.check(&grid, WEST, around_east());
    }
}

#[test]
#[ignore = "long"]
fn a_slow_way_along_the_line_and_a_faster_one_far_off() {
    let (mut panels, mut rng) = (cast::Rotation::new(), Rng::with_seed(3));
    for half in (10..190).step_by(12) {
        let percent = rng.u32(45..68);
        let grid = Grid::new(SIDE, SIDE, |at| {
            at.y.abs_diff(WEST.y) > half || !(30..370).contains(&at.x) || rng.u32(..100) >= percent
        });
        panels.check(&grid, WEST, around_east());
    }
}

#[test]
#[ignore = "long"]
fn random_walls_and_blocks() {
    let (mut panels, mut rng) = (cast::Rotation::new(), Rng::with_seed(4));
    for _ in 0..28 {
        let mut grid = Grid::new(rng.u32(200..700), rng.u32(200..700), |_| true);
        for _ in 0..rng.u32(1..60) {
            let mut size = [rng.u32(1..6), rng.u32(1..200)];
            rng.shuffle(&mut size);
            let (left, top) = (rng.u32(..grid.columns), rng.u32(..grid.rows));
            for y in top..(top + size[1]).min(grid.rows) {
                let row = &mut grid.open[(y * grid.columns) as usize..][..grid.columns as usize];
                row.iter_mut()
                    .skip(left as usize)
                    .take(size[0] as usize)
                    .for_each(|open| *open = false);
            }
        }
        let board = grid.board();
        let from = open_square(&mut rng, &board);
        panels.check(&grid, from, (0..8).map(|_| open_square(&mut rng, &board)));
    }
}

#[test]
#[ignore = "long"]
fn long_thin_fronts_on_rough_ground() {
    let (mut panels, mut rng) = (cast::Rotation::new(), Rng::with_seed(6));
    for percent in (0..50).step_by(7) {
        let mut size = [rng.u32(3000..4000), rng.u32(10..100)];
        rng.shuffle(&mut size);
        let grid = Grid::new(size[0], size[1], |_| rng.u32(..100) >= percent);
        let board = grid.board();
        let from = open_square(&mut rng, &board);
        panels.check(&grid, from, (0..6).map(|_| open_square(&mut rng, &board)));
    }
}

fn outcome(searcher: &mut Searcher, board: &Board, ends: [&[Square]; 2]) -> Outcome {
    let (planner, question) = searcher.ask(board, ends).unwrap();
    planner.shortest(&question, Keep::Nothing).unwrap().outcome
}

#[test]
fn arithmetic_answers_without_a_flood() {
    let board = Board::new(5000, 5000).unwrap();
    let row =
        |count: u32, x: u32, y: u32| Vec::from_iter((0..count).map(|i| Square::new(x + 6 * i, y)));
    for (piece, x, y) in [
        (Piece::camel(), 3001, 3000),
        (Piece::leaper(3, 6).unwrap(), 2001, 2001),
        (Piece::shogi_knight(), 2000, 3000),
        (Piece::shogi_knight(), 2000, 1001),
    ] {
        for count in [1, 3, 100] {
            let mut searcher = Searcher::for_piece(piece.clone());
            let outcome = outcome(
                &mut searcher,
                &board,
                [&row(count, 2000, 2000), &row(count, x, y)],
            );
            assert!(
                matches!(outcome, Outcome::TooFar)
                    && searcher.planner.flood.seen(Side::Forward).count() == 0,
                "{piece:?}"
            );
        }
    }
}

#[test]
fn the_nearest_pair_as_the_crow_flies_is_not_the_nearest() {
    let (mut rng, starts) = (Rng::with_seed(7), [WEST, Square::new(11, 20)]);
    for mut panel in cast::all() {
        for wall in [20, 60, 150, 190] {
            let grid = Grid::new(SIDE, SIDE, |at| {
                (at.x / 4 != 30 || at.y.abs_diff(200) > wall) && rng.u32(..10) > 0
            });
            let (board, distances) = (grid.board(), grid.distances(&panel.jumps, &starts));
            for goals in around_east().map(|east| {
                [
                    Square::new(east.x - 240, east.y),
                    Square::new(east.x - 160, 0),
                ]
            }) {
                let jumps = goals
                    .iter()
                    .filter_map(|&goal| distances[grid.index(goal)])
                    .min();
                panel.expect((&grid, &board), [&starts, &goals], jumps);
            }
        }
    }
}

#[test]
fn a_batch_remembers_dead_ends_of_one_way_pieces() {
    let mut rng = Rng::with_seed(8);
    let grid = Grid::new(500, 500, |at| {
        at.x % 170 < 167 && at.y != 300 && rng.u32(..100) >= 25
    });
    let board = grid.board();
    for mut panel in cast::all() {
        let mut batches = Vec::from_iter(
            panel
                .searchers
                .iter_mut()
                .map(|searcher| searcher.batch(&board)),
        );
        for _ in 0..4 {
            let from = open_square(&mut rng, &board);
            let distances = grid.distances(&panel.jumps, &[from]);
            for to in (0..12).map(|_| open_square(&mut rng, &board)) {
                batches.iter_mut().for_each(|batch| {
                    assert_eq!(batch.distance(from, to), Ok(distances[grid.index(to)]))
                });
            }
        }
    }
}

#[test]
fn a_walled_in_end_is_answered_without_a_flood() {
    let (far, inside) = (Square::new(5, 5), Square::new(15_000, 15_000));
    let mut board = Board::new(20_000, 20_000).unwrap();
    for at in Grid::new(41, 41, |_| true).squares() {
        let is_wall = at.x.abs_diff(20).max(at.y.abs_diff(20)) > 16;
        board
            .set_obstacle(Square::new(14_980 + at.x, 14_980 + at.y), is_wall)
            .unwrap();
    }
    for piece in [Piece::knight(), Piece::leaper(2, 3).unwrap()] {
        let mut searcher = Searcher::for_piece(piece);
        for ends in [[&[far][..], &[inside]], [&[inside], &[far]]] {
            assert!(matches!(
                outcome(&mut searcher, &board, ends),
                Outcome::Exhausted { work: ..1000, .. }
            ));
        }
    }
}

#[test]
fn a_batch_remembers_walled_off_regions() {
    let grid = Grid::new(700, 700, |at| at.x % 240 < 238 && at.y % 240 < 238);
    let (board, mut rng, mut searcher) = (grid.board(), Rng::with_seed(5), Searcher::new());
    let mut batch = searcher.batch(&board);
    for _ in 0..30 {
        let from = open_square(&mut rng, &board);
        let distances = grid.distances(&super::KNIGHT, &[from]);
        for to in (0..30).map(|_| open_square(&mut rng, &board)) {
            let jumps = distances[grid.index(to)];
            assert_eq!(batch.distance(from, to), Ok(jumps));
            assert_eq!(batch.walls.part(from, to), jumps.is_none());
        }
    }
}

#[test]
fn a_route_towards_a_near_wall_or_a_closed_room_floods_little() {
    let (start, target) = (Square::new(300, 290), Square::new(300, 300));
    // The room's floor is nearer to the target than any square that can be reached.
    let grid = Grid::new(600, 600, |at| !(2..=4).contains(&at.span_to(target)));
    let board = grid.board();
    for mut panel in [super::Panel::knight(), super::cast::all().swap_remove(1)] {
        for target in [target, Square::new(300, 296)] {
            super::pieces::check_nearest(&mut panel, (&grid, &board), &[start], target);
        }
        let searcher = &mut panel.searchers[0];
        let near = searcher.planner.work();
        searcher.field(&board, start, None).unwrap();
        assert!(10 * near < searcher.planner.work(), "{near}");
    }
}
