//! The Python package's native half. It converts and calls; the searches are the library's.
#![forbid(unsafe_code)]

mod block;
mod board;
mod convert;
mod distances;
mod drawing;
mod ends;
mod field;
mod mask;
mod obstacles;
mod piece;
mod pool;
mod puzzle;
mod routes;
mod signals;
mod text;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::exceptions::PyIndexError;
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{
        board::Board,
        drawing::Drawing,
        piece::Piece,
        puzzle::{Puzzle, generate, parse, read},
        routes::Routes,
    };

    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    /// The knight's fewest jumps on a board with no edges or obstacles. Coordinates may be
    /// negative.
    #[pyfunction]
    fn endless_distance(start: &Bound<'_, PyAny>, goal: &Bound<'_, PyAny>) -> PyResult<u64> {
        let point = |square| {
            super::convert::two_numbers(square, || {
                PyIndexError::new_err("a coordinate does not fit in 64 bits")
            })
        };
        Ok(knightpath::endless_distance(point(start)?, point(goal)?))
    }

    /// Runs the command, and returns its exit code.
    #[pyfunction]
    fn _run_command(words: Vec<OsString>) -> u8 {
        knightpath::cli::main(words)
    }
}
