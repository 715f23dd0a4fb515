//! One pair on each line, before any map gives its squares a place.

use std::io::Read;

use super::error::PairError;
use super::parser::{MAX_LINE_BYTES, Parser};
use super::surface::{Pair, Surface};
use crate::map::ReadErrorKind;
use crate::map::source::Source;
use crate::map::text::{self, Decoded};

const READ_SIZE: usize = 64 << 10;

pub(crate) struct PairLines<R> {
    source: Source<Decoded<R>>,
    follows_cr: bool,
    has_all_arrived: bool,
    is_done: bool,
    pub(crate) parser: Parser,
    pub(crate) bytes_read: u64,
}

/// What one step of reading brought.
pub(crate) enum Step {
    Pair(Pair),
    /// All that has arrived is used up, so it is time to [`wait`](PairLines::wait).
    Drained,
    End,
}

impl<R: Read> PairLines<R> {
    pub(crate) fn new(input: R) -> Self {
        Self {
            source: Source::new(input, READ_SIZE),
            follows_cr: false,
            has_all_arrived: false,
            is_done: false,
            parser: Parser::new(),
            bytes_read: 0,
        }
    }

    /// Waits for more of the input.
    pub(crate) fn wait(&mut self) -> Result<(), PairError> {
        self.has_all_arrived = !self.source.fill().map_err(|kind| {
            self.is_done = true;
            let error = self.parser.error(kind.to_string());
            match kind {
                ReadErrorKind::Io(cause) => PairError {
                    io: Some(cause),
                    ..error
                },
                _ => error,
            }
        })?;
        Ok(())
    }

    /// As [`step`](Self::step) for up to `most` pairs, and far faster. It stops at any line that is
    /// not clean.
    #[inline]
    pub(crate) fn take_clean(&mut self, most: u64, surface: Surface, keep: impl FnMut(Pair)) {
        if !self.is_done {
            let taken = self
                .parser
                .take_clean(self.source.arrived(), most, surface, keep);
            self.source.consume(taken);
            self.bytes_read += taken as u64;
            self.follows_cr &= taken == 0;
        }
    }

    /// Reads on to the next pair that has arrived. After an error comes the end.
    pub(crate) fn step(&mut self, surface: Surface) -> Result<Step, PairError> {
        if self.is_done {
            return Ok(Step::End);
        }
        let step = self.read_on(surface);
        self.is_done = matches!(step, Ok(Step::End) | Err(_));
        step
    }

    fn read_on(&mut self, surface: Surface) -> Result<Step, PairError> {
        loop {
            let arrived = self.source.arrived();
            let end = arrived
                .iter()
                .position(|byte| matches!(byte, b'\n' | b'\r'));
            let (line, rest) = arrived.split_at(end.unwrap_or(arrived.len()));
            if line.len() > MAX_LINE_BYTES {
                let cause = format!("the line is over the limit of {MAX_LINE_BYTES} bytes");
                return Err(self.parser.error(cause));
            } else if end.is_none() && !self.has_all_arrived {
                return Ok(Step::Drained);
            } else if arrived.is_empty() {
                return self.parser.finish().map(|()| Step::End);
            }
            let is_lf_of_crlf = self.follows_cr && arrived[0] == b'\n';
            let mut pair = None;
            if !is_lf_of_crlf {
                pair = self.parser.parse(&text::characters(line), surface)?;
            }
            let taken = arrived.len().min(line.len() + 1);
            self.follows_cr = rest.starts_with(b"\r");
            self.source.consume(taken);
            self.bytes_read += taken as u64;
            if let Some(pair) = pair {
                return Ok(Step::Pair(pair));
            }
        }
    }
}
