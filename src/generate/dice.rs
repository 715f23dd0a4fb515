//! Random choices from the raw ChaCha stream, which is the same everywhere and for good.
//! The `rand` crate's distributions make no such promise.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

pub(super) struct Dice(ChaCha8Rng);

/// The chance that is a certainty.
pub(super) const ALWAYS: u32 = 1 << 16;

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    #[inline]
    pub(super) fn below(&mut self, end: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(end)) >> 64) as u32
    }

    /// 64 bits, each set with a chance of `chance` in [`ALWAYS`].
    #[inline]
    pub(super) fn bits(&mut self, chance: u32) -> u64 {
        if chance >= ALWAYS {
            return u64::MAX;
        }
        // Each binary digit of the chance, lowest first, halves the odds and adds itself.
        (chance.trailing_zeros()..ALWAYS.ilog2()).fold(0, |bits, digit| {
            let coin = self.0.next_u64();
            if chance >> digit & 1 == 1 {
                bits | coin
            } else {
                bits & coin
            }
        })
    }
}
