use std::fmt;

use super::cells::{Cell, Cells};
use super::error_kind::ReadErrorKind;
use super::form::Form;
use super::hint;

pub(super) type Result<T, E = ReadError> = std::result::Result<T, E>;

/// Why text could not be read as a map, and where.
///
/// ```
/// use knightpath::{Puzzle, ReadErrorKind};
///
/// let error = "3 2\nK..\n.?H".parse::<Puzzle>().unwrap_err();
/// assert!(matches!(error.kind(), ReadErrorKind::UnknownCharacter('?')));
/// assert_eq!((error.line(), error.column(), error.excerpt()), (3, 2, ".?H"));
/// ```
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ReadErrorKind,
    map: u64,
    line: u64,
    column: u64,
    excerpt: String,
    offset: usize,
    /// What the map was read as.
    cells: Cells,
    header: Option<Form>,
    suggested_cells: Option<Cells>,
}

impl ReadError {
    pub(super) fn new(
        kind: ReadErrorKind,
        (line, column): (u64, u64),
        (excerpt, offset): (String, usize),
    ) -> Self {
        Self(Box::new(Details {
            kind,
            map: 0,
            line,
            column,
            excerpt,
            offset,
            cells: Cells::default(),
            header: None,
            suggested_cells: None,
        }))
    }

    /// A fault of a whole line, or of the whole map that starts there.
    pub(super) fn of_map(kind: ReadErrorKind, line: u64) -> Self {
        Self::new(kind, (line, 1), Default::default())
    }

    /// Every error passes through here on its way out of the reader.
    pub(super) fn in_map(mut self, map: u64, header: Option<Form>, cells: &Cells) -> Self {
        self.0.map = map;
        self.0.header = header;
        self.0.cells = cells.clone();
        self
    }

    pub(super) fn because(mut self, kind: ReadErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    pub(super) fn suggesting(mut self, cells: Cells) -> Self {
        self.0.suggested_cells = Some(cells);
        self
    }

    /// If the map seems to be in other characters: a guess at their roles, for the user to check.
    pub fn suggested_cells(&self) -> Option<&Cells> {
        self.0.suggested_cells.as_ref()
    }

    /// The cause.
    pub fn kind(&self) -> &ReadErrorKind {
        &self.0.kind
    }

    /// Which map of the input, from 1.
    pub fn map(&self) -> u64 {
        self.0.map
    }

    /// The line, from 1. A fault of a whole map has the map's first line.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> u64 {
        self.0.column
    }

    /// The text around the fault, trimmed, with control characters escaped. It may be empty.
    pub fn excerpt(&self) -> &str {
        &self.0.excerpt
    }

    /// The byte of the [`excerpt`](Self::excerpt) at which the fault lies.
    pub fn excerpt_offset(&self) -> usize {
        self.0.offset
    }

    /// The likely fix.
    pub fn hint(&self) -> Option<&'static str> {
        let Details {
            kind,
            excerpt,
            cells,
            header,
            ..
        } = &*self.0;
        hint::likely_fix(kind, !excerpt.is_empty(), !cells.named.is_empty(), *header)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details {
            kind,
            map,
            line,
            column,
            cells,
            ..
        } = &*self.0;
        let (start, goal) = (
            cells.first(Cell::Start).unwrap_or('K'),
            cells.first(Cell::Goal).unwrap_or('H'),
        );
        let cause = kind
            .to_string()
            .replace("start (K)", &format!("start ({start})"))
            .replace("goal (H)", &format!("goal ({goal})"));
        write!(f, "line {line}, column {column}, map {map}: {cause}")
    }
}

impl std::error::Error for ReadError {}
