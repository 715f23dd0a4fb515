use fearless_simd::prelude::{Simd, SimdBase};
use fearless_simd::u32x16;

use crate::board::Error;
use crate::board::layout::Plane;
use crate::board::memory::{self, Tiles};
use crate::search::flood::turn::occupied_lanes;

/// The squares that planes gain in one level, held back until every plane has read the last level.
#[derive(Default)]
pub(crate) struct Gains {
    planes: Vec<u32>,
    squares: Tiles,
    len: usize,
}

impl Gains {
    pub(crate) fn reserve(&mut self, tiles: usize) -> Result<(), Error> {
        if self.squares.len() < tiles {
            *self = Self {
                planes: memory::zeroed(2 * tiles)?,
                squares: Tiles::zeroed(tiles)?,
                len: 0,
            };
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    /// The planes, and room for what each gains.
    #[inline(always)]
    pub(super) fn split(&mut self) -> (&[u32], &mut [Plane]) {
        (
            &self.planes[..self.len],
            &mut self.squares.planes_mut()[..self.len],
        )
    }

    /// Leaves out a plane with no squares, without a branch.
    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, plane: usize, new: u32x16<S>) {
        self.planes[self.len] = plane as u32;
        new.store_array(&mut self.squares.planes_mut()[self.len]);
        self.len += usize::from(occupied_lanes(new) != 0);
    }

    #[inline(always)]
    pub(super) fn iter(&self) -> impl Iterator<Item = (usize, &Plane)> {
        let (planes, squares) = (&self.planes[..self.len], &self.squares.planes()[..self.len]);
        (0..self.len).map(|nth| (planes[nth] as usize, &squares[nth]))
    }
}
