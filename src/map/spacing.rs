//! How the rows of a map with no header are laid out. Nothing else checks them, so a guess gets a warning.

use super::blank::Skipped;
use super::cursor::Cursor;
use super::error::ReadErrorKind;
use super::row::Row;
use super::warning::{Warning, WarningKind};

pub(super) struct Spacing {
    /// Brackets show where each row ends, whatever the lines do.
    is_bracketed: bool,
    /// In a spreadsheet, a row that starts in another column than the first has an empty cell.
    indent: Option<u64>,
    /// Where the last row began, and the first line that began elsewhere than the one above.
    column: u64,
    shifted: Option<u64>,
    rows: u64,
    lines: u64,
    last_line: u64,
    /// The first line with a wide gap.
    wide_gap: Option<u64>,
    /// The first empty line, and how many stood together there.
    empty: Option<(u64, u64)>,
    /// Whether every row since the first has had that many empty lines above it, with nothing on them.
    is_evenly_spread: bool,
}

impl Spacing {
    pub(super) fn new(cursor: &Cursor<'_>, first: &Row) -> Self {
        Self {
            is_bracketed: cursor.depth > 0,
            indent: first.has_separators.then_some(cursor.indent),
            column: cursor.column,
            shifted: None,
            rows: 1,
            lines: 1,
            last_line: cursor.line,
            wide_gap: first.has_wide_gap.then_some(cursor.line),
            empty: None,
            is_evenly_spread: true,
        }
    }

    /// Takes the row at the cursor. All rows must share one line or have one each.
    pub(super) fn add(
        &mut self,
        cursor: &Cursor<'_>,
        row: &Row,
        above: Skipped,
    ) -> Result<(), ReadErrorKind> {
        self.rows += 1;
        if self.is_bracketed {
            return Ok(());
        }
        self.lines += u64::from(std::mem::replace(&mut self.last_line, cursor.line) != cursor.line);
        if self.lines != 1 && self.lines != self.rows {
            return Err(ReadErrorKind::UnevenSpacing);
        } else if self.indent.is_some_and(|indent| self.lines > 1 && indent != cursor.indent) {
            return Err(ReadErrorKind::EmptyCell);
        }
        // A paste, or a string in a program, often lacks the indentation of its first line.
        let above_at = std::mem::replace(&mut self.column, cursor.column);
        if self.lines > 1 && above_at != cursor.column && !(self.rows == 2 && above_at == 1) {
            self.shifted.get_or_insert(cursor.line);
        }
        self.wide_gap = self.wide_gap.or(row.has_wide_gap.then_some(cursor.line));
        let Skipped { empty_lines, has_empty_row, .. } = above;
        self.empty =
            self.empty.or((empty_lines > 0).then(|| (cursor.line - empty_lines, empty_lines)));
        self.is_evenly_spread &=
            !has_empty_row && self.empty.is_some_and(|(_, first)| first == empty_lines);
        Ok(())
    }

    pub(super) fn guesses(&self) -> impl Iterator<Item = Warning> {
        // Pasting often puts an empty line after every row.
        let empty = self.empty.filter(|_| !self.is_evenly_spread || self.rows == 2);
        let wide_gap = self.wide_gap.filter(|_| !self.is_bracketed);
        let guesses = [
            (WarningKind::WideGaps, wide_gap),
            (WarningKind::UnevenIndent, self.shifted),
            (WarningKind::EmptyRowSkipped, empty.map(|(line, _)| line)),
        ];
        guesses.into_iter().filter_map(|(kind, line)| Some(Warning::new(kind, line?)))
    }
}
