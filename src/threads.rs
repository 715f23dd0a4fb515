//! The one way in which work is shared among threads.

use std::sync::{Mutex, PoisonError};
use std::thread;

/// Hands out items in order, to a thread for each worker, until one fails. The caller is the first
/// thread.
pub(crate) fn share<W: Send, T, E: Send>(
    workers: &mut [W],
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(&mut W, T) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let left = Mutex::new(Ok(items));
    let lock = || left.lock().unwrap_or_else(PoisonError::into_inner);
    let next = || lock().as_mut().ok()?.next();
    let keep_working = |worker: &mut W| {
        if let Err(error) = std::iter::from_fn(next).try_for_each(|item| work(worker, item)) {
            *lock() = Err(error);
        }
    };
    if let Some((own, others)) = workers.split_first_mut() {
        thread::scope(|scope| {
            for worker in others {
                // If a thread is refused, the others take its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || keep_working(worker));
            }
            keep_working(own);
        });
    }
    left.into_inner()
        .unwrap_or_else(PoisonError::into_inner)
        .map(drop)
}
