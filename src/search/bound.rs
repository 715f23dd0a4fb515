//! Lower bounds on a distance, whatever the obstacles.
//!
//! Take eight directions: both ways along `x`, `y`, `x + y` and `x - y`. One jump gets a piece
//! no farther in a direction than its [`MaxStep`]. Box two sets of squares in [`Octagon`]s: if the
//! second begins `gap` beyond the end of the first, every route between them needs `gap / step`
//! jumps.
//!
//! ```text
//!  /--\                  A knight's step is at most 2 along x and y, and 3 along the diagonals.
//! | A  |<- gap ->/-\     A shogi knight's step downwards is 0: it never gets there.
//!  \--/          \B/
//! ```

use super::flood::tiling::Frame;
use crate::board::layout::{Plane, TILE};
use crate::board::{Piece, Square};
use std::array;

/// How far a point lies in each direction. Directions `d` and `d ^ 4` are opposite.
#[inline]
fn along(x: i32, y: i32) -> [i32; 8] {
    [x, y, x + y, x - y, -x, -y, -x - y, y - x]
}

/// The farthest that a set of squares lies in each direction.
#[derive(Clone, Copy, Debug)]
pub(super) struct Octagon([i32; 8]);

/// The most that one jump gains in each direction, or 0 if none gains anything.
#[derive(Clone, Copy)]
pub(super) struct MaxStep([i32; 8]);

impl Octagon {
    /// Farther from everything than any board is wide, yet safe to add to.
    pub(super) const EMPTY: Self = Self([-(1 << 29); 8]);

    #[inline]
    pub(super) fn of_square(square: Square) -> Self {
        Self(along(square.x as i32, square.y as i32))
    }

    #[inline]
    pub(super) fn of_box(((x, y), side): ((i32, i32), i32)) -> Self {
        const SIDES: [i32; 8] = [1, 1, 2, 1, 0, 0, 0, 1];
        let corner = along(x, y);
        Self(array::from_fn(|d| corner[d] + SIDES[d] * (side - 1)))
    }

    /// Exactly the set bits of one plane.
    #[inline(always)]
    pub(super) fn of_plane(plane: &Plane, frame: Frame) -> Self {
        // Project the bits onto each axis; the ends of a projection are the extent.
        let [mut columns, mut rows, mut sums, mut differences] = [0u64; 4];
        for (lane, &word) in plane.iter().enumerate() {
            let (upper, row) = (u64::from(word & frame.upper), lane * frame.rows_per_word);
            let lower = u64::from(word) ^ upper;
            columns |= u64::from(word);
            rows |= (u64::from(upper != 0) | u64::from(lower != 0) << 1) << row;
            sums |= (upper | lower << 1) << row;
            differences |= (upper << 1 | lower) << (TILE - 2 - row);
        }
        if columns == 0 {
            return Self::EMPTY;
        }
        let (axes, Frame { left, top, .. }) = ([columns, rows, sums, differences], frame);
        let origin = [left, top, left + top, left - top - (TILE as i32 - 1)];
        Self(array::from_fn(|d| match d {
            ..4 => origin[d] + axes[d].ilog2() as i32,
            _ => -origin[d - 4] - axes[d - 4].trailing_zeros() as i32,
        }))
    }

    #[inline]
    pub(super) fn union(self, other: Self) -> Self {
        Self(array::from_fn(|d| self.0[d].max(other.0[d])))
    }

    #[inline]
    fn gaps_to(self, other: Self) -> [i32; 8] {
        array::from_fn(|d| -other.0[d ^ 4] - self.0[d])
    }
}

impl MaxStep {
    pub(super) fn of(piece: &Piece) -> Self {
        let steps = piece.jumps().map(|(dx, dy)| Octagon(along(dx, dy)));
        Self(steps.fold(Octagon([0; 8]), Octagon::union).0)
    }

    /// No route from one octagon to the other has fewer jumps. `None` if there is no route at all.
    #[inline]
    pub(super) fn least_jumps(self, from: Octagon, to: Octagon) -> Option<u32> {
        let mut gaps = from
            .gaps_to(to)
            .into_iter()
            .zip(self.0)
            .filter(|&(gap, _)| gap > 0);
        gaps.try_fold(0, |least: u32, (gap, max_step)| {
            Some(least.max((gap as u32 - 1).checked_div(max_step as u32)? + 1))
        })
    }

    /// Whether [`least_jumps`](Self::least_jumps) is at most `jumps`, without dividing.
    #[inline]
    pub(super) fn spans(self, from: Octagon, to: Octagon, jumps: u32) -> bool {
        // No gap on a board needs more, and the products stay in range.
        let jumps = jumps.min(1 << 22) as i32;
        let gaps = from.gaps_to(to);
        (0..8).fold(true, |spans, d| spans & (gaps[d] <= jumps * self.0[d]))
    }
}
