//! The landings of the three commonest grid pieces, written out. That takes a third of their shifts' work.

use fearless_simd::prelude::{Simd, SimdBase};
use fearless_simd::u32x16;

use crate::board::Piece;
use crate::board::layout::{LANES, Plane};

#[derive(Clone, Copy)]
pub(super) enum Stepper {
    Walker,
    Walker8,
    King,
}

/// The words of a plane and of those on either side, each with the word above and the word below.
#[derive(Clone, Copy)]
struct Around<'a, S> {
    simd: S,
    left: &'a [u32; LANES + 2],
    middle: &'a [u32; LANES + 2],
    right: &'a [u32; LANES + 2],
}

/// Where a row of neighbours starts in those words.
const ABOVE: usize = 0;
const LEVEL: usize = 1;
const BELOW: usize = 2;

impl Stepper {
    pub(super) fn of(piece: &Piece) -> Option<Self> {
        let steppers = [
            (Piece::walker(), Self::Walker),
            (Piece::walker_8(), Self::Walker8),
            (Piece::king(), Self::King),
        ];
        steppers.into_iter().find_map(|(named, stepper)| (named == *piece).then_some(stepper))
    }

    /// The squares of a plane that are one step from a seen square, and perhaps the seen ones too.
    #[inline(always)]
    pub(super) fn landings<S: Simd>(
        self,
        simd: S,
        [seen, blocked]: [&[Plane]; 2],
        height: u32,
        plane: u32,
    ) -> u32x16<S> {
        let seen = Around::new(simd, seen, height, plane);
        match self {
            Self::Walker => seen.orthogonal(),
            Self::Walker8 => {
                let blocked = Around::new(simd, blocked, height, plane);
                let (is_open_above, is_open_below) = (!blocked.same(ABOVE), !blocked.same(BELOW));
                let from_left = seen.left(ABOVE) & is_open_above | seen.left(BELOW) & is_open_below;
                let from_right =
                    seen.right(ABOVE) & is_open_above | seen.right(BELOW) & is_open_below;
                seen.orthogonal()
                    | from_left & !blocked.left(LEVEL)
                    | from_right & !blocked.right(LEVEL)
            }
            Self::King => {
                let middle = seen.three_rows(seen.middle);
                let (left, right) = (seen.three_rows(seen.left), seen.three_rows(seen.right));
                left >> 31 | middle << 1 | middle | middle >> 1 | right << 31
            }
        }
    }
}

impl<'a, S: Simd> Around<'a, S> {
    #[inline(always)]
    fn new(simd: S, planes: &'a [Plane], height: u32, plane: u32) -> Self {
        let first = plane.wrapping_mul(LANES as u32).wrapping_sub(height).wrapping_sub(1) as usize;
        let height = height as usize;
        let words = &planes.as_flattened()[first..first + 2 * height + LANES + 2];
        let strip = |first: usize| words[first..].first_chunk().expect("it is long enough");
        Self { simd, left: strip(0), middle: strip(height), right: strip(2 * height) }
    }

    #[inline(always)]
    fn load(self, words: &[u32; LANES + 2], row: usize) -> u32x16<S> {
        u32x16::from_slice(self.simd, &words[row..row + LANES])
    }

    #[inline(always)]
    fn three_rows(self, words: &[u32; LANES + 2]) -> u32x16<S> {
        self.load(words, ABOVE) | self.load(words, LEVEL) | self.load(words, BELOW)
    }

    /// Each square's neighbour in its own column.
    #[inline(always)]
    fn same(self, row: usize) -> u32x16<S> {
        self.load(self.middle, row)
    }

    /// Each square's neighbour in the column to its left.
    #[inline(always)]
    fn left(self, row: usize) -> u32x16<S> {
        self.same(row) << 1 | self.load(self.left, row) >> 31
    }

    #[inline(always)]
    fn right(self, row: usize) -> u32x16<S> {
        self.same(row) >> 1 | self.load(self.right, row) << 31
    }

    #[inline(always)]
    fn orthogonal(self) -> u32x16<S> {
        self.same(ABOVE) | self.same(BELOW) | self.left(LEVEL) | self.right(LEVEL)
    }
}
