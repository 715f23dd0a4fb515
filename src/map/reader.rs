use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use fearless_simd::Level;

use super::body::{Body, Marks};
use super::cursor::{Cursor, HERE};
use super::error::{ReadError, ReadErrorKind};
use super::glyph::Alphabet;
use super::row::Row;
use super::warning::{Warning, WarningKind};
use super::{header, title};
use crate::Puzzle;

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
    rows: u32,
    /// The columns of a picture whose axis may still follow.
    axis: Option<u32>,
    alphabet: Alphabet,
}

impl<R: Read> Reader<R> {
    /// A reader that expects one start and one goal on each map.
    pub fn new(input: R) -> Self {
        Self::on_level(input, Level::new())
    }

    pub(crate) fn on_level(input: R, simd: Level) -> Self {
        let (cursor, row) = (Cursor::new(input), Row::new(simd));
        Self { cursor, row, marks: [Marks::One; 2], state: State::Start, warnings: Vec::new() }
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
        let (mut titles, mut doubts) = (0, Vec::new());
        loop {
            let Some(next) = self.cursor.skip_blank()? else {
                return Err(self.cursor.error(ReadErrorKind::NoMap, HERE));
            };
            if let Some(header) = header::moving_ai(&mut self.cursor)? {
                return self.below(header);
            } else if header::label(&mut self.cursor, HERE)?.is_some() {
                return self.alone(doubts);
            }
            let Some(title) = title::recognise(&mut self.cursor, titles > 0)? else {
                return if next.is_ascii_digit() || next == '-' {
                    header::contest(&mut self.cursor).and_then(|header| self.below(header))
                } else {
                    self.alone(doubts)
                };
            };
            titles += 1;
            if titles > title::MAX_LINES {
                return Err(self.cursor.error(ReadErrorKind::TitleTooLong, HERE));
            } else if titles == 1 {
                self.warn(WarningKind::TitleSkipped, self.cursor.line);
            }
            doubts.extend(title.doubt);
            self.cursor.advance(title.end);
        }
    }

    fn later_map(&mut self, last: LastMap) -> Result<Option<Puzzle>, ReadError> {
        self.next_header(last)?.map(|header| self.below(header)).transpose()
    }

    /// Reads what may follow a map: the next one's header, or a pasted answer and the end.
    fn next_header(&mut self, last: LastMap) -> Result<Option<header::Header>, ReadError> {
        if let Some(columns) = last.axis {
            header::skip_axis(&mut self.cursor, columns)?;
        }
        let Some(next) = self.cursor.skip_blank()? else { return Ok(None) };
        if let Some(end) = header::answer(&mut self.cursor)? {
            let if_more_follows = self.cursor.error(ReadErrorKind::LoneNumber, HERE);
            self.cursor.advance(end);
            if self.cursor.skip_blank()?.is_some() {
                return Err(if_more_follows);
            }
            self.warn(WarningKind::NumberIgnored, if_more_follows.line());
            return Ok(None);
        }
        let is_labelled = header::label(&mut self.cursor, HERE)?.is_some();
        let is_number = !is_labelled && (next.is_ascii_digit() || next == '-');
        self.cursor.map += 1;
        if is_number {
            return header::contest(&mut self.cursor).map(Some);
        } else if let Some(header) = header::moving_ai(&mut self.cursor)? {
            return Ok(Some(header));
        }
        self.cursor.map -= 1;
        let is_row = last.alphabet.cells_in(next) > 0
            && (last.alphabet == Alphabet::MovingAi
                || title::recognise(&mut self.cursor, false)?.is_none());
        let surplus = ReadErrorKind::SurplusRow { expected: last.rows };
        Err(self
            .cursor
            .error(if is_row || is_labelled { surplus } else { ReadErrorKind::TextAfterMap }, HERE))
    }

    fn expect_end(
        &mut self,
        last: LastMap,
        if_a_map_follows: ReadErrorKind,
    ) -> Result<(), ReadError> {
        let Some(header) = self.next_header(last)? else { return Ok(()) };
        Err(ReadError::new(if_a_map_follows, [self.cursor.map, header.line, 1], String::new(), 0))
    }

    fn below(&mut self, header: header::Header) -> Result<Puzzle, ReadError> {
        let map = Body::new(&mut self.cursor, &mut self.row, self.marks).read_below(header)?;
        if map.is_swapped {
            self.warn(WarningKind::SizeSwapped, header.line);
        }
        self.state = State::After(LastMap::new(&map.puzzle, map.is_labelled, header.alphabet));
        Ok(map.puzzle)
    }

    fn alone(&mut self, doubts: Vec<(usize, ReadError)>) -> Result<Puzzle, ReadError> {
        let map = Body::new(&mut self.cursor, &mut self.row, self.marks).read_alone(doubts)?;
        let last = LastMap::new(&map.puzzle, map.is_labelled, Alphabet::Contest);
        self.expect_end(last, ReadErrorKind::MapAfterHeaderless)?;
        Ok(map.puzzle)
    }

    fn warn(&mut self, kind: WarningKind, line: u64) {
        self.warnings.push(Warning::new(kind, line));
    }
}

impl LastMap {
    fn new(puzzle: &Puzzle, is_labelled: bool, alphabet: Alphabet) -> Self {
        let board = puzzle.board();
        Self { rows: board.rows(), axis: is_labelled.then_some(board.columns()), alphabet }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        match std::mem::replace(&mut self.state, State::Done) {
            State::Start => Some(self.first_map()),
            State::After(last) => self.later_map(last).transpose(),
            State::Done => None,
        }
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.cursor.line).finish_non_exhaustive()
    }
}
