//! The numbers around a map: its size, and the axes of the statement's picture.

use std::io::Read;

use super::cursor::{Ahead, Cursor, HERE};
use super::error::{ReadError, ReadErrorKind};
use super::glyph::{self, Alphabet};
use crate::Board;

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) columns: u32,
    pub(super) rows: u32,
    pub(super) alphabet: Alphabet,
    pub(super) line: u64,
}

/// The number at `at`, and the place after it. One too large for any limit saturates.
fn number<R: Read>(cursor: &mut Cursor<R>, at: Ahead) -> Result<Option<(u64, Ahead)>, ReadError> {
    let mut value = None;
    let (_, end) = cursor.pass(at, |character| {
        let more =
            |digit: u32| value.unwrap_or(0u64).saturating_mul(10).saturating_add(digit.into());
        character.to_digit(10).map(more).map(|more| value = Some(more)).is_some()
    })?;
    Ok(value.map(|value| (value, end)))
}

/// The number at the cursor, if it is a whole word.
pub(super) fn lone_number<R: Read>(
    cursor: &mut Cursor<R>,
) -> Result<Option<(u64, Ahead)>, ReadError> {
    let Some((value, end)) = number(cursor, HERE)? else { return Ok(None) };
    Ok(glyph::ends_word(cursor.peek(end)?.0).then_some((value, end)))
}

/// The end of a number, perhaps negative, that has its line to itself but for a closing fence.
pub(super) fn answer<R: Read>(cursor: &mut Cursor<R>) -> Result<Option<Ahead>, ReadError> {
    let (first, after) = cursor.peek(HERE)?;
    let digits = if first == Some('-') { after } else { HERE };
    let Some((_, end)) = number(cursor, digits)? else { return Ok(None) };
    let (next, _) = cursor.pass(end, glyph::is_gap)?;
    Ok((glyph::ends_word(next) || matches!(next, Some('`' | '~'))).then_some(end))
}

/// Reads `COLUMNS ROWS`, on one line or two.
pub(super) fn contest<R: Read>(cursor: &mut Cursor<R>) -> Result<Header, ReadError> {
    let line = cursor.line;
    let (columns, end) = side(cursor, HERE)?;
    let (next, mut at) = cursor.pass(end, |c| glyph::is_gap(c) || matches!(c, 'x' | 'X' | '*'))?;
    if next.is_some_and(glyph::is_line_end) {
        let incomplete = cursor.error(ReadErrorKind::BadHeader, at);
        cursor.advance(at);
        if !cursor.skip_blank()?.is_some_and(|c| c.is_ascii_digit() || c == '-') {
            return Err(incomplete);
        }
        at = HERE;
    }
    let (rows, end) = side(cursor, at)?;
    let (next, after) = cursor.pass(end, glyph::is_gap)?;
    let is_joined = after == end && !glyph::ends_word(next);
    if is_joined || next.is_some_and(|c| c.is_ascii_digit()) && label(cursor, after)?.is_none() {
        return Err(cursor.error(ReadErrorKind::BadHeader, after));
    }
    let header = checked(cursor, [columns, rows], Alphabet::Contest, line)?;
    cursor.advance(end);
    Ok(header)
}

fn side<R: Read>(cursor: &mut Cursor<R>, at: Ahead) -> Result<(u64, Ahead), ReadError> {
    let (first, after) = cursor.peek(at)?;
    if first == Some('-') && number(cursor, after)?.is_some() {
        return Err(cursor.error(ReadErrorKind::NegativeSize, at));
    }
    number(cursor, at)?.ok_or_else(|| cursor.error(ReadErrorKind::BadHeader, at))
}

fn checked<R: Read>(
    cursor: &mut Cursor<R>,
    [columns, rows]: [u64; 2],
    alphabet: Alphabet,
    line: u64,
) -> Result<Header, ReadError> {
    Board::check_size(columns, rows).map_err(|error| cursor.error(error, HERE))?;
    Ok(Header { columns: columns as u32, rows: rows as u32, alphabet, line })
}

/// The place after `word` and the gaps behind it, if that word is at `at`.
fn keyword<R: Read>(
    cursor: &mut Cursor<R>,
    at: Ahead,
    word: &str,
) -> Result<Option<Ahead>, ReadError> {
    let mut letters = word.chars().peekable();
    let (next, end) =
        cursor.pass(at, |c| letters.next_if(|letter| letter.eq_ignore_ascii_case(&c)).is_some())?;
    if letters.peek().is_some() || !glyph::ends_word(next) {
        return Ok(None);
    }
    Ok(Some(cursor.pass(end, glyph::is_gap)?.1))
}

/// Reads `type octile`, `height`, `width` and `map`, if that is what comes next.
pub(super) fn moving_ai<R: Read>(cursor: &mut Cursor<R>) -> Result<Option<Header>, ReadError> {
    let Some(at) = keyword(cursor, HERE, "type")? else { return Ok(None) };
    let Some(mut end) = keyword(cursor, at, "octile")? else { return Ok(None) };
    let (line, mut sides) = (cursor.line, [None; 2]);
    loop {
        cursor.advance(end);
        cursor.skip_blank()?;
        let names = [keyword(cursor, HERE, "width")?, keyword(cursor, HERE, "height")?];
        let named =
            (0..2).find_map(|axis| Some((axis, names[axis].filter(|_| sides[axis].is_none())?)));
        if let Some((axis, at)) = named
            && let Some((value, after)) = number(cursor, at)?
        {
            checked(cursor, [value, 1], Alphabet::MovingAi, line)?;
            (sides[axis], end) = (Some(value), after);
        } else if let ([Some(columns), Some(rows)], Some(end)) =
            (sides, keyword(cursor, HERE, "map")?)
        {
            let header = checked(cursor, [columns, rows], Alphabet::MovingAi, line)?;
            cursor.advance(end);
            return Ok(Some(header));
        } else {
            return Err(cursor.error(ReadErrorKind::BadMovingAiHeader, HERE));
        }
    }
}

/// The number of a picture's row (`6 | . . *`), and the place of its first cell.
pub(super) fn label<R: Read>(
    cursor: &mut Cursor<R>,
    at: Ahead,
) -> Result<Option<(u64, Ahead)>, ReadError> {
    let Some((value, end)) = number(cursor, at)? else { return Ok(None) };
    let (Some('|'), bar) = cursor.pass(end, |c| c != '|' && glyph::is_gap(c))? else {
        return Ok(None);
    };
    let (next, cells) = cursor.pass(bar, glyph::is_gap)?;
    // A bar may also part the two numbers of a header.
    Ok(next.filter(|&c| Alphabet::Contest.cells_in(c) > 0).map(|_| (value, cells)))
}

/// Moves past the axis below a picture, if it is there: `0 -----`, then the columns' digits.
pub(super) fn skip_axis<R: Read>(cursor: &mut Cursor<R>, columns: u32) -> Result<(), ReadError> {
    cursor.skip_blank()?;
    let Some((0, zero)) = number(cursor, HERE)? else { return Ok(()) };
    let (Some('-' | '+'), rule) = cursor.pass(zero, glyph::is_gap)? else { return Ok(()) };
    let (_, end) = cursor.pass(rule, |c| matches!(c, '-' | '+'))?;
    cursor.advance(end);
    let digits: u32 = (0..=columns).map(|column| column.max(1).ilog10() + 1).sum();
    for _ in 0..digits {
        cursor.skip_blank()?;
        let Some((0..=9, end)) = lone_number(cursor)? else { break };
        cursor.advance(end);
    }
    Ok(())
}
