use std::fmt;
use std::str::FromStr;

use super::parse_error::ParseError;

/// A square, counted **from 0 at the top left**.
///
/// ```text
///      x = 0 1 2
/// y = 0    . . .
///     1    . . K    K is Square::new(2, 1)
/// ```
///
/// The contest statement counts from 1 at the bottom left; [`Coords`] converts.
/// A square is also a list of one square, so a search takes either.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    /// The column, from 0 at the left.
    pub x: u32,
    /// The row, from 0 at the top.
    pub y: u32,
}

impl Square {
    /// The square of a list that has no other, however often it has that one.
    pub(crate) fn lone(squares: &[Self]) -> Option<Self> {
        let (&first, rest) = squares.split_first()?;
        rest.iter().all(|&other| other == first).then_some(first)
    }

    /// The square in column `x` and row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// Past the left or top edge this wraps to a square that no board contains.
    #[inline]
    pub(crate) fn offset(self, (dx, dy): (i32, i32)) -> Self {
        Self::new(
            self.x.wrapping_add_signed(dx),
            self.y.wrapping_add_signed(dy),
        )
    }

    /// How far off another square is, along the axis on which that is more.
    #[inline]
    pub(crate) fn span_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// 0 or 1, as on a chessboard.
    #[inline]
    pub(crate) fn colour(self) -> usize {
        ((self.x ^ self.y) & 1) as usize
    }
}

impl AsRef<[Square]> for Square {
    fn as_ref(&self) -> &[Square] {
        std::slice::from_ref(self)
    }
}

impl From<(u32, u32)> for Square {
    fn from((x, y): (u32, u32)) -> Self {
        Self { x, y }
    }
}

impl From<Square> for (u32, u32) {
    fn from(square: Square) -> Self {
        (square.x, square.y)
    }
}

/// Prints `x,y`, padded as a whole to any width that is asked for.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{},{}", self.x, self.y);
        // A precision would cut the text short, so it is ignored, as it is for integers.
        if f.precision().is_none() {
            f.pad(&text)
        } else {
            f.write_str(&text)
        }
    }
}

/// Reads `x,y` or `(x, y)`.
impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let bare = text
            .trim()
            .strip_prefix('(')
            .and_then(|rest| rest.strip_suffix(')'));
        let numbers = bare.unwrap_or(text).split_once(',');
        let square = numbers
            .and_then(|(x, y)| Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?)));
        square.ok_or_else(|| ParseError(format!("{text:?} is not a square; write x,y such as 2,0")))
    }
}

/// A way to number squares for people.
///
/// ```
/// use knightpath::{Coords, Square};
///
/// // 2 | K . .
/// // 1 | . . .
/// //     1 2 3
/// assert_eq!(Coords::Statement.numbers(Square::new(0, 0), 2), (1, 2));
/// assert_eq!(Coords::Statement.square((1, 2), 2), Some(Square::new(0, 0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Coords {
    /// From 1 at the bottom left, as in the contest statement.
    #[default]
    Statement,
    /// From 0 at the top left, as [`Square`] does.
    Screen,
}

impl Coords {
    /// The `(X, Y)` of a square that lies on a map of `rows` rows.
    pub fn numbers(self, square: Square, rows: u32) -> (u32, u32) {
        match self {
            Self::Statement => (square.x.saturating_add(1), rows.saturating_sub(square.y)),
            Self::Screen => (square.x, square.y),
        }
    }

    /// The square numbered `(X, Y)`, or `None` if it lies left of the map or outside its rows.
    pub fn square(self, (x, y): (u32, u32), rows: u32) -> Option<Square> {
        let square = match self {
            Self::Statement => Square::new(x.checked_sub(1)?, rows.checked_sub(y)?),
            Self::Screen => Square::new(x, y),
        };
        (square.y < rows).then_some(square)
    }
}
