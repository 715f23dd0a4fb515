//! One map after another, and what may stand before, between and after them.

use fearless_simd::Level;

use super::body::{Body, Finished, Marks};
use super::cursor::{Cursor, HERE};
use super::error::{ReadError, Result};
use super::error_kind::ReadErrorKind as Kind;
use super::form::Form;
use super::header::{self, Header};
use super::limits::MAX_TITLE_LINES;
use super::row::Row;
use super::title::{self, PossibleRow};
use super::warning::{Warning, WarningKind};
use super::{blank, digits, moving_ai, survey};
use crate::board::Puzzle;

pub(super) struct Maps {
    pub(super) row: Row,
    pub(super) marks: [Marks; 2],
    pub(super) warnings: Vec<Warning>,
    state: State,
    /// Which map is being read, from 1.
    number: u64,
    /// The count of maps that the input opens with, if any.
    count: Option<u64>,
    /// The header of the last map to be begun.
    header: Option<Form>,
}

#[derive(Clone, Copy)]
enum State {
    Start,
    After(LastMap),
    Done,
}

#[derive(Clone, Copy)]
struct LastMap {
    columns: u32,
    rows: u32,
    /// Whether it was a picture, whose axis may still follow.
    is_labelled: bool,
}

impl Maps {
    pub(super) fn new(simd: Level) -> Self {
        Self {
            row: Row::new(simd),
            marks: [Marks::One; 2],
            warnings: Vec::new(),
            state: State::Start,
            number: 1,
            count: None,
            header: None,
        }
    }

    pub(super) fn next(&mut self, cursor: &mut Cursor<'_>) -> Option<Result<Puzzle>> {
        let map = match std::mem::replace(&mut self.state, State::Done) {
            State::Start => self
                .first_map(cursor)
                .map_err(|error| survey::explain(cursor, &self.row.alphabet, error)),
            State::After(last) => self
                .next_header(cursor, last)
                .transpose()?
                .and_then(|header| self.below(cursor, header)),
            State::Done => return None,
        };
        Some(map.map_err(|error| self.fail(error)))
    }

    pub(super) fn only(&mut self, cursor: &mut Cursor<'_>) -> Result<Puzzle> {
        let Some(puzzle) = self.next(cursor).transpose()? else {
            return Err(self.fail(cursor.error(Kind::NoMap, HERE)));
        };
        if let State::After(last) = std::mem::replace(&mut self.state, State::Done) {
            self.expect_end(cursor, last, Kind::SecondMap)
                .map_err(|error| self.fail(error))?;
        }
        Ok(puzzle)
    }

    fn fail(&mut self, error: ReadError) -> ReadError {
        // What looked like a title may be the very line that the error is about.
        self.warnings.retain(|warning| {
            warning.kind() != WarningKind::TitleSkipped || warning.line() < error.line()
        });
        error.in_map(self.number, self.header, &self.row.alphabet.cells)
    }

    fn first_map(&mut self, cursor: &mut Cursor<'_>) -> Result<Puzzle> {
        let (mut possible_rows, mut if_only_titles) = (Vec::new(), None);
        for titles in 0.. {
            let Some(next) = blank::skip(cursor, &self.row.alphabet)?.next else {
                break;
            };
            if let Some(header) = moving_ai::header(cursor, &self.row.alphabet)? {
                return self.below(cursor, header);
            } else if header::label(cursor, &self.row.alphabet, HERE)?.is_some() {
                return self.alone(cursor, possible_rows);
            }
            let Some(title) = title::recognise(cursor, &self.row.alphabet, titles > 0)? else {
                if !digits::opens_header(cursor, &self.row.alphabet, next)? {
                    return self.alone(cursor, possible_rows);
                }
                self.count = header::count(cursor, &self.row.alphabet)?;
                return header::contest(cursor, &self.row.alphabet)
                    .and_then(|header| self.below(cursor, header));
            };
            if titles == MAX_TITLE_LINES {
                return Err(cursor.error(Kind::TitleTooLong, HERE));
            } else if titles == 0 {
                self.warn(WarningKind::TitleSkipped, cursor.line);
                if_only_titles = Some(cursor.error(Kind::NoMap, HERE));
            }
            possible_rows.extend(title.possible_row);
            cursor.advance(title.end);
            // Its brackets are none of the grid's.
            cursor.depth = 0;
        }
        Err(if_only_titles.unwrap_or_else(|| cursor.error(Kind::NoMap, HERE)))
    }

    /// The header of the next map, or `None` at the end of the input.
    fn next_header(&mut self, cursor: &mut Cursor<'_>, last: LastMap) -> Result<Option<Header>> {
        let header = self.after(cursor, last)?;
        match (header, self.count) {
            (None, Some(expected)) if expected != self.number => Err(cursor.error(
                Kind::MapCount {
                    expected,
                    found: self.number,
                },
                HERE,
            )),
            _ => Ok(header),
        }
    }

    /// Reads what may follow a map: the next one's header, or a pasted answer and the end.
    fn after(&mut self, cursor: &mut Cursor<'_>, last: LastMap) -> Result<Option<Header>> {
        if last.is_labelled {
            header::skip_axis(cursor, &self.row.alphabet, last.columns)?;
        }
        let Some(next) = blank::skip(cursor, &self.row.alphabet)?.next else {
            return Ok(None);
        };
        let surplus = Kind::SurplusRow {
            expected: last.rows,
        };
        let is_number = next.is_ascii_digit() || next == '-';
        if is_number
            && (header::label(cursor, &self.row.alphabet, HERE)?.is_some()
                || digits::is_row(cursor, &self.row.alphabet, last.columns)?)
        {
            return Err(cursor.error(surplus, HERE));
        } else if let Some(end) = header::answer(cursor)? {
            let is_more = blank::pass(cursor, end)?
                .0
                .is_some_and(|next| self.row.alphabet.cells_in(next) > 0);
            if !(is_more && self.header == Some(Form::Square)) {
                let if_more_follows = cursor.error(Kind::LoneNumber, HERE);
                cursor.advance(end);
                return self.expect_no_more(cursor, WarningKind::NumberIgnored, if_more_follows);
            }
        }
        self.number += 1;
        if is_number {
            return header::contest(cursor, &self.row.alphabet).map(Some);
        } else if let Some(header) = moving_ai::header(cursor, &self.row.alphabet)? {
            return Ok(Some(header));
        }
        self.number -= 1;
        let is_title = self.header != Some(Form::MovingAi)
            && title::recognise(cursor, &self.row.alphabet, false)?.is_some();
        if !is_title && self.row.alphabet.cells_in(next) > 0 {
            return Err(cursor.error(surplus, HERE));
        }
        let if_not_an_answer = cursor.error(Kind::TextAfterMap, HERE);
        // Without a header, nothing shows that the map's rows have ended.
        if is_title && self.header.is_some() && title::skip_with_answer(cursor, &self.row.alphabet)?
        {
            return self.expect_no_more(cursor, WarningKind::AnswerSkipped, if_not_an_answer);
        }
        Err(if_not_an_answer)
    }

    fn expect_no_more(
        &mut self,
        cursor: &mut Cursor<'_>,
        warning: WarningKind,
        otherwise: ReadError,
    ) -> Result<Option<Header>> {
        if blank::skip(cursor, &self.row.alphabet)?.next.is_some() {
            return Err(otherwise);
        }
        self.warn(warning, otherwise.line());
        Ok(None)
    }

    fn expect_end(&mut self, cursor: &mut Cursor<'_>, last: LastMap, if_more: Kind) -> Result<()> {
        let Some(header) = self.next_header(cursor, last)? else {
            return Ok(());
        };
        Err(ReadError::of_map(if_more, header.line))
    }

    fn below(&mut self, cursor: &mut Cursor<'_>, header: Header) -> Result<Puzzle> {
        if let Some(expected) = self.count.filter(|&count| count < self.number) {
            let kind = Kind::MapCount {
                expected,
                found: self.number,
            };
            return Err(ReadError::of_map(kind, header.line));
        }
        self.header = Some(header.form);
        self.row.alphabet.set_format(header.form == Form::MovingAi);
        let map =
            Body::new(cursor, &mut self.row, self.marks, &mut self.warnings).read_below(header)?;
        self.state = State::After(LastMap::new(&map));
        Ok(map.puzzle)
    }

    fn alone(
        &mut self,
        cursor: &mut Cursor<'_>,
        possible_rows: Vec<PossibleRow>,
    ) -> Result<Puzzle> {
        let line = cursor.line;
        let map = Body::new(cursor, &mut self.row, self.marks, &mut self.warnings)
            .read_alone(possible_rows)?;
        self.expect_end(cursor, LastMap::new(&map), Kind::MapAfterHeaderless)?;
        survey::check(cursor, &self.row.alphabet, map.puzzle.board(), line)?;
        Ok(map.puzzle)
    }

    fn warn(&mut self, kind: WarningKind, line: u64) {
        self.warnings.push(Warning::new(kind, line));
    }
}

impl LastMap {
    fn new(map: &Finished) -> Self {
        let board = map.puzzle.board();
        Self {
            columns: board.columns(),
            rows: board.rows(),
            is_labelled: map.is_labelled,
        }
    }
}
