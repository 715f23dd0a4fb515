//! Working memory, kept from one call to the next for whichever thread asks.

use std::sync::{Mutex, MutexGuard, PoisonError};

use knightpath::{Field, Piece, Searcher};

/// More idle workers than this are dropped, the oldest first.
const MOST_IDLE: usize = 64;

pub struct Worker {
    pub searcher: Searcher,
    /// The last field from origins, and the last to them.
    pub fields: [Option<Field>; 2],
    has_open_ends: bool,
}

/// They are boxed because they are large, and move in and out with every call.
#[allow(clippy::vec_box)]
static IDLE: Mutex<Vec<Box<Worker>>> = Mutex::new(Vec::new());

/// Nothing that these locks guard is ever left half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A worker that panics is not put back.
pub fn with_worker<T>(
    piece: &Piece,
    has_open_ends: bool,
    work: impl FnOnce(&mut Worker) -> T,
) -> T {
    let mut worker = take(piece, has_open_ends);
    let result = work(&mut worker);
    put_back(worker);
    result
}

pub fn take(piece: &Piece, has_open_ends: bool) -> Box<Worker> {
    let idle = {
        let mut idle = lock(&IDLE);
        let found = idle.iter().rposition(|worker| {
            worker.has_open_ends == has_open_ends && worker.searcher.piece() == piece
        });
        found.map(|index| idle.remove(index))
    };
    idle.unwrap_or_else(|| {
        let searcher = Searcher::for_piece(piece.clone()).with_open_ends(has_open_ends);
        Box::new(Worker { searcher, fields: [None, None], has_open_ends })
    })
}

pub fn put_back(worker: Box<Worker>) {
    let mut idle = lock(&IDLE);
    if idle.len() == MOST_IDLE {
        idle.remove(0);
    }
    idle.push(worker);
}
