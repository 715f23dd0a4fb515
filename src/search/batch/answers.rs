//! Pairs' answers, and all of them for a tiny board.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::Pair;
use crate::board::{Board, Error, Square, memory};

/// The answers to every pair of a larger board would not stay in the cache.
const MOST_SQUARES: u64 = 256;
/// They are worked out once the pairs asked are so many times as many, and so add little.
const OUTNUMBERING: u64 = 4;

/// A pair's jumps, which any thread may fill in. It counts from 2, after "not yet" and "no route".
#[derive(Default)]
pub(super) struct Answer(AtomicU32);

/// On a board such as the chessboard, even to gather pairs takes longer than to look them up.
#[derive(Default)]
pub(super) struct EveryPair {
    asked: u64,
    answers: Vec<Answer>,
}

impl Answer {
    #[inline]
    pub(super) fn set(&self, jumps: Option<u32>) {
        self.0.store(jumps.map_or(1, |jumps| jumps + 2), Relaxed);
    }

    #[inline]
    pub(super) fn is_missing(&self) -> bool {
        self.0.load(Relaxed) == 0
    }

    #[inline]
    pub(super) fn jumps(&self) -> Option<u32> {
        self.0.load(Relaxed).checked_sub(2)
    }
}

impl EveryPair {
    /// Counts more pairs as asked. Returns whether it is time to answer them all.
    pub(super) fn is_due(&mut self, board: &Board, more: usize) -> bool {
        self.asked += more as u64;
        self.answers.is_empty()
            && board.squares() <= MOST_SQUARES
            && self.asked >= OUTNUMBERING * board.squares().pow(2)
    }

    pub(super) fn pairs(board: &Board) -> Vec<Pair> {
        let row = |y| (0..board.columns()).map(move |x| Square::new(x, y));
        let squares = (0..board.rows()).flat_map(row);
        squares.clone().flat_map(|from| squares.clone().map(move |to| (from, to))).collect()
    }

    /// The answers are in the order of [`pairs`](Self::pairs).
    pub(super) fn keep(&mut self, answers: Vec<Answer>) {
        self.answers = answers;
    }

    /// `None` until there are answers to keep.
    pub(super) fn look_up(
        &self,
        board: &Board,
        pairs: &[Pair],
    ) -> Result<Option<Vec<Answer>>, Error> {
        if self.answers.is_empty() {
            return Ok(None);
        }
        let (columns, squares) = (board.columns(), board.squares() as usize);
        let place = |square: Square| (square.y * columns + square.x) as usize;
        let copy = |&(from, to): &Pair| {
            Answer(self.answers[place(from) * squares + place(to)].0.load(Relaxed).into())
        };
        let mut answers = Vec::new();
        memory::make_room(&mut answers, pairs.len())?;
        answers.extend(pairs.iter().map(copy));
        Ok(Some(answers))
    }
}
