//! Starts and goals, in whichever form they are given.

use knightpath::{Board, Square};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::convert::{placed, square};

/// One square, or any number of them. One is by far the usual case, and is spared an allocation.
pub enum Ends {
    One(Square),
    Many(Vec<Square>),
}

impl AsRef<[Square]> for Ends {
    fn as_ref(&self) -> &[Square] {
        match self {
            Self::One(square) => square.as_ref(),
            Self::Many(squares) => squares,
        }
    }
}

pub fn ends(board: &Board, ends: &Bound<'_, PyAny>) -> PyResult<Ends> {
    if let Ok(tuple) = ends.cast::<PyTuple>()
        && let Ok(numbers) = tuple.extract::<(i64, i64)>()
    {
        return placed(board, numbers).map(Ends::One);
    }
    // A square's first item is a number, which has no length.
    match ends.get_item(0).is_ok_and(|first| first.len().is_err()) {
        true => square(board, ends).map(Ends::One),
        false => ends
            .try_iter()?
            .map(|end| square(board, &end?))
            .collect::<PyResult<_>>()
            .map(Ends::Many),
    }
}

pub fn squares(board: &Board, squares: &Bound<'_, PyAny>) -> PyResult<Vec<Square>> {
    Ok(ends(board, squares)?.as_ref().to_vec())
}
