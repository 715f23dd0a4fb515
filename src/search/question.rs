//! A piece, a board and the ends of a search on it, and how such a search can end.

use super::bound::Octagon;
use super::rules::Rules;
use super::side::{BySide, Side};
use crate::board::{Board, Error, Square};

/// Ends are compared pair by pair while that costs no more than this for each end.
const PAIRS_PER_END: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub(super) rules: &'a Rules,
    pub(super) board: &'a Board,
    /// The starts, and the goals. All are on the board.
    pub(super) ends: BySide<&'a [Square]>,
    /// Whether a piece may stand on the ends, whatever the board says.
    pub(super) has_open_ends: bool,
    /// An open start that the piece is sure to have left. Of several, all but one keep their
    /// units.
    pub(super) vacated: Option<Square>,
}

#[derive(Clone, Copy)]
pub(super) enum Outcome {
    /// The sides met, this many jumps from a start and from a goal.
    Met { levels: BySide<u32> },
    /// This side had nowhere left to go, after so much work.
    Exhausted { side: Side, work: u64 },
    /// No route is as short as was asked for.
    TooFar,
}

impl<'a> Question<'a> {
    pub(super) fn new(
        rules: &'a Rules,
        board: &'a Board,
        ends: BySide<&'a [Square]>,
        has_open_ends: bool,
    ) -> Result<Self, Error> {
        ends.0
            .into_iter()
            .flatten()
            .try_for_each(|&square| board.check(square))?;
        let vacated = Square::lone(ends[Side::Forward]).filter(|_| has_open_ends);
        Ok(Self {
            rules,
            board,
            ends,
            has_open_ends,
            vacated,
        })
    }

    /// The ends of one side that a piece can stand on.
    #[inline]
    pub(super) fn usable(&self, side: Side) -> impl Iterator<Item = Square> + Clone + use<'a> {
        let Self {
            board,
            has_open_ends,
            ..
        } = *self;
        self.ends[side]
            .iter()
            .copied()
            .filter(move |&end| has_open_ends || board.is_open(end))
    }

    /// Whether a square lets a jump's leg pass.
    #[inline]
    pub(super) fn is_clear(&self, leg: Square) -> bool {
        self.board.is_open(leg) || Some(leg) == self.vacated
    }

    pub(super) fn has_few_pairs(&self) -> bool {
        let [starts, goals] = self.ends.0.map(<[Square]>::len);
        starts.saturating_mul(goals) <= PAIRS_PER_END * (starts + goals)
    }

    /// Visits the pairs of ends that a route could join, each after the fewest jumps it could have.
    #[inline(always)]
    pub(super) fn each_pair(&self, mut visit: impl FnMut((u32, Square, Square))) {
        for from in self.usable(Side::Forward) {
            for to in self.usable(Side::Backward) {
                if let Some(least) = self.rules.least_jumps(from, to) {
                    visit((least, from, to));
                }
            }
        }
    }

    /// A test of all ends at once: do the sides share a class, and does a goal lie the way the
    /// piece goes?
    pub(super) fn could_join(&self) -> bool {
        let [(from_classes, from), (to_classes, to)] = Side::BOTH.map(|side| {
            self.usable(side)
                .fold((0u64, Octagon::EMPTY), |(classes, all), end| {
                    let (x, y) = self.rules.lattice.class(end);
                    (
                        classes | 1 << (8 * x + y).rem_euclid(64),
                        all.union(Octagon::of_square(end)),
                    )
                })
        });
        from_classes & to_classes != 0
            && self.rules.max_steps[Side::Forward]
                .least_jumps(from, to)
                .is_some()
    }
}

impl Outcome {
    pub(super) fn jumps(self) -> Option<u32> {
        match self {
            Self::Met { levels } => Some(levels[Side::Forward] + levels[Side::Backward]),
            Self::Exhausted { .. } | Self::TooFar => None,
        }
    }
}

/// The ends of a question that has only one side.
pub(super) fn one_side(side: Side, origins: &[Square]) -> [&[Square]; 2] {
    Side::BOTH.map(|each| if each == side { origins } else { &[] })
}
