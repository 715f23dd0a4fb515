//! Units that are obstacles to each other, and searches with open ends.

use fastrand::Rng;

use super::random::any_square;
use super::{Grid, cast};
use crate::{Board, Piece, Searcher, Square};

/// Whether the piece may make the move, if need be by taking the unit that it lands on.
fn is_legal(piece: &Piece, board: &Board, [from, to]: [Square; 2], prey: &[Square]) -> bool {
    let mut board = board.clone();
    if prey.contains(&to) {
        board.set_obstacle(to, false).unwrap();
    }
    piece.moves(&board, from).any(|legal| legal == to)
}

fn walk(board: &mut Board, [from, to]: [Square; 2]) {
    board
        .set_obstacle(from, false)
        .and_then(|()| board.set_obstacle(to, true))
        .unwrap();
}

#[test]
fn a_horse_does_not_jump_through_its_prey() {
    let (horse, prey) = (Square::new(3, 3), Square::new(4, 3));
    let board = Board::from_fn(8, 8, |at| at == horse || at == prey).unwrap();
    let mut searcher = Searcher::for_piece(Piece::xiangqi_horse()).with_open_ends(true);
    let field = searcher.field_to(&board, prey, None).unwrap();
    let routes = searcher.routes(&board, horse, prey).unwrap();
    for to in routes
        .iter()
        .map(|route| route.squares()[1])
        .chain(field.next_step(&board, horse))
    {
        assert!(to.x < 5, "{to}");
    }
    assert_eq!(routes.jumps(), Some(3));
}

#[test]
fn every_move_of_a_chase_is_legal_when_it_is_made() {
    let (mut rng, mut moves) = (Rng::with_seed(11), 0);
    for game in 0..300 {
        let panel = if game % 2 == 0 {
            cast::all().swap_remove(5 + game % 3)
        } else {
            cast::random(&mut rng, 3)
        };
        let mut searcher = panel.searchers[0].clone().with_open_ends(true);
        let piece = searcher.piece().clone();
        let mut board = Grid::new(rng.u32(4..14), rng.u32(4..14), |_| rng.u8(..10) > 0).board();
        let mut units = Vec::from_iter((0..rng.u8(2..8)).map(|_| any_square(&mut rng, &board)));
        units.sort();
        units.dedup();
        rng.shuffle(&mut units);
        units
            .iter()
            .for_each(|&unit| board.set_obstacle(unit, true).unwrap());
        let some = units.len().div_ceil(3);
        let (prey, chasers) = units.split_at_mut(some);
        for nth in (0..chasers.len()).cycle().take(12) {
            let field = searcher.field_to(&board, &*prey, None).unwrap();
            let mut routes = Vec::from_iter(
                searcher
                    .routes(&board, &*chasers, &*prey)
                    .unwrap()
                    .iter()
                    .take(4),
            );
            routes.extend(searcher.route(&board, chasers[nth], &*prey).unwrap());
            routes.extend(
                searcher
                    .route_towards(&board, chasers[nth], prey[0])
                    .unwrap(),
            );
            routes.extend(field.route(&board, chasers[nth]).unwrap());
            routes.extend(
                searcher
                    .field(&board, chasers[nth], None)
                    .unwrap()
                    .route(&board, prey[0])
                    .unwrap(),
            );
            for route in routes {
                let mut board = board.clone();
                for jump in route.squares().windows(2).map(|two| [two[0], two[1]]) {
                    assert!(
                        is_legal(&piece, &board, jump, prey),
                        "game {game}: {jump:?} on\n{board}"
                    );
                    walk(&mut board, jump);
                    moves += 1;
                }
            }
            let Some(to) = field.next_step(&board, chasers[nth]) else {
                continue;
            };
            assert!(
                is_legal(&piece, &board, [chasers[nth], to], prey),
                "game {game}"
            );
            if !prey.contains(&to) {
                walk(&mut board, [std::mem::replace(&mut chasers[nth], to), to]);
            }
        }
    }
    assert!(moves > 10_000, "{moves}");
}

/// A search of the ends for each leg would take minutes.
#[test]
fn routes_are_counted_between_very_many_units() {
    let board = Board::from_fn(3, 100_000, |at| at.x != 1).unwrap();
    let [starts, goals] =
        [0, 2].map(|x| Vec::from_iter((0..board.rows()).map(|y| Square::new(x, y))));
    let mut horse = Searcher::for_piece(Piece::xiangqi_horse()).with_open_ends(true);
    assert_eq!(
        horse.count(&board, starts, goals).unwrap().to_u128(),
        Some(2 * 99_999)
    );
}
