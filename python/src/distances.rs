//! Many pairs at once, on several threads.

use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use knightpath::{Batch, Board, Error, Piece, Square};
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;

use crate::convert::{self, invalid, jumps_or_minus_one, raised};
use crate::{pool, signals};

/// Why the work ended early.
enum Stop {
    Interrupted,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// How many threads to use.
pub fn threads(given: Option<&Bound<'_, PyAny>>) -> PyResult<usize> {
    /// Each has a searcher's memory, so a slip of the finger must not start millions.
    const MOST: u32 = 256;
    match given
        .map(|threads| convert::size("threads", threads))
        .transpose()?
    {
        None => Ok(thread::available_parallelism().map_or(1, usize::from)),
        Some(0) => Err(invalid("threads must be at least 1")),
        Some(threads) => Ok(threads.min(MOST) as usize),
    }
}

/// The calling thread only waits and listens for signals.
pub fn answer(
    py: Python<'_>,
    board: &Board,
    (piece, has_open_ends): (&Piece, bool),
    threads: usize,
    pairs: &[(Square, Square)],
    answers: &mut [i32],
) -> PyResult<()> {
    let threads = threads.min(pairs.len().max(1));
    let mut workers = Vec::from_iter((0..threads).map(|_| pool::take(py, piece, has_open_ends)));
    let answered = signals::listening(py, |is_interrupted| {
        let mut batches = Vec::from_iter(workers.iter_mut().map(|each| each.searcher.batch(board)));
        let watch = |_| {
            if is_interrupted.load(Relaxed) {
                Err(Stop::Interrupted)
            } else {
                Ok(())
            }
        };
        let found =
            Batch::distances_in_threads(&mut batches, pairs, watch).map_err(|stop| match stop {
                Stop::Interrupted => PyKeyboardInterrupt::new_err(()),
                Stop::Failed(error) => raised(error),
            })?;
        answers
            .iter_mut()
            .zip(found)
            .for_each(|(answer, jumps)| *answer = jumps_or_minus_one(jumps));
        Ok(())
    });
    workers
        .into_iter()
        .for_each(|worker| pool::put_back(py, worker, board));
    answered
}
