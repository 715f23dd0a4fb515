//! The fast path: runs of rows that have a line each and hold only `.` and obstacles.
//!
//! It takes nothing that [`row`](super::row) would read differently, and leaves every other row to it.

use std::io::Read;

use fearless_simd::prelude::{Simd, SimdBase, SimdMask};
use fearless_simd::u8x64;

use super::cursor::{CHUNK, Cursor};
use super::glyph::Alphabet;
use crate::board::Builder;
use crate::board::Error;

/// From the end of a row, takes the plain rows that have arrived, until there are `rows` in all.
#[inline(always)]
pub(super) fn take_rows<S: Simd, R: Read>(
    simd: S,
    cursor: &mut Cursor<R>,
    alphabet: Alphabet,
    builder: &mut Builder,
    rows: u32,
) -> Result<(), Error> {
    let (padded, columns) = (cursor.padded(), builder.columns() as usize);
    let arrived = cursor.arrived();
    let (first_row, mut end) = (builder.rows(), 0);
    while builder.rows() < rows {
        let start = match arrived[end..] {
            [b'\n', ..] => end + 1,
            [b'\r', b'\n', ..] => end + 2,
            _ => break,
        };
        let ends_line = matches!(arrived.get(start + columns), Some(b'\n' | b'\r'));
        if !ends_line || !convert(simd, &padded[start..], columns, alphabet, builder.next_row()) {
            break;
        }
        builder.accept_row()?;
        end = start + columns;
    }
    cursor.advance_lines(end, builder.rows() - first_row, columns);
    Ok(())
}

/// Writes a bit for each obstacle. Returns whether all the other cells are open.
#[inline(always)]
fn convert<S: Simd>(
    simd: S,
    padded: &[u8],
    columns: usize,
    alphabet: Alphabet,
    words: &mut [u64],
) -> bool {
    let (mut others, mut latest) = (0, 0);
    for (word, chunk) in words.iter_mut().zip(padded.as_chunks().0) {
        others |= latest;
        (*word, latest) = classify(simd, chunk, alphabet.common_obstacles());
    }
    // The last chunk runs on past the row.
    others | latest << (columns.wrapping_neg() % CHUNK) == 0
}

/// A bit for each byte that is one of `obstacles`, and one for each that is neither that nor `.`.
#[inline(always)]
pub(super) fn classify<S: Simd>(simd: S, chunk: &[u8; CHUNK], obstacles: [u8; 2]) -> (u64, u64) {
    let bytes = u8x64::load_array_ref(simd, chunk);
    let blocked = bytes.simd_eq(obstacles[0]) | bytes.simd_eq(obstacles[1]);
    (blocked.to_bitmask(), !(blocked | bytes.simd_eq(b'.')).to_bitmask())
}
