//! Some rows and columns of a board, chosen with slices as in NumPy.

use knightpath::{Board, Error, Square};
use numpy::{PyArray2, PyArrayMethods};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PySlice, PyTuple};

use crate::obstacles::{self, Truth};

/// The rows and the columns of a key, with whether each square there is to be an obstacle.
pub struct Block {
    rows: Vec<u32>,
    columns: Vec<u32>,
    walls: Vec<bool>,
}

/// Whether a key is a slice or has one, and so is no single square.
pub fn has_a_slice(key: &Bound<'_, PyAny>) -> bool {
    let is_slice = |item: &Bound<'_, PyAny>| item.is_instance_of::<PySlice>();
    is_slice(key)
        || key
            .cast::<PyTuple>()
            .is_ok_and(|items| items.iter().any(|it| is_slice(&it)))
}

impl Block {
    pub fn new(board: &Board, key: &Bound<'_, PyAny>, value: &Bound<'_, PyAny>) -> PyResult<Self> {
        let py = key.py();
        let (rows, columns) = match key.cast::<PyTuple>() {
            Ok(items) if items.len() == 2 => (items.get_item(0)?, items.get_item(1)?),
            Ok(_) => return Err(PyIndexError::new_err("a board has rows and columns")),
            Err(_) => (key.clone(), PySlice::full(py).into_any()),
        };
        let mut shape = Vec::new();
        let mut chosen = |index: &Bound<'_, PyAny>, side: u32| {
            let places = places(index, side)?;
            shape.extend(index.is_instance_of::<PySlice>().then_some(places.len()));
            PyResult::Ok(places)
        };
        let (rows, columns) = (
            chosen(&rows, board.rows())?,
            chosen(&columns, board.columns())?,
        );
        let numpy = py.import("numpy")?;
        let cells = numpy.call_method1("broadcast_to", (value, shape, true))?;
        let cells = cells.call_method1("reshape", (rows.len(), columns.len()))?;
        let walls: Bound<'_, PyArray2<bool>> = obstacles::walls_of(&cells, Truth::Blocked)?;
        Ok(Self {
            rows,
            columns,
            walls: walls.to_vec()?,
        })
    }

    pub fn write_to(&self, board: &mut Board) -> Result<(), Error> {
        let mut walls = self.walls.iter();
        for &y in &self.rows {
            for (&x, &wall) in self.columns.iter().zip(&mut walls) {
                board.set_obstacle(Square::new(x, y), wall)?;
            }
        }
        Ok(())
    }
}

/// Those of a slice, or of one number that may count from the end.
fn places(index: &Bound<'_, PyAny>, side: u32) -> PyResult<Vec<u32>> {
    let side = side as isize;
    if let Ok(slice) = index.cast::<PySlice>() {
        let range = slice.indices(side)?;
        let place = |nth: usize| (range.start + nth as isize * range.step) as u32;
        return Ok((0..range.slicelength).map(place).collect());
    }
    match index.extract::<isize>()? {
        place if (-side..side).contains(&place) => Ok(vec![place.rem_euclid(side) as u32]),
        place => Err(PyIndexError::new_err(format!(
            "{place} is off a side of {side} squares"
        ))),
    }
}
