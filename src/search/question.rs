//! A board and the ends of a search on it.

use crate::board::{Board, Error, Square};

#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub(super) board: &'a Board,
    /// For each side: the starts, and the goals. All are on the board.
    pub(super) ends: [&'a [Square]; 2],
    /// Whether the ends count as open, whatever the board says.
    pub(super) has_open_ends: bool,
}

impl<'a> Question<'a> {
    pub(super) fn new(
        board: &'a Board,
        ends: [&'a [Square]; 2],
        has_open_ends: bool,
    ) -> Result<Self, Error> {
        ends.into_iter().flatten().try_for_each(|&square| board.check(square))?;
        Ok(Self { board, ends, has_open_ends })
    }

    /// The ends of one side that a piece can stand on.
    #[inline]
    pub(super) fn usable(self, side: usize) -> impl Iterator<Item = Square> + Clone + 'a {
        self.ends[side]
            .iter()
            .copied()
            .filter(move |&end| self.has_open_ends || self.board.is_open(end))
    }

    #[inline]
    pub(super) fn is_open(self, square: Square) -> bool {
        self.board.is_open(square)
            || self.has_open_ends && self.ends.iter().any(|ends| ends.contains(&square))
    }
}
