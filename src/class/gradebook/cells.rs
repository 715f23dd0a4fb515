//! A CSV file whose cells know their places, so that one can be replaced and every other byte kept.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

pub struct Csv {
    text: String,
    delimiter: u8,
    pub records: Vec<Vec<Cell>>,
}

pub struct Cell {
    /// Without its quotes, and without space at either end.
    pub text: String,
    /// In bytes, with any quotes. That of a record's first cell may start with line ends.
    span: Range<usize>,
}

impl Csv {
    /// Where the decimal mark is a comma, Canvas and spreadsheets part cells with semicolons.
    pub fn new(text: String) -> Self {
        let width = |&delimiter: &u8| records(&text, delimiter).first().map_or(0, Vec::len);
        let delimiter = b"\t;,".iter().copied().max_by_key(width).unwrap_or(b',');
        Self {
            records: records(&text, delimiter),
            text,
            delimiter,
        }
    }

    /// The text with these numbers in one column. They are by their records, in order.
    pub fn with_numbers<'a>(
        &self,
        column: usize,
        numbers: impl IntoIterator<Item = (usize, &'a str)>,
    ) -> String {
        let mut text = String::new();
        let mut done = 0;
        for (record, number) in numbers {
            let span = &self.records[record][column].span;
            let quote = if number.contains(char::from(self.delimiter)) {
                "\""
            } else {
                ""
            };
            text.extend([&self.text[done..span.start], quote, number, quote]);
            done = span.end;
        }
        text + &self.text[done..]
    }
}

fn records(text: &str, delimiter: u8) -> Vec<Vec<Cell>> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let mut content = vec![0; text.len() + 1];
    let (mut records, mut record) = (Vec::new(), Vec::new());
    let (mut start, mut end, mut len) = (0, 0, 0);
    loop {
        let (result, read, written) =
            reader.read_field(&text.as_bytes()[end..], &mut content[len..]);
        (end, len) = (end + read, len + written);
        let record_end = match result {
            ReadFieldResult::Field { record_end } => record_end,
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
            ReadFieldResult::End => return records,
        };
        let cell_end = match record_end {
            true => start + text[start..end].trim_end_matches(['\r', '\n']).len(),
            false => end - 1,
        };
        let text = String::from_utf8_lossy(&content[..len]).trim().to_owned();
        record.push(Cell {
            text,
            span: start..cell_end,
        });
        (start, len) = (end, 0);
        if record_end {
            records.push(std::mem::take(&mut record));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_chosen_cells_change() {
        let filled =
            |text: &str, column| Csv::new(text.into()).with_numbers(column, [(1, "7,5"), (2, "1")]);
        let text = "\u{feff}\"a\",b,c\r\n\"x\n\"\"y\",\"\",\r\n\r\n, 3 ,\"z\"";
        assert_eq!(
            filled(text, 1),
            "\u{feff}\"a\",b,c\r\n\"x\n\"\"y\",\"7,5\",\r\n\r\n,1,\"z\""
        );
        assert_eq!(
            filled(text, 2),
            "\u{feff}\"a\",b,c\r\n\"x\n\"\"y\",\"\",\"7,5\"\r\n\r\n, 3 ,1"
        );
        assert_eq!(filled("a;b\nc,d;\ne;", 1), "a;b\nc,d;7,5\ne;1");
    }
}
