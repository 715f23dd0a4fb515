//! A board and the ends of a search on it.

use super::side::{BySide, Side};
use crate::board::{Board, Error, Square};

#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub(super) board: &'a Board,
    /// The starts, and the goals. All are on the board.
    pub(super) ends: BySide<&'a [Square]>,
    /// Whether a piece may stand on the ends, whatever the board says.
    pub(super) has_open_ends: bool,
    /// An open start that the piece is sure to have left. Of several, all but one keep their units.
    pub(super) vacated: Option<Square>,
}

impl<'a> Question<'a> {
    pub(super) fn new(
        board: &'a Board,
        ends: [&'a [Square]; 2],
        has_open_ends: bool,
    ) -> Result<Self, Error> {
        ends.into_iter().flatten().try_for_each(|&square| board.check(square))?;
        let ends = BySide(ends);
        let vacated = Square::lone(ends[Side::Forward]).filter(|_| has_open_ends);
        Ok(Self { board, ends, has_open_ends, vacated })
    }

    /// A question with ends on one side only.
    pub(super) fn one_sided(
        board: &'a Board,
        side: Side,
        origins: &'a [Square],
        has_open_ends: bool,
    ) -> Result<Self, Error> {
        let ends = BySide::from_fn(|each| if each == side { origins } else { &[] });
        Self::new(board, ends.0, has_open_ends)
    }

    /// The ends of one side that a piece can stand on.
    #[inline]
    pub(super) fn usable(self, side: Side) -> impl Iterator<Item = Square> + Clone + 'a {
        self.ends[side]
            .iter()
            .copied()
            .filter(move |&end| self.has_open_ends || self.board.is_open(end))
    }

    /// Whether a square lets a jump's leg pass.
    #[inline]
    pub(super) fn is_clear(self, leg: Square) -> bool {
        self.board.is_open(leg) || Some(leg) == self.vacated
    }
}
