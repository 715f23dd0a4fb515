//! The rows of a spreadsheet, split into cells.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::map::glyph::SEPARATORS;

pub(super) struct Sheet {
    reader: Box<Reader>,
    pub(super) is_parted_by_spaces: bool,
}

impl Sheet {
    /// A sheet with the separator that this row has.
    pub(super) fn like(row: &str) -> Self {
        let separator = SEPARATORS
            .into_iter()
            .find(|&separator| row.contains(separator));
        let reader = ReaderBuilder::new()
            .delimiter(separator.unwrap_or(' ') as u8)
            .build();
        Self {
            reader: Box::new(reader),
            is_parted_by_spaces: separator.is_none(),
        }
    }

    /// The cells of a row, less any empty ones at its end. `None` means that a quote is still open.
    pub(super) fn cells(&mut self, row: &str) -> Option<Vec<String>> {
        let input = [row, "\n"].concat();
        let (mut rest, mut cell) = (input.as_bytes(), vec![0; input.len()]);
        let mut cells = Vec::new();
        self.reader.reset();
        loop {
            let (result, read, written) = self.reader.read_field(rest, &mut cell);
            let ReadFieldResult::Field { record_end } = result else {
                return None;
            };
            if written > 0 || !self.is_parted_by_spaces {
                cells.push(String::from_utf8_lossy(&cell[..written]).trim().to_owned());
            }
            if record_end {
                while cells.pop_if(|cell| cell.is_empty()).is_some() {}
                return Some(cells);
            }
            rest = &rest[read..];
        }
    }
}
