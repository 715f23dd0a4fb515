//! One flood for all the pairs that share an end. It spreads only as far as they ask.

use crate::board::layout::TILE;
use crate::board::{Board, Error, Field, Square};
use crate::search::flood::Flood;
use crate::search::flood::orders::{Orders, Outcome, Recall};
use crate::search::question::Question;
use crate::search::side::Side;
use crate::search::{fill, plan};

/// About what a flood that keeps its levels costs, in planes visited: to start, and for each tile.
const START_WORK: u64 = 128;
const TILE_WORK: u64 = 48;
/// Numbers are quicker to read than layers of bits. That pays for a field if there is a pair for
/// each so many squares of the board, and the field stays in the cache.
const SQUARES_PER_READING: u64 = 2;
const LARGEST_FIELD: u64 = 1 << 17;

/// It is good until the searcher's flood is next used.
pub(super) struct Shared {
    /// The side whose end the pairs share.
    pub(super) side: Side,
    pub(super) end: Square,
    /// The work at which it stops spreading: what the pairs would have cost apart.
    allowance: u64,
    is_complete: bool,
    readings: u64,
    /// All the levels as numbers, once the pairs are so many that this is quicker.
    field: Option<Field>,
}

/// What a shared flood can say of one pair.
pub(super) enum Reading {
    Known(Option<u32>),
    /// The pair needs a search of its own.
    Unknown,
}

/// About the work of a shared flood that reaches so many squares from its end.
pub(super) fn flood_work(board: &Board, radius: u32) -> u64 {
    let tiles = |side: u32| u64::from(side.min(radius.saturating_mul(2)) / TILE as u32 + 1);
    START_WORK + TILE_WORK * tiles(board.columns()) * tiles(board.rows())
}

impl Shared {
    /// The question has the one end of `side`, and none of the other.
    pub(super) fn start(
        flood: &mut Flood,
        question: Question<'_>,
        side: Side,
    ) -> Result<Self, Error> {
        flood.start(question)?;
        plan::spread(flood, question, side, 0, Recall::Levels)?;
        let is_complete = question.usable(side).next().is_none();
        Ok(Self {
            side,
            end: question.ends[side][0],
            allowance: 0,
            is_complete,
            readings: 0,
            field: None,
        })
    }

    /// Makes ready for so many more pairs, whose searches would take `work`.
    pub(super) fn expect(
        &mut self,
        flood: &mut Flood,
        question: Question<'_>,
        (pairs, work): (u64, u64),
    ) -> Result<(), Error> {
        (self.readings, self.allowance) = (self.readings + pairs, self.allowance + work);
        let worth_a_field = (self.readings * SQUARES_PER_READING).min(LARGEST_FIELD);
        if self.field.is_none() && question.board.squares() <= worth_a_field {
            let mut field = Field::new(flood.rules.pieces[self.side].clone(), false);
            fill::field(flood, question, self.side, u32::MAX, &mut field)?;
            (self.field, self.is_complete) = (Some(field), true);
        }
        Ok(())
    }

    /// The jumps between the shared end and `far`. The question is the one it was started with.
    #[inline(always)]
    pub(super) fn read(
        &mut self,
        flood: &mut Flood,
        question: &Question<'_>,
        far: Square,
    ) -> Result<Reading, Error> {
        let level = match &self.field {
            Some(field) => field.get(far),
            None => flood.level_of(self.side, far),
        };
        match level {
            Some(level) => Ok(Reading::Known(Some(level))),
            None => self.read_unseen(flood, *question, far),
        }
    }

    #[inline(never)]
    fn read_unseen(
        &mut self,
        flood: &mut Flood,
        question: Question<'_>,
        far: Square,
    ) -> Result<Reading, Error> {
        let is_open = question.board.is_open(far);
        if !is_open && !question.has_open_ends {
            return Ok(Reading::Known(None));
        } else if !is_open && self.side == Side::Backward && flood.rules.has_legs {
            // Leaving its start would clear a leg for the piece, which this flood knows nothing of.
            return Ok(Reading::Unknown);
        }
        loop {
            let jumps = match is_open {
                true => flood.level_of(self.side, far),
                false => self.onto_obstacle(flood, question, far),
            };
            if jumps.is_some() || self.is_complete {
                return Ok(Reading::Known(jumps));
            } else if flood.work() >= self.allowance {
                return Ok(Reading::Unknown);
            }
            let most_work = flood.work() + flood.work() / 4 + TILE_WORK;
            let orders =
                Orders { only: Some(self.side), most_work, ..Orders::plain(Recall::Levels) };
            let outcome = flood.resume(question.board, orders)?;
            self.is_complete = matches!(outcome, Outcome::Exhausted { .. });
        }
    }

    /// The flood enters no obstacle, so an open end is one jump beyond its nearest neighbour.
    /// Levels are added whole, so the nearest is seen if any is.
    fn onto_obstacle(&self, flood: &Flood, question: Question<'_>, far: Square) -> Option<u32> {
        let around =
            flood.rules.pieces[self.side.other()].landings(far, |leg| question.is_clear(leg));
        let on_board = around.filter(|&square| question.board.contains(square));
        on_board.filter_map(|square| flood.level_of(self.side, square)).min().map(|level| level + 1)
    }
}
