//! Many pairs at once, on all cores.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use knightpath::{Board, Piece, Square, threads};
use pyo3::exceptions::{PyKeyboardInterrupt, PyRuntimeError};
use pyo3::prelude::*;

use crate::convert::{jumps_or_minus_one, raised};
use crate::pool;

/// How often Ctrl-C is looked for.
const PATIENCE: Duration = Duration::from_millis(20);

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
    let answered = listening_for_signals(py, |is_interrupted| {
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

/// Does the work on another thread. If a signal's handler raises, the work is told, and that exception stands.
fn listening_for_signals<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&AtomicBool) -> PyResult<T> + Send,
) -> PyResult<T> {
    let is_interrupted = &AtomicBool::new(false);
    py.detach(|| {
        thread::scope(|scope| {
            let (sender, result) = mpsc::channel();
            thread::Builder::new()
                .spawn_scoped(scope, move || drop(sender.send(work(is_interrupted))))?;
            loop {
                match result.recv_timeout(PATIENCE) {
                    Ok(result) => return result,
                    Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())
                        .inspect_err(|_| is_interrupted.store(true, Relaxed))?,
                    // The work has panicked, and the scope passes that on.
                    Err(error) => return Err(PyRuntimeError::new_err(error.to_string())),
                }
            }
        })
    })
}
