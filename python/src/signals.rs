//! Ctrl-C during long work, which does not hold the interpreter.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// How often Ctrl-C is looked for.
const PATIENCE: Duration = Duration::from_millis(20);

/// For work on the calling thread: a check that is cheap to make often, and fails if a signal's
/// handler raises.
pub fn check() -> impl FnMut() -> PyResult<()> {
    let mut last = Instant::now();
    move || {
        if last.elapsed() >= PATIENCE {
            Python::attach(|py| py.check_signals())?;
            last = Instant::now();
        }
        Ok(())
    }
}

/// Does the work on another thread. If a signal's handler raises, the work is told, and that
/// exception stands.
pub fn listening<T: Send>(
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
