//! The choice among equally short routes.

use fastrand::Rng;

use super::random::any_square;
use crate::{Board, Piece, Route, Searcher, Square};

/// The farthest that a route gets from the stretch of line between its ends.
fn stray(route: &Route) -> f64 {
    let points = Vec::from_iter(route.iter().map(|at| (f64::from(at.x), f64::from(at.y))));
    let ((x, y), (to_x, to_y)) = (points[0], points[points.len() - 1]);
    let (dx, dy) = (to_x - x, to_y - y);
    let gap = |&(at_x, at_y): &(f64, f64)| {
        let along =
            (((at_x - x) * dx + (at_y - y) * dy) / (dx * dx + dy * dy).max(1.0)).clamp(0.0, 1.0);
        (x + along * dx - at_x).hypot(y + along * dy - at_y)
    };
    points.iter().map(gap).fold(0.0, f64::max)
}

#[test]
fn on_an_empty_board_a_route_strays_at_most_three_squares() {
    let mut rng = Rng::with_seed(12);
    for piece in [
        Piece::knight(),
        Piece::king(),
        Piece::xiangqi_horse(),
        Piece::shogi_knight(),
    ] {
        let mut searcher = Searcher::for_piece(piece);
        for (side, pairs) in [(8, 2000), (20, 2000), (70, 1000), (400, 300), (3000, 20)] {
            let board = Board::new(side, side).unwrap();
            for _ in 0..pairs {
                let [from, to] = [(); 2].map(|()| any_square(&mut rng, &board));
                let Some(route) = searcher.route(&board, from, to).unwrap() else {
                    continue;
                };
                assert!(stray(&route) <= 3.0, "{searcher:?} on {side}: {route:?}");
            }
        }
    }
}

#[test]
fn a_route_along_a_field_or_of_a_piece_with_many_jumps_keeps_near_the_line_too() {
    let (mut rng, board) = (Rng::with_seed(13), Board::new(300, 300).unwrap());
    let centaur = Piece::knight().combined_with(&Piece::king());
    for piece in [Piece::knight(), Piece::king(), centaur] {
        let mut searcher = Searcher::for_piece(piece);
        for _ in 0..100 {
            let [from, to] = [(); 2].map(|()| any_square(&mut rng, &board));
            let route = searcher.route(&board, from, to).unwrap().unwrap();
            let stepped = searcher
                .field_to(&board, to, None)
                .unwrap()
                .route(&board, from);
            // Steps do not remember where they set out, so they may stray a little more.
            assert!(
                stray(&route) <= 3.0 && stray(&stepped.unwrap().unwrap()) <= 4.0,
                "{route:?}"
            );
        }
    }
}

#[test]
fn a_king_keeps_to_its_row_from_any_ends_and_along_a_field() {
    let board = Board::new(10, 30).unwrap();
    let [from, to, far] = [(0, 4), (9, 4), (9, 29)].map(Square::from);
    let mut king = Searcher::for_piece(Piece::king());
    let routes = [
        king.route(&board, from, to),
        king.route(&board, from, [far, to]),
        king.route_towards(&board, from, to),
        king.field_to(&board, to, None).unwrap().route(&board, from),
    ];
    for route in routes {
        assert!(route.unwrap().unwrap().iter().all(|at| at.y == 4));
    }
}
