//! Starts and goals, in whichever form they are given.

use knightpath::{Board, Error, Square};
use numpy::{PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::convert::{invalid, placed, raised, square, two_numbers};
use crate::pool::squares_of;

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
    if could_be_from_where(ends) {
        return Err(invalid(
            "two arrays could be the rows and the columns from numpy.where; use numpy.argwhere, \
             or pass squares in a list",
        ));
    }
    // A square's first item is a number, which has no length.
    match ends.get_item(0).is_ok_and(|first| first.len().is_err()) {
        true => square(board, ends).map(Ends::One),
        false => collect(ends, squares_of(board), |end| square(board, end)).map(Ends::Many),
    }
}

/// Refuses a search that cannot leave any of its origins, whose `role` is "start" or "goal". An
/// empty answer would hide a board that is inside out.
pub fn check_origins(
    board: &Board,
    origins: &[Square],
    role: &str,
    open_ends: bool,
) -> PyResult<()> {
    if open_ends || origins.is_empty() || origins.iter().any(|&origin| board.is_open(origin)) {
        return Ok(());
    }
    Err(invalid(format!(
        "every {role} is an obstacle; if true means open in your array, use Board.from_walkable, \
         and if a unit stands there, pass open_ends=True"
    )))
}

/// Converts each item of an iterable, of which so many can differ. An endless one is an exception.
pub fn collect<T>(
    items: &Bound<'_, PyAny>,
    different: u64,
    convert: impl Fn(&Bound<'_, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    /// More repeats than any program means, in an iterator of unknown length.
    const MOST_REPEATS: u64 = 1 << 24;
    let (most, mut all) = (
        different + MOST_REPEATS + items.len().unwrap_or(0) as u64,
        Vec::new(),
    );
    for item in items.try_iter()? {
        if all.len() as u64 == most {
            return Err(PyMemoryError::new_err(format!(
                "an iterator has over {most} items; is it endless?"
            )));
        }
        items.py().check_signals()?;
        all.try_reserve(1).map_err(|_| raised(Error::OutOfMemory))?;
        all.push(convert(&item?)?);
    }
    Ok(all)
}

/// `numpy.where` gives a tuple of the rows and the columns of its hits, in reading order.
fn could_be_from_where(ends: &Bound<'_, PyAny>) -> bool {
    let Ok((rows, columns)) =
        ends.extract::<(Bound<'_, PyUntypedArray>, Bound<'_, PyUntypedArray>)>()
    else {
        return false;
    };
    if rows.ndim() == 1 && rows.shape() == columns.shape() && rows.len() != 2 {
        return true;
    }
    let [rows, columns] = [rows, columns].map(|numbers| two_numbers(&numbers, || invalid("")).ok());
    rows.zip(columns)
        .is_some_and(|(rows, columns)| (rows.0, columns.0) < (rows.1, columns.1))
}

pub fn squares(board: &Board, squares: &Bound<'_, PyAny>) -> PyResult<Vec<Square>> {
    Ok(match ends(board, squares)? {
        Ends::One(square) => vec![square],
        Ends::Many(squares) => squares,
    })
}
