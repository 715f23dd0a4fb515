//! Lower bounds on a knight's distance.
//!
//! One jump changes `x` or `y` by at most 2, and `x + y` or `x - y` by at most 3.
//! Boxing two sets of squares along those four axes therefore bounds the jumps
//! between them, whatever the obstacles.

use std::array;

use crate::board::Square;
use crate::board::layout::{Layout, Plane, TILE, upper_row_bits};

/// The extent of a set of squares along `x`, `y`, `x + y` and `x - y`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Octagon {
    low: [i32; 4],
    high: [i32; 4],
}

impl Octagon {
    /// Far from everything, yet safe to subtract from.
    pub(super) const EMPTY: Self = Self { low: [1 << 29; 4], high: [-(1 << 29); 4] };

    pub(super) fn of_square(square: Square) -> Self {
        Self::of_box(square.x as i32, square.y as i32, 0)
    }

    /// Both planes of a tile.
    #[inline]
    pub(super) fn of_tile(layout: Layout, tile: usize) -> Self {
        let (left, top) = layout.corner(tile, 1);
        Self::of_box(left, top, TILE as i32 + 1)
    }

    #[inline]
    fn of_box(x: i32, y: i32, span: i32) -> Self {
        Self {
            low: [x, y, x + y, x - y - span],
            high: [x + span, y + span, x + y + 2 * span, x - y + span],
        }
    }

    /// Exactly the set bits of one plane, whose corner is at `(left, top)`.
    #[inline(always)]
    pub(super) fn of_plane(plane: &Plane, colour: usize, (left, top): (i32, i32)) -> Self {
        // Project the bits onto each axis; the ends of a projection are the extent.
        let [mut columns, mut rows, mut sums, mut differences] = [0u64; 4];
        for (lane, &word) in plane.iter().enumerate() {
            let upper = u64::from(word & upper_row_bits(colour));
            let lower = u64::from(word) ^ upper;
            columns |= u64::from(word);
            rows |= (u64::from(upper != 0) | u64::from(lower != 0) << 1) << (2 * lane);
            sums |= (upper | lower << 1) << (2 * lane);
            differences |= (upper << 1 | lower) << (TILE - 2 - 2 * lane);
        }
        if columns == 0 {
            return Self::EMPTY;
        }
        let axes = [columns, rows, sums, differences];
        let origin = [left, top, left + top, left - top - (TILE as i32 - 1)];
        Self {
            low: array::from_fn(|axis| origin[axis] + axes[axis].trailing_zeros() as i32),
            high: array::from_fn(|axis| origin[axis] + axes[axis].ilog2() as i32),
        }
    }

    #[inline]
    pub(super) fn union(self, other: Self) -> Self {
        Self {
            low: array::from_fn(|axis| self.low[axis].min(other.low[axis])),
            high: array::from_fn(|axis| self.high[axis].max(other.high[axis])),
        }
    }

    /// No route from a square in one to a square in the other has fewer jumps.
    #[inline]
    pub(super) fn jumps_to(self, other: Self) -> u32 {
        let gap = |axis: usize| {
            (self.low[axis] - other.high[axis]).max(other.low[axis] - self.high[axis]).max(0) as u32
        };
        gap(0).max(gap(1)).div_ceil(2).max(gap(2).max(gap(3)).div_ceil(3))
    }
}
