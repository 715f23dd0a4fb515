//! Where the squares of pairs lie: on a map, or on the endless board.

use super::named::{Named, Numbers};
use crate::board::{Board, Coords, Square};

/// A start and a goal.
pub(crate) type Pair<S> = (<S as Surface>::Place, <S as Surface>::Place);

pub(crate) trait Surface {
    type Place: PartialEq;

    /// The columns and rows, unless it has no edges.
    fn size(&self) -> Option<(u32, u32)>;

    fn coords(&self) -> Coords;

    /// The square's place, or a sentence that says why it has none.
    fn place(&self, named: &Named) -> Result<Self::Place, String>;

    /// As [`place`](Self::place), without the sentence.
    fn find(&self, numbers: Numbers) -> Option<Self::Place>;
}

pub(crate) struct OnBoard<'a>(pub(crate) &'a Board, pub(crate) Coords);

impl Surface for OnBoard<'_> {
    type Place = Square;

    fn size(&self) -> Option<(u32, u32)> {
        Some((self.0.columns(), self.0.rows()))
    }

    fn coords(&self) -> Coords {
        self.1
    }

    fn place(&self, named: &Named) -> Result<Square, String> {
        named.on(self.0, self.1)
    }

    #[inline(always)]
    fn find(&self, numbers: Numbers) -> Option<Square> {
        numbers.on(self.0, self.1)
    }
}

#[cfg(feature = "cli")]
pub(crate) struct Endless(pub(crate) Coords);

#[cfg(feature = "cli")]
impl Surface for Endless {
    type Place = (i64, i64);

    fn size(&self) -> Option<(u32, u32)> {
        None
    }

    fn coords(&self) -> Coords {
        self.0
    }

    fn place(&self, named: &Named) -> Result<(i64, i64), String> {
        named.on_endless_board(self.0)
    }

    #[inline(always)]
    fn find(&self, numbers: Numbers) -> Option<(i64, i64)> {
        numbers.on_endless_board(self.0).ok()
    }
}
