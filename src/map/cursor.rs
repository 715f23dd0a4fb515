//! A place in the input, and a look at what follows it.

use std::io::Read;

use super::error::{ReadError, Result};
use super::error_kind::ReadErrorKind;
use super::excerpt;
use super::glyph;
use super::source::Source;
use super::text::{self, Decoded, INVALID};

/// Small enough to stay in the processor's cache.
const READ_SIZE: usize = 64 << 10;

/// A distance from the cursor.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Ahead {
    pub(super) bytes: usize,
    pub(super) characters: usize,
}

pub(super) const HERE: Ahead = Ahead::ascii(0);

impl Ahead {
    pub(super) const fn ascii(bytes: usize) -> Self {
        Self {
            bytes,
            characters: bytes,
        }
    }
}

/// What stands between the start of a line and its first word.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Indent {
    pub(super) separators: u64,
    pub(super) spaces: u64,
}

/// The input's type is forgotten, so that the reader is compiled once.
pub(super) type Cursor<'a> = CursorOver<dyn Read + 'a>;

pub(super) struct CursorOver<I: ?Sized> {
    pub(super) line: u64,
    pub(super) column: u64,
    pub(super) follows_cr: bool,
    pub(super) indent: Indent,
    /// The brackets that are open.
    pub(super) depth: u64,
    pub(super) source: Source<I>,
}

impl<R: Read> CursorOver<Decoded<R>> {
    pub(super) fn new(input: R) -> Self {
        let source = Source::new(input, READ_SIZE);
        Self {
            line: 1,
            column: 1,
            follows_cr: false,
            indent: Indent::default(),
            depth: 0,
            source,
        }
    }
}

impl Cursor<'_> {
    #[inline]
    pub(super) fn padded(&self) -> &[u8] {
        self.source.padded()
    }

    #[inline]
    pub(super) fn arrived(&self) -> &[u8] {
        self.source.arrived()
    }

    /// Waits for more bytes. Returns `false` at the end of the input.
    pub(super) fn fill(&mut self) -> Result<bool> {
        self.source
            .fill()
            .map_err(|kind| self.error_as_buffered(kind, HERE))
    }

    /// The [folded](text::fold) character at `at`, and the place after it.
    #[inline]
    pub(super) fn peek(&mut self, at: Ahead) -> Result<(Option<char>, Ahead)> {
        match self.arrived().get(at.bytes) {
            Some(&byte @ 1..0x80) => Ok((
                text::fold(byte.into()),
                Ahead {
                    bytes: at.bytes + 1,
                    characters: at.characters + 1,
                },
            )),
            _ => self.peek_unusual(at),
        }
    }

    fn peek_unusual(&mut self, mut at: Ahead) -> Result<(Option<char>, Ahead)> {
        loop {
            let (character, bytes) = match text::decode(&self.arrived()[at.bytes..]) {
                Some(('\0', _)) => return Err(self.error(ReadErrorKind::NulByte, at)),
                Some(decoded) => decoded,
                None if self.fill()? => continue,
                None if at.bytes == self.arrived().len() => return Ok((None, at)),
                None => (INVALID, 1),
            };
            at = Ahead {
                bytes: at.bytes + bytes,
                characters: at.characters + 1,
            };
            if let Some(folded) = text::fold(character) {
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
    ) -> Result<(Option<char>, Ahead)> {
        loop {
            match self.peek(at)? {
                (Some(character), next) if accept(character) => at = next,
                (other, _) => return Ok((other, at)),
            }
        }
    }

    /// Up to `most` characters that `accept` takes, and the place after them.
    pub(super) fn text(
        &mut self,
        at: Ahead,
        most: usize,
        accept: impl Fn(char) -> bool,
    ) -> Result<(String, Ahead)> {
        let (mut text, mut left) = (String::new(), most);
        let (_, end) = self.pass(at, |character| {
            let is_taken = left > 0 && accept(character);
            text.extend(is_taken.then_some(character));
            left -= usize::from(is_taken);
            is_taken
        })?;
        Ok((text, end))
    }

    /// The spaces between two places. Quotes are folded into spaces, but do not count here.
    pub(super) fn spaces(&self, from: Ahead, to: Ahead) -> u64 {
        let text = text::characters(&self.arrived()[from.bytes..to.bytes]);
        text.matches(char::is_whitespace).count() as u64
    }

    /// Moves along the line.
    #[inline]
    pub(super) fn advance(&mut self, to: Ahead) {
        self.source.consume(to.bytes);
        self.column += to.characters as u64;
        self.follows_cr &= to == HERE;
    }

    /// Moves to the end of a row, which in nested brackets may be on a later line.
    #[inline]
    pub(super) fn advance_any(&mut self, to: Ahead) {
        let place = self.place_of(to);
        self.advance(to);
        (self.line, self.column) = place;
    }

    /// Moves to the end of a row of `columns` bytes, a number of unindented lines down.
    #[inline]
    pub(super) fn advance_lines(&mut self, bytes: usize, lines: u32, columns: usize) {
        if lines > 0 {
            self.source.consume(bytes);
            self.line += u64::from(lines);
            self.column = columns as u64 + 1;
            self.indent = Indent::default();
        }
    }

    /// The line and column of a place in the row at the cursor.
    #[inline]
    pub(super) fn place_of(&self, at: Ahead) -> (u64, u64) {
        let passed = &self.arrived()[..if self.depth > 1 { at.bytes } else { 0 }];
        let Some(last) = passed
            .iter()
            .rposition(|&byte| glyph::is_line_end(byte.into()))
        else {
            return (self.line, self.column + at.characters as u64);
        };
        let count = |end: u8| passed.iter().filter(|&&byte| byte == end).count() as u64;
        (
            self.line + count(b'\n').max(count(b'\r')),
            1 + String::from_utf8_lossy(&passed[last + 1..]).chars().count() as u64,
        )
    }

    /// An error at a place ahead, with the text around it.
    #[cold]
    pub(super) fn error(&mut self, kind: impl Into<ReadErrorKind>, at: Ahead) -> ReadError {
        // The excerpt must not depend on how the bytes arrive.
        while !excerpt::is_enough(&self.arrived()[at.bytes..]) && self.fill().unwrap_or(false) {}
        self.error_as_buffered(kind.into(), at)
    }

    fn error_as_buffered(&self, kind: ReadErrorKind, at: Ahead) -> ReadError {
        let (before, after) = self.arrived().split_at(at.bytes);
        ReadError::new(kind, self.place_of(at), excerpt::around(before, after))
    }
}
