use std::sync::Mutex;

use knightpath::RouteIter;
use pyo3::prelude::*;

use crate::convert::{Table, square_table};
use crate::pool::lock;

/// An iterator over every shortest route, from `Board.routes`.
#[pyclass(module = "knightpath", frozen)]
pub struct Routes(pub Mutex<RouteIter>);

#[pymethods]
impl Routes {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Table<'py>>> {
        let route = lock(py, &self.0).next();
        route
            .map(|route| square_table(py, route.squares()))
            .transpose()
    }
}
