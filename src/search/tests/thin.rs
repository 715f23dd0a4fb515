//! Crawls: on their own, and as floods hand questions to them and take them back.

use fastrand::Rng;

use super::random::open_square;
use super::{Grid, cast, winding_lane};
use crate::search::flood::orders::{Outcome, Recall};
use crate::search::plan;
use crate::search::side::Side;
use crate::{Piece, Searcher, Square};

#[test]
fn a_crawl_is_right_whether_or_not_the_fronts_are_thin() {
    let (mut rng, mut answers) = (Rng::with_seed(13), [0; 2]);
    let mut panels = cast::all();
    panels.extend((0..40).map(|_| cast::random(&mut rng, 5)));
    for mut panel in panels {
        // Some sizes share a width or an area with the last, whose cells are then reused.
        for (columns, rows) in [(96, 64), (96, 50), (64, 96), (63, 96), (5, 1000), (700, 9)] {
            let percent = rng.u32(..55);
            let grid = Grid::new(columns, rows, |_| rng.u32(..100) >= percent);
            let board = grid.board();
            let [from, to] = [(); 2]
                .map(|()| Vec::from_iter((0..rng.u8(1..4)).map(|_| open_square(&mut rng, &board))));
            let distances = grid.distances(&panel.jumps, &from);
            let jumps = to.iter().filter_map(|&goal| distances[grid.index(goal)]).min();
            for searcher in &mut panel.searchers {
                let question = searcher.question(&board, [&from, &to]).unwrap();
                let (crawl, isa) = (&mut searcher.flood.crawl, searcher.flood.isa);
                if crawl.start(question).unwrap().is_some() {
                    let outcome = crawl.run(isa, question, &mut 0).expect("no front here is wide");
                    assert_eq!(outcome.jumps(), jumps, "{board:?} {from:?} {to:?}");
                    answers[usize::from(jumps.is_some())] += 1;
                }
            }
        }
    }
    assert!(answers.iter().all(|&count| count > 40), "{answers:?}");
}

/// Each end has a lane to go before the large room in the middle, which a wall may cut in two.
fn lanes_and_a_room(side: u32, has_wall: bool) -> Grid {
    Grid::new(side, side, |at| {
        let in_lane = |y: u32| y < 3 || y < 8 && at.x >= side - 3;
        let is_wall = has_wall && at.y.abs_diff(side / 2) < 3;
        let y = at.y.min(side - 1 - at.y);
        in_lane(y) || y >= 8 && !is_wall
    })
}

#[test]
fn lanes_that_lead_to_a_room() {
    let mut rng = Rng::with_seed(14);
    for (side, has_wall) in [(150, false), (150, true), (1000, false)] {
        let grid = lanes_and_a_room(side, has_wall);
        let inside = open_square(&mut rng, &grid.board());
        for mut panel in cast::all() {
            panel.check(&grid, Square::new(0, 0), [Square::new(1, side - 1), inside]);
        }
    }
}

#[test]
fn a_flood_gives_up_in_a_lane_and_not_on_open_ground() {
    let (start, goal) = (Square::new(0, 0), Square::new(0, 147));
    let lane = winding_lane(150);
    for piece in [Piece::king(), Piece::xiangqi_horse()] {
        for (grid, is_thin) in [(&lane, true), (&Grid::new(150, 150, |_| true), false)] {
            let (board, mut searcher) = (grid.board(), Searcher::for_piece(piece.clone()));
            let question = searcher.question(&board, [start.as_ref(), goal.as_ref()]).unwrap();
            let flood = &mut searcher.flood;
            let outcome = plan::shortest(flood, question, Recall::Nothing).unwrap().outcome;
            let Outcome::Met { levels } = outcome else { panic!("there is a route") };
            assert_eq!(
                flood.level(Side::Forward) + flood.level(Side::Backward)
                    < levels.0.iter().sum::<u32>() / 10,
                is_thin
            );
        }
    }
}
