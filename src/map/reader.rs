use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use fearless_simd::Level;

use super::alphabet::Alphabet;
use super::body::{Body, Marks};
use super::cells::Cells;
use super::cursor::{Cursor, HERE};
use super::error::{ReadError, ReadErrorKind};
use super::header::{self, Form, Header};
use super::limits::MAX_TITLE_LINES;
use super::row::Row;
use super::title::{self, Doubt};
use super::warning::{Warning, WarningKind};
use super::{digits, moving_ai, survey};
use crate::board::Puzzle;

/// Reads maps from a file, a pipe or any other bytes, straight into boards.
///
/// It takes the contest format however it was saved or pasted, and Moving AI `.map`
/// files. It does its own buffering, and yields each map without waiting for the next.
/// Input with no map is an error, and nothing follows an error.
///
/// ```
/// use knightpath::Reader;
///
/// let text = "3 2
///             K..
///             ..H
///             2, 3
///             k #
///             . .
///             . h";
/// let puzzles = Reader::new(text.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(puzzles[1].to_string(), "2 3\nK*\n..\n.H\n");
/// # Ok::<(), knightpath::ReadError>(())
/// ```
pub struct Reader<R> {
    cursor: Cursor<R>,
    row: Row,
    marks: [Marks; 2],
    state: State,
    /// The count of maps that the input opens with, if any.
    count: Option<u64>,
    warnings: Vec<Warning>,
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
    header: Option<Form>,
}

impl<R: Read> Reader<R> {
    /// A reader that expects one start and one goal on each map.
    pub fn new(input: R) -> Self {
        Self::on_level(input, Level::new())
    }

    pub(crate) fn on_level(input: R, simd: Level) -> Self {
        let (cursor, row) = (Cursor::new(input), Row::new(simd));
        Self {
            cursor,
            row,
            marks: [Marks::One; 2],
            state: State::Start,
            count: None,
            warnings: Vec::new(),
        }
    }

    /// Sets how many starts (`K`) a map may have.
    #[must_use]
    pub fn starts(mut self, allowed: Marks) -> Self {
        self.marks[0] = allowed;
        self
    }

    /// Sets how many goals (`H`) a map may have.
    #[must_use]
    pub fn goals(mut self, allowed: Marks) -> Self {
        self.marks[1] = allowed;
        self
    }

    /// Sets which characters are which cells.
    #[must_use]
    pub fn cells(mut self, cells: Cells) -> Self {
        self.cursor.alphabet = Alphabet::new(cells, false);
        self
    }

    /// Reads a map that must be the last of the input.
    ///
    /// # Errors
    ///
    /// If there is no map, it is malformed, or another follows it.
    pub fn only_map(&mut self) -> Result<Puzzle, ReadError> {
        let puzzle =
            self.next().unwrap_or_else(|| Err(self.cursor.error(ReadErrorKind::NoMap, HERE)))?;
        if let State::After(last) = std::mem::replace(&mut self.state, State::Done) {
            self.expect_end(last, ReadErrorKind::SecondMap)?;
        }
        Ok(puzzle)
    }

    /// Removes and returns the warnings so far. The last may come after the last map.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.warnings)
    }

    fn first_map(&mut self) -> Result<Puzzle, ReadError> {
        let (mut doubts, mut if_only_titles) = (Vec::new(), None);
        for titles in 0.. {
            let Some(next) = self.cursor.skip_blank()? else { break };
            if let Some(header) = moving_ai::header(&mut self.cursor)? {
                return self.below(header);
            } else if header::label(&mut self.cursor, HERE)?.is_some() {
                return self.alone(doubts);
            }
            let Some(title) = title::recognise(&mut self.cursor, titles > 0)? else {
                if !digits::opens_header(&mut self.cursor, next)? {
                    return self.alone(doubts);
                }
                self.count = header::count(&mut self.cursor)?;
                return header::contest(&mut self.cursor).and_then(|header| self.below(header));
            };
            if titles == MAX_TITLE_LINES {
                return Err(self.cursor.error(ReadErrorKind::TitleTooLong, HERE));
            } else if titles == 0 {
                self.warn(WarningKind::TitleSkipped, self.cursor.line);
                let hint = "all of its text reads as a title; a map is rows of cells, best below a header of columns and rows";
                if_only_titles =
                    Some(self.cursor.error(ReadErrorKind::NoMap, HERE).with_hint(hint));
            }
            doubts.extend(title.doubts);
            self.cursor.advance(title.end);
            // Its brackets are none of the grid's.
            self.cursor.depth = 0;
        }
        Err(if_only_titles.unwrap_or_else(|| self.cursor.error(ReadErrorKind::NoMap, HERE)))
    }

    fn later_map(&mut self, last: LastMap) -> Result<Option<Puzzle>, ReadError> {
        self.next_header(last)?.map(|header| self.below(header)).transpose()
    }

    /// The header of the next map, or `None` at the end of the input.
    fn next_header(&mut self, last: LastMap) -> Result<Option<Header>, ReadError> {
        let header = self.after(last)?;
        match (header, self.count) {
            (None, Some(expected)) if expected != self.cursor.map => Err(self
                .cursor
                .error(ReadErrorKind::MapCount { expected, found: self.cursor.map }, HERE)),
            _ => Ok(header),
        }
    }

    /// Reads what may follow a map: the next one's header, or a pasted answer and the end.
    fn after(&mut self, last: LastMap) -> Result<Option<Header>, ReadError> {
        if last.is_labelled {
            header::skip_axis(&mut self.cursor, last.columns)?;
        }
        let Some(next) = self.cursor.skip_blank()? else { return Ok(None) };
        let surplus = ReadErrorKind::SurplusRow { expected: last.rows };
        let is_number = next.is_ascii_digit() || next == '-';
        if is_number
            && (header::label(&mut self.cursor, HERE)?.is_some()
                || digits::is_row(&mut self.cursor, last.columns)?)
        {
            return Err(self.cursor.error(surplus, HERE));
        } else if let Some(end) = header::answer(&mut self.cursor)? {
            let is_more = self
                .cursor
                .pass_blank(end)?
                .0
                .is_some_and(|next| self.cursor.alphabet.cells_in(next) > 0);
            if !(is_more && last.header == Some(Form::Square)) {
                let if_more_follows = self.cursor.error(ReadErrorKind::LoneNumber, HERE);
                self.cursor.advance(end);
                return self.expect_no_more(WarningKind::NumberIgnored, if_more_follows);
            }
        }
        self.cursor.map += 1;
        if is_number {
            return header::contest(&mut self.cursor).map(Some);
        } else if let Some(header) = moving_ai::header(&mut self.cursor)? {
            return Ok(Some(header));
        }
        self.cursor.map -= 1;
        let is_title = last.header != Some(Form::MovingAi)
            && title::recognise(&mut self.cursor, false)?.is_some();
        if !is_title && self.cursor.alphabet.cells_in(next) > 0 {
            return Err(self.cursor.error(surplus, HERE));
        }
        let if_not_an_answer = self.cursor.error(ReadErrorKind::TextAfterMap, HERE);
        // Without a header, nothing shows that the map's rows have ended.
        if is_title && last.header.is_some() && title::skip_with_answer(&mut self.cursor)? {
            return self.expect_no_more(WarningKind::AnswerSkipped, if_not_an_answer);
        }
        Err(if_not_an_answer)
    }

    fn expect_no_more(
        &mut self,
        warning: WarningKind,
        otherwise: ReadError,
    ) -> Result<Option<Header>, ReadError> {
        if self.cursor.skip_blank()?.is_some() {
            return Err(otherwise);
        }
        self.warn(warning, otherwise.line());
        Ok(None)
    }

    fn expect_end(
        &mut self,
        last: LastMap,
        if_a_map_follows: ReadErrorKind,
    ) -> Result<(), ReadError> {
        let Some(header) = self.next_header(last)? else { return Ok(()) };
        Err(self.error_of_map(if_a_map_follows, header))
    }

    fn below(&mut self, header: Header) -> Result<Puzzle, ReadError> {
        if let Some(expected) = self.count.filter(|&count| count < self.cursor.map) {
            return Err(self.error_of_map(
                ReadErrorKind::MapCount { expected, found: self.cursor.map },
                header,
            ));
        }
        self.cursor.alphabet.set_format(header.form == Form::MovingAi);
        let map = Body::new(&mut self.cursor, &mut self.row, self.marks, &mut self.warnings)
            .read_below(header)?;
        self.state = State::After(LastMap::new(&map.puzzle, map.is_labelled, Some(header.form)));
        Ok(map.puzzle)
    }

    fn alone(&mut self, doubts: Vec<Doubt>) -> Result<Puzzle, ReadError> {
        let map = Body::new(&mut self.cursor, &mut self.row, self.marks, &mut self.warnings)
            .read_alone(doubts)?;
        self.expect_end(
            LastMap::new(&map.puzzle, map.is_labelled, None),
            ReadErrorKind::MapAfterHeaderless,
        )?;
        Ok(map.puzzle)
    }

    fn error_of_map(&self, kind: ReadErrorKind, header: Header) -> ReadError {
        ReadError::new(kind, [self.cursor.map, header.line, 1], String::new(), 0)
    }

    fn warn(&mut self, kind: WarningKind, line: u64) {
        self.warnings.push(Warning::new(kind, line));
    }
}

impl LastMap {
    fn new(puzzle: &Puzzle, is_labelled: bool, header: Option<Form>) -> Self {
        Self { columns: puzzle.board().columns(), rows: puzzle.board().rows(), is_labelled, header }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let map = match std::mem::replace(&mut self.state, State::Done) {
            State::Start => {
                self.first_map().map_err(|error| survey::explain(&mut self.cursor, error))
            }
            State::After(last) => self.later_map(last).transpose()?,
            State::Done => return None,
        };
        if let Err(error) = &map {
            // What looked like a title may be the very line that the error is about.
            self.warnings.retain(|warning| {
                warning.kind() != WarningKind::TitleSkipped || warning.line() < error.line()
            });
        }
        Some(map.map_err(|error| self.cursor.alphabet.in_its_terms(error)))
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.cursor.line).finish_non_exhaustive()
    }
}
