//! The numbers around a map: its size, and the axes of the statement's picture.

use super::alphabet::Alphabet;
use super::blank;
use super::cursor::{Ahead, Cursor, HERE};
use super::error::Result;
use super::error_kind::ReadErrorKind;
use super::form::Form;
use super::glyph;
use crate::board::Board;

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) columns: u32,
    pub(super) rows: u32,
    pub(super) form: Form,
    pub(super) may_be_swapped: bool,
    pub(super) line: u64,
}

/// The number at `at`, and the place after it. One too large for any limit saturates.
pub(super) fn number(cursor: &mut Cursor<'_>, at: Ahead) -> Result<Option<(u64, Ahead)>> {
    let mut value = None;
    let (_, end) = cursor.pass(at, |character| {
        let more = |digit: u32| {
            value
                .unwrap_or(0u64)
                .saturating_mul(10)
                .saturating_add(digit.into())
        };
        character
            .to_digit(10)
            .map(more)
            .map(|more| value = Some(more))
            .is_some()
    })?;
    Ok(value.map(|value| (value, end)))
}

/// The number at the cursor, if it is a whole word.
pub(super) fn lone_number(cursor: &mut Cursor<'_>) -> Result<Option<(u64, Ahead)>> {
    let Some((value, end)) = number(cursor, HERE)? else {
        return Ok(None);
    };
    Ok(glyph::ends_word(cursor.peek(end)?.0).then_some((value, end)))
}

/// The end of a number, perhaps negative, that has its line to itself but for a closing fence.
pub(super) fn answer(cursor: &mut Cursor<'_>) -> Result<Option<Ahead>> {
    let (first, after) = cursor.peek(HERE)?;
    let digits = if first == Some('-') { after } else { HERE };
    let Some((_, end)) = number(cursor, digits)? else {
        return Ok(None);
    };
    let (next, _) = cursor.pass(end, glyph::is_gap)?;
    Ok((glyph::ends_word(next) || matches!(next, Some('`' | '~'))).then_some(end))
}

/// Reads a count of maps, if that is what comes next: a lone number above a whole header.
pub(super) fn count(cursor: &mut Cursor<'_>, alphabet: &Alphabet) -> Result<Option<u64>> {
    let Some((count, end)) = number(cursor, HERE)? else {
        return Ok(None);
    };
    let (Some('\n' | '\r'), line_end) = cursor.pass(end, glyph::is_gap)? else {
        return Ok(None);
    };
    let (_, below) = blank::pass(cursor, line_end)?;
    let Some((_, first)) = number(cursor, below)? else {
        return Ok(None);
    };
    let (_, second) = cursor.pass(first, parts_sides)?;
    // A number below may also be a square map's first row, or a header's second half and a row's
    // label.
    let is_row = alphabet.has_digits && line_cells(cursor, alphabet, below)?.0 == Some(count);
    if is_row || number(cursor, second)?.is_none() || label(cursor, alphabet, second)?.is_some() {
        return Ok(None);
    }
    cursor.advance(end);
    blank::skip(cursor, alphabet).map(|_| Some(count))
}

pub(super) fn parts_sides(character: char) -> bool {
    glyph::is_gap(character) || matches!(character, 'x' | 'X' | '*')
}

/// How many cells the line from `at` on has, if it is one row and nothing else, and the line's end.
pub(super) fn line_cells(
    cursor: &mut Cursor<'_>,
    alphabet: &Alphabet,
    at: Ahead,
) -> Result<(Option<u64>, Ahead)> {
    let (text, end) = cursor.text(at, usize::MAX, |c| {
        !glyph::is_line_end(c) && !glyph::is_closing(c)
    })?;
    let is_row =
        glyph::is_laid_out(&text) && glyph::words(&text).all(|word| alphabet.has_all(word));
    Ok((
        is_row.then(|| glyph::words(&text).flat_map(str::chars).count() as u64),
        end,
    ))
}

/// Reads `COLUMNS ROWS`, on one line or two, or the one number of a square map.
pub(super) fn contest(cursor: &mut Cursor<'_>, alphabet: &Alphabet) -> Result<Header> {
    let line = cursor.line;
    let (columns, end) = side(cursor, HERE)?;
    let (next, mut at) = cursor.pass(end, parts_sides)?;
    if next.is_some_and(glyph::is_line_end) {
        let incomplete = cursor.error(ReadErrorKind::BadHeader, at);
        let square = checked(cursor, [columns; 2], Form::Square, line);
        let is_alone = cursor.pass(end, glyph::is_gap)?.1 == at;
        cursor.advance(at);
        let Some(next) = blank::skip(cursor, alphabet)?.next else {
            return Err(incomplete);
        };
        let is_row = match next.is_ascii_digit() {
            true => alphabet.has_digits && line_cells(cursor, alphabet, HERE)?.0 == Some(columns),
            false => alphabet.cells_in(next) > 0,
        };
        if is_row && is_alone {
            return square;
        } else if !next.is_ascii_digit() && next != '-' {
            return Err(incomplete);
        }
        at = HERE;
    }
    let (rows, end) = side(cursor, at)?;
    let (next, after) = cursor.pass(end, glyph::is_gap)?;
    let is_joined = after == end && !glyph::ends_word(next);
    if is_joined
        || next.is_some_and(|c| c.is_ascii_digit()) && label(cursor, alphabet, after)?.is_none()
    {
        return Err(cursor.error(ReadErrorKind::BadHeader, after));
    }
    let header = checked(cursor, [columns, rows], Form::Contest, line)?;
    cursor.advance(end);
    Ok(header)
}

fn side(cursor: &mut Cursor<'_>, at: Ahead) -> Result<(u64, Ahead)> {
    let (first, after) = cursor.peek(at)?;
    if first == Some('-') && number(cursor, after)?.is_some() {
        return Err(cursor.error(ReadErrorKind::NegativeSize, at));
    }
    number(cursor, at)?.ok_or_else(|| cursor.error(ReadErrorKind::BadHeader, at))
}

pub(super) fn checked(
    cursor: &mut Cursor<'_>,
    [columns, rows]: [u64; 2],
    form: Form,
    line: u64,
) -> Result<Header> {
    Board::check_size(columns, rows).map_err(|error| cursor.error(error, HERE))?;
    Ok(Header {
        columns: columns as u32,
        rows: rows as u32,
        form,
        may_be_swapped: true,
        line,
    })
}

/// The number of a picture's row (`6 | . . *`), and the place of its first cell.
pub(super) fn label(
    cursor: &mut Cursor<'_>,
    alphabet: &Alphabet,
    at: Ahead,
) -> Result<Option<(u64, Ahead)>> {
    let Some((value, end)) = number(cursor, at)? else {
        return Ok(None);
    };
    let (Some('|'), bar) = cursor.pass(end, |c| c != '|' && glyph::is_gap(c))? else {
        return Ok(None);
    };
    let (next, cells) = cursor.pass(bar, glyph::is_gap)?;
    // A bar may also part the two numbers of a header, or all the digits of a row.
    let is_barred = alphabet.has_digits
        && cursor
            .pass(cells, |c| c != '|' && !glyph::is_line_end(c))?
            .0
            == Some('|');
    Ok(next
        .filter(|&c| alphabet.cells_in(c) > 0 && !is_barred)
        .map(|_| (value, cells)))
}

/// Moves past the axis below a picture, if it is there: `0 -----`, then the columns' digits.
pub(super) fn skip_axis(cursor: &mut Cursor<'_>, alphabet: &Alphabet, columns: u32) -> Result<()> {
    blank::skip(cursor, alphabet)?;
    let Some((0, zero)) = number(cursor, HERE)? else {
        return Ok(());
    };
    let (Some('-' | '+'), rule) = cursor.pass(zero, glyph::is_gap)? else {
        return Ok(());
    };
    let (_, end) = cursor.pass(rule, |c| matches!(c, '-' | '+'))?;
    cursor.advance(end);
    let digits: u32 = (0..=columns).map(|column| column.max(1).ilog10() + 1).sum();
    for _ in 0..digits {
        blank::skip(cursor, alphabet)?;
        let Some((0..=9, end)) = lone_number(cursor)? else {
            break;
        };
        cursor.advance(end);
    }
    Ok(())
}

/// Moves past what NumPy prints after an array's rows, such as `dtype=int8)`, if that is what comes
/// next.
pub(super) fn skip_array_details(cursor: &mut Cursor<'_>) -> Result<bool> {
    let (text, end) = cursor.text(HERE, 80, |character| !glyph::is_line_end(character))?;
    let is_details = text.starts_with("dtype=") && text.trim_end().ends_with(')');
    if is_details {
        cursor.advance(end);
    }
    Ok(is_details)
}
