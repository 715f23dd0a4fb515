//! Telling a title from a damaged row. Skipping a row would change the answer, so doubt means no
//! title.

use std::collections::HashSet;

use super::alphabet::Alphabet;
use super::blank;
use super::cursor::{Ahead, Cursor, HERE};
use super::error::{ReadError, Result};
use super::error_kind::ReadErrorKind;
use super::first_row::{Likeness, longest_run};
use super::glyph;
use super::header;
use super::limits::MAX_TITLE_LINES;
use super::text::{ELLIPSIS, INVALID};

/// How much of a line decides whether it is prose.
const SAMPLE: usize = 4096;

pub(super) struct Title {
    pub(super) end: Ahead,
    pub(super) possible_row: Option<PossibleRow>,
}

/// A title could still be a row, if the map has no header.
pub(super) struct PossibleRow {
    pub(super) likeness: Likeness,
    pub(super) error: ReadError,
}

/// The line at the cursor, if it reads as a title, or as the underline of a title above.
pub(super) fn recognise(
    cursor: &mut Cursor<'_>,
    alphabet: &Alphabet,
    follows_title: bool,
) -> Result<Option<Title>> {
    let (line, _) = cursor.text(HERE, SAMPLE, |character| !glyph::is_line_end(character))?;
    if let Some(length) = lead_in(alphabet, &line) {
        return Ok(Some(Title {
            end: cursor.text(HERE, length, |_| true)?.1,
            possible_row: None,
        }));
    }
    let text = plain(&line, cursor.depth > 0);
    let is_underline =
        follows_title && text.len() >= 3 && text.chars().all(|c| matches!(c, '-' | '='));
    if !is_prose(alphabet, &text) && !is_underline {
        return Ok(None);
    }
    let (line, end) = cursor.text(HERE, usize::MAX, |character| !glyph::is_line_end(character))?;
    let is_damaged_row = could_be_damaged_row(alphabet, &text);
    let error = if is_damaged_row {
        match cursor.pass(HERE, |c| glyph::is_gap(c) || alphabet.cells_in(c) > 0)? {
            (None | Some(INVALID), at) => cursor.error(ReadErrorKind::NotUtf8, at),
            (Some(unknown), at) => cursor.error(ReadErrorKind::UnknownCharacter(unknown), at),
        }
    } else {
        cursor.error(ReadErrorKind::TitleOrRow, HERE)
    };
    let spaced = plain(&line, false);
    let likeness = Likeness::new(alphabet, &line, without_markdown(&spaced), is_damaged_row);
    Ok(Some(Title {
        end,
        possible_row: Some(PossibleRow { likeness, error }),
    }))
}

/// Moves past titles and then one number, as in a sample's output. Returns whether that is what
/// came.
pub(super) fn skip_with_answer(cursor: &mut Cursor<'_>, alphabet: &Alphabet) -> Result<bool> {
    for _ in 0..MAX_TITLE_LINES {
        let (line, _) = cursor.text(HERE, SAMPLE, |character| !glyph::is_line_end(character))?;
        let Some(title) = recognise(cursor, alphabet, true)? else {
            break;
        };
        cursor.advance(title.end);
        if blank::skip(cursor, alphabet)?.next.is_none() {
            return Ok(line
                .rsplit_once(':')
                .is_some_and(|(_, rest)| rest.trim().parse::<i64>().is_ok()));
        }
    }
    let end = header::answer(cursor)?;
    cursor.advance(end.unwrap_or(HERE));
    Ok(end.is_some())
}

/// The line with one kind of gap, and in brackets with a program's words for cells as digits.
fn plain(line: &str, is_in_brackets: bool) -> String {
    let mut text = String::with_capacity(line.len() + 1);
    for word in line.split(|character| glyph::is_gap(character) || glyph::is_closing(character)) {
        match glyph::spelled_digit(word).filter(|_| is_in_brackets) {
            Some(digit) => text.push(digit),
            None => text.push_str(word),
        }
        text.push(' ');
    }
    text.truncate(text.trim_end().len());
    text
}

fn is_prose(alphabet: &Alphabet, text: &str) -> bool {
    // Bytes that are not UTF-8 are most likely letters of an older encoding.
    let is_letter = |c: char| c == INVALID || c.is_alphabetic() && alphabet.cells_in(c) == 0;
    without_header(text).chars().any(is_letter)
        && !is_mostly_cells(alphabet, without_markdown(text))
}

/// How many characters of program text, such as `grid = ` or `array`, lead in to a grid's first
/// bracket.
fn lead_in(alphabet: &Alphabet, line: &str) -> Option<usize> {
    let mut brackets = line
        .match_indices(['[', '{'])
        .map(|(at, _)| line.split_at(at));
    let (before, rest) =
        brackets.find(|(before, _)| before.trim_end().ends_with(['=', ':', '(']))?;
    let rest = rest.split("dtype=").next().unwrap_or_default();
    let (is_nested, cells) = (
        rest[1..].trim_start().starts_with(['[', '{']),
        plain(rest, true),
    );
    let is_grid = cells.is_empty()
        || is_mostly_cells(alphabet, &cells)
        || is_nested && !is_prose(alphabet, &cells);
    let name = plain(before, false);
    let may_hold_row = !alphabet.has_digits && longest_run(alphabet, &name) > 1;
    (is_grid && is_prose(alphabet, &name) && !may_hold_row).then(|| before.chars().count())
}

/// Drops the start of a header such as `11x6`, whose `x` is no letter.
fn without_header(text: &str) -> &str {
    let is_digit = |character: char| character.is_ascii_digit();
    let rest = text
        .trim_start_matches(is_digit)
        .trim_start()
        .strip_prefix(['x', 'X']);
    let rest =
        rest.filter(|rest| text.starts_with(is_digit) && rest.trim_start().starts_with(is_digit));
    rest.unwrap_or(text)
}

/// Drops a heading's `#`, the `*` of emphasis or a banner, and a sentence's last dots.
fn without_markdown(mut text: &str) -> &str {
    let is_ornament = |word: &str| word.chars().all(|character| matches!(character, '#' | '*'));
    text = text
        .split_once(' ')
        .filter(|(first, _)| is_ornament(first))
        .map_or(text, |(_, rest)| rest);
    text = text
        .rsplit_once(' ')
        .filter(|(_, last)| is_ornament(last))
        .map_or(text, |(rest, _)| rest);
    for _ in 0..3 {
        text = text.strip_prefix('*').unwrap_or(text);
        text = text.strip_suffix(['*', '.', ELLIPSIS]).unwrap_or(text);
    }
    text
}

fn is_mostly_cells(alphabet: &Alphabet, text: &str) -> bool {
    let others = text
        .chars()
        .filter(|&character| character != ' ' && alphabet.cells_in(character) == 0);
    text.chars()
        .map(|character| alphabet.cells_in(character))
        .sum::<usize>()
        > others.count()
}

/// Whether the line is laid out as a row, with few faults or the same fault throughout.
fn could_be_damaged_row(alphabet: &Alphabet, text: &str) -> bool {
    let unknown: HashSet<char> = text
        .chars()
        .filter(|&c| c != ' ' && alphabet.cells_in(c) == 0)
        .collect();
    let has_cells = text
        .chars()
        .any(|character| alphabet.cells_in(character) > 0);
    glyph::is_laid_out(text)
        && (unknown.len() <= 1 + usize::from(has_cells) || is_mostly_cells(alphabet, text))
}
