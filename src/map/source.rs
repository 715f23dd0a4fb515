//! The bytes of the input that have arrived and are not used up, as UTF-8.
//!
//! It reads only when a byte that is needed has not arrived, so a map on a pipe is answered
//! before the next one is written.

use std::io::{self, Read};

use super::error_kind::ReadErrorKind;
use super::limits::MAX_LOOKAHEAD;
use super::text::{Decoded, decoded};
use crate::board::error::out_of_memory;

/// Bytes that can be loaded as one vector from any place in the buffer.
pub(crate) const CHUNK: usize = 64;
/// How much of the input's start is kept, to explain a refusal.
pub(crate) const HEAD: usize = 32 << 10;

pub(crate) struct Source<I: ?Sized> {
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    exhausted: bool,
    head: Vec<u8>,
    input: I,
}

impl<R: Read> Source<Decoded<R>> {
    pub(crate) fn new(input: R, read_size: usize) -> Self {
        Self {
            input: decoded(input),
            buffer: vec![0; read_size + CHUNK],
            start: 0,
            end: 0,
            exhausted: false,
            head: Vec::new(),
        }
    }
}

impl<I: Read + ?Sized> Source<I> {
    /// The bytes that have arrived, followed by a [`CHUNK`] of junk.
    #[inline]
    pub(crate) fn padded(&self) -> &[u8] {
        &self.buffer[self.start..self.end + CHUNK]
    }

    #[inline]
    pub(crate) fn arrived(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    #[inline]
    pub(crate) fn consume(&mut self, bytes: usize) {
        self.start += bytes;
    }

    /// Waits for more bytes. Returns `false` at the end of the input.
    #[inline(never)]
    pub(crate) fn fill(&mut self) -> Result<bool, ReadErrorKind> {
        let kept = self.end - self.start;
        if kept > MAX_LOOKAHEAD {
            return Err(ReadErrorKind::LineTooLong);
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, kept);
        }
        if 2 * kept > self.buffer.len() {
            self.buffer
                .try_reserve_exact(self.buffer.len())
                .map_err(out_of_memory)?;
            self.buffer.resize(2 * self.buffer.len(), 0);
        }
        let room = self.end..self.buffer.len() - CHUNK;
        while !self.exhausted {
            match self.input.read(&mut self.buffer[room.clone()]) {
                Ok(0) => self.exhausted = true,
                Ok(count) => {
                    self.head
                        .extend(&self.buffer[self.end..][..count.min(HEAD - self.head.len())]);
                    self.end += count;
                    return Ok(true);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(ReadErrorKind::Io(error)),
            }
        }
        Ok(false)
    }

    /// The start of the input, as far as it has been read.
    pub(crate) fn head(&self) -> &[u8] {
        &self.head
    }

    /// Reads on until the [`head`](Self::head) is complete, or has so many whole lines.
    pub(crate) fn fill_head(&mut self, lines: u64) {
        let (mut ends, mut counted) = ([0; 2], 0);
        while self.head.len() < HEAD {
            for (count, end) in ends.iter_mut().zip(b"\n\r") {
                *count += self.head[counted..]
                    .iter()
                    .filter(|&byte| byte == end)
                    .count() as u64;
            }
            counted = self.head.len();
            if ends[0].max(ends[1]) >= lines || !self.fill().unwrap_or(false) {
                return;
            }
        }
    }
}
