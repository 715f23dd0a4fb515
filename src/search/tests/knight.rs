use fastrand::Rng;

use super::random::{any_square, open_square};
use super::{Grid, KNIGHT, Panel, winding_lane};
use crate::{Board, Error, Searcher, Square, endless_distance};

#[test]
#[ignore = "long"]
fn every_map_up_to_3_by_4() {
    let mut panel = Panel::knight();
    let sizes = (1..=4).flat_map(|columns| (1..=4).map(move |rows| (columns, rows)));
    for (columns, rows) in sizes.filter(|&size| size != (4, 4)) {
        for obstacles in 0..1u32 << (columns * rows) {
            let grid = Grid::new(columns, rows, |at| {
                obstacles >> (at.y * columns + at.x) & 1 == 0
            });
            let board = grid.board();
            let open = || grid.squares().filter(|&square| board.is_open(square));
            for from in open() {
                let distances = grid.distances(&KNIGHT, &[from]);
                for to in open() {
                    panel.expect((&grid, &board), [&[from], &[to]], distances[grid.index(to)]);
                }
            }
        }
    }
}

#[test]
fn random_maps_with_sides_around_tile_edges() {
    const SIDES: [u32; 20] = [
        1, 2, 3, 15, 16, 17, 29, 30, 31, 32, 33, 34, 61, 62, 63, 64, 65, 127, 150, 257,
    ];
    let (mut panel, mut rng) = (Panel::knight(), Rng::with_seed(1));
    for (columns, rows) in SIDES
        .into_iter()
        .flat_map(|columns| SIDES.map(|rows| (columns, rows)))
    {
        for percent in [0, rng.u32(1..40), rng.u32(40..70), 75] {
            let grid = Grid::new(columns, rows, |_| rng.u32(..100) >= percent);
            let board = grid.board();
            let from = open_square(&mut rng, &board);
            let last = Square::new(columns - 1, rows - 1);
            let goals = [
                open_square(&mut rng, &board),
                any_square(&mut rng, &board),
                last,
            ];
            panel.check(&grid, from, goals);
        }
    }
}

#[test]
#[ignore = "long"]
fn long_crossings_at_every_density() {
    let (mut panel, mut rng) = (Panel::knight(), Rng::with_seed(2));
    for percent in (0..=75).step_by(3) {
        let grid = Grid::new(rng.u32(300..700), rng.u32(300..700), |_| {
            rng.u32(..100) >= percent
        });
        let board = grid.board();
        let from = open_square(&mut rng, &board);
        panel.check(&grid, from, (0..20).map(|_| open_square(&mut rng, &board)));
    }
}

#[test]
#[ignore = "long"]
fn winding_lanes_longer_than_65535_jumps() {
    let side = 903;
    let lane = winding_lane(side);
    let turned = Grid::new(side, side, |at| {
        lane.open[lane.index(Square::new(at.y, at.x))]
    });
    let (from, to) = (Square::new(0, 0), Square::new(side - 1, side - 1));
    let mut panel = Panel::knight();
    for grid in [lane, turned] {
        assert!(grid.knight_distance(from, to) > Some(65_535));
        panel.check(&grid, from, [to]);
    }
}

#[test]
fn a_square_off_the_map_is_an_error() {
    let board = Board::new(4, 3).unwrap();
    for square in [
        Square::new(4, 0),
        Square::new(0, 3),
        Square::new(u32::MAX, u32::MAX),
    ] {
        let error = Error::OffMap {
            square,
            columns: 4,
            rows: 3,
        };
        assert_eq!(
            Searcher::new().distance(&board, Square::new(0, 0), square),
            Err(error)
        );
    }
}

#[test]
fn the_endless_board_is_a_large_one_without_its_edges() {
    let (grid, centre) = (Grid::new(221, 221, |_| true), Square::new(110, 110));
    let distances = grid.distances(&KNIGHT, &[centre]);
    for at in grid
        .squares()
        .filter(|at| at.x.abs_diff(110).max(at.y.abs_diff(110)) <= 100)
    {
        let offset = (i64::from(at.x) - 110, i64::from(at.y) - 110);
        assert_eq!(
            Some(endless_distance((0, 0), offset)),
            distances[grid.index(at)].map(u64::from)
        );
    }
    let far = 10i64.pow(18);
    assert_eq!(
        endless_distance((-far, -far), (far, far)),
        1_333_333_333_333_333_334
    );
    assert_eq!(
        endless_distance((far, 0), (-far, 0)),
        1_000_000_000_000_000_000
    );
    assert_eq!(
        endless_distance((i64::MIN, i64::MAX), (i64::MAX, i64::MIN)),
        u64::MAX / 3 * 2
    );
}
