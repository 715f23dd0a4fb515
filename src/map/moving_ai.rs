//! The header of a Moving AI map: `type NAME`, `height H`, `width W` and `map`.

use super::alphabet::Alphabet;
use super::blank;
use super::cursor::{Ahead, Cursor, HERE};
use super::error::Result;
use super::error_kind::ReadErrorKind;
use super::form::Form;
use super::glyph;
use super::header::{self, Header};

/// Their characters stand for corners or heights, not for squares.
const OTHER_FORMATS: [&str; 2] = ["octile-corner", "raw"];

/// Reads such a header, if one comes next. `type octile` always opens one; without that, only the
/// complete rest does, since any one of the lines could be a title.
pub(super) fn header(cursor: &mut Cursor<'_>, alphabet: &Alphabet) -> Result<Option<Header>> {
    let (mut name, mut rest) = (String::new(), HERE);
    if let Some(at) = keyword(cursor, HERE, "type")? {
        (name, rest) = cursor.text(at, 64, |character| !glyph::ends_word(Some(character)))?;
        name.make_ascii_lowercase();
    }
    let is_octile = name == "octile";
    if !is_octile && !is_complete(cursor, alphabet, rest)? {
        return Ok(None);
    } else if OTHER_FORMATS.contains(&name.as_str()) {
        return Err(cursor.error(ReadErrorKind::OtherFormat(name), HERE));
    }
    let (line, mut sides) = (cursor.line, [None; 2]);
    loop {
        cursor.advance(rest);
        blank::skip(cursor, alphabet)?;
        if let Some((axis, value, end)) =
            side(cursor, HERE)?.filter(|&(axis, ..)| sides[axis].is_none())
        {
            header::checked(cursor, [value, 1], Form::MovingAi, line)?;
            (sides[axis], rest) = (Some(value), end);
        } else if let ([Some(columns), Some(rows)], Some(end)) =
            (sides, keyword(cursor, HERE, "map")?)
        {
            let header = header::checked(cursor, [columns, rows], Form::MovingAi, line)?;
            cursor.advance(end);
            return Ok(Some(Header {
                may_be_swapped: !is_octile,
                ..header
            }));
        } else {
            return Err(cursor.error(ReadErrorKind::BadMovingAiHeader, HERE));
        }
    }
}

/// Whether both sides and `map` follow, and then something other than a header of our own.
fn is_complete(cursor: &mut Cursor<'_>, alphabet: &Alphabet, mut at: Ahead) -> Result<bool> {
    for _ in 0..2 {
        let (_, next) = blank::pass(cursor, at)?;
        let Some((.., end)) = side(cursor, next)? else {
            return Ok(false);
        };
        at = end;
    }
    let (_, next) = blank::pass(cursor, at)?;
    let Some(end) = keyword(cursor, next, "map")? else {
        return Ok(false);
    };
    Ok(blank::pass(cursor, end)?
        .0
        .is_none_or(|next| !next.is_ascii_digit() || alphabet.has_digits))
}

/// `width N` or `height N`: the axis, the number and the place after it.
fn side(cursor: &mut Cursor<'_>, at: Ahead) -> Result<Option<(usize, u64, Ahead)>> {
    for (axis, name) in ["width", "height"].into_iter().enumerate() {
        if let Some(after) = keyword(cursor, at, name)? {
            return Ok(header::number(cursor, after)?.map(|(value, end)| (axis, value, end)));
        }
    }
    Ok(None)
}

/// The place after `word` and the gaps behind it, if that word is at `at`.
fn keyword(cursor: &mut Cursor<'_>, at: Ahead, word: &str) -> Result<Option<Ahead>> {
    let mut letters = word.chars().peekable();
    let (next, end) = cursor.pass(at, |c| {
        letters
            .next_if(|letter| letter.eq_ignore_ascii_case(&c))
            .is_some()
    })?;
    if letters.peek().is_some() || !glyph::ends_word(next) {
        return Ok(None);
    }
    Ok(Some(cursor.pass(end, glyph::is_gap)?.1))
}
