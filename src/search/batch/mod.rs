//! Many distances on one board: what one search can save the next.

mod answers;
mod groups;
mod shared;
mod table;
mod walls;

use std::fmt;

use self::answers::EveryPair;
use self::groups::end_of;
use self::shared::{Reading, Shared, flood_work};
use self::walls::Walls;
use super::flood::orders::{Outcome, Recall};
use super::plan;
use super::question::Question;
use super::searcher::Searcher;
use super::side::{BySide, Side};
use crate::board::{Board, Error, Square, memory};

/// A region that takes less work than this to exhaust is cheaper to search again than to store.
const WORTH_REMEMBERING: u64 = 256;
/// What a search costs besides its floods, in planes visited.
const PAIR_WORK: u64 = 24;

type Pair = (Square, Square);

/// Many distance queries on one board, from [`Searcher::batch`].
///
/// Pairs that have the same start, or the same goal, share one search where that is faster.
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
/// assert_eq!(batch.distances(&[(a, c), (b, a), (a, a)])?, [None, Some(1), Some(0)]);
/// # Ok::<(), knightpath::Error>(())
/// ```
pub struct Batch<'a> {
    searcher: &'a mut Searcher,
    board: &'a Board,
    walls: Walls,
    searched: Searched,
    /// For each side, the latest calls of `distance` that had one end there.
    streaks: BySide<Option<Streak>>,
    /// The last flood, if it was a shared one.
    shared: Option<Shared>,
    every_pair: EveryPair,
}

/// The pairs that had a search of their own.
#[derive(Default)]
struct Searched {
    pairs: u64,
    work: u64,
}

#[derive(Clone, Copy)]
struct Streak {
    end: Square,
    /// How far off its other ends have been, and what their searches have cost.
    radius: u32,
    work: u64,
    /// That cost when it last tried a flood. It tries again at twice as much.
    tried_at: u64,
}

impl Searched {
    fn mean_work(&self) -> u64 {
        self.work / self.pairs.max(1)
    }
}

impl Searcher {
    /// Starts a run of distance queries on a board that does not change meanwhile.
    pub fn batch<'a>(&'a mut self, board: &'a Board) -> Batch<'a> {
        let (walls, searched, streaks, shared, every_pair) = Default::default();
        Batch { searcher: self, board, walls, searched, streaks, shared, every_pair }
    }
}

impl<'a> Batch<'a> {
    /// The fewest jumps from `from` to `to`, or `None` if there is no route.
    ///
    /// Calls in a row that keep one end come to share a search. If you have all the pairs at
    /// hand, [`distances`](Self::distances) is faster.
    ///
    /// # Errors
    ///
    /// As for [`Searcher`].
    pub fn distance(&mut self, from: Square, to: Square) -> Result<Option<u32>, Error> {
        self.board.check(from).and(self.board.check(to))?;
        if let Reading::Known(jumps) = self.read_shared((from, to))? {
            return Ok(jumps);
        }
        let before = self.searched.work;
        let jumps = self.search((from, to))?;
        for (side, streak) in Side::BOTH.into_iter().zip(&mut self.streaks.0) {
            let end = end_of((from, to), side);
            let fresh = Streak { end, radius: 0, work: 0, tried_at: 0 };
            // Only a repeat counts, or any dear pair would look like a streak.
            *streak =
                Some(streak.filter(|streak| streak.end == end).map_or(fresh, |streak| Streak {
                    radius: streak.radius.max(from.span_to(to)),
                    work: streak.work + self.searched.work - before,
                    ..streak
                }));
        }
        Ok(jumps)
    }

    /// The [`distance`](Self::distance) of each pair of a start and a goal, in their order.
    ///
    /// Pairs that share an end share a search, wherever they are in the list. So a table of
    /// distances costs about one search for each of its rows or its columns, whichever are fewer.
    ///
    /// # Errors
    ///
    /// As for [`Searcher`], if any pair has one.
    pub fn distances(&mut self, pairs: &[(Square, Square)]) -> Result<Vec<Option<u32>>, Error> {
        let go_on = |_| Ok::<(), Error>(());
        memory::collect(Self::distances_in_threads(std::slice::from_mut(self), pairs, go_on)?)
    }

    /// Asks the flood of a streak that the pair goes on with, if that has earned one.
    fn read_shared(&mut self, pair: Pair) -> Result<Reading, Error> {
        let kept = self.shared.take().filter(|shared| shared.end == end_of(pair, shared.side));
        let shared = if kept.is_some() { kept } else { self.start_shared(pair)? };
        let Some(mut shared) = shared else { return Ok(Reading::Unknown) };
        let (side, end) = (shared.side, shared.end);
        let question = self.question_from(side, &end)?;
        let flood = &mut self.searcher.flood;
        shared.expect(flood, question, (1, self.searched.mean_work()))?;
        let reading = shared.read(flood, &question, end_of(pair, side.other()))?;
        self.shared = Some(shared);
        Ok(reading)
    }

    fn start_shared(&mut self, pair: Pair) -> Result<Option<Shared>, Error> {
        for side in Side::BOTH {
            if let Some(streak) = &mut self.streaks[side]
                && streak.end == end_of(pair, side)
                && streak.work >= flood_work(self.board, streak.radius).max(2 * streak.tried_at)
            {
                streak.tried_at = streak.work;
                let Streak { end, work, .. } = *streak;
                let question = self.question_from(side, &end)?;
                let mut shared = Shared::start(&mut self.searcher.flood, question, side)?;
                shared.expect(&mut self.searcher.flood, question, (0, work))?;
                return Ok(Some(shared));
            }
        }
        Ok(None)
    }

    /// A question with one end, on one side.
    fn question_from<'q>(&self, side: Side, end: &'q Square) -> Result<Question<'q>, Error>
    where
        'a: 'q,
    {
        Question::one_sided(self.board, side, end.as_ref(), self.searcher.has_open_ends)
    }

    /// Gives a pair a search of its own.
    fn search(&mut self, (from, to): Pair) -> Result<Option<u32>, Error> {
        let question = self.searcher.question(self.board, [from.as_ref(), to.as_ref()])?;
        self.searched.pairs += 1;
        self.searched.work += PAIR_WORK;
        // An obstacle that counts as open may join two regions.
        let is_plain = self.board.is_open(from) && self.board.is_open(to);
        if is_plain && self.are_known_apart(from, to) {
            return Ok(None);
        }
        self.shared = None;
        let flood = &mut self.searcher.flood;
        let before = flood.all_work;
        let outcome = plan::shortest(flood, question, Recall::Nothing)?.outcome;
        self.searched.work += flood.all_work - before;
        if let Outcome::Exhausted { side, work: WORTH_REMEMBERING.. } = outcome {
            // A crawl may have found the region, so it is flooded. Forgetting it only costs time.
            let _ = plan::spread(flood, question, side, u32::MAX, Recall::Nothing)
                .and_then(|()| self.walls.remember(flood, side));
        }
        Ok(outcome.jumps())
    }

    pub(super) fn are_known_apart(&self, from: Square, to: Square) -> bool {
        self.walls.part(from, to)
    }

    /// How many pairs have had a search of their own.
    #[cfg(test)]
    pub(super) fn searches(&self) -> u64 {
        self.searched.pairs
    }
}

impl fmt::Debug for Batch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch").field("board", self.board).finish_non_exhaustive()
    }
}
