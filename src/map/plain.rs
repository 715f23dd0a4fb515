//! The fast path: runs of rows that have a line each and hold only open squares and obstacles.
//!
//! It takes nothing that [`row`](super::row) would read differently, and leaves every other row to
//! it.

use fearless_simd::prelude::{Simd, SimdBase, SimdMask};
use fearless_simd::u8x64;

use super::alphabet::{Alphabet, Common};
use super::cursor::Cursor;
use super::source::CHUNK;
use crate::board::Builder;
use crate::board::Error;

/// From the end of a row, takes the plain rows that have arrived, until there are `rows` in all.
#[inline(always)]
pub(super) fn take_rows<S: Simd>(
    simd: S,
    cursor: &mut Cursor<'_>,
    alphabet: &Alphabet,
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
        if !ends_line
            || !convert(
                simd,
                &padded[start..],
                columns,
                alphabet,
                builder.next_row(),
            )
        {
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
    alphabet: &Alphabet,
    words: &mut [u64],
) -> bool {
    let (common, mut others, mut latest) = (alphabet.common, 0, 0);
    for (word, chunk) in words.iter_mut().zip(padded.as_chunks().0) {
        others |= latest;
        (*word, latest) = classify(simd, chunk, common, &alphabet.rarer);
    }
    // The last chunk runs on past the row.
    others | latest << (columns.wrapping_neg() % CHUNK) == 0
}

/// A bit for each byte that is an obstacle, and one for each that is neither that nor open.
#[inline(always)]
pub(super) fn classify<S: Simd>(
    simd: S,
    chunk: &[u8; CHUNK],
    common: Common,
    rarer: &[(u8, bool)],
) -> (u64, u64) {
    let bytes = u8x64::load_array_ref(simd, chunk);
    let blocked = bytes.simd_eq(common.obstacles[0]) | bytes.simd_eq(common.obstacles[1]);
    let (mut blocked, mut others) = (
        blocked.to_bitmask(),
        !(blocked | bytes.simd_eq(common.open)).to_bitmask(),
    );
    if others != 0 {
        for &(byte, is_obstacle) in rarer {
            let found = bytes.simd_eq(byte).to_bitmask();
            blocked |= if is_obstacle { found } else { 0 };
            others &= !found;
        }
    }
    (blocked, others)
}
