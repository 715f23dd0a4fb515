//! A distance by two plain queues, for thin fronts on a small board.
//!
//! In a maze a plane holds a square or two of the front, and its 512 bits cost more than they save.
//! A flood that finds itself so gives up, and the question starts again here, on a copy of the board
//! that suits a queue: [`blocks`] for the king, and [`bytes`] for other pieces.
//!
//! The side with the smaller front moves. It looks at each square of its front before it jumps from
//! there, so the sides have met when the other has seen one, and the distance is the sum of their levels.

mod blocks;
mod bytes;
mod front;

use fearless_simd::Level as Isa;

use self::blocks::Blocks;
use self::bytes::Bytes;
use self::front::{Front, WIDE};
use super::flood::orders::Outcome;
use super::question::Question;
use super::rules::Rules;
use crate::board::{Board, Error, Square};
use crate::search::side::{BySide, Side};

/// A board with fewer squares has no long searches.
const LEAST_SQUARES: u64 = 1 << 12;
/// Every front starts small, so a flood of fewer levels is not called thin.
const YOUNG_LEVELS: u32 = 32;
/// Copying the board takes about as long as a flood's visit to one plane for each so many squares.
const SQUARES_PER_PLANE: u64 = 160;

/// A copy of the board for each side, on which it crosses out what it has seen.
pub(super) trait Ground {
    /// A square of a front, or a few.
    type Entry: Copy + Default;

    /// The floods that this ground beats. The figures are measured.
    fn thin(&self) -> Thin;

    /// Takes the memory for a board, untouched as yet. Returns `false` if it is too large.
    fn reserve(&mut self, board: &Board) -> Result<bool, Error>;

    /// Makes every open square unseen.
    fn copy(&mut self, isa: Isa, board: &Board);

    /// Sees an end.
    fn seed(&mut self, side: Side, end: Square) -> Self::Entry;

    /// Gives one side a turn. Returns whether the sides have met.
    fn advance(&mut self, side: Side, front: &mut Front<Self::Entry>) -> bool;
}

/// A flood is thin if it has seen fewer squares than both of these.
#[derive(Clone, Copy)]
pub(super) struct Thin {
    /// For each plane that it visited.
    squares_per_plane: f32,
    squares_per_level: f32,
}

/// When a flood should give up for a crawl.
#[derive(Clone, Copy)]
pub(super) struct Patience {
    /// The work after which it next asks itself.
    work: u64,
    thin: Thin,
}

impl Patience {
    /// `count` gives the squares seen. It is called ever more rarely, so it costs little.
    #[inline]
    pub(super) fn runs_out(&mut self, work: u64, levels: u32, count: impl FnOnce() -> u32) -> bool {
        if work < self.work || levels < YOUNG_LEVELS {
            return false;
        }
        self.work = 4 * work;
        let Thin { squares_per_plane, squares_per_level } = self.thin;
        (count() as f32) < (squares_per_plane * work as f32).min(squares_per_level * levels as f32)
    }
}

pub(super) enum Crawl {
    Never,
    Blocks(Box<Sides<Blocks>>),
    Bytes(Box<Sides<Bytes>>),
}

pub(super) struct Sides<G: Ground> {
    ground: G,
    fronts: BySide<Front<G::Entry>>,
    /// The last board's size, and the patience that suits it if it fits.
    prepared: ((u32, u32), Option<Patience>),
}

impl Crawl {
    pub(super) fn new(rules: &Rules) -> Self {
        if rules.pieces[Side::Forward].is_king() {
            Self::Blocks(Sides::on(Blocks::default()))
        } else {
            Bytes::new(rules).map_or(Self::Never, |bytes| Self::Bytes(Sides::on(bytes)))
        }
    }

    /// Takes the memory for a question. Returns `None` if that may not crawl.
    #[inline]
    pub(super) fn start(&mut self, question: Question<'_>) -> Result<Option<Patience>, Error> {
        let Question { board, ends, has_open_ends, .. } = question;
        let patience = match self {
            Self::Never => None,
            Self::Blocks(sides) => sides.prepare(board)?,
            Self::Bytes(sides) => sides.prepare(board)?,
        };
        let is_plain = |&end: &Square| !has_open_ends || board.is_open(end);
        let suits = |ends: &[Square]| ends.len() <= WIDE && ends.iter().all(is_plain);
        Ok(patience.filter(|_| ends.0.into_iter().all(suits)))
    }

    /// Answers the question that was [`start`](Self::start)ed, unless both fronts grow wide.
    /// It adds to `work` as if each entry of a front were a plane.
    pub(super) fn run(
        &mut self,
        isa: Isa,
        question: Question<'_>,
        work: &mut u64,
    ) -> Option<Outcome> {
        match self {
            Self::Never => None,
            Self::Blocks(sides) => sides.run(isa, question, work),
            Self::Bytes(sides) => sides.run(isa, question, work),
        }
    }
}

impl<G: Ground> Sides<G> {
    fn on(ground: G) -> Box<Self> {
        Box::new(Self { ground, fronts: Default::default(), prepared: Default::default() })
    }

    #[inline]
    fn prepare(&mut self, board: &Board) -> Result<Option<Patience>, Error> {
        let size = (board.columns(), board.rows());
        if self.prepared.0 != size {
            let squares = board.squares();
            self.prepared = Default::default();
            let fits = squares >= LEAST_SQUARES && self.ground.reserve(board)?;
            if fits {
                self.fronts.0.iter_mut().try_for_each(Front::reserve)?;
            }
            let patience = Patience { work: squares / SQUARES_PER_PLANE, thin: self.ground.thin() };
            self.prepared = (size, fits.then_some(patience));
        }
        Ok(self.prepared.1)
    }

    fn run(&mut self, isa: Isa, question: Question<'_>, work: &mut u64) -> Option<Outcome> {
        let Self { ground, fronts, .. } = self;
        ground.copy(isa, question.board);
        for (side, front) in Side::BOTH.into_iter().zip(&mut fronts.0) {
            front.restart(question.usable(side).map(|end| ground.seed(side, end)));
        }
        let outcome = loop {
            let side = if fronts[Side::Forward].len <= fronts[Side::Backward].len {
                Side::Forward
            } else {
                Side::Backward
            };
            let front = &mut fronts[side];
            if front.len == 0 {
                break Some(Outcome::Exhausted { side, work: front.work });
            } else if front.len > WIDE {
                break None;
            } else if ground.advance(side, front) {
                break Some(Outcome::Met { levels: BySide::from_fn(|side| fronts[side].level) });
            }
        };
        *work += fronts[Side::Forward].work + fronts[Side::Backward].work;
        outcome
    }
}
