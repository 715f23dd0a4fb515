mod walls;

use std::fmt;

use self::walls::Walls;
use super::flood::{Outcome, Recall};
use super::searcher::Searcher;
use super::strategy;
use crate::board::{Board, Error, Square};

/// A region that takes less work than this to exhaust is cheaper to search again than to store.
const WORTH_REMEMBERING: u64 = 256;

/// Many distance queries on one board, from [`Searcher::batch`].
///
/// When a pair has no route, the batch remembers the walled-off region that it found,
/// and answers later pairs across that wall without a search. It borrows the board,
/// so what it remembers cannot go stale. For threads, make one batch each.
///
/// ```
/// use knightpath::{Board, Searcher, Square};
///
/// // a . .
/// // . c b
/// // . . .
/// let (a, b, c) = (Square::new(0, 0), Square::new(2, 1), Square::new(1, 1));
/// let board = Board::new(3, 3)?;
/// let mut searcher = Searcher::new();
/// let mut batch = searcher.batch(&board);
/// assert_eq!(batch.distance(a, b)?, Some(1));
/// assert_eq!(batch.distance(a, c)?, None);
/// # Ok::<(), knightpath::Error>(())
/// ```
pub struct Batch<'a> {
    searcher: &'a mut Searcher,
    board: &'a Board,
    walls: Walls,
}

impl Searcher {
    /// Starts a run of distance queries on a board that does not change meanwhile.
    pub fn batch<'a>(&'a mut self, board: &'a Board) -> Batch<'a> {
        Batch { searcher: self, board, walls: Walls::default() }
    }
}

impl Batch<'_> {
    /// The fewest jumps from `from` to `to`, or `None` if there is no route.
    ///
    /// # Errors
    ///
    /// As for [`Searcher`].
    pub fn distance(&mut self, from: Square, to: Square) -> Result<Option<u32>, Error> {
        let ends = [from.as_ref(), to.as_ref()];
        let question = self.searcher.question(self.board, ends)?;
        // An obstacle that counts as open may join two regions.
        let is_plain = self.board.is_open(from) && self.board.is_open(to);
        if is_plain && self.are_known_apart(from, to) {
            return Ok(None);
        }
        let answer = strategy::shortest(&mut self.searcher.flood, question, Recall::Nothing)?;
        if let Outcome::Exhausted { side, work: WORTH_REMEMBERING.. } = answer.outcome {
            // A crawl may have found the region, so it is flooded. Forgetting it only costs time.
            let flood = &mut self.searcher.flood;
            let _ = strategy::spread(flood, question, side, u32::MAX, Recall::Nothing)
                .and_then(|()| self.walls.remember(flood, side));
        }
        Ok(answer.outcome.jumps())
    }

    pub(super) fn are_known_apart(&self, from: Square, to: Square) -> bool {
        self.walls.part(from, to)
    }
}

impl fmt::Debug for Batch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch").field("board", self.board).finish_non_exhaustive()
    }
}
