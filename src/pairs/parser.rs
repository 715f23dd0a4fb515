//! What each line of pairs means, given the lines above it.

use super::clean;
use super::error::{FORMS, PairError};
use super::named::Named;
use super::preamble::{self, Line, Preamble};
use super::scenario::Scenario;
use super::sheet::Sheet;
use super::surface::{Pair, Surface};
use super::tokens::{self, Tokens};
use crate::board::Coords;
use crate::map::warning::{Warning, WarningKind};
use crate::map::{excerpt, glyph};

pub(super) const MAX_LINE_BYTES: usize = 4096;
const NAMES_OR_SQUARES: &str = "this line could name two columns or two squares; call the columns \
                                `from,to`, or part the squares with a space";
const COMMENT_OR_ROW: &str = "this line could be a comment or a row; remove its `#`, or the line";
const EMPTY_CELL: &str = "the pair has an empty cell, so its numbers may be from other columns; \
                          fill the cell, or name the columns x1, y1, x2 and y2 in a header";
const ROWS_FROM_THE_TOP: &str = "the header names rows, which count from the top, but the \
                                 statement's coordinates count from the bottom; number the rows \
                                 and columns from 0, and use screen coordinates (--coords screen)";

#[derive(Default)]
pub(crate) struct Parser {
    /// Where the next row starts.
    line: u64,
    pairs: u64,
    /// The count that opens the input, and how it was typed.
    count: Option<(u64, String)>,
    preamble: Preamble,
    form: Form,
    /// The start of a row whose quoted cell goes on in the next line.
    open_row: Option<String>,
    warnings: Vec<Warning>,
}

/// Where a line has its pair.
#[derive(Default)]
enum Form {
    #[default]
    Words,
    /// In its words, in this order.
    Reordered(Vec<usize>),
    Cells {
        sheet: Sheet,
        places: Vec<usize>,
        count: usize,
    },
    Scenario(Scenario),
}

impl Parser {
    pub(super) fn new() -> Self {
        Self {
            line: 1,
            ..Self::default()
        }
    }

    pub(crate) fn map_name(&self) -> Option<&str> {
        let Form::Scenario(scenario) = &self.form else {
            return None;
        };
        scenario.map_name.as_deref()
    }

    pub(crate) fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.warnings)
    }

    pub(super) fn error(&self, cause: impl Into<String>) -> PairError {
        PairError::new(self.line, cause)
    }

    /// Takes up to `most` [clean] lines from the front of `bytes`, for as long as
    /// [`parse`](Self::parse) would have nothing to say of them. Returns their length.
    #[inline]
    pub(super) fn take_clean(
        &mut self,
        bytes: &[u8],
        most: u64,
        surface: Surface,
        mut keep: impl FnMut(Pair),
    ) -> usize {
        let is_y_first = match &self.form {
            _ if self.pairs == 0 => return 0,
            Form::Words => false,
            Form::Reordered(places) if places[..] == [1, 0, 3, 2] => true,
            _ => return 0,
        };
        let most = self
            .count
            .as_ref()
            .map_or(most, |(count, _)| most.min(count - self.pairs));
        let (mut rest, mut taken) = (bytes, 0);
        while taken < most
            && let Some((pair, after)) = clean::pair(rest, surface, is_y_first)
        {
            keep(pair);
            rest = after;
            taken += 1;
        }
        self.pairs += taken;
        self.line += taken;
        bytes.len() - rest.len()
    }

    /// Takes the next line, and returns its pair if it has one.
    pub(super) fn parse(
        &mut self,
        line: &str,
        surface: Surface,
    ) -> Result<Option<Pair>, PairError> {
        let joined = self.open_row.take().map(|start| start + "\n" + line);
        let row = joined.as_deref().unwrap_or(line);
        if joined.is_some() && row.len() > MAX_LINE_BYTES {
            return Err(self.error(format!(
                "a quote is not closed within {MAX_LINE_BYTES} bytes"
            )));
        }
        let pair = if row.trim().is_empty() {
            None
        } else {
            self.parse_row(row, surface)?
        };
        if self.open_row.is_none() {
            self.line += row.split('\n').count() as u64;
        }
        Ok(pair)
    }

    fn parse_row(&mut self, row: &str, surface: Surface) -> Result<Option<Pair>, PairError> {
        let plain = tokens::plain(row);
        let tokens = tokens::split(&plain);
        let is_comment =
            || preamble::comment(row).is_some() && glyph::spreadsheet_error(&plain).is_none();
        let size = surface.size;
        let named = match &mut self.form {
            Form::Words => pair_in(&tokens.words, size),
            Form::Reordered(places) if places.len() == tokens.words.len() => pair_in(
                &Vec::from_iter(places.iter().map(|&at| tokens.words[at])),
                size,
            ),
            Form::Reordered(_) => None,
            Form::Cells {
                sheet,
                places,
                count,
            } => match sheet.cells(row) {
                Some(cells) if cells.len() <= *count => pair_in_cells(&cells, places, size),
                None if !is_comment() => {
                    self.open_row = Some(row.to_owned());
                    return Ok(None);
                }
                _ => None,
            },
            Form::Scenario(_) if tokens.words.is_empty() => None,
            Form::Scenario(scenario) => scenario
                .pair(row, size)
                .map_err(|cause| self.error(cause))?,
        };
        if let Some([from, to]) = named {
            let could_be_names = self.pairs == 0
                && !self.preamble.has_header
                && preamble::could_be_two_names(&tokens);
            match surface
                .place(&from)
                .and_then(|from| Ok((from, surface.place(&to)?)))
            {
                Ok(_) if could_be_names => return Err(self.error(NAMES_OR_SQUARES)),
                Ok(_) if is_comment() => return Err(self.error(COMMENT_OR_ROW)),
                Ok(pair) => return self.count_pair(&tokens).map(|()| Some(pair)),
                Err(_) if could_be_names => {}
                Err(off_map) => return Err(self.error(off_map)),
            }
        }
        self.take_other(row, &plain, &tokens, surface.coords)
            .map(|()| None)
    }

    fn count_pair(&mut self, tokens: &Tokens<'_>) -> Result<(), PairError> {
        if self.pairs == 0 {
            self.preamble.check(tokens)?;
        }
        if self
            .count
            .as_ref()
            .is_some_and(|(count, _)| *count == self.pairs)
        {
            let pairs = self.pairs;
            return Err(self.error(format!(
                "the count above says {pairs} pairs, but more follow"
            )));
        } else if tokens.has_empty_cell && matches!(self.form, Form::Words | Form::Reordered(_)) {
            return Err(self.error(EMPTY_CELL));
        }
        self.pairs += 1;
        Ok(())
    }

    /// Takes a row that is no pair. Below the first pair, it must be a comment or punctuation.
    fn take_other(
        &mut self,
        row: &str,
        plain: &str,
        tokens: &Tokens<'_>,
        coords: Coords,
    ) -> Result<(), PairError> {
        if let Some(cell) = glyph::spreadsheet_error(plain).map(excerpt::escaped) {
            let cause = format!("`{cell}` is a spreadsheet's error, where a square should be");
            return Err(self.error(cause));
        } else if !plain.contains(char::is_alphanumeric) || is_fence(plain, tokens) {
            return Ok(());
        }
        let is_comment = match self.form {
            // A `#` in a later cell starts no comment.
            Form::Cells { .. } => preamble::comment(row).is_some(),
            _ => tokens.words.is_empty(),
        };
        let expected = match self.form {
            Form::Words => FORMS,
            Form::Reordered(_) | Form::Cells { .. } => {
                "the header's columns, with a pair in those that it names"
            }
            Form::Scenario(_) => "bucket, map, width, height, two squares and a length",
        };
        let not_a_pair = PairError::expected(self.line, expected, row);
        if self.pairs > 0 || matches!(self.form, Form::Scenario(_)) {
            return if is_comment { Ok(()) } else { Err(not_a_pair) };
        }
        match self.preamble.take(self.line, row, tokens)? {
            Line::Comment if is_comment || !self.preamble.has_header => {}
            Line::Title => {
                if self.preamble.first_line == Some(self.line) {
                    self.warnings
                        .push(Warning::new(WarningKind::HeaderSkipped, self.line));
                }
            }
            Line::ScenarioVersion => self.form = Form::Scenario(Scenario::default()),
            Line::Count(count) if self.count.is_none() => {
                self.count = Some((count, tokens.words[0].to_owned()));
            }
            Line::Header(columns) | Line::SheetHeader(columns, ..)
                if columns.has_rows && coords == Coords::Statement =>
            {
                return Err(self.error(ROWS_FROM_THE_TOP));
            }
            Line::Header(columns) if columns.places.is_sorted() => self.form = Form::Words,
            Line::Header(columns) => self.form = Form::Reordered(columns.places),
            Line::SheetHeader(columns, sheet, count) => {
                self.form = Form::Cells {
                    sheet,
                    places: columns.places,
                    count,
                };
            }
            Line::OpenQuote => self.open_row = Some(row.to_owned()),
            Line::Comment | Line::Count(_) | Line::Other => return Err(not_a_pair),
        }
        Ok(())
    }

    /// Takes the end of the input.
    pub(super) fn finish(&mut self) -> Result<(), PairError> {
        match (&self.count, self.preamble.first_line) {
            _ if self.open_row.is_some() => Err(self.error("a quote is never closed")),
            (None, Some(line)) if self.pairs == 0 => {
                self.warnings.clear();
                let cause = format!("this line is no pair, and none follows it; write {FORMS}");
                Err(PairError::new(line, cause))
            }
            (Some((count, typed)), _) if *count != self.pairs => Err(self.error(format!(
                "the count above says {typed} pairs, but the input ends after {}",
                self.pairs
            ))),
            _ => Ok(()),
        }
    }
}

/// Only the endless board, which has no `size`, has negative numbers.
fn pair_in(words: &[&str], size: Option<(u32, u32)>) -> Option<[Named; 2]> {
    let has_sign = words.iter().any(|word| word.starts_with('-'));
    Named::pair(words).filter(|_| !has_sign || size.is_none())
}

fn pair_in_cells(
    cells: &[String],
    places: &[usize],
    size: Option<(u32, u32)>,
) -> Option<[Named; 2]> {
    let mut selected = String::new();
    for &place in places {
        selected += cells.get(place).filter(|cell| !cell.is_empty())?;
        selected.push(' ');
    }
    pair_in(&tokens::split(&tokens::plain(&selected)).words, size)
}

fn is_fence(line: &str, tokens: &Tokens<'_>) -> bool {
    ["```", "~~~"]
        .iter()
        .any(|fence| line.trim_start().starts_with(fence))
        && tokens.words.len() <= 1
        && !line.contains(|c: char| c.is_ascii_digit())
}
