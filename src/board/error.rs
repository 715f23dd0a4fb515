use std::collections::TryReserveError;

use super::limits::{MAX_LEAP, MAX_SIDE, MAX_SQUARES};
use super::square::Square;

/// Why a board, a piece or a search was refused.
///
/// Having no route is not an error: searches report it as `None`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A square lies outside the board.
    #[error("square {square} is off the {columns} x {rows} map")]
    #[non_exhaustive]
    OffMap {
        /// The square asked for.
        square: Square,
        /// The board's width.
        columns: u32,
        /// The board's height.
        rows: u32,
    },
    /// A side is zero.
    #[error("a map needs at least one column and one row")]
    ZeroSide,
    /// A side is longer than [`Board::MAX_SIDE`](crate::Board::MAX_SIDE).
    #[error("a side is over the limit of {} squares", MAX_SIDE)]
    SideTooLong,
    /// The area is above [`Board::MAX_SQUARES`](crate::Board::MAX_SQUARES).
    #[error("the map is over the limit of {} (2^32) squares", MAX_SQUARES)]
    TooManySquares,
    /// The leap is 0,0.
    #[error("a leap of 0,0 goes nowhere")]
    ZeroLeap,
    /// A leap is longer than [`Piece::MAX_LEAP`](crate::Piece::MAX_LEAP).
    #[error("a leap is over the limit of {}", MAX_LEAP)]
    LeapTooLong,
    /// A generated map, or its lane, would have no room for a single jump.
    #[error(
        "no knight's jump fits, so there can be no route; it takes a map of 3x2 or 2x3, and a \
         lane's width must not be 0"
    )]
    NoRoomToJump,
    /// The share of obstacles asked of the generator is not a percentage.
    #[error("the share of obstacles must be from 0 to 100 percent")]
    NotAPercentage,
    /// The system refused the memory for a board or a search.
    #[error("not enough memory for a map or a search of this size")]
    OutOfMemory,
    /// A slice does not have one value for each square.
    #[error("{found} values were given for {expected} squares")]
    #[non_exhaustive]
    WrongLength {
        /// The squares of the board.
        expected: u64,
        /// The values given.
        found: u64,
    },
}

pub(crate) fn out_of_memory(_: TryReserveError) -> Error {
    Error::OutOfMemory
}
