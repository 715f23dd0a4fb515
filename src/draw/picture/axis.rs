//! Squares, blocks and pixels along one side of a picture.

use std::ops::Range;

/// A block looks at no more than about this many squares each way.
const SAMPLES: usize = 8;

/// How one side of the map is divided.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub(super) squares: u32,
    pub(super) blocks: u32,
    pub(super) pixels: u32,
}

impl Axis {
    /// The size of a square, in pixels.
    pub(super) fn pitch(self) -> f32 {
        self.pixels as f32 / self.squares as f32
    }

    pub(super) fn centre(self, square: u32) -> f32 {
        (square as f32 + 0.5) * self.pitch()
    }

    pub(super) fn block_of(self, square: u32) -> usize {
        (u64::from(square) * u64::from(self.blocks) / u64::from(self.squares)) as usize
    }

    pub(super) fn squares_of(self, block: u32) -> Range<u32> {
        let first = |block: u32| {
            (u64::from(block) * u64::from(self.squares)).div_ceil(self.blocks.into()) as u32
        };
        first(block)..first(block + 1)
    }

    pub(super) fn samples(self, block: u32) -> impl Iterator<Item = u32> {
        let squares = self.squares_of(block);
        squares.clone().step_by(squares.len().div_ceil(SAMPLES))
    }
}
