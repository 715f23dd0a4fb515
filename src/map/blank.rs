//! What lies between the parts of a map and means nothing: gaps, brackets, code fences and table
//! rules.

use super::alphabet::Alphabet;
use super::cursor::{Ahead, Cursor, HERE, Indent};
use super::error::Result;
use super::glyph;

/// What a [`skip`] passed, and where it stopped.
#[derive(Clone, Copy, Default)]
pub(super) struct Skipped {
    pub(super) next: Option<char>,
    pub(super) empty_lines: u64,
    /// Whether one of the empty lines had separators.
    pub(super) has_empty_row: bool,
}

/// Moves past all of that, and past line ends.
#[inline]
pub(super) fn skip(cursor: &mut Cursor<'_>, alphabet: &Alphabet) -> Result<Skipped> {
    let mut skipped = Skipped::default();
    let mut is_empty = false;
    loop {
        let (next, after) = cursor.peek(HERE)?;
        match next {
            Some(end @ ('\n' | '\r')) => {
                if end == '\r' || !cursor.follows_cr {
                    skipped.empty_lines += u64::from(is_empty);
                    skipped.has_empty_row |= is_empty && cursor.indent.separators > 0;
                    cursor.line += 1;
                }
                cursor.advance(after);
                cursor.column = 1;
                cursor.indent = Indent::default();
                cursor.follows_cr = end == '\r';
                is_empty = true;
            }
            Some(bracket) if glyph::is_opening(bracket) || glyph::is_closing(bracket) => {
                let change = if glyph::is_opening(bracket) { 1 } else { -1 };
                cursor.depth = cursor.depth.saturating_add_signed(change);
                is_empty = false;
                cursor.advance(after);
            }
            Some(gap) if glyph::is_gap(gap) => {
                cursor.indent.separators += u64::from(gap != ' ');
                cursor.indent.spaces += cursor.spaces(HERE, after);
                cursor.advance(after);
            }
            Some(mark @ ('`' | '~')) if skip_fence(cursor, alphabet, mark)? => is_empty = false,
            Some('-' | ':') if skip_rule(cursor, alphabet)? => is_empty = false,
            _ => return Ok(Skipped { next, ..skipped }),
        }
    }
}

/// Looks past gaps and line ends.
pub(super) fn pass(cursor: &mut Cursor<'_>, at: Ahead) -> Result<(Option<char>, Ahead)> {
    cursor.pass(at, |character| glyph::ends_word(Some(character)))
}

/// Moves past a code fence and the name of its language, if that is what comes next.
fn skip_fence(cursor: &mut Cursor<'_>, alphabet: &Alphabet, mark: char) -> Result<bool> {
    let (_, fence) = cursor.pass(HERE, |character| character == mark)?;
    if fence.characters < 3 || alphabet.cell(mark).is_some() {
        return Ok(false);
    }
    let (_, start) = cursor.pass(fence, |character| character == ' ')?;
    let (name, end) = cursor.text(start, usize::MAX, |c| {
        c.is_ascii_alphanumeric() || matches!(c, '+' | '-')
    })?;
    let is_name = name.starts_with(|c: char| c.is_alphabetic() && alphabet.cell(c).is_none());
    // "type" opens a Moving AI map.
    let is_language =
        is_name && !name.eq_ignore_ascii_case("type") && glyph::ends_word(cursor.peek(end)?.0);
    cursor.advance(if is_language { end } else { fence });
    Ok(true)
}

/// Moves past the `---|---` below the first row of a Markdown table, if that is what comes next.
fn skip_rule(cursor: &mut Cursor<'_>, alphabet: &Alphabet) -> Result<bool> {
    let (rule, end) = cursor.text(HERE, usize::MAX, |character| {
        matches!(character, '-' | ':' | '|' | ' ')
    })?;
    let shortest = if alphabet.cell('-').is_some() { 3 } else { 1 };
    let is_rule = rule.contains('|')
        && glyph::words(&rule).all(|word| word.contains('-') && word.len() >= shortest)
        && glyph::words(&rule).count() > 1
        && cursor.peek(end)?.0.is_none_or(glyph::is_line_end);
    if is_rule {
        cursor.advance(end);
    }
    Ok(is_rule)
}
