//! Distances to many squares, read out of a flood's layers of levels.

use fearless_simd::prelude::{Select, Simd, SimdBase, SimdMask};
use fearless_simd::{dispatch, mask8x32, mask32x16, u8x32, u32x16};

use super::flood::levels::{Levels, Scale};
use super::flood::tiling::set_bits;
use super::flood::{Flood, Keep};
use super::question::Question;
use super::side::Side;
use crate::board::layout::{LANES, Plane, TILE};
use crate::board::{Error, Field, Square, memory};
use std::array;

/// Fills an empty field with the levels of one side.
pub(super) fn field(flood: &mut Flood, side: Side, field: &mut Field) {
    flood.sort_tiles();
    field.farthest = dispatch!(flood.isa, simd => write(simd, flood, side, field)).checked_sub(1);
}

/// Writes each level plus one. Returns the greatest number written.
#[inline(always)]
fn write<S: Simd>(simd: S, flood: &Flood, side: Side, field: &mut Field) -> u32 {
    let (mut decoder, mut greatest) = (Decoder::default(), u32x16::splat(simd, 0));
    for (plane, seen) in flood.seen(side) {
        let frame = flood.tiling().frame(plane);
        decoder.load(flood.levels(side), plane);
        for (lane, &word) in seen.iter().enumerate().filter(|&(_, &word)| word != 0) {
            let levels = decoder.levels(simd, lane);
            let top = frame.top + (lane * frame.rows_per_word) as i32;
            for (y, bits) in [(top, word & frame.upper), (top + 1, word & !frame.upper)] {
                if bits == 0 {
                    continue;
                }
                let cells = field.stretch(frame.left, y as u32);
                for half in [0, TILE / 2] {
                    let (cells, levels) = (
                        &mut cells[half..half + TILE / 2],
                        &levels[half..half + TILE / 2],
                    );
                    let is_seen = mask32x16::from_bitmask(simd, (bits >> half & 0xffff).into());
                    let merged = is_seen.select(
                        u32x16::from_slice(simd, levels) + 1,
                        u32x16::from_slice(simd, cells),
                    );
                    merged.store_slice(cells);
                    greatest = greatest.max(merged);
                }
            }
        }
    }
    greatest.reduce_max()
}

/// The squares within so many jumps of the starts, nearest first.
pub(super) fn range(
    flood: &mut Flood,
    question: &Question<'_>,
    within: u32,
) -> Result<Vec<(Square, u32)>, Error> {
    flood.prepare(question)?;
    flood.start_from(question, Side::Forward, within, Keep::Levels)?;
    flood.finish(question)?;
    // A counting sort: each level's size, then where each level begins, then the squares.
    let mut places: Vec<usize> = memory::zeroed(flood.level(Side::Forward) as usize + 1)?;
    dispatch!(flood.isa, simd => visit(simd, flood, |_, level| places[level as usize] += 1));
    let total = places
        .iter_mut()
        .fold(0, |before, size| before + std::mem::replace(size, before));
    let mut range = memory::collect(std::iter::repeat_n((Square::new(0, 0), 0), total))?;
    dispatch!(flood.isa, simd => visit(simd, flood, |square, level| {
        range[places[level as usize]] = (square, level);
        places[level as usize] += 1;
    }));
    Ok(range)
}

#[inline(always)]
fn visit<S: Simd>(simd: S, flood: &Flood, mut visit: impl FnMut(Square, u32)) {
    let mut decoder = Decoder::default();
    for (plane, seen) in flood.seen(Side::Forward) {
        let frame = flood.tiling().frame(plane);
        decoder.load(flood.levels(Side::Forward), plane);
        for (lane, &word) in seen.iter().enumerate().filter(|&(_, &word)| word != 0) {
            let levels = decoder.levels(simd, lane);
            set_bits(word).for_each(|bit| visit(frame.square(lane, bit), levels[bit as usize]));
        }
    }
}

/// Turns one plane's layers into numbers.
#[derive(Default)]
struct Decoder {
    scale: Scale,
    /// The ages in plain binary, lowest digit first.
    digits: [Plane; 32],
    len: usize,
}

impl Decoder {
    #[inline(always)]
    fn load(&mut self, levels: &Levels, plane: usize) {
        let gray = levels.of_plane(plane);
        (self.scale, self.len) = (levels.scale(plane), gray.len());
        // A binary digit is the XOR of the Gray code's digits from the top down to it.
        let mut sum = [0; LANES];
        for (digit, gray) in self.digits[..self.len].iter_mut().rev().zip(gray) {
            sum = array::from_fn(|lane| sum[lane] ^ gray[lane]);
            *digit = sum;
        }
    }

    /// The level of each bit of a word. Digits gather in bytes, so that one vector serves the word.
    #[inline(always)]
    fn levels<S: Simd>(&self, simd: S, lane: usize) -> [u32; TILE] {
        let mut levels = [self.scale.first; TILE];
        for (byte, digits) in self.digits[..self.len].chunks(8).enumerate() {
            let mut bytes = u8x32::splat(simd, 0);
            for digit in digits.iter().rev() {
                let is_set = mask8x32::from_bitmask(simd, digit[lane % LANES].into());
                bytes = bytes + bytes
                    - is_set.select(u8x32::splat(simd, u8::MAX), u8x32::splat(simd, 0));
            }
            let shift = 8 * byte as u32 + self.scale.shift;
            for (level, more) in levels.iter_mut().zip(bytes.to_array()) {
                *level = level.wrapping_add(u32::from(more) << shift);
            }
        }
        levels
    }
}
