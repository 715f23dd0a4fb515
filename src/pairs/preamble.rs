//! The lines above the first pair: titles, a header and a count.

use super::columns::{Columns, normalized};
use super::error::{self, PairError};
use super::sheet::Sheet;
use super::tokens::{self, Tokens, is_chess_name, whole_number};
use crate::map::glyph;
use crate::map::limits::MAX_TITLE_LINES;

const UNKNOWN_NAMES: &str = "this line could name the columns, but not in words that show their \
                             order; call them x1, y1, x2 and y2, or remove the line";

/// What a line says of the lines below it.
pub(super) enum Line {
    Comment,
    Title,
    ScenarioVersion,
    Count(u64),
    /// A header that names the pair's columns and no others.
    Header(Columns),
    /// A header of so many columns, of which the pair is only some.
    SheetHeader(Columns, Sheet, usize),
    /// A quoted cell goes on in the next line.
    OpenQuote,
    /// None of these, so it should have been a pair.
    Other,
}

#[derive(Default)]
pub(super) struct Preamble {
    /// The first title or header.
    pub(super) first_line: Option<u64>,
    pub(super) has_header: bool,
    titles: u32,
    /// The line and text of a title that is partly a pair. Only a header below it shows that it is
    /// none.
    partial_pair: Option<(u64, String)>,
    /// A title that could name the four numbers, and whether separators part its words.
    unknown_names: Option<(u64, bool)>,
}

impl Preamble {
    /// Takes line `number`, which is no pair.
    pub(super) fn take(
        &mut self,
        number: u64,
        line: &str,
        tokens: &Tokens<'_>,
    ) -> Result<Line, PairError> {
        if let Some(comment) = comment(line) {
            // NumPy writes its header as a comment. One with other words may be a sentence.
            return Ok(
                match header(comment, &tokens::split(&tokens::plain(comment))) {
                    Ok(header @ Line::Header(_)) if !self.has_header => header,
                    _ => Line::Comment,
                },
            );
        }
        match tokens.words[..] {
            ["version", "1" | "1.0"] => return Ok(Line::ScenarioVersion),
            // Excel's `sep=;`.
            ["sep"] => return Ok(Line::Comment),
            [word] => {
                if let Some(count @ 0..) = whole_number(word) {
                    return Ok(Line::Count(count.unsigned_abs()));
                }
            }
            _ => {}
        }
        let found = match header(line, tokens) {
            Ok(Line::OpenQuote) => return Ok(Line::OpenQuote),
            Ok(header) => {
                *self = Self {
                    first_line: self.first_line,
                    has_header: true,
                    ..Self::default()
                };
                header
            }
            Err(_) if tokens.words.is_empty() => return Ok(Line::Comment),
            Err(_) if self.has_header => return Ok(Line::Other),
            Err(names) => {
                self.take_title(number, line, tokens, &names)?;
                Line::Title
            }
        };
        self.first_line.get_or_insert(number);
        Ok(found)
    }

    fn take_title(
        &mut self,
        number: u64,
        line: &str,
        tokens: &Tokens<'_>,
        names: &[String],
    ) -> Result<(), PairError> {
        self.titles += 1;
        if self.titles > MAX_TITLE_LINES {
            let cause = format!("the title is over the limit of {MAX_TITLE_LINES} lines");
            return Err(PairError::new(number, cause));
        }
        let words = &tokens.words;
        if are_default_names(names) || could_be_two_names(tokens) {
            return Ok(());
        } else if words
            .iter()
            .any(|word| word.bytes().take(2).any(|byte| byte.is_ascii_digit()))
        {
            if !is_prose(words) {
                return Err(PairError::expected(number, error::FORMS, line));
            }
            self.partial_pair
                .get_or_insert_with(|| (number, line.to_owned()));
        } else if names.len() == 4 || words.len() == 4 || puts_rows_first(words) {
            self.unknown_names = Some((number, tokens.has_separators));
        }
        Ok(())
    }

    /// Refuses a title that may be something else, now that the first pair has come.
    pub(super) fn check(&self, pair: &Tokens<'_>) -> Result<(), PairError> {
        if let Some((number, line)) = &self.partial_pair {
            return Err(PairError::expected(*number, error::FORMS, line));
        }
        match self.unknown_names {
            // Words between spaces are no header for cells between commas.
            Some((line, has_separators))
                if pair.words.len() == 4 && (has_separators || !pair.has_separators) =>
            {
                Err(PairError::new(line, UNKNOWN_NAMES))
            }
            _ => Ok(()),
        }
    }
}

/// The header that a line is, or else the [`normalized`] names in its cells.
fn header(line: &str, tokens: &Tokens<'_>) -> Result<Line, Vec<String>> {
    let mut sheet = Sheet::like(line);
    let Some(cells) = sheet.cells(line) else {
        return Ok(Line::OpenQuote);
    };
    let names = Vec::from_iter(cells.iter().map(|cell| normalized(cell)));
    // Among spaces, `from` and `to` may be words of a sentence.
    let of_squares = || Columns::of_squares(&names).filter(|_| !sheet.is_parted_by_spaces);
    match Columns::of_numbers(&names).or_else(of_squares) {
        Some(columns) if columns.places.len() == names.len() => return Ok(Line::Header(columns)),
        Some(columns) => return Ok(Line::SheetHeader(columns, sheet, names.len())),
        None => {}
    }
    // The names may be punctuated as a pair is: `(y, x) -> (y, x)`.
    let words = Vec::from_iter(tokens.words.iter().map(|word| normalized(word)));
    let columns = Columns::of_numbers(&words).or_else(|| Columns::of_squares(&words));
    columns
        .filter(|columns| columns.places.len() == words.len())
        .map(Line::Header)
        .ok_or(names)
}

/// Whether there is a real word, and too little for a pair.
fn is_prose(words: &[&str]) -> bool {
    let has_word = words
        .iter()
        .any(|word| word.matches(char::is_alphabetic).count() > 2);
    let squares = words.iter().filter(|word| is_chess_name(word)).count();
    let numbers = words.iter().filter_map(|word| whole_number(word)).count();
    has_word && squares < 2 && numbers < 4
}

fn puts_rows_first(words: &[&str]) -> bool {
    let place = |start: &str| {
        words
            .iter()
            .position(|word| normalized(word).starts_with(start))
    };
    place("row")
        .zip(place("col"))
        .is_some_and(|(row, column)| row < column)
}

/// Whether they are four names that only count, as `V1` to `V4` and `a` to `d` do.
fn are_default_names(names: &[String]) -> bool {
    let counts_up = names
        .windows(2)
        .all(|two| match (two[0].as_bytes(), two[1].as_bytes()) {
            ([stem @ .., last], [next_stem @ .., next]) => stem == next_stem && last + 1 == *next,
            _ => false,
        });
    names.len() == 4 && counts_up && names[0].starts_with(char::is_alphabetic)
}

/// Whether two chess names could as well name two columns, as `V1,V2` and `x1,y1` could.
pub(super) fn could_be_two_names(tokens: &Tokens<'_>) -> bool {
    if tokens.words.len() != 2 || !tokens.has_separators {
        return false;
    }
    match *tokens.words.concat().to_ascii_lowercase().as_bytes() {
        [b'x' | b'y', b'0'..=b'2', b'x' | b'y', b'0'..=b'2'] => true,
        // A letter of a chessboard's files is far likelier to be a square.
        [
            letter @ b'i'..=b'z',
            number @ (b'0' | b'1'),
            next_letter,
            next,
        ] => letter == next_letter && number + 1 == next,
        _ => false,
    }
}

/// The text of a line that is all comment. A `#` that is a whole cell names a column.
pub(super) fn comment(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let after_hash = line
        .strip_prefix('#')
        .filter(|rest| !rest.starts_with(glyph::SEPARATORS));
    after_hash.or(line.strip_prefix("//"))
}
