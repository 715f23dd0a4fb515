//! The big numbers of one level, side by side in one allocation.
//!
//! A `BigUint` each would allocate for every square, and abort when memory runs out.

use num_bigint::BigUint;

use crate::board::error::out_of_memory;
use crate::board::{Error, memory};

/// Digits are half a word, so a sum can add them all first and carry once.
const DIGIT_BITS: u32 = 32;

/// Counts routes from the goals back, a level at a time.
pub(super) struct Counter {
    /// The routes from each square of the last level to a goal.
    counts: Tally,
    spare: Tally,
}

impl Counter {
    pub(super) fn new(goals: usize) -> Result<Self, Error> {
        let digits = memory::collect(std::iter::repeat_n(1, goals))?;
        Ok(Self {
            counts: Tally { digits, width: 1 },
            spare: Tally::default(),
        })
    }

    /// Takes, for each square of a level, the positions in the last level that it jumps to.
    pub(super) fn add_level(
        &mut self,
        mut squares: impl Iterator<Item = impl Iterator<Item = usize>>,
    ) -> Result<(), Error> {
        self.spare.clear_for_sums_of(&self.counts);
        squares.try_for_each(|onward| self.spare.push_sum(&self.counts, onward))?;
        std::mem::swap(&mut self.counts, &mut self.spare);
        Ok(())
    }

    pub(super) fn total(&self) -> BigUint {
        let number = |digits: &[u64]| BigUint::new(digits.iter().map(|&d| d as u32).collect());
        self.counts.numbers().map(number).sum()
    }
}

#[derive(Default)]
struct Tally {
    /// Each number's digits, lowest first.
    digits: Vec<u64>,
    width: usize,
}

impl Tally {
    /// Leaves one digit to spare, which holds the carry of any piece's jumps.
    fn clear_for_sums_of(&mut self, terms: &Self) {
        let is_full = terms.numbers().any(|number| number[terms.width - 1] != 0);
        self.width = terms.width + usize::from(is_full);
        self.digits.clear();
    }

    fn push_sum(
        &mut self,
        terms: &Self,
        positions: impl Iterator<Item = usize>,
    ) -> Result<(), Error> {
        let start = self.digits.len();
        self.digits.try_reserve(self.width).map_err(out_of_memory)?;
        self.digits.resize(start + self.width, 0);
        let sum = &mut self.digits[start..];
        for position in positions {
            let term = &terms.digits[position * terms.width..][..terms.width];
            sum.iter_mut()
                .zip(term)
                .for_each(|(digit, more)| *digit += more);
        }
        let mut carry = 0;
        for digit in sum {
            (*digit, carry) = (
                (*digit + carry) % (1 << DIGIT_BITS),
                (*digit + carry) >> DIGIT_BITS,
            );
        }
        Ok(())
    }

    fn numbers(&self) -> impl Iterator<Item = &[u64]> {
        self.digits.chunks_exact(self.width)
    }
}
