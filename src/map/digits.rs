//! Telling a header from a row when digits, or `-`, are cells.

use super::alphabet::Alphabet;
use super::blank;
use super::cursor::{Cursor, HERE};
use super::error::Result;
use super::error_kind::ReadErrorKind;
use super::glyph;
use super::header;

/// A header that looks like a row has sides of one digit, so this covers its whole map and more.
const LINES: usize = 13;

/// Whether the line at the cursor, which starts with `first`, is a header or a count and not a row.
pub(super) fn opens_header(
    cursor: &mut Cursor<'_>,
    alphabet: &Alphabet,
    first: char,
) -> Result<bool> {
    if alphabet.cell(first).is_none() {
        return Ok(first.is_ascii_digit() || first == '-');
    } else if cursor.depth > 0 || !first.is_ascii_digit() {
        return Ok(false);
    }
    let (mut lines, mut at, mut width) = (Vec::new(), HERE, None);
    while lines.len() < LINES && cursor.peek(at)?.0.is_some() {
        let (text, _) = cursor.text(at, 32, |character| !glyph::is_line_end(character))?;
        lines.push(sides(&text));
        let (cells, end) = header::line_cells(cursor, alphabet, at)?;
        if lines[0].is_none() {
            return Ok(false);
        } else if cells.is_none() || width.replace(cells).is_some_and(|width| width != cells) {
            return Ok(true);
        }
        at = blank::pass(cursor, end)?.1;
    }
    // All of these lines are rows of one width. Could some of them be a header for the rest?
    let width = width.flatten().unwrap_or(0);
    let fits = |first_row: usize, (columns, rows): (u64, u64)| {
        let after = first_row.saturating_add(rows as usize);
        columns == width && (after == lines.len() || lines.get(after).is_some_and(Option::is_some))
    };
    let is_header_too = match lines.as_slice() {
        [Some((a, Some(b))), ..] => fits(1, (*a, *b)) || fits(1, (*b, *a)),
        [Some((side, None)), ..] if fits(1, (*side, *side)) => true,
        [Some((columns, None)), Some((rows, None)), ..] => fits(2, (*columns, *rows)),
        [_, Some((a, Some(b))), ..] => fits(2, (*a, *b)),
        _ => false,
    };
    if is_header_too {
        Err(cursor.error(ReadErrorKind::HeaderOrRow, HERE))
    } else {
        Ok(false)
    }
}

/// Whether the line at the cursor is a row of so many cells.
pub(super) fn is_row(cursor: &mut Cursor<'_>, alphabet: &Alphabet, columns: u32) -> Result<bool> {
    let is_cell = cursor
        .peek(HERE)?
        .0
        .is_some_and(|first| alphabet.cell(first).is_some());
    Ok(is_cell && header::line_cells(cursor, alphabet, HERE)?.0 == Some(columns.into()))
}

/// The one or two numbers of a line that has nothing else, if each could be a side or a count.
fn sides(line: &str) -> Option<(u64, Option<u64>)> {
    let side = |word: &str| {
        word.parse()
            .ok()
            .filter(|_| word.len() <= 7 && !word.starts_with('0'))
    };
    let words = Vec::from_iter(
        line.split(header::parts_sides)
            .filter(|word| !word.is_empty()),
    );
    match words[..] {
        [only] => Some((side(only)?, None)),
        [first, second] => Some((side(first)?, Some(side(second)?))),
        _ => None,
    }
}
