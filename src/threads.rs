//! The one way in which work is shared among threads, for the command and the bindings alike.
//!
//! It is public only for the bindings, and is no part of the API.

use std::sync::{Mutex, PoisonError};
use std::thread;

/// Questions differ widely in cost, so each worker takes many small shares as it comes free.
const SHARES_EACH: usize = 128;

/// Hands out items in order, to a thread for each worker, until one fails. The caller is the first thread.
pub fn share<W: Send, T, E: Send>(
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
    left.into_inner().unwrap_or_else(PoisonError::into_inner).map(drop)
}

/// Fills in the answer to each question, with a thread for each worker.
pub fn answer_all<W: Send, Q: Sync, A: Send, E: Send>(
    workers: &mut [W],
    questions: &[Q],
    answers: &mut [A],
    answer: impl Fn(&mut W, &Q) -> Result<A, E> + Sync,
) -> Result<(), E> {
    let threads = workers.len().min(questions.len());
    let size = (questions.len() / (SHARES_EACH * threads.max(1))).max(1);
    let shares = questions.chunks(size).zip(answers.chunks_mut(size));
    share(&mut workers[..threads], shares, |worker, (questions, answers)| {
        for (question, place) in questions.iter().zip(answers) {
            *place = answer(worker, question)?;
        }
        Ok(())
    })
}
