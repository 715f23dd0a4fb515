//! Every text is read on every SIMD level, whole and one byte at a time, and must read the same.

mod forms;
mod refusals;
mod texts;

use std::io::{self, Read};
use std::path::PathBuf;

use crate::search::tests::levels;
use crate::{Puzzle, ReadError, Reader, Warning};

/// Hands out its bytes one by one, with an interruption before each.
struct Trickle<'a> {
    bytes: &'a [u8],
    was_interrupted: bool,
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
    fn of(mut reader: Reader<impl Read>) -> Self {
        Self { maps: reader.by_ref().collect(), warnings: reader.take_warnings() }
    }
}

#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Reading {
    let bytes = bytes.as_ref();
    let slow = Reading::of(Reader::new(Trickle { bytes, was_interrupted: false }));
    for level in levels() {
        let fast = Reading::of(Reader::on_level(bytes, level));
        assert_eq!(format!("{fast:?}"), format!("{slow:?}"), "{}", bytes.escape_ascii());
        assert_eq!(fast.maps.as_ref().ok(), slow.maps.as_ref().ok());
    }
    slow
}

fn inputs() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/inputs")
}
