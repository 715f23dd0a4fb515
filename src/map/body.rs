//! The rows of one map, checked against its header or against each other.

use fearless_simd::dispatch;

use super::blank;
use super::cells::Cell;
use super::cursor::{Ahead, Cursor, HERE};
use super::error::{ReadError, Result};
use super::error_kind::ReadErrorKind as Kind;
use super::header::{self, Header};
use super::plain;
use super::row::{Expected, Row};
use super::spacing::Spacing;
use super::title::PossibleRow;
use super::warning::{Warning, WarningKind};
use crate::board::memory;
use crate::board::{Board, Builder, Puzzle, Square};

/// How many starts, or how many goals, a map may have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Marks {
    /// Exactly one, as in the contest.
    #[default]
    One,
    /// None or one.
    AtMostOne,
    /// One or more.
    AtLeastOne,
    /// Any number.
    Any,
}

/// The starts or the goals found so far.
struct Ends {
    allowed: Marks,
    squares: Vec<Square>,
    /// The line and column of the first.
    first: (u64, u64),
}

pub(super) struct Body<'a, 'b> {
    cursor: &'a mut Cursor<'b>,
    row: &'a mut Row,
    expected: Expected,
    /// From the header, or from the top label of a picture.
    expected_rows: Option<u32>,
    ends: [Ends; 2],
    warnings: &'a mut Vec<Warning>,
}

/// A map, and what its form means for the text after it.
pub(super) struct Finished {
    pub(super) puzzle: Puzzle,
    pub(super) is_labelled: bool,
}

impl<'a, 'b> Body<'a, 'b> {
    pub(super) fn new(
        cursor: &'a mut Cursor<'b>,
        row: &'a mut Row,
        marks: [Marks; 2],
        warnings: &'a mut Vec<Warning>,
    ) -> Self {
        let expected = Expected {
            columns: None,
            labelled: false,
        };
        let ends = marks.map(|allowed| Ends {
            allowed,
            squares: Vec::new(),
            first: (0, 0),
        });
        Self {
            cursor,
            row,
            expected,
            expected_rows: None,
            ends,
            warnings,
        }
    }

    pub(super) fn read_below(mut self, header: Header) -> Result<Finished> {
        let Header {
            columns,
            rows,
            may_be_swapped,
            line,
            ..
        } = header;
        blank::skip(self.cursor, &self.row.alphabet)?;
        let label = header::label(self.cursor, &self.row.alphabet, HERE)?;
        self.expected = Expected {
            columns: Some(columns),
            labelled: label.is_some(),
        };
        let is_swapped_picture = label.is_some_and(|(top, _)| top == u64::from(columns));
        self.expected_rows = Some(if is_swapped_picture { columns } else { rows });
        self.scan_expected(0)?;

        // The header is taken as swapped only if every row fits. If not, the first row is at fault.
        let mut first_fault = None;
        if self.row.len == rows as usize
            && columns != rows
            && may_be_swapped
            && is_swapped_picture == label.is_some()
        {
            first_fault = Some(self.wrong_length(columns));
            (self.expected.columns, self.expected_rows) = (Some(rows), Some(columns));
        } else if is_swapped_picture && columns != rows {
            return Err(self.cursor.error(Kind::WrongLabel { expected: rows }, HERE));
        }
        let is_swapped = first_fault.is_some();
        let board = self.read_counted().map_err(|error| match error.kind() {
            Kind::RowLength { .. } | Kind::MissingRows { .. } => first_fault.unwrap_or(error),
            _ => error,
        })?;
        self.warnings
            .extend(is_swapped.then(|| Warning::new(WarningKind::SizeSwapped, line)));
        self.finish(board, line)
    }

    /// `possible_rows` are the titles above that could be damaged rows.
    pub(super) fn read_alone(mut self, possible_rows: Vec<PossibleRow>) -> Result<Finished> {
        let line = self.cursor.line;
        if let Some((top, _)) = header::label(self.cursor, &self.row.alphabet, HERE)? {
            Board::check_size(1, top).map_err(|error| self.cursor.error(error, HERE))?;
            (self.expected.labelled, self.expected_rows) = (true, Some(top as u32));
            self.scan_expected(0)?;
        } else {
            self.row.scan(self.cursor, self.expected)?;
        }
        self.expected.columns = Some(self.row.len as u32);
        if let Some(possible_row) = possible_rows
            .into_iter()
            .find(|possible_row| possible_row.likeness.fits(self.row))
        {
            return Err(possible_row.error);
        }
        let board = if self.expected.labelled {
            self.read_counted()?
        } else {
            self.read_to_end()?
        };
        self.finish(board, line)
    }

    /// Takes the scanned row and as many more as are expected.
    fn read_counted(&mut self) -> Result<Board> {
        let mut builder = self.take_first()?;
        let rows = self.expected_rows.unwrap_or_default();
        loop {
            if !self.expected.labelled && self.row.alphabet.is_vectored() {
                dispatch!(self.row.simd, simd => plain::take_rows(simd, self.cursor, &self.row.alphabet, &mut builder, rows))
                    .map_err(|error| self.cursor.error(error, HERE))?;
            }
            if builder.rows() == rows {
                return builder
                    .finish()
                    .map_err(|error| self.cursor.error(error, HERE));
            }
            self.scan_expected(builder.rows())?;
            self.take(&mut builder)?;
        }
    }

    /// Takes the scanned row and all that follow.
    fn read_to_end(&mut self) -> Result<Board> {
        let if_alone = self
            .row
            .is_spaced
            .then(|| self.cursor.error(Kind::RowsRunTogether, HERE));
        let mut spacing = Spacing::new(self.cursor, self.row);
        let mut builder = self.take_first()?;
        loop {
            let (cursor, alphabet) = (&mut *self.cursor, &self.row.alphabet);
            let skipped = blank::skip(cursor, alphabet)?;
            let Some(next) = skipped.next else { break };
            if alphabet.cells_in(next) == 0 {
                let answer = header::answer(cursor)?;
                // A number as long as a row could be one, in other characters.
                let is_row = answer.is_some_and(|end| end.characters == self.row.len)
                    && !self.row.is_spaced
                    && next != '-';
                if answer.is_some() && !is_row || header::skip_array_details(cursor)? {
                    break;
                } else if !is_row && !alphabet.has_digits && header::lone_number(cursor)?.is_some()
                {
                    return Err(cursor.error(Kind::MapAfterHeaderless, HERE));
                }
            }
            self.row.scan(cursor, self.expected)?;
            spacing
                .add(cursor, self.row, skipped)
                .map_err(|kind| cursor.error(kind, HERE))?;
            self.take(&mut builder)?;
        }
        spacing.finish()?;
        match if_alone.filter(|_| builder.rows() == 1) {
            Some(error) => Err(error),
            None => builder
                .finish()
                .map_err(|error| self.cursor.error(error, HERE)),
        }
    }

    /// Scans the row that must follow `found` others.
    #[inline]
    fn scan_expected(&mut self, found: u32) -> Result<()> {
        let expected = self.expected_rows.unwrap_or_default();
        let (cursor, alphabet) = (&mut *self.cursor, &self.row.alphabet);
        let next = blank::skip(cursor, alphabet)?.next;
        let Expected { labelled, .. } = self.expected;
        if labelled || next.is_none_or(|c| c.is_ascii_digit() && alphabet.cell(c).is_none()) {
            let due = expected - found;
            match header::label(cursor, alphabet, HERE)?.filter(|_| labelled) {
                Some((number, cells)) if number == u64::from(due) => cursor.advance(cells),
                None if next.is_none() || header::lone_number(cursor)?.is_some() => {
                    return Err(cursor.error(Kind::MissingRows { expected, found }, HERE));
                }
                _ if labelled => return Err(cursor.error(Kind::WrongLabel { expected: due }, HERE)),
                _ => {}
            }
        }
        self.row.scan(self.cursor, self.expected)
    }

    /// Memory is taken only now that a whole row has shown the width to be real.
    fn take_first(&mut self) -> Result<Builder> {
        self.check_length()?;
        let builder = Builder::new(
            self.row.len as u32,
            self.expected_rows.unwrap_or(Board::MAX_SIDE),
        );
        let mut builder = builder.map_err(|error| self.cursor.error(error, HERE))?;
        self.take(&mut builder)?;
        Ok(builder)
    }

    #[inline]
    fn take(&mut self, builder: &mut Builder) -> Result<()> {
        self.check_length()?;
        for mark in &self.row.marks {
            let ends = &mut self.ends[usize::from(mark.cell == Cell::Goal)];
            let (line, column) = ends.first;
            if ends.squares.is_empty() {
                ends.first = self.cursor.place_of(mark.at);
            } else if matches!(ends.allowed, Marks::One | Marks::AtMostOne) {
                let kind = match mark.cell {
                    Cell::Goal => Kind::SecondGoal { line, column },
                    _ => Kind::SecondStart { line, column },
                };
                return Err(self.cursor.error(kind, mark.at));
            }
            let pushed = memory::push(&mut ends.squares, Square::new(mark.x, builder.rows()));
            pushed.map_err(|error| self.cursor.error(error, mark.at))?;
        }
        builder
            .push_row(&self.row.obstacles)
            .map_err(|error| self.cursor.error(error, HERE))?;
        self.cursor.advance_any(self.row.end);
        Ok(())
    }

    #[inline]
    fn check_length(&mut self) -> Result<()> {
        match self.expected.columns {
            Some(columns) if columns as usize != self.row.len => Err(self.wrong_length(columns)),
            _ => Ok(()),
        }
    }

    #[cold]
    fn wrong_length(&mut self, expected: u32) -> ReadError {
        let (found, rows) = (self.row.len as u32, self.expected_rows.unwrap_or(0));
        if rows > 1 && expected > 1 && u64::from(found) == u64::from(expected) * u64::from(rows) {
            return self.cursor.error(Kind::RowsRunTogether, HERE);
        }
        // Point at the first cell too many, where that is known.
        let is_plain = self.row.end == Ahead::ascii(self.row.len);
        let at = if is_plain {
            Ahead::ascii(found.min(expected) as usize)
        } else {
            self.row.end
        };
        self.cursor.error(Kind::RowLength { expected, found }, at)
    }

    fn finish(self, board: Board, line: u64) -> Result<Finished> {
        for (ends, kind) in self.ends.iter().zip([Kind::NoStart, Kind::NoGoal]) {
            if ends.squares.is_empty() && matches!(ends.allowed, Marks::One | Marks::AtLeastOne) {
                return Err(ReadError::of_map(kind, line));
            }
        }
        let [starts, goals] = self.ends.map(|ends| ends.squares);
        let puzzle = Puzzle::from_parts(board, starts, goals);
        Ok(Finished {
            puzzle,
            is_labelled: self.expected.labelled,
        })
    }
}
