//! An array as a board.

use knightpath::Board;
use numpy::{PyArray2, PyArrayDescrMethods, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::convert::{self, invalid, raised, warn};

/// What an array's cells say.
#[derive(Clone, Copy)]
pub enum Truth {
    /// True or non-zero is an obstacle.
    Blocked,
    /// True, or a cost above zero, is open. Maps of costs mark a wall with zero, a negative number
    /// or infinity.
    Walkable,
}

/// Which cells are obstacles, in a new array that lies in reading order.
pub fn walls_of<'py>(
    cells: &Bound<'py, PyAny>,
    truth: Truth,
) -> PyResult<Bound<'py, PyArray2<bool>>> {
    const WHAT: &str = "a 2-D array of numbers or booleans";
    let py = cells.py();
    let array = convert::array(cells, b"biufcO", |shape| shape.len() == 2, WHAT)?;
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
    let has_floats = b"fcO".contains(&kind);
    if has_floats && convert::any(&numpy.call_method1("isnan", (&numbers,))?)? {
        return Err(invalid(
            "some cells are NaN or None, which could be open or obstacles; replace them with 0 or \
             1",
        ));
    }
    let walls = match truth {
        Truth::Blocked => numbers.call_method1("astype", ("bool",))?,
        Truth::Walkable => {
            let costs = numbers.getattr("real")?;
            let is_closed = numpy.call_method1("less_equal", (&costs, 0))?;
            match has_floats {
                true => is_closed.bitor(numpy.call_method1("isinf", (costs,))?)?,
                false => is_closed,
            }
        }
    };
    let walls = numpy.call_method1("ascontiguousarray", (walls,))?;
    Ok(walls.cast_into()?)
}

pub fn board_of(cells: &Bound<'_, PyAny>, truth: Truth) -> PyResult<Board> {
    let (py, walls) = (cells.py(), walls_of(cells, truth)?.readonly());
    let [rows, columns] = [0, 1].map(|axis| u32::try_from(walls.shape()[axis]).unwrap_or(u32::MAX));
    let walls = walls.as_slice()?;
    let board = py
        .detach(|| Board::from_obstacles(columns, rows, walls))
        .map_err(raised)?;
    // This is no error, since a game may carve its rooms out of solid rock.
    if matches!(truth, Truth::Blocked) && !walls.contains(&false) {
        warn(
            py,
            "every square is an obstacle, since none is zero or false; if such cells are open, \
             use Board.from_walkable",
        )?;
    }
    Ok(board)
}
