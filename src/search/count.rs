//! All shortest routes at once, by walking back from the goals level by level.
//!
//! Only squares on a shortest route are met, and only two levels are held at a
//! time, so big numbers exist for the frontier alone.

use std::fmt;

use num_bigint::BigUint;

use super::tally::Tally;
use super::wave::Wave;
use crate::board::error::out_of_memory;
use crate::board::{Board, Square};
use crate::board::{Error, memory};

/// The number of shortest routes, however large. `Display` prints it in decimal.
///
/// ```
/// use knightpath::{Board, Searcher, Square};
///
/// // K . . .
/// // . . a .     one route by a,
/// // . b . .     one by b
/// // . . . H
/// let board = Board::new(4, 4)?;
/// let count = Searcher::new().count(&board, Square::new(0, 0), Square::new(3, 3))?;
/// assert_eq!((count.jumps(), count.to_u128()), (Some(2), Some(2)));
/// assert_eq!(count.to_string(), "2");
/// # Ok::<(), knightpath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RouteCount {
    jumps: Option<u32>,
    routes: BigUint,
}

impl RouteCount {
    pub(super) fn none() -> Self {
        Self { jumps: None, routes: BigUint::ZERO }
    }

    /// The length of each route counted, or `None` if the count is 0.
    pub fn jumps(&self) -> Option<u32> {
        self.jumps
    }

    /// The count, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.routes).ok()
    }
}

impl fmt::Display for RouteCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.routes.fmt(f)
    }
}

/// A wave that kept its levels and stopped at the nearest goals.
pub(super) struct WayBack<'a> {
    pub(super) board: &'a Board,
    pub(super) wave: &'a Wave,
    pub(super) jumps: &'a [(i32, i32)],
    pub(super) goals: &'a [Square],
}

/// A jump between two levels: the nearer square, and the farther one's position in its level.
type Link = (Square, usize);

impl WayBack<'_> {
    pub(super) fn count_routes(&self) -> Result<RouteCount, Error> {
        let goals = self.nearest_goals()?;
        let (mut counts, mut nearer) = (Tally::ones(goals.len())?, Tally::default());
        self.walk(goals, |links| {
            nearer.clear_for_sums_of(&counts);
            for group in links.chunk_by(|a, b| a.0 == b.0) {
                nearer.push_sum(&counts, group.iter().map(|&(_, from)| from))?;
            }
            std::mem::swap(&mut counts, &mut nearer);
            Ok(())
        })?;
        Ok(RouteCount { jumps: Some(self.wave.level()), routes: counts.total() })
    }

    pub(super) fn route_squares(&self) -> Result<Vec<Square>, Error> {
        let mut squares = self.nearest_goals()?;
        self.walk(self.nearest_goals()?, |links| push_squares(&mut squares, links))?;
        squares.sort_unstable_by_key(|square| (square.y, square.x));
        Ok(squares)
    }

    fn nearest_goals(&self) -> Result<Vec<Square>, Error> {
        let mut goals = Vec::new();
        goals.try_reserve_exact(self.goals.len()).map_err(out_of_memory)?;
        goals.extend(
            self.goals
                .iter()
                .filter(|&&goal| self.wave.saw_at(self.board, goal, self.wave.level())),
        );
        goals.sort_unstable();
        goals.dedup();
        Ok(goals)
    }

    /// Shows `visit` the links into each level, from the goals back to the starts, sorted by square.
    fn walk(
        &self,
        mut squares: Vec<Square>,
        mut visit: impl FnMut(&[Link]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut links = Vec::new();
        for level in (0..self.wave.level()).rev() {
            links.clear();
            for &jump in self.jumps {
                for (position, square) in squares.iter().enumerate() {
                    if self.wave.saw_at(self.board, square.offset(jump), level) {
                        memory::push(&mut links, (square.offset(jump), position))?;
                    }
                }
            }
            // Each jump added a sorted run, which the stable sort merges.
            links.sort_by_key(|&(square, _)| square);
            visit(&links)?;
            squares.clear();
            push_squares(&mut squares, &links)?;
        }
        Ok(())
    }
}

fn push_squares(squares: &mut Vec<Square>, links: &[Link]) -> Result<(), Error> {
    links.chunk_by(|a, b| a.0 == b.0).try_for_each(|group| memory::push(squares, group[0].0))
}
