//! Sixteen words of strips, moved by any step.
//!
//! Rows move by loading at an offset. Columns move by shifting bits, which come from two strips:
//!
//! ```text
//!   left strip   right strip
//! [ . . . a b ][ c d e . . ]      two columns to the right
//!              [ a b c d e ]      right << 2 | left >> 30
//! ```

use fearless_simd::prelude::{Simd, SimdBase};
use fearless_simd::{ExtractToken, u32x16};

use crate::board::Step;
use crate::board::layout::{LANES, Plane, TILE};

/// Moves to the right by whole strips and some bits, and down by each of two rows, which may be
/// equal.
pub(super) struct Shift {
    strips: i32,
    rows: [i32; 2],
    bits: u32,
    /// Where the words that it moves lie in the left strip, for the present height.
    pub(super) offsets: [u32; 2],
}

impl Shift {
    /// From one step, or two that differ only in their row.
    pub(super) fn new(steps: &[Step]) -> Self {
        Self {
            strips: steps[0].0.div_euclid(TILE as i32),
            rows: [steps[0].1, steps[steps.len() - 1].1],
            bits: steps[0].0.rem_euclid(TILE as i32) as u32,
            offsets: [0; 2],
        }
    }

    pub(super) fn set_height(&mut self, height: u32) {
        self.offsets = self
            .rows
            .map(|row| (-(self.strips + 1) * height as i32 - row) as u32);
    }

    /// For a shift of one row.
    #[inline(always)]
    pub(super) fn of<S: Simd>(&self, simd: S, source: Source<'_>) -> u32x16<S> {
        self.join(source.load(simd, self.offsets[0]))
    }

    /// Adds a plane's squares to `planes`, in the places from which [`of`](Self::of) would bring
    /// them. Returns the first word of those in the left strip.
    #[inline(always)]
    pub(super) fn undo<S: Simd>(
        &self,
        squares: u32x16<S>,
        planes: &mut [Plane],
        height: u32,
        plane: usize,
    ) -> usize {
        let left = ((plane * LANES) as u32).wrapping_add(self.offsets[0]) as usize;
        let right = left + height as usize;
        let mut add = |first: usize, more: u32x16<S>| {
            let words = &mut bytemuck::cast_slice_mut(planes)[first..first + LANES];
            (u32x16::from_slice(squares.token(), words) | more).store_slice(words);
        };
        add(right, squares >> self.bits);
        if self.bits != 0 {
            add(left, squares << (TILE as u32 - self.bits));
        }
        left
    }

    #[inline(always)]
    pub(super) fn join<S: Simd>(&self, [left, right]: [u32x16<S>; 2]) -> u32x16<S> {
        if self.bits == 0 {
            right
        } else {
            right << self.bits | left >> (TILE as u32 - self.bits)
        }
    }
}

/// All words, twice: the same index is a strip farther right in the second.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    words: [&'a [u32]; 2],
    /// The first word of the plane being visited.
    origin: u32,
}

impl<'a> Source<'a> {
    #[inline(always)]
    pub(super) fn new(planes: &'a [Plane], height: u32, plane: usize) -> Self {
        let words: &[u32] = bytemuck::cast_slice(planes);
        let right = &words[height as usize..];
        Self {
            words: [&words[..right.len()], right],
            origin: (plane * LANES) as u32,
        }
    }

    #[inline(always)]
    pub(super) fn load<S: Simd>(self, simd: S, offset: u32) -> [u32x16<S>; 2] {
        let first = self.origin.wrapping_add(offset) as usize;
        let [left, right] = self.words;
        [
            u32x16::from_slice(simd, &left[first..first + LANES]),
            u32x16::from_slice(simd, &right[first..first + LANES]),
        ]
    }
}
