use std::fmt;

use super::wave::patch::{Place, Rows, has, insert_all, patch_count};
use super::{Answer, Searcher};
use crate::board::{Board, Square};
use crate::board::{Error, memory};

/// A region that takes fewer tile visits than this to exhaust is cheaper to search again than to store.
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
    /// Each square's region number, one binary digit to a layer, so a few regions cost
    /// a few bits a square. Region 0 is all that has not been explored.
    digits: Vec<Vec<Rows>>,
    regions: u32,
}

impl<'a> Batch<'a> {
    pub(super) fn new(searcher: &'a mut Searcher, board: &'a Board) -> Self {
        Self { searcher, board, digits: Vec::new(), regions: 0 }
    }

    /// The fewest jumps from `from` to `to`, or `None` if there is no route.
    ///
    /// # Errors
    ///
    /// As for [`Searcher`].
    pub fn distance(&mut self, from: Square, to: Square) -> Result<Option<u32>, Error> {
        self.board.check(from)?;
        self.board.check(to)?;
        if self.are_known_apart(from, to) {
            return Ok(None);
        }
        match self.searcher.search(self.board, [&[from], &[to]], false)? {
            Answer::Found { jumps, .. } => return Ok(Some(jumps)),
            Answer::Separated { smaller, work } if work >= WORTH_REMEMBERING => {
                if self.remember([from, to][smaller]).is_err() {
                    // A half-numbered region would give wrong answers; forgetting only costs time.
                    (self.digits, self.regions) = (Vec::new(), 0);
                }
            }
            Answer::Separated { .. } => {}
        }
        Ok(None)
    }

    pub(super) fn are_known_apart(&self, from: Square, to: Square) -> bool {
        let digit =
            |layer: &[Rows], square| has(&layer[Place::of(square).index(self.board)], square);
        self.digits.iter().any(|layer| digit(layer, from) != digit(layer, to))
    }

    fn remember(&mut self, inside: Square) -> Result<(), Error> {
        self.regions += 1;
        if self.regions.is_power_of_two() {
            self.digits.push(memory::zeroed(patch_count(self.board))?);
        }
        self.searcher.spread(self.board, &[inside], u32::MAX, |patch, _| {
            for (digit, layer) in self.digits.iter_mut().enumerate() {
                if self.regions >> digit & 1 != 0 {
                    insert_all(&mut layer[patch.place.index(self.board)], &patch.rows);
                }
            }
            Ok(())
        })
    }
}

impl fmt::Debug for Batch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch").field("board", self.board).finish_non_exhaustive()
    }
}
