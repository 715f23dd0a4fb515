//! Every text is read on every SIMD level, whole and one byte at a time, and must read the same.

mod brought;
mod forms;
mod layouts;
mod refusals;
mod texts;

use std::io::{self, Read};
use std::path::PathBuf;

use crate::search::tests::levels;
use crate::{Cells, Marks, Puzzle, ReadError, Reader, Warning};

/// Hands out its bytes one by one, with an interruption before each.
struct Trickle<'a> {
    bytes: &'a [u8],
    was_interrupted: bool,
}

impl<'a> Trickle<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        Self {
            bytes,
            was_interrupted: false,
        }
    }
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.was_interrupted = !self.was_interrupted;
        if self.was_interrupted {
            return Err(io::ErrorKind::Interrupted.into());
        }
        (&mut self.bytes).take(1).read(buffer)
    }
}

#[derive(Debug)]
struct Reading {
    maps: Result<Vec<Puzzle>, ReadError>,
    warnings: Vec<Warning>,
}

impl Reading {
    fn of(reader: Reader<impl Read>, cells: &Cells, marks: Marks) -> Self {
        let mut reader = reader.cells(cells.clone()).starts(marks).goals(marks);
        Self {
            maps: reader.by_ref().collect(),
            warnings: reader.take_warnings(),
        }
    }
}

#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Reading {
    read_with(bytes, &Cells::default(), Marks::One)
}

#[track_caller]
fn read_with(bytes: impl AsRef<[u8]>, cells: &Cells, marks: Marks) -> Reading {
    let bytes = bytes.as_ref();
    let slow = Reading::of(Reader::new(Trickle::new(bytes)), cells, marks);
    for level in levels() {
        let fast = Reading::of(Reader::on_level(bytes, level), cells, marks);
        assert_eq!(
            format!("{fast:?}"),
            format!("{slow:?}"),
            "{}",
            bytes.escape_ascii()
        );
        assert_eq!(fast.maps.as_ref().ok(), slow.maps.as_ref().ok());
    }
    slow
}

fn inputs() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/inputs")
}
