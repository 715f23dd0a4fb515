//! One pair on each line, before any map gives its squares a place.

use std::io::Read;

use super::error::PairError;
use super::parser::Parser;
use super::surface::{Pair, Surface};
use crate::map::ReadErrorKind;
use crate::map::source::Source;
use crate::map::text::{self, Decoded};

const LONGEST_LINE: usize = 4096;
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
pub(crate) enum Step<T> {
    Pair(T),
    /// All that has arrived is used up, so it is time to [`wait`](PairLines::wait).
    Drained,
    End,
}

impl<R: Read> PairLines<R> {
    pub(crate) fn new(input: R, size: Option<(u32, u32)>) -> Self {
        let (source, parser) = (Source::new(input, READ_SIZE), Parser::new(size));
        let (follows_cr, has_all_arrived, is_done, bytes_read) = Default::default();
        Self { source, follows_cr, has_all_arrived, is_done, parser, bytes_read }
    }

    /// Waits for more of the input.
    pub(crate) fn wait(&mut self) -> Result<(), PairError> {
        self.has_all_arrived = !self.source.fill().map_err(|kind| match kind {
            ReadErrorKind::Io(error) => {
                let cause = error.to_string();
                PairError { io: Some(error), ..self.fail(cause) }
            }
            other => self.fail(other.to_string()),
        })?;
        Ok(())
    }

    /// As [`step`](Self::step) for up to `most` pairs, and far faster. It stops at any line that is not clean.
    #[inline]
    pub(crate) fn take_clean<S: Surface>(
        &mut self,
        most: u64,
        surface: &S,
        keep: impl FnMut(Pair<S>),
    ) {
        if !self.is_done {
            let taken = self.parser.take_clean((self.source.arrived(), most), surface, keep);
            self.source.consume(taken);
            self.bytes_read += taken as u64;
            self.follows_cr &= taken == 0;
        }
    }

    /// Reads on to the next pair that has arrived. After an error comes the end.
    pub(crate) fn step<S: Surface>(&mut self, surface: &S) -> Result<Step<Pair<S>>, PairError> {
        while !self.is_done {
            let arrived = self.source.arrived();
            let end = arrived.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (line, rest) = arrived.split_at(end.unwrap_or(arrived.len()));
            let parsed = if line.len() > LONGEST_LINE {
                Err(format!("the line is over the limit of {LONGEST_LINE} bytes"))
            } else if end.is_none() && !self.has_all_arrived {
                return Ok(Step::Drained);
            } else if arrived.is_empty() {
                self.parser.finish().map_err(|cause| self.fail(cause))?;
                break;
            } else {
                self.parser.parse(&text::characters(line), surface)
            };
            let is_lf_of_crlf = self.follows_cr && arrived[0] == b'\n';
            let taken = arrived.len().min(line.len() + 1);
            self.follows_cr = rest.starts_with(b"\r");
            let pair = parsed.map_err(|cause| self.fail(cause))?;
            self.source.consume(taken);
            self.bytes_read += taken as u64;
            self.parser.line += u64::from(!is_lf_of_crlf);
            if let Some(pair) = pair {
                return Ok(Step::Pair(pair));
            }
        }
        self.is_done = true;
        Ok(Step::End)
    }

    fn fail(&mut self, cause: String) -> PairError {
        self.is_done = true;
        PairError { line: self.parser.line, cause, io: None }
    }
}
