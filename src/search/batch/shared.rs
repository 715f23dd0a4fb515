//! One flood for all the pairs that share an end. It spreads only as far as they ask.

use super::groups::Pair;
use crate::board::layout::TILE;
use crate::board::{Board, Error, Field, Square, memory};
use crate::search::flood::{Flood, Keep};
use crate::search::plan::Planner;
use crate::search::question::{Question, one_side};
use crate::search::searcher::Searcher;
use crate::search::side::Side;

/// About what a flood that keeps its levels costs, in planes visited: to start, and for each tile.
const START_WORK: u64 = 128;
const TILE_WORK: u64 = 48;
/// Numbers are quicker to read than layers of bits. That pays for a field if there is a pair for
/// each so many squares of the board, and the field stays in the cache.
const SQUARES_PER_PAIR: u64 = 2;
const MAX_FIELD_SQUARES: u64 = 1 << 17;

/// The end that some pairs share, with its side.
pub(super) type Origin = (Side, Square);

/// A batch's searcher, and the shared flood that its memory may hold. Any other search needs
/// [`ask`](Self::ask), which forgets that flood, so it cannot be read once it is overwritten.
pub(super) struct Memory<'a> {
    searcher: &'a mut Searcher,
    pub(super) board: &'a Board,
    kept: Option<Kept>,
}

struct Kept {
    origin: Origin,
    /// How many pairs have shared it, and what they would have cost apart.
    pairs: u64,
    budget: u64,
    /// All the levels as numbers, once the pairs are so many that this is quicker.
    field: Option<Field>,
}

pub(super) struct SharedFlood<'a> {
    flood: &'a mut Flood,
    question: Question<'a>,
    kept: &'a Kept,
}

/// About the work of a shared flood that reaches so many squares from its end.
pub(super) fn flood_work(board: &Board, radius: u32) -> u64 {
    let tiles = |side: u32| u64::from(side.min(radius.saturating_mul(2)) / TILE as u32 + 1);
    START_WORK + TILE_WORK * tiles(board.columns()) * tiles(board.rows())
}

impl<'a> Memory<'a> {
    pub(super) fn new(searcher: &'a mut Searcher, board: &'a Board) -> Self {
        Self {
            searcher,
            board,
            kept: None,
        }
    }

    pub(super) fn ask<'q>(
        &'q mut self,
        pair: &'q Pair,
    ) -> Result<(&'q mut Planner, Question<'q>), Error> {
        self.kept = None;
        self.searcher
            .ask(self.board, [pair.0.as_ref(), pair.1.as_ref()])
    }

    /// Whether the two give the same answers.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let kind = |memory: &Self| {
            (
                memory.searcher.piece().clone(),
                memory.searcher.has_open_ends,
            )
        };
        std::ptr::eq(self.board, other.board) && kind(self) == kind(other)
    }

    pub(super) fn holds(&self, origin: Origin) -> bool {
        self.kept.as_ref().is_some_and(|kept| kept.origin == origin)
    }

    /// Whether the flood from an end is thin. Finding that out takes at most `budget`, and is the
    /// start of that flood.
    pub(super) fn begins_thin(&mut self, origin: &Origin, budget: u64) -> Result<bool, Error> {
        self.share(origin, 0, 0)?;
        let ends = one_side(origin.0, origin.1.as_ref());
        let (planner, question) = self.searcher.ask(self.board, ends)?;
        planner.begins_thin(&question, budget)
    }

    /// The jumps between an end and each of some open squares, from one search with the queue.
    /// `None` if its front grows wide. A kept flood is left as it is.
    pub(super) fn by_queue(
        &mut self,
        origin: &Origin,
        squares: &[Square],
    ) -> Result<Option<Vec<Option<u32>>>, Error> {
        let ends = one_side(origin.0, origin.1.as_ref());
        let (planner, question) = self.searcher.ask(self.board, ends)?;
        let queue = planner.queue_to_each(&question, origin.0, squares);
        let levels = queue.map(|queue| squares.iter().map(|&square| queue.level_of(square)));
        levels.map(memory::collect).transpose()
    }

    /// The flood from an end, for so many more pairs whose searches would take `budget`.
    pub(super) fn share<'q>(
        &'q mut self,
        origin: &'q Origin,
        pairs: u64,
        budget: u64,
    ) -> Result<SharedFlood<'q>, Error> {
        let (board, side, end) = (self.board, origin.0, &origin.1);
        let (planner, question) = self.searcher.ask(board, one_side(side, end.as_ref()))?;
        let mut kept = match self.kept.take().filter(|kept| kept.origin == *origin) {
            Some(kept) => kept,
            None => {
                planner.flood.prepare(&question)?;
                planner
                    .flood
                    .start_from(&question, side, u32::MAX, Keep::Levels)?;
                Kept {
                    origin: *origin,
                    pairs: 0,
                    budget: 0,
                    field: None,
                }
            }
        };
        kept.pairs += pairs;
        kept.budget += budget;
        if kept.field.is_none()
            && board.squares() <= MAX_FIELD_SQUARES.min(kept.pairs * SQUARES_PER_PAIR)
        {
            let field = kept
                .field
                .insert(Field::new(question.rules.pieces[side].clone(), false));
            planner.field(&question, side, u32::MAX, field)?;
        }
        Ok(SharedFlood {
            flood: &mut planner.flood,
            question,
            kept: self.kept.insert(kept),
        })
    }
}

impl SharedFlood<'_> {
    /// The jumps between the shared end and `far`, or `None` if the pair needs a search of its own.
    /// `waiting` is how many pairs are yet to be read, with this one.
    #[inline(always)]
    pub(super) fn read(&mut self, far: Square, waiting: u64) -> Result<Option<Option<u32>>, Error> {
        self.level_of(far).map_or_else(
            || self.read_unseen(far, waiting),
            |level| Ok(Some(Some(level))),
        )
    }

    #[inline(always)]
    fn level_of(&self, square: Square) -> Option<u32> {
        match &self.kept.field {
            Some(field) => field.get(square),
            None => self.flood.level_of(self.kept.origin.0, square),
        }
    }

    #[inline(never)]
    fn read_unseen(&mut self, far: Square, waiting: u64) -> Result<Option<Option<u32>>, Error> {
        let (
            question,
            Kept {
                origin: (side, end),
                budget,
                ..
            },
        ) = (&self.question, self.kept);
        let is_open = question.board.is_open(far);
        if !is_open && !question.has_open_ends {
            return Ok(Some(None));
        } else if !is_open && *side == Side::Backward && question.rules.has_legs {
            // Leaving its start would clear a leg for the piece, which this flood knows nothing of.
            return Ok(None);
        }
        let is_in_reach = flood_work(question.board, end.span_to(far)) <= 4 * budget;
        let mut is_complete = self.kept.field.is_some();
        loop {
            let jumps = if is_open {
                self.level_of(far)
            } else {
                self.onto_obstacle(far)
            };
            let work = self.flood.work();
            if jumps.is_some() || is_complete {
                return Ok(Some(jumps));
            }
            // A search for a square that is still unseen would take at least a plane for each
            // level.
            let may_spread =
                is_in_reach && work < (waiting * u64::from(self.flood.level(*side))).max(*budget);
            let more = if may_spread { work / 4 + TILE_WORK } else { 0 };
            is_complete = self.flood.advance(question, work + more)?.is_some();
            if !may_spread && !is_complete {
                return Ok(None);
            }
        }
    }

    /// The flood enters no obstacle, so an open end is one jump beyond its nearest neighbour.
    /// Levels are added whole, so the nearest is seen if any is.
    fn onto_obstacle(&self, far: Square) -> Option<u32> {
        let (question, side) = (&self.question, self.kept.origin.0);
        let around =
            question.rules.pieces[side.other()].landings(far, |leg| question.is_clear(leg));
        let on_board = around.filter(|&square| question.board.contains(square));
        on_board
            .filter_map(|square| self.level_of(square))
            .min()
            .map(|level| level + 1)
    }
}
