//! Many pairs at once, on all cores.

use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use knightpath::{Board, Piece, Square, threads};
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;

use crate::convert::{jumps_or_minus_one, raised};
use crate::{pool, signals};

/// The calling thread only waits and listens for signals.
pub fn answer(
    py: Python<'_>,
    board: &Board,
    (piece, has_open_ends): (&Piece, bool),
    pairs: &[[Square; 2]],
    answers: &mut [i32],
) -> PyResult<()> {
    let cores = thread::available_parallelism().map_or(1, usize::from).min(pairs.len());
    let mut workers = Vec::from_iter((0..cores).map(|_| pool::take(py, piece, has_open_ends)));
    let answered = signals::listening(py, |is_interrupted| {
        let mut batches = Vec::from_iter(workers.iter_mut().map(|each| each.searcher.batch(board)));
        threads::answer_all(&mut batches, pairs, answers, |batch, &[from, to]| {
            if is_interrupted.load(Relaxed) {
                return Err(PyKeyboardInterrupt::new_err(()));
            }
            batch.distance(from, to).map(jumps_or_minus_one).map_err(raised)
        })
    });
    workers.into_iter().for_each(|worker| pool::put_back(py, worker, board));
    answered
}
