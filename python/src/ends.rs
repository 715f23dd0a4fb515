//! Starts and goals, in whichever form they are given.

use knightpath::{Board, Error, Piece, Square};
use numpy::{PyArray2, PyArrayMethods, PyReadonlyArray2, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::convert::{invalid, placed, raised, square, two_numbers};
use crate::mask;
use crate::pool::{Worker, squares_of, with_worker};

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

fn ends(board: &Board, ends: &Bound<'_, PyAny>) -> PyResult<Ends> {
    if let Ok(tuple) = ends.cast::<PyTuple>()
        && let Ok(numbers) = tuple.extract::<(i64, i64)>()
    {
        return placed(board, numbers).map(Ends::One);
    }
    if let Some(mask) = mask::of(board, ends)? {
        return mask::all_squares(mask.as_array())
            .map(Ends::Many)
            .map_err(raised);
    } else if let Some(squares) = of_a_table(board, ends)? {
        return Ok(Ends::Many(squares));
    } else if could_be_from_where(ends) {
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

/// `numpy.argwhere` may give millions of rows, so they are read without a Python object for each.
fn of_a_table(board: &Board, ends: &Bound<'_, PyAny>) -> PyResult<Option<Vec<Square>>> {
    // A subclass may mask some cells.
    let table = ends.cast_exact::<PyArray2<i64>>().ok();
    let Some(table) = table.filter(|it| it.shape()[1] == 2 && it.is_aligned()) else {
        return Ok(None);
    };
    let (table, mut squares) = (table.readonly(), Vec::new());
    squares
        .try_reserve_exact(table.shape()[0])
        .map_err(|_| raised(Error::OutOfMemory))?;
    let table = table.as_array();
    for (&row, &column) in table.column(0).iter().zip(table.column(1)) {
        squares.push(placed(board, (row, column))?);
    }
    Ok(Some(squares))
}

/// The two ends of a search. Of one that is a mask, only the squares that may be nearest are listed.
pub fn of_a_search(
    board: &Board,
    [start, goal]: [&Bound<'_, PyAny>; 2],
    mover: (&Piece, bool),
) -> PyResult<(Ends, Ends)> {
    let nearest = |mask: PyReadonlyArray2<'_, u8>, other: &Ends, is_goal: bool| {
        let (mask, other) = (mask.as_array(), other.as_ref());
        let work =
            |it: &mut Worker| mask::nearest_squares(&mut it.searcher, board, mask, other, is_goal);
        with_worker(start.py(), board, mover, work)
            .map(Ends::Many)
            .map_err(raised)
    };
    if let Some(goals) = mask::of(board, goal)? {
        let from = ends(board, start)?;
        nearest(goals, &from, true).map(|to| (from, to))
    } else if let Some(starts) = mask::of(board, start)? {
        let to = ends(board, goal)?;
        nearest(starts, &to, false).map(|from| (from, to))
    } else {
        Ok((ends(board, start)?, ends(board, goal)?))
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
