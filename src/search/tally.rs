//! The big numbers of one level, side by side in one allocation.
//!
//! A `BigUint` each would allocate for every square, and abort when memory runs out.

use num_bigint::BigUint;

use crate::board::error::out_of_memory;
use crate::board::{Error, memory};

/// Digits are half a word, so a sum can add them all first and carry once.
const DIGIT_BITS: u32 = 32;

#[derive(Default)]
pub(super) struct Tally {
    /// Each number's digits, lowest first.
    digits: Vec<u64>,
    width: usize,
}

impl Tally {
    pub(super) fn ones(len: usize) -> Result<Self, Error> {
        let mut digits = memory::zeroed(len)?;
        digits.fill(1);
        Ok(Self { digits, width: 1 })
    }

    /// Leaves one digit to spare, which holds the carry of any piece's jumps.
    pub(super) fn clear_for_sums_of(&mut self, terms: &Self) {
        let is_full = terms.numbers().any(|number| number[terms.width - 1] != 0);
        self.width = terms.width + usize::from(is_full);
        self.digits.clear();
    }

    pub(super) fn push_sum(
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
            sum.iter_mut().zip(term).for_each(|(digit, more)| *digit += more);
        }
        let mut carry = 0;
        for digit in sum {
            (*digit, carry) =
                ((*digit + carry) % (1 << DIGIT_BITS), (*digit + carry) >> DIGIT_BITS);
        }
        Ok(())
    }

    pub(super) fn total(&self) -> BigUint {
        self.numbers()
            .map(|number| BigUint::new(number.iter().map(|&digit| digit as u32).collect()))
            .sum()
    }

    fn numbers(&self) -> impl Iterator<Item = &[u64]> {
        self.digits.chunks_exact(self.width)
    }
}
