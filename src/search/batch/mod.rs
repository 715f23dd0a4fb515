//! Many distances on one board: what one search can save the next.

mod groups;
mod shared;
mod table;
mod walls;

use std::fmt;

use self::groups::{Pair, end_of};
use self::shared::{Memory, Origin, flood_work};
use self::walls::Walls;
use super::flood::Keep;
use super::question::Outcome;
use super::searcher::Searcher;
use super::side::Side;
use crate::board::{Board, Error, Square, memory};

/// A region that takes less work than this to exhaust is cheaper to search again than to store.
const WORTH_REMEMBERING: u64 = 256;
/// What a search costs besides its floods, in planes visited.
const PAIR_WORK: u64 = 24;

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
    memory: Memory<'a>,
    streak: Streak,
    /// How many pairs a tiny board has been asked, and the answer to each of its pairs once that
    /// pays.
    asked: u64,
    every_pair: Vec<u32>,
    pub(super) walls: Walls,
    /// Whether the last search took the queue, as the next then probably should.
    was_thin: bool,
    /// How many pairs have had a search of their own.
    pub(super) searches: u64,
}

/// The latest calls of `distance`, each of which had an end of the one before.
#[derive(Default)]
struct Streak {
    last: Option<Pair>,
    /// What their own searches have cost: the last of them, all, and all when a flood was last
    /// tried.
    last_work: u64,
    work: u64,
    tried_at: u64,
}

impl Searcher {
    /// Starts a run of distance queries on a board that does not change meanwhile.
    pub fn batch<'a>(&'a mut self, board: &'a Board) -> Batch<'a> {
        Batch {
            memory: Memory::new(self, board),
            streak: Streak::default(),
            walls: Walls::default(),
            was_thin: false,
            searches: 0,
            asked: 0,
            every_pair: Vec::new(),
        }
    }
}

impl Batch<'_> {
    /// The fewest jumps from `from` to `to`, or `None` if there is no route.
    ///
    /// Calls in a row that keep one end come to share a search. If you have all the pairs at
    /// hand, [`distances`](Self::distances) is faster.
    ///
    /// # Errors
    ///
    /// As for [`Searcher`].
    pub fn distance(&mut self, from: Square, to: Square) -> Result<Option<u32>, Error> {
        let (pair, board, streak) = ((from, to), self.memory.board, &mut self.streak);
        board.check(from).and(board.check(to))?;
        let last = streak.last.replace(pair);
        let origins = Side::BOTH.map(|side| (side, end_of(pair, side)));
        let repeats = |&(side, end): &Origin| last.is_some_and(|last| end_of(last, side) == end);
        let held = origins
            .into_iter()
            .find(|&origin| self.memory.holds(origin));
        let has_earned =
            streak.work >= flood_work(board, from.span_to(to)).max(2 * streak.tried_at);
        match held.or(origins.into_iter().find(repeats)) {
            None => {
                *streak = Streak {
                    last: Some(pair),
                    ..Streak::default()
                }
            }
            Some(origin) if held.is_some() || has_earned => {
                let budget = if held.is_some() {
                    streak.last_work
                } else {
                    streak.work
                };
                streak.tried_at = streak.work;
                let far = end_of(pair, origin.0.other());
                if let Some(jumps) = self.memory.share(&origin, 1, budget)?.read(far, 1)? {
                    return Ok(jumps);
                }
            }
            Some(_) => {}
        }
        let (jumps, work) = self.search(pair)?;
        self.streak.last_work = work;
        self.streak.work += work;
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
        memory::collect(Self::distances_in_threads(
            std::slice::from_mut(self),
            pairs,
            go_on,
        )?)
    }

    /// Gives a pair a search of its own. Returns its jumps, and what it cost.
    fn search(&mut self, pair: Pair) -> Result<(Option<u32>, u64), Error> {
        let (planner, question) = self.memory.ask(&pair)?;
        self.searches += 1;
        // An obstacle that counts as open may join two regions.
        if question.board.is_open(pair.0)
            && question.board.is_open(pair.1)
            && self.walls.part(pair.0, pair.1)
        {
            return Ok((None, PAIR_WORK));
        }
        let (before, queued) = (planner.work(), planner.queue_work());
        let outcome = planner.shortest(&question, Keep::Nothing)?.outcome;
        let work = PAIR_WORK + planner.work() - before;
        self.was_thin = planner.queue_work() > queued;
        if let Outcome::Exhausted {
            side,
            work: WORTH_REMEMBERING..,
        } = outcome
        {
            // Forgetting the region only costs time.
            let _ = self.walls.remember(&mut planner.flood, &question, side);
        }
        Ok((outcome.jumps(), work))
    }
}

impl fmt::Debug for Batch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("board", self.memory.board)
            .finish_non_exhaustive()
    }
}
