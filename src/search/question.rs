//! A board and the ends of a search on it.

use super::rules::FORWARD;
use crate::board::{Board, Error, Square};

#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub(super) board: &'a Board,
    /// For each side: the starts, and the goals. All are on the board.
    pub(super) ends: [&'a [Square]; 2],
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
        let vacated = Square::lone(ends[FORWARD]).filter(|_| has_open_ends);
        Ok(Self { board, ends, has_open_ends, vacated })
    }

    /// The ends of one side that a piece can stand on.
    #[inline]
    pub(super) fn usable(self, side: usize) -> impl Iterator<Item = Square> + Clone + 'a {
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
