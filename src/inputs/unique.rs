//! Keeps an input from being tried twice.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::cost;
use crate::problem::{Problem, Test};

/// Tells the tests that are new from those that were made before.
pub struct Repeats {
    seen: HashSet<u64>,
    in_a_row: i64,
    /// Large boards that keep coming again are not worth the wait for a new one.
    max_in_a_row: i64,
}

impl Repeats {
    pub fn new(problem: &Problem) -> Self {
        const SQUARES: i64 = 8_000_000;
        Self {
            seen: HashSet::new(),
            in_a_row: 0,
            max_in_a_row: SQUARES / cost::area(problem),
        }
    }

    pub fn is_new(&mut self, test: &Test) -> bool {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&test.input);
        let is_new = self.seen.insert(hash);
        self.in_a_row = if is_new { 0 } else { self.in_a_row + 1 };
        is_new
    }

    /// Starts to count again, for another kind of test.
    pub fn reset(&mut self) {
        self.in_a_row = 0;
    }

    pub fn are_too_many(&self) -> bool {
        self.in_a_row > self.max_in_a_row
    }
}
