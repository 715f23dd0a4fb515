//! Working memory, kept from one call to the next for whichever thread asks.

use std::sync::{Mutex, MutexGuard, PoisonError};

use knightpath::{Board, Field, Piece, Searcher};
use pyo3::prelude::*;

/// Past either of these, idle workers are dropped, the oldest first.
const MOST_IDLE: usize = 64;
const MOST_IDLE_BYTES: u64 = 64 << 20;
/// A search of so few squares is over sooner than the interpreter could be handed to another
/// thread.
const TINY: u64 = 256;

pub struct Worker {
    pub searcher: Searcher,
    /// The last field from origins, and the last to them.
    pub fields: [Option<Field>; 2],
    has_open_ends: bool,
    /// The squares of the largest board that it has worked on.
    most_squares: u64,
}

/// They are boxed because they are large, and move in and out with every call.
#[allow(clippy::vec_box)]
static IDLE: Mutex<Vec<Box<Worker>>> = Mutex::new(Vec::new());

impl Worker {
    /// A searcher takes up to about a byte for each square, and three more for each of the first
    /// million if it has crawled. A field takes four.
    fn bytes(&self) -> u64 {
        let fields = self.fields.iter().flatten().count() as u64;
        self.most_squares * (1 + 4 * fields) + 3 * self.most_squares.min(1 << 20)
    }
}

/// Nothing that these locks guard is ever left half changed.
///
/// Only a thread that holds the interpreter takes one. So does a thread that forks, whose child
/// therefore finds all free.
pub fn lock<'a, T>(_: Python<'_>, mutex: &'a Mutex<T>) -> MutexGuard<'a, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn squares_of(board: &Board) -> u64 {
    u64::from(board.rows()) * u64::from(board.columns())
}

/// Does the work without the interpreter. A worker that panics is not put back.
pub fn with_worker<T: Send>(
    py: Python<'_>,
    board: &Board,
    (piece, has_open_ends): (&Piece, bool),
    work: impl FnOnce(&mut Worker) -> T + Send,
) -> T {
    let mut worker = take(py, piece, has_open_ends);
    let result = if squares_of(board) <= TINY {
        work(&mut worker)
    } else {
        py.detach(|| work(&mut worker))
    };
    put_back(py, worker, board);
    result
}

pub fn take(py: Python<'_>, piece: &Piece, has_open_ends: bool) -> Box<Worker> {
    let mut idle = lock(py, &IDLE);
    let found = idle.iter().rposition(|worker| {
        worker.has_open_ends == has_open_ends && worker.searcher.piece() == piece
    });
    if let Some(index) = found {
        return idle.remove(index);
    }
    drop(idle);
    // The new worker can then have the memory of one that is too large to keep.
    trim(py, 0);
    let searcher = Searcher::for_piece(piece.clone()).with_open_ends(has_open_ends);
    Box::new(Worker {
        searcher,
        fields: [None, None],
        has_open_ends,
        most_squares: 0,
    })
}

/// However large it is, this worker stays until another is needed or a board is deleted.
pub fn put_back(py: Python<'_>, mut worker: Box<Worker>, board: &Board) {
    worker.most_squares = worker.most_squares.max(squares_of(board));
    lock(py, &IDLE).push(worker);
    trim(py, 1);
}

/// Drops the oldest workers that are past the limits, but for the last few.
pub fn trim(py: Python<'_>, spared: usize) {
    let mut idle = lock(py, &IDLE);
    let mut bytes: u64 = idle.iter().map(|worker| worker.bytes()).sum();
    while idle.len() > spared && (idle.len() > MOST_IDLE || bytes > MOST_IDLE_BYTES) {
        bytes -= idle.remove(0).bytes();
    }
}
