//! Telling a title from a damaged row. Skipping a row would change the answer, so doubt means no title.

use std::collections::BTreeSet;
use std::io::Read;

use super::cursor::{Ahead, Cursor, HERE};
use super::error::{ReadError, ReadErrorKind};
use super::glyph::{self, Alphabet, ELLIPSIS, INVALID};

pub(super) const MAX_LINES: u32 = 100;
/// How much of a line decides what it is.
const SAMPLE: usize = 4096;

pub(super) struct Title {
    pub(super) end: Ahead,
    /// Set if the line could still be a damaged row of a map about this wide, with the error if so.
    pub(super) doubt: Option<(usize, ReadError)>,
}

/// The line at the cursor, if it reads as a title, or as the underline of a title above.
pub(super) fn recognise<R: Read>(
    cursor: &mut Cursor<R>,
    follows_title: bool,
) -> Result<Option<Title>, ReadError> {
    let mut text = String::new();
    cursor.pass(HERE, |character| {
        text.push(if glyph::is_gap(character) { ' ' } else { character });
        !glyph::is_line_end(character) && text.len() < SAMPLE
    })?;
    let text = text.trim_end();
    let is_underline =
        follows_title && text.len() >= 3 && text.chars().all(|c| matches!(c, '-' | '='));
    let is_prose =
        without_header(text).chars().any(is_letter) && !is_mostly_cells(without_markdown(text));
    if !is_prose && !is_underline {
        return Ok(None);
    }
    let (_, end) = cursor.pass(HERE, |character| !glyph::is_line_end(character))?;
    let mut doubt = None;
    if could_be_row(text) {
        let (stranger, at) = cursor.pass(HERE, |c| glyph::is_gap(c) || cells_in(c) > 0)?;
        let kind = stranger
            .filter(|&c| c != INVALID)
            .map_or(ReadErrorKind::NotUtf8, ReadErrorKind::UnknownCharacter);
        let columns = text.chars().filter(|&c| c != ' ').map(|c| cells_in(c).max(1)).sum();
        doubt = Some((columns, cursor.error(kind, at)));
    }
    Ok(Some(Title { end, doubt }))
}

fn cells_in(character: char) -> usize {
    Alphabet::Contest.cells_in(character)
}

/// Bytes that are not UTF-8 are most likely letters of an older encoding.
fn is_letter(character: char) -> bool {
    character == INVALID || character.is_alphabetic() && cells_in(character) == 0
}

/// Drops the start of a header such as `11x6`, whose `x` is no letter.
fn without_header(text: &str) -> &str {
    let is_digit = |character: char| character.is_ascii_digit();
    let rest = text.trim_start_matches(is_digit).trim_start().strip_prefix(['x', 'X']);
    let rest =
        rest.filter(|rest| text.starts_with(is_digit) && rest.trim_start().starts_with(is_digit));
    rest.unwrap_or(text)
}

/// Drops a heading's `#`, the `*` of emphasis or a banner, and a sentence's last dots.
fn without_markdown(mut text: &str) -> &str {
    let is_ornament = |word: &str| word.chars().all(|character| matches!(character, '#' | '*'));
    text =
        text.split_once(' ').filter(|(first, _)| is_ornament(first)).map_or(text, |(_, rest)| rest);
    text =
        text.rsplit_once(' ').filter(|(_, last)| is_ornament(last)).map_or(text, |(rest, _)| rest);
    for _ in 0..3 {
        text = text.strip_prefix('*').unwrap_or(text);
        text = text.strip_suffix(['*', '.', ELLIPSIS]).unwrap_or(text);
    }
    text
}

fn is_mostly_cells(text: &str) -> bool {
    let others = text.chars().filter(|&character| character != ' ' && cells_in(character) == 0);
    text.chars().map(cells_in).sum::<usize>() > others.count()
}

/// Whether the line is laid out as a row, with few faults or the same fault throughout.
fn could_be_row(text: &str) -> bool {
    let words = || text.split_whitespace();
    let strangers: BTreeSet<char> =
        text.chars().filter(|&c| c != ' ' && cells_in(c) == 0).collect();
    let is_laid_out = words().count() == 1 || words().all(|word| word.chars().count() == 1);
    let has_cells = text.chars().any(|character| cells_in(character) > 0);
    is_laid_out && (strangers.len() <= 1 + usize::from(has_cells) || is_mostly_cells(text))
}
