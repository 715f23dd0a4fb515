//! Explains a refusal by the input's head: a layout that is not read, or other characters, whose
//! roles it guesses.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::alphabet::Alphabet;
use super::cells::{self, Cell, Cells};
use super::cursor::{Cursor, HERE};
use super::error::{ReadError, Result};
use super::error_kind::ReadErrorKind as Kind;
use super::layouts::{self, Page};
use super::text;
use super::{excerpt, glyph};
use crate::board::Board;

/// With more kinds of character than this, the text is no map.
const MAX_KINDS: usize = 10;
/// What other authors mark with, likeliest first.
const USUAL_MARKS: [(Cell, &str); 2] = [
    (Cell::Start, "SsAaPpNnCc@23"),
    (Cell::Goal, "EeGgTtFfDdBbXx$349"),
];

/// Something that is laid out as a row.
struct Candidate<'a> {
    line_number: u64,
    line: &'a str,
    cells: Vec<char>,
}

/// Takes an error of the first map.
pub(super) fn explain(cursor: &mut Cursor<'_>, alphabet: &Alphabet, error: ReadError) -> ReadError {
    let may_be_other_characters = match error.kind() {
        Kind::UnknownCharacter(_) | Kind::TitleOrRow => true,
        Kind::BadHeader | Kind::NoMap | Kind::TitleTooLong => true,
        Kind::MissingRows { .. }
        | Kind::Size(_)
        | Kind::RowLength { .. }
        | Kind::MapAfterHeaderless => is_at_digits(cursor),
        Kind::NulByte | Kind::NotUtf8 | Kind::NegativeSize | Kind::HeaderOrRow => false,
        Kind::RowsRunTogether | Kind::UnevenSpacing | Kind::EmptyCell | Kind::SurplusRow { .. } => {
            false
        }
        Kind::SecondStart { .. } | Kind::SecondGoal { .. } | Kind::TextAfterMap => false,
        _ => return error,
    };
    // Whoever types a map hears of a slip at once, so only text that is no map as it stands is read
    // on.
    cursor.source.fill_head(error.line());
    let head = text_of(cursor);
    let faulty = head
        .split(glyph::is_line_end)
        .nth(error.line() as usize - 1);
    let reads_on = may_be_other_characters
        || faulty
            .is_some_and(|line| layouts::is_row_with_spaces(line) && !glyph::is_laid_out(line))
        || matches!(
            error.kind(),
            Kind::NulByte | Kind::NotUtf8 | Kind::NegativeSize
        );
    let lines = if reads_on { u64::MAX } else { error.line() };
    cursor.source.fill_head(lines);
    let head = text_of(cursor);
    let image = layouts::image(cursor.source.head()).filter(|_| reads_on);
    match image.or_else(|| layout(&head, alphabet, [error.line(), lines], layouts::refused)) {
        Some(kind) => error.because(kind),
        None if may_be_other_characters => in_other_characters(&head, alphabet, error),
        None => error,
    }
}

/// Takes a map with no header, which starts at `line` and has been read to the end of the input.
pub(super) fn check(
    cursor: &Cursor<'_>,
    alphabet: &Alphabet,
    board: &Board,
    line: u64,
) -> Result<()> {
    // No other map can be a misreading, so most are spared the time.
    if board.columns() > 1 && !alphabet.has_digits {
        return Ok(());
    }
    let kind = layout(
        &text_of(cursor),
        alphabet,
        [line, line + 2],
        layouts::misread,
    );
    kind.map_or(Ok(()), |kind| Err(ReadError::of_map(kind, line)))
}

fn text_of(cursor: &Cursor<'_>) -> String {
    text::characters(cursor.source.head()).replace("\r\n", "\n")
}

/// Shows `recognise` the lines up to the `last`.
fn layout(
    head: &str,
    alphabet: &Alphabet,
    [at_fault, last]: [u64; 2],
    recognise: fn(&Page<'_>) -> Option<Kind>,
) -> Option<Kind> {
    let head = text::folded(head);
    let numbered = (1..=last).zip(head.split(glyph::is_line_end));
    let (numbers, lines): (Vec<_>, _) =
        numbered.filter(|(_, line)| !line.trim().is_empty()).unzip();
    recognise(&Page {
        lines,
        alphabet,
        at_fault: numbers.partition_point(|&number| number < at_fault),
    })
}

fn in_other_characters(head: &str, alphabet: &Alphabet, error: ReadError) -> ReadError {
    let names_the_cause = matches!(error.kind(), Kind::UnknownCharacter(_) | Kind::TitleOrRow);
    let rows = rows(head);
    let Some(cells) = guess(alphabet, &rows) else {
        return error;
    };
    let is_unknown = |&character: &char| alphabet.cells_in(character) == 0;
    let rows_with_unknowns = rows
        .iter()
        .filter(|row| row.cells.iter().any(is_unknown))
        .count();
    if !names_the_cause && 2 * rows_with_unknowns <= rows.len() {
        return error;
    }
    let first = rows
        .iter()
        .find_map(|row| Some((row, row.cells.iter().copied().find(is_unknown)?)));
    match first.filter(|_| !names_the_cause) {
        None => error,
        Some((row, unknown)) => {
            let (before, after) = row.line.split_at(row.line.find(unknown).unwrap_or(0));
            let excerpt = excerpt::around(before.as_bytes(), after.as_bytes());
            let place = (row.line_number, before.chars().count() as u64 + 1);
            ReadError::new(Kind::UnknownCharacter(unknown), place, excerpt)
        }
    }
    .suggesting(cells)
}

/// Whether the reader may have taken a row of digits for a number.
fn is_at_digits(cursor: &mut Cursor<'_>) -> bool {
    let text = cursor.text(HERE, excerpt::CONTEXT, |c| {
        !c.is_alphabetic() && !glyph::is_line_end(c)
    });
    text.is_ok_and(|(text, _)| text.chars().filter(char::is_ascii_digit).count() > 1)
}

/// The candidates of the width that covers the most cells, if there are several.
fn rows(head: &str) -> Vec<Candidate<'_>> {
    let mut by_width = HashMap::<usize, Vec<Candidate<'_>>>::new();
    for (line_number, line) in (1..).zip(head.split(glyph::is_line_end)) {
        let folded = text::folded(line);
        for piece in folded.split(|c| glyph::is_opening(c) || glyph::is_closing(c)) {
            let digit =
                |word: &str| glyph::spelled_digit(word).map_or(word.to_owned(), String::from);
            let words = Vec::from_iter(glyph::words(piece).map(digit));
            let is_row = glyph::is_laid_out(&words.join(" "));
            let is_list = !is_row && line.contains(['"', '\'']);
            let rows = if is_list {
                words
            } else {
                Vec::from_iter(is_row.then(|| words.concat()))
            };
            for row in rows.iter().filter(|row| row.chars().count() > 1) {
                let candidate = Candidate {
                    line_number,
                    line,
                    cells: row.chars().collect(),
                };
                by_width
                    .entry(candidate.cells.len())
                    .or_default()
                    .push(candidate);
            }
        }
    }
    let several = by_width.into_iter().filter(|(_, rows)| rows.len() > 1);
    several
        .max_by_key(|&(width, ref rows)| (width * rows.len(), width))
        .map(|(_, rows)| rows)
        .unwrap_or_default()
}

fn guess(alphabet: &Alphabet, rows: &[Candidate<'_>]) -> Option<Cells> {
    let mut counts = BTreeMap::<char, usize>::new();
    for &character in rows.iter().flat_map(|row| &row.cells) {
        *counts.entry(character).or_default() += 1;
    }
    let mut roles = Vec::from_iter(counts.keys().filter_map(|&c| Some((c, alphabet.cell(c)?))));
    let mut unknowns = Vec::from_iter(
        counts
            .keys()
            .copied()
            .filter(|&c| alphabet.cells_in(c) == 0),
    );
    if counts.len() > MAX_KINDS || unknowns.iter().any(|&c| cells::as_cell(c).is_none()) {
        return None;
    }
    let has = |roles: &[(char, Cell)], role: Cell| roles.iter().any(|&(_, cell)| cell == role);
    let known = roles.len();
    for (role, usual) in USUAL_MARKS {
        if let Some(mark) = usual
            .chars()
            .find(|mark| unknowns.contains(mark) && counts[mark] == 1 && !has(&roles, role))
        {
            unknowns.retain(|&unknown| unknown != mark);
            roles.push((mark, role));
        }
    }
    // One odd character in an otherwise good map is a slip, not another alphabet.
    if roles.len() == known
        && unknowns
            .iter()
            .map(|unknown| counts[unknown])
            .sum::<usize>()
            <= 1
    {
        return None;
    }
    // Among other letters, a lone `K` or `H` may mean anything: `H` is often a hole.
    let was_known = |role: Cell| has(&roles[..known], role);
    let has_a_lone_mark = was_known(Cell::Start) != was_known(Cell::Goal);
    let is_spare_mark =
        |c: &char| counts[c] == 1 && USUAL_MARKS.iter().any(|(_, usual)| usual.contains(*c));
    if has_a_lone_mark && !was_known(Cell::Open) && unknowns.iter().any(|c| c.is_alphabetic())
        || unknowns.iter().any(is_spare_mark)
    {
        return None;
    }
    let open_squares: usize = roles
        .iter()
        .filter(|role| role.1 == Cell::Open)
        .map(|role| counts[&role.0])
        .sum();
    unknowns.sort_by_key(|unknown| (*unknown != '0', Reverse(counts[unknown])));
    for (index, unknown) in unknowns.into_iter().enumerate() {
        let is_open = index == 0
            && (open_squares == 0
                || has(&roles, Cell::Obstacle) && counts[&unknown] > open_squares);
        // Of several kinds of ground, nothing shows which can be landed on.
        if !is_open && has(&roles[known..], Cell::Obstacle) {
            return None;
        }
        roles.push((unknown, if is_open { Cell::Open } else { Cell::Obstacle }));
    }
    // Naming a role drops its usual characters, so those that the map has are named too.
    let is_named = |role: Cell| has(&roles[known..], role) || has(&alphabet.cells.named, role);
    let mut named = Vec::from_iter(roles.iter().copied().filter(|&(_, role)| is_named(role)));
    named.sort_by_key(|&(_, role)| role as i64);
    Some(Cells { named })
}
