//! An array as a board, with a warning for each cell whose meaning had to be assumed.

use knightpath::Board;
use numpy::{PyArray2, PyArrayDescrMethods, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::convert::{self, invalid, raised, warn};

pub fn board_of(blocked: &Bound<'_, PyAny>) -> PyResult<Board> {
    let (py, array) =
        (blocked.py(), convert::array(blocked, b"biufcO", "a 2-D array of numbers or booleans")?);
    let [rows, columns] = [0, 1].map(|axis| u32::try_from(array.shape()[axis]).unwrap_or(u32::MAX));
    let (numpy, kind) = (py.import("numpy")?, array.dtype().kind());
    // A boolean array may hold other bytes than 0 and 1, so even that is converted.
    let numbers = match kind {
        b'b' => array.call_method1("view", ("uint8",))?,
        // Any text is true, so it must not pass for a cell. `None` becomes NaN.
        b'O' => array
            .call_method1("astype", ("complex",))
            .map_err(|_| invalid("expected numbers or booleans"))?,
        _ => array.into_any(),
    };
    let walls =
        numpy.call_method1("ascontiguousarray", (numbers.call_method1("astype", ("bool",))?,))?;
    let walls = walls.cast_into::<PyArray2<bool>>()?.readonly();
    let walls = walls.as_slice()?;
    let board = py.detach(|| Board::from_obstacles(columns, rows, walls)).map_err(raised)?;

    let any = |cells: Bound<'_, PyAny>| cells.call_method0("any")?.is_truthy();
    if blocked.getattr("recordmask").map_or(Ok(false), any)? {
        warn(
            py,
            "the mask is ignored, and masked cells are read by the values under it; say what they are with .filled(1) or .filled(0)",
        )?;
    }
    if b"fcO".contains(&kind) && any(numpy.call_method1("isnan", (numbers,))?)? {
        warn(
            py,
            "cells that are NaN or None were taken for obstacles; if they are open, replace them with 0",
        )?;
    }
    if !walls.contains(&false) {
        warn(
            py,
            "every square is an obstacle, since none is zero or false; for a table of costs or of open squares, pass a test such as `costs == wall`",
        )?;
    }
    Ok(board)
}
