//! The causes for which a map is refused.

use std::io;

use super::limits::{MAX_LOOKAHEAD, MAX_TITLE_LINES};
use crate::board::Error;

/// The cause of a [`ReadError`](crate::ReadError). `Display` gives a sentence.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The input itself failed.
    #[error(transparent)]
    Io(io::Error),
    /// The size is zero or over a limit, or memory ran out.
    #[error(transparent)]
    Size(#[from] Error),
    /// The input ended before any map.
    #[error("there is no map in the input")]
    NoMap,
    /// The input holds a NUL byte.
    #[error("a NUL byte: this is not a text file")]
    NulByte,
    /// A row holds bytes that are not UTF-8.
    #[error("a row holds bytes that are not UTF-8")]
    NotUtf8,
    /// A title or a row runs on without end.
    #[error("a line is over the limit of {} MiB", MAX_LOOKAHEAD >> 20)]
    LineTooLong,
    /// Too many lines of text come before the map.
    #[error(
        "the text above the map is over the limit of {} lines of title",
        MAX_TITLE_LINES
    )]
    TitleTooLong,
    /// The header is not two whole numbers.
    #[error("the header must be two whole numbers")]
    BadHeader,
    /// A Moving AI header lacks one of its lines.
    #[error("this Moving AI header is incomplete")]
    BadMovingAiHeader,
    /// A number of the header is negative.
    #[error("a map's size cannot be negative")]
    NegativeSize,
    /// A row holds a character that is no cell. A full-width one is given in its ASCII form.
    #[error("unknown character {0:?} in a row")]
    UnknownCharacter(char),
    /// A row is too short or too long.
    #[error("this row is too {}: it has {found} of {expected} cells", if found < expected { "short" } else { "long" })]
    #[non_exhaustive]
    RowLength {
        /// The columns of the header, or of the first row if there is none.
        expected: u32,
        /// The cells of this row.
        found: u32,
    },
    /// All cells are on one line, with nothing to show where a row ends.
    #[error("all cells are on one line, so the rows cannot be told apart")]
    RowsRunTogether,
    /// Gaps part some of a row's cells and not others.
    #[error("some cells of this row are spaced and others are not")]
    UnevenSpacing,
    /// Two separators have no cell between them.
    #[error("a row has an empty cell")]
    EmptyCell,
    /// In a map with no header, several spaces part two cells.
    #[error("several spaces part two cells of this row, and could stand for squares")]
    WideGap,
    /// In a map with no header, a row starts further left or right than the one above.
    #[error("this row is indented unlike the one above, and the spaces could stand for squares")]
    UnevenIndent,
    /// In a map with no header, an empty line stands between two rows.
    #[error("this empty line could be a row of open squares, or part two maps")]
    EmptyRow,
    /// The rows of a picture do not count down to 1.
    #[error("this row of the picture should be numbered {expected}")]
    #[non_exhaustive]
    WrongLabel {
        /// The number that was due.
        expected: u32,
    },
    /// The map ends early.
    #[error("rows are missing: the map ends after {found} of {expected}")]
    #[non_exhaustive]
    MissingRows {
        /// The rows promised.
        expected: u32,
        /// The rows read.
        found: u32,
    },
    /// A row follows a complete map.
    #[error("an extra row: the map already has its {expected}")]
    #[non_exhaustive]
    SurplusRow {
        /// The rows promised.
        expected: u32,
    },
    /// The map has no `K`.
    #[error("the map has no start (K)")]
    NoStart,
    /// The map has no `H`.
    #[error("the map has no goal (H)")]
    NoGoal,
    /// The map has more than one `K`.
    #[error("a second start (K); the first is at line {line}, column {column}")]
    #[non_exhaustive]
    SecondStart {
        /// The line of the first.
        line: u64,
        /// The column of the first.
        column: u64,
    },
    /// The map has more than one `H`.
    #[error("a second goal (H); the first is at line {line}, column {column}")]
    #[non_exhaustive]
    SecondGoal {
        /// The line of the first.
        line: u64,
        /// The column of the first.
        column: u64,
    },
    /// A map follows where only one is expected.
    #[error("a second map, where only one is expected")]
    SecondMap,
    /// A map follows one that has no header.
    #[error("a header follows a map that has none")]
    MapAfterHeaderless,
    /// A number stands alone between two maps.
    #[error("a lone number after a map, with more text below it")]
    LoneNumber,
    /// Text that is no map follows a map.
    #[error("unexpected text after the map")]
    TextAfterMap,
    /// A line above a map with no header could be its first row.
    #[error("this line could be a title or the map's first row")]
    TitleOrRow,
    /// With digits for cells, a line fits both as a row and as a header or a count.
    #[error("this line could be a row of cells, or a header or a count")]
    HeaderOrRow,
    /// The input opens with a count of maps, and has more or fewer.
    #[error("the first line counts {expected} map{}, but {}", if *expected == 1 { "" } else { "s" }, if found > expected { "more follow".to_owned() } else { format!("the input ends after {found}") })]
    #[non_exhaustive]
    MapCount {
        /// The count.
        expected: u64,
        /// The maps that had begun by then.
        found: u64,
    },
    /// A Moving AI header names a type whose cells are not squares.
    #[error("`type {0}` is another format than a grid of squares")]
    OtherFormat(String),
    /// The input looks like a map, but in a layout that is not read: with labels or a border, say,
    /// or as an image.
    #[error("{cause}")]
    #[non_exhaustive]
    OtherLayout {
        /// What the layout is. The words may change between releases.
        cause: &'static str,
        /// What [`ReadError::hint`](crate::ReadError::hint) gives.
        fix: &'static str,
    },
}
