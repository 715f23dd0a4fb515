use std::fmt;

use super::flood::{Outcome, Recall};
use super::question::Question;
use super::rules::{BACKWARD, FORWARD};
use super::searcher::Searcher;
use super::strategy;
use super::tiling::{Tiling, set_bits};
use crate::board::memory::{self, Tiles};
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
    tiling: Tiling,
    /// What the piece cannot leave, and what it cannot enter.
    regions: [Regions; 2],
}

/// Regions that one side has exhausted, numbered from 1.
///
/// Each layer holds the regions whose number has one binary digit set, so many regions cost a few
/// bits a square. No jump of that side leaves a region, so none leaves a layer, even where they overlap.
#[derive(Default)]
struct Regions {
    layers: Vec<Tiles>,
    count: u32,
}

impl Searcher {
    /// Starts a run of distance queries on a board that does not change meanwhile.
    pub fn batch<'a>(&'a mut self, board: &'a Board) -> Batch<'a> {
        Batch { searcher: self, board, tiling: Tiling::default(), regions: Default::default() }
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
            // Forgetting only costs time.
            let _ = self.remember(question, side);
        }
        Ok(answer.outcome.jumps())
    }

    pub(super) fn are_known_apart(&self, from: Square, to: Square) -> bool {
        let is_reversible = self.searcher.flood.rules.is_reversible;
        [(FORWARD, [from, to]), (BACKWARD, [to, from])].into_iter().any(|(side, ends)| {
            self.regions[side].layers.iter().any(|layer| {
                let [near, far] = ends.map(|end| self.tiling.address(end).is_set(layer.planes()));
                near != far && (near || is_reversible)
            })
        })
    }

    /// Keeps all that one side of a question can reach. That takes a flood, as a crawl may have found it.
    fn remember(&mut self, question: Question<'_>, side: usize) -> Result<(), Error> {
        let flood = &mut self.searcher.flood;
        strategy::spread(flood, question, side, u32::MAX, Recall::Nothing)?;
        self.tiling = flood.tiling();
        let regions = &mut self.regions[if flood.rules.is_reversible { FORWARD } else { side }];
        if (regions.count + 1).is_power_of_two() {
            memory::push(&mut regions.layers, Tiles::zeroed(self.tiling.tiles())?)?;
        }
        regions.count += 1;
        for digit in set_bits(regions.count) {
            let layer = regions.layers[digit as usize].planes_mut();
            for (plane, seen) in flood.seen(side) {
                layer[plane].iter_mut().zip(seen).for_each(|(word, more)| *word |= more);
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Batch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch").field("board", self.board).finish_non_exhaustive()
    }
}
