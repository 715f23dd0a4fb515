//! One pair on each line, before any map gives its squares a place.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;

use super::error::{Cause, PairError};
use super::named::Named;
use super::parser::Parser;
use crate::map::text;
use crate::map::warning::Warning;

const LONGEST_LINE: usize = 4096;

pub(crate) struct PairLines<R> {
    text: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// The line so far, which may span two reads.
    line: Vec<u8>,
    follows_cr: bool,
    is_done: bool,
    parser: Parser,
    pub(crate) bytes_read: u64,
}

/// What one step of reading brought.
pub(crate) enum Step<T> {
    Pair(T),
    /// All that has arrived is used up, so the next step may wait.
    Drained,
    End,
}

impl<R: Read> PairLines<R> {
    pub(crate) fn new(input: R, size: Option<(u32, u32)>) -> Self {
        let (text, parser) =
            (BufReader::with_capacity(256 << 10, text::decoded(input)), Parser::new(size));
        Self { text, line: Vec::new(), follows_cr: false, is_done: false, parser, bytes_read: 0 }
    }

    /// Reads on to the next pair, with `place` for each square. After an error comes the end.
    pub(crate) fn step<T>(
        &mut self,
        place: impl Fn(&Named) -> Result<T, String>,
    ) -> Result<Step<(T, T)>, PairError> {
        let step =
            self.try_step(place).map_err(|cause| PairError { line: self.parser.line, cause });
        self.is_done |= step.is_err();
        step
    }

    pub(crate) fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.parser.warnings)
    }

    pub(crate) fn map_name(&self) -> Option<&str> {
        self.parser.map_name.as_deref()
    }

    fn try_step<T>(
        &mut self,
        place: impl Fn(&Named) -> Result<T, String>,
    ) -> Result<Step<(T, T)>, Cause> {
        let mut may_wait = self.text.buffer().is_empty();
        while !self.is_done {
            if self.text.buffer().is_empty() && !std::mem::take(&mut may_wait) {
                return Ok(Step::Drained);
            }
            let arrived = match self.text.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {
                    return Ok(Step::Drained);
                }
                arrived => arrived.map_err(Cause::Io)?,
            };
            let end = arrived.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (is_last, ending) = (arrived.is_empty(), end.map(|end| arrived[end]));
            let taken = end.map_or(arrived.len(), |end| end + 1);
            self.line.extend(&arrived[..end.unwrap_or(taken).min(LONGEST_LINE + 1)]);
            self.text.consume(taken);
            self.bytes_read += taken as u64;
            if self.line.len() > LONGEST_LINE {
                return Err(Cause::Text(format!(
                    "the line is over the limit of {LONGEST_LINE} bytes"
                )));
            } else if is_last && self.line.is_empty() {
                self.is_done = true;
                self.parser.finish().map_err(Cause::Text)?;
            } else if ending.is_some() || is_last {
                let pair = self
                    .parser
                    .parse(&String::from_utf8_lossy(&self.line), &place)
                    .map_err(Cause::Text)?;
                self.parser.line +=
                    u64::from(!(self.follows_cr && self.line.is_empty() && ending == Some(b'\n')));
                self.follows_cr = ending == Some(b'\r');
                self.line.clear();
                if let Some(pair) = pair {
                    return Ok(Step::Pair(pair));
                }
            }
        }
        Ok(Step::End)
    }

    /// Whether the next step may have to wait for the input.
    #[cfg(feature = "cli")]
    pub(crate) fn is_drained(&self) -> bool {
        self.text.buffer().is_empty()
    }
}
