//! The blank space in a map with no header. Nothing shows whether it stands for squares, so it must
//! be regular.

use super::blank::Skipped;
use super::cursor::{Cursor, Indent};
use super::error::{ReadError, Result};
use super::error_kind::ReadErrorKind as Kind;
use super::row::Row;

pub(super) struct Spacing {
    /// Brackets show where each row ends, whatever the lines do.
    is_bracketed: bool,
    is_sheet: bool,
    rows: u64,
    lines: u64,
    /// The line and indentation of the last row.
    line: u64,
    indent: Indent,
    /// The first line with a wide gap.
    wide_gap: Option<u64>,
    /// The second row's line, if it is indented and the first row is not.
    first_indented: Option<u64>,
    /// The first empty line, and how many stood together there.
    empty: Option<(u64, u64)>,
    /// Whether every row since the first has had that many empty lines above it, with nothing on
    /// them.
    is_evenly_spread: bool,
}

impl Spacing {
    pub(super) fn new(cursor: &Cursor<'_>, first: &Row) -> Self {
        Self {
            is_bracketed: cursor.depth > 0,
            is_sheet: first.has_separators,
            rows: 1,
            lines: 1,
            line: cursor.line,
            indent: cursor.indent,
            wide_gap: first.has_wide_gap.then_some(cursor.line),
            first_indented: None,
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
    ) -> Result<(), Kind> {
        if self.is_bracketed {
            return Ok(());
        }
        self.rows += 1;
        self.lines += u64::from(self.line != cursor.line);
        self.line = cursor.line;
        if self.lines == self.rows {
            self.add_indent(cursor.indent)?;
        } else if self.lines > 1 {
            return Err(Kind::UnevenSpacing);
        }
        self.wide_gap = self.wide_gap.or(row.has_wide_gap.then_some(cursor.line));
        let Skipped {
            empty_lines,
            has_empty_row,
            ..
        } = above;
        if empty_lines > 0 {
            self.empty
                .get_or_insert((cursor.line - empty_lines, empty_lines));
        }
        self.is_evenly_spread &=
            !has_empty_row && self.empty.is_some_and(|(_, first)| first == empty_lines);
        Ok(())
    }

    fn add_indent(&mut self, indent: Indent) -> Result<(), Kind> {
        let above = std::mem::replace(&mut self.indent, indent);
        if self.is_sheet {
            return if indent.separators == above.separators {
                Ok(())
            } else {
                Err(Kind::EmptyCell)
            };
        } else if indent != above && self.rows == 2 && above == Indent::default() {
            self.first_indented = Some(self.line);
        } else if indent != above {
            return Err(Kind::UnevenIndent);
        }
        Ok(())
    }

    /// A paste often loses its first line's indentation, or gains an empty line after every row.
    /// It takes three rows to show such a pattern.
    pub(super) fn finish(&self) -> Result<()> {
        let has_pattern = self.rows > 2;
        let empty = self
            .empty
            .filter(|_| !(self.is_evenly_spread && has_pattern));
        let faults = [
            (Kind::WideGap, self.wide_gap.filter(|_| !self.is_bracketed)),
            (
                Kind::UnevenIndent,
                self.first_indented.filter(|_| !has_pattern),
            ),
            (Kind::EmptyRow, empty.map(|(line, _)| line)),
        ];
        let first = faults
            .into_iter()
            .find_map(|(kind, line)| Some(ReadError::of_map(kind, line?)));
        first.map_or(Ok(()), Err)
    }
}
