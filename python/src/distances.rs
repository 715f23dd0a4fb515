//! Many pairs at once, on all cores.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use knightpath::{Board, Error, Piece, Square};
use pyo3::prelude::*;

use crate::convert::{jumps_or_minus_one, raised};
use crate::pool::{lock, with_worker};

/// How often Ctrl-C is looked for.
const PATIENCE: Duration = Duration::from_millis(20);

/// The calling thread only waits and listens for signals. It must not hold the interpreter.
pub fn answer(
    board: &Board,
    (piece, has_open_ends): (&Piece, bool),
    pairs: &[[Square; 2]],
    answers: &mut [i32],
) -> PyResult<()> {
    let threads = thread::available_parallelism().map_or(1, usize::from).min(pairs.len());
    // Threads take small shares as they come free, since pairs differ widely in cost.
    let share = (pairs.len() / (128 * threads.max(1))).max(1);
    let (shares, is_over) =
        (Mutex::new(pairs.chunks(share).zip(answers.chunks_mut(share))), AtomicBool::new(false));
    let next_share = || lock(&shares).next();
    let work = || -> Result<(), Error> {
        with_worker(piece, has_open_ends, |worker| {
            let mut batch = worker.searcher.batch(board);
            let each = std::iter::from_fn(next_share)
                .flat_map(|(pairs, answers)| pairs.iter().zip(answers));
            for (&[from, to], answer) in each.take_while(|_| !is_over.load(Relaxed)) {
                *answer = jumps_or_minus_one(batch.distance(from, to)?);
            }
            Ok(())
        })
    };
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        let start = |sender: mpsc::Sender<_>| {
            thread::Builder::new().spawn_scoped(scope, move || drop(sender.send(work())))
        };
        let mut outcome: PyResult<()> =
            (0..threads).try_for_each(|_| Ok(start(sender.clone()).map(drop)?));
        drop(sender);
        while outcome.is_ok() {
            outcome = match results.recv_timeout(PATIENCE) {
                Ok(result) => result.map_err(raised),
                Err(mpsc::RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals()),
                Err(mpsc::RecvTimeoutError::Disconnected) => break,
            };
        }
        is_over.store(true, Relaxed);
        outcome
    })
}
