//! A place in the input, and a look at what follows it.
//!
//! The cursor reads only when a byte that it needs has not arrived, so a map on a
//! pipe is answered before the next one is written.

use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::error::{ReadError, ReadErrorKind};
use super::glyph::{self, Alphabet, INVALID};
use crate::board::error::out_of_memory;

/// Bytes that can be loaded as one vector from any place in the buffer.
pub(super) const CHUNK: usize = 64;
/// Small enough to stay in the processor's cache.
const READ_SIZE: usize = 64 << 10;
/// Room for the longest row, in full-width characters with full-width separators.
pub(super) const MAX_LOOKAHEAD: usize = 16 << 20;
/// The characters that an excerpt shows on each side of a fault.
const CONTEXT: usize = 36;

/// A distance from the cursor, along its line.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Ahead {
    pub(super) bytes: usize,
    pub(super) characters: usize,
}

pub(super) const HERE: Ahead = Ahead::ascii(0);

impl Ahead {
    pub(super) const fn ascii(bytes: usize) -> Self {
        Self { bytes, characters: bytes }
    }
}

pub(super) struct Cursor<R> {
    input: DecodeReaderBytes<R, Vec<u8>>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    exhausted: bool,
    follows_cr: bool,
    pub(super) map: u64,
    pub(super) line: u64,
    pub(super) column: u64,
    /// The separators skipped since the line began.
    pub(super) indent: u64,
}

impl<R: Read> Cursor<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input: DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input),
            buffer: vec![0; READ_SIZE + CHUNK],
            start: 0,
            end: 0,
            exhausted: false,
            follows_cr: false,
            map: 1,
            line: 1,
            column: 1,
            indent: 0,
        }
    }

    /// The bytes that have arrived, followed by a [`CHUNK`] of junk.
    #[inline]
    pub(super) fn padded(&self) -> &[u8] {
        &self.buffer[self.start..self.end + CHUNK]
    }

    #[inline]
    pub(super) fn arrived(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Waits for more bytes. Returns `false` at the end of the input.
    #[inline(never)]
    pub(super) fn fill(&mut self) -> Result<bool, ReadError> {
        let kept = self.end - self.start;
        if kept > MAX_LOOKAHEAD {
            return Err(self.error_as_buffered(ReadErrorKind::LineTooLong, HERE));
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, kept);
        }
        if 2 * kept > self.buffer.len() {
            let grown = self.buffer.try_reserve_exact(self.buffer.len()).map_err(out_of_memory);
            grown.map_err(|error| self.error_as_buffered(error.into(), HERE))?;
            self.buffer.resize(2 * self.buffer.len(), 0);
        }
        let room = self.end..self.buffer.len() - CHUNK;
        while !self.exhausted {
            match self.input.read(&mut self.buffer[room.clone()]) {
                Ok(0) => self.exhausted = true,
                Ok(count) => {
                    self.end += count;
                    return Ok(true);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(self.error_as_buffered(ReadErrorKind::Io(error), HERE)),
            }
        }
        Ok(false)
    }

    /// The [folded](glyph::fold) character at `at`, and the place after it.
    #[inline]
    pub(super) fn peek(&mut self, at: Ahead) -> Result<(Option<char>, Ahead), ReadError> {
        match self.arrived().get(at.bytes) {
            Some(&byte @ 1..0x80) => Ok((
                glyph::fold(byte.into()),
                Ahead { bytes: at.bytes + 1, characters: at.characters + 1 },
            )),
            _ => self.peek_unusual(at),
        }
    }

    fn peek_unusual(&mut self, mut at: Ahead) -> Result<(Option<char>, Ahead), ReadError> {
        loop {
            let (character, bytes) = match decode(&self.arrived()[at.bytes..]) {
                Some(('\0', _)) => return Err(self.error(ReadErrorKind::NulByte, at)),
                Some(decoded) => decoded,
                None if self.fill()? => continue,
                None if at.bytes == self.arrived().len() => return Ok((None, at)),
                None => (INVALID, 1),
            };
            at = Ahead { bytes: at.bytes + bytes, characters: at.characters + 1 };
            if let Some(folded) = glyph::fold(character) {
                return Ok((Some(folded), at));
            }
        }
    }

    /// Looks past the characters that `accept` takes. Returns the first other one, and its place.
    #[inline]
    pub(super) fn pass(
        &mut self,
        mut at: Ahead,
        mut accept: impl FnMut(char) -> bool,
    ) -> Result<(Option<char>, Ahead), ReadError> {
        loop {
            match self.peek(at)? {
                (Some(character), next) if accept(character) => at = next,
                (other, _) => return Ok((other, at)),
            }
        }
    }

    /// Moves along the line.
    #[inline]
    pub(super) fn advance(&mut self, to: Ahead) {
        self.start += to.bytes;
        self.column += to.characters as u64;
        self.follows_cr &= to == HERE;
    }

    /// Moves to the end of a row of `columns` bytes, a number of unindented lines down.
    #[inline]
    pub(super) fn advance_lines(&mut self, bytes: usize, lines: u32, columns: usize) {
        if lines > 0 {
            self.start += bytes;
            self.line += u64::from(lines);
            (self.column, self.indent) = (columns as u64 + 1, 0);
        }
    }

    /// Moves past gaps, line ends and code fences. Returns the character that it stops on.
    #[inline]
    pub(super) fn skip_blank(&mut self) -> Result<Option<char>, ReadError> {
        loop {
            match self.peek(HERE)? {
                (Some(end @ ('\n' | '\r')), next) => {
                    self.line += u64::from(end == '\r' || !self.follows_cr);
                    self.advance(next);
                    (self.column, self.indent, self.follows_cr) = (1, 0, end == '\r');
                }
                (Some(gap), next) if glyph::is_gap(gap) => {
                    self.indent += u64::from(gap != ' ');
                    self.advance(next);
                }
                (Some(mark @ ('`' | '~')), _) if self.skip_fence(mark)? => {}
                (other, _) => return Ok(other),
            }
        }
    }

    /// Moves past a code fence and the name of its language, if that is what comes next.
    fn skip_fence(&mut self, mark: char) -> Result<bool, ReadError> {
        let (_, fence) = self.pass(HERE, |character| character == mark)?;
        if fence.characters < 3 {
            return Ok(false);
        }
        let (first, name) = self.pass(fence, |character| character == ' ')?;
        let (next, end) =
            self.pass(name, |c| c.is_ascii_alphanumeric() || matches!(c, '+' | '-'))?;
        let is_name =
            first.is_some_and(|c| c.is_alphabetic() && Alphabet::Contest.cell(c).is_none());
        // "type" opens a Moving AI map.
        let is_map = self.arrived()[name.bytes..end.bytes].eq_ignore_ascii_case(b"type");
        self.advance(if is_name && !is_map && glyph::ends_word(next) { end } else { fence });
        Ok(true)
    }

    /// An error at a place ahead, with the text around it.
    #[cold]
    pub(super) fn error(&mut self, kind: impl Into<ReadErrorKind>, at: Ahead) -> ReadError {
        // The excerpt must not depend on how the bytes arrive.
        let is_enough = |rest: &[u8]| {
            rest.len() > 4 * CONTEXT || rest.iter().any(|&byte| glyph::is_line_end(byte.into()))
        };
        while !is_enough(&self.arrived()[at.bytes..]) && self.fill().unwrap_or(false) {}
        self.error_as_buffered(kind.into(), at)
    }

    fn error_as_buffered(&self, kind: ReadErrorKind, at: Ahead) -> ReadError {
        let (before, after) = self.arrived().split_at(at.bytes);
        let before = String::from_utf8_lossy(&before[before.len().saturating_sub(5 * CONTEXT)..]);
        let after = String::from_utf8_lossy(&after[..after.len().min(4 * CONTEXT + 1)]);
        let after = after.split(glyph::is_line_end).next().unwrap_or_default().trim_end();
        let surplus = before.chars().count().saturating_sub(CONTEXT);
        let mut excerpt = String::from(if surplus > 0 { "[..]" } else { "" });
        escape(before.chars().skip(surplus), &mut excerpt);
        let offset = excerpt.len();
        escape(after.chars().take(CONTEXT), &mut excerpt);
        if after.chars().count() > CONTEXT {
            excerpt += "[..]";
        }
        let place = [self.map, self.line, self.column + at.characters as u64];
        ReadError::new(kind, place, excerpt, offset)
    }
}

/// The first character and its length, or `None` if more bytes are needed to tell.
fn decode(bytes: &[u8]) -> Option<(char, usize)> {
    let bytes = &bytes[..bytes.len().min(4)];
    match bytes.utf8_chunks().next()?.valid().chars().next() {
        Some(character) => Some((character, character.len_utf8())),
        // The no-break space of Windows code pages.
        None if bytes[0] == 0xa0 => Some((' ', 1)),
        None => Some((INVALID, std::str::from_utf8(bytes).err()?.error_len()?)),
    }
}

/// Spells out whatever a terminal would act on or hide.
fn escape(text: impl Iterator<Item = char>, out: &mut String) {
    for character in text {
        match character {
            '"' | '\'' | '\\' => out.push(character),
            _ => out.extend(character.escape_debug()),
        }
    }
}
