//! The tuned path: a knight between two squares.
//!
//! A distant goal takes two floods. The first keeps to a corridor along the
//! straight line, at a cost that follows the distance and not the area. What it
//! finds is a route, though perhaps not the shortest. The second looks only for a
//! shorter one: it skips the tiles that lie too far off, and stops as soon as its
//! two fronts are too far apart. On open ground that is after a few levels, or none.
//! If the corridor is cut, the second flood goes everywhere.

mod flood;
mod kernel;
mod octagon;
mod scope;
mod turn;

use fearless_simd::{Level, dispatch};

use self::flood::Flood;
use self::octagon::Octagon;
use self::scope::Scope;
use super::{Answer, Outcome};
use crate::board::Error;
use crate::board::{Board, Route, Square};

/// Below this many jumps a corridor is hardly narrower than the whole flood.
const CORRIDOR_FROM: u32 = 96;

#[derive(Default)]
pub(super) struct Knight {
    flood: Flood,
}

impl Knight {
    pub(super) fn search(
        &mut self,
        simd: Level,
        board: &Board,
        ends: [Square; 2],
        want_route: bool,
    ) -> Result<Answer, Error> {
        // First, so that even a trivial question warms a searcher up.
        self.flood.reserve(board.layout(), want_route)?;
        if let Some(smaller) = ends.iter().position(|&end| !board.is_open(end)) {
            return Ok(Answer::Separated { smaller, work: 0 });
        } else if ends[0] == ends[1] {
            return Ok(Answer::Found {
                jumps: 0,
                route: want_route.then(|| Route::new(vec![ends[0]])),
            });
        }
        let mut flood = |scope: Scope| -> Result<Answer, Error> {
            self.flood.reset(want_route);
            let outcome: Outcome =
                dispatch!(simd, simd => self.flood.run(simd, board, ends, scope));
            outcome.answer(want_route, |at, levels| self.flood.route(board, at, levels))
        };
        let least = Octagon::of_square(ends[0]).jumps_to(Octagon::of_square(ends[1]));
        if least < CORRIDOR_FROM {
            return flood(Scope::Everywhere);
        }
        // All routes between two squares have the same parity, so a shorter one saves two jumps.
        match flood(Scope::Corridor(ends[0], ends[1]))? {
            Answer::Separated { .. } => flood(Scope::Everywhere),
            known @ Answer::Found { jumps, .. } if jumps - 2 < least => Ok(known),
            known @ Answer::Found { jumps, .. } => match flood(Scope::AtMost(jumps - 2))? {
                Answer::Separated { .. } => Ok(known),
                shorter => Ok(shorter),
            },
        }
    }
}
