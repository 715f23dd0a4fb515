//! One jump from every square of a tile's neighbourhood at once.
//!
//! A word holds two rows (see [`layout`](crate::board::layout)), so the eight
//! jumps into a square come from three words of the other plane:
//!
//! ```text
//! one column over, two rows     the word above and the word below
//! two columns over, one row     the same word, and the one above for a square of
//!                               the upper row or below for one of the lower row
//! ```
//!
//! Words are lanes, so rows move by sliding lanes and columns by shifting bits.

use fearless_simd::prelude::{Simd, SimdBase, SimdMask};
use fearless_simd::u32x16;

use crate::board::layout::upper_row_bits;

/// The four tiles of the other plane that touch a tile of plane `COLOUR`: its namesake,
/// then the ones beside it, above or below it, and diagonal to it.
#[inline(always)]
pub(super) fn neighbours<const COLOUR: usize>(tile: usize, stride: usize) -> [usize; 4] {
    [0, 1, stride, stride + 1].map(|step| if COLOUR == 0 { tile + step } else { tile - step })
}

/// The squares of plane `COLOUR` that are one jump from a set bit of its [`neighbours`].
#[inline(always)]
pub(super) fn landings<S: Simd, const COLOUR: usize>(sources: [u32x16<S>; 4]) -> u32x16<S> {
    let (two_rows, one_row) = move_rows::<S, COLOUR>(sources[0], sources[2]);
    let (two_rows_beside, one_row_beside) = move_rows::<S, COLOUR>(sources[1], sources[3]);
    // The planes are staggered by two columns, so -2, -1, 1 and 2 become 0, 1, 3 and 4.
    one_row
        | move_columns::<S, COLOUR>(two_rows, two_rows_beside, 1)
        | move_columns::<S, COLOUR>(two_rows, two_rows_beside, 3)
        | move_columns::<S, COLOUR>(one_row, one_row_beside, 4)
}

#[inline(always)]
fn move_rows<S: Simd, const COLOUR: usize>(
    near: u32x16<S>,
    far: u32x16<S>,
) -> (u32x16<S>, u32x16<S>) {
    let (above, same, below) = if COLOUR == 0 {
        (near, near.slide::<1>(far), near.slide::<2>(far))
    } else {
        (far.slide::<14>(near), far.slide::<15>(near), near)
    };
    let upper = upper_row_bits(COLOUR);
    (above | below, same | (above & upper) | (below & !upper))
}

#[inline(always)]
fn move_columns<S: Simd, const COLOUR: usize>(
    near: u32x16<S>,
    far: u32x16<S>,
    by: u32,
) -> u32x16<S> {
    if COLOUR == 0 { (near >> by) | (far << (32 - by)) } else { (near << by) | (far >> (32 - by)) }
}

/// Which of the [`neighbours`] a jump from `squares` could land in.
#[inline(always)]
pub(super) fn touched<S: Simd, const COLOUR: usize>(squares: u32x16<S>) -> [bool; 4] {
    let (edge_columns, edge_lanes) = if COLOUR == 0 { (0xf000_0000, 0xc000) } else { (0xf, 0b11) };
    let anywhere = occupied_lanes(squares);
    let beside = occupied_lanes(squares & edge_columns);
    [anywhere != 0, beside != 0, anywhere & edge_lanes != 0, beside & edge_lanes != 0]
}

#[inline(always)]
pub(super) fn occupied_lanes<S: Simd>(squares: u32x16<S>) -> u64 {
    squares.simd_ne(0).to_bitmask()
}
