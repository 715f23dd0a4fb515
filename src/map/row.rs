//! One row of cells. It is either a word (`..*K`) or single cells to the end of the line (`. . * K`).

use std::io::Read;

use fearless_simd::{Level, Simd, dispatch};

use super::cursor::{Ahead, CHUNK, Cursor};
use super::error::{ReadError, ReadErrorKind};
use super::glyph::{self, Alphabet, Cell, ELLIPSIS, INVALID};
use super::plain;
use crate::board::{Board, Error, memory};

const LONGEST: usize = Board::MAX_SIDE as usize;

/// A start or a goal.
pub(super) struct Mark {
    pub(super) cell: Cell,
    pub(super) x: u32,
    pub(super) at: Ahead,
}

/// What is known about a row before it is read.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) alphabet: Alphabet,
    pub(super) columns: Option<u32>,
    /// Whether rows start with their number, as in the statement's picture.
    pub(super) labelled: bool,
}

pub(super) struct Row {
    pub(super) simd: Level,
    /// A bit for each cell. Words past the last cell hold junk.
    pub(super) obstacles: Vec<u64>,
    pub(super) marks: Vec<Mark>,
    pub(super) len: usize,
    pub(super) end: Ahead,
    /// Whether gaps part its cells.
    pub(super) is_spaced: bool,
    /// Whether it looks like a row of a spreadsheet.
    pub(super) has_separators: bool,
}

impl Row {
    pub(super) fn new(simd: Level) -> Self {
        let (obstacles, marks, end) = Default::default();
        Self { simd, obstacles, marks, len: 0, end, is_spaced: false, has_separators: false }
    }

    /// Reads the row at the cursor, without moving past it.
    #[inline]
    pub(super) fn scan<R: Read>(
        &mut self,
        cursor: &mut Cursor<R>,
        shape: Shape,
    ) -> Result<(), ReadError> {
        self.marks.clear();
        (self.len, self.is_spaced, self.has_separators) = (0, false, false);
        while !dispatch!(self.simd, simd => self.scan_ascii(simd, cursor.padded(), shape.alphabet))
            .map_err(|error| cursor.error(error, Ahead::ascii(self.len.min(LONGEST))))?
            && cursor.fill()?
        {}
        self.end = Ahead::ascii(self.len);
        let characters = self.len + self.scan_word(cursor, shape.alphabet)?;
        if characters == 1 && shape.columns != Some(self.len as u32) {
            self.scan_spaced(cursor, shape)?;
        }
        Ok(())
    }

    /// Takes plain cells 64 at a time. Returns `false` if the bytes ran out before the cells did.
    #[inline(always)]
    fn scan_ascii<S: Simd>(
        &mut self,
        simd: S,
        padded: &[u8],
        alphabet: Alphabet,
    ) -> Result<bool, Error> {
        let (chunks, _) = padded.as_chunks::<CHUNK>();
        let (arrived, chunks) =
            (padded.len() - CHUNK, &chunks[..chunks.len().min(LONGEST / CHUNK + 1)]);
        if self.obstacles.len() < chunks.len() {
            self.obstacles.resize(chunks.len(), 0);
        }
        // After a wait for more bytes, the unfinished chunk is read again.
        let resume = self.len / CHUNK;
        self.marks.truncate(self.marks.partition_point(|mark| (mark.x as usize) < resume * CHUNK));
        for (index, (chunk, word)) in
            (resume..).zip(chunks[resume..].iter().zip(&mut self.obstacles[resume..]))
        {
            let mut others;
            (*word, others) = plain::classify(simd, chunk, alphabet.common_obstacles());
            let left = arrived - index * CHUNK;
            if left < CHUNK {
                others |= 1 << left;
            }
            while others != 0 {
                let bit = others.trailing_zeros() as usize;
                let x = index * CHUNK + bit;
                match alphabet.cell(chunk[bit].into()).filter(|_| bit < left) {
                    None if x > LONGEST => return Err(self.too_long()),
                    None => {
                        *word &= !(u64::MAX << bit);
                        self.len = x;
                        return Ok(bit < left);
                    }
                    Some(Cell::Open) => {}
                    Some(Cell::Obstacle) => *word |= 1 << bit,
                    Some(cell) => memory::push(
                        &mut self.marks,
                        Mark { cell, x: x as u32, at: Ahead::ascii(x) },
                    )?,
                }
                others &= others - 1;
            }
        }
        Err(self.too_long())
    }

    fn too_long(&mut self) -> Error {
        self.len = LONGEST;
        Error::SideTooLong
    }

    /// Takes cells of any spelling up to the next gap. Returns how many characters they were.
    #[inline]
    fn scan_word<R: Read>(
        &mut self,
        cursor: &mut Cursor<R>,
        alphabet: Alphabet,
    ) -> Result<usize, ReadError> {
        let mut characters = 0;
        loop {
            let (next, after) = cursor.peek(self.end)?;
            let pushed = match next.filter(|_| !glyph::ends_word(next)) {
                None => return Ok(characters),
                Some(ELLIPSIS) => (0..3).try_for_each(|_| self.push(Cell::Open)),
                Some(INVALID) => return Err(cursor.error(ReadErrorKind::NotUtf8, self.end)),
                Some(other) => match alphabet.cell(other) {
                    Some(cell) => self.push(cell),
                    None => {
                        return Err(cursor.error(ReadErrorKind::UnknownCharacter(other), self.end));
                    }
                },
            };
            pushed.map_err(|error| cursor.error(error, self.end))?;
            (self.end, characters) = (after, characters + 1);
        }
    }

    /// Takes the cells that follow a lone first one.
    fn scan_spaced<R: Read>(
        &mut self,
        cursor: &mut Cursor<R>,
        shape: Shape,
    ) -> Result<(), ReadError> {
        loop {
            let mut separators = 0;
            let (next, word) = cursor.pass(self.end, |character| {
                separators += u32::from(glyph::is_separator(character));
                glyph::is_gap(character)
            })?;
            self.has_separators |= separators > 0;
            if glyph::ends_word(next) || shape.labelled && next.is_some_and(|c| c.is_ascii_digit())
            {
                return Ok(());
            }
            let (_, second) = cursor.peek(word)?;
            let is_single = glyph::ends_word(cursor.peek(second)?.0);
            if !is_single && !self.is_spaced {
                // The lone character was a whole row, and this word is the next.
                return Ok(());
            } else if separators > 1 {
                return Err(cursor.error(ReadErrorKind::EmptyCell, self.end));
            }
            (self.end, self.is_spaced) = (word, true);
            if self.scan_word(cursor, shape.alphabet)? > 1 {
                return Err(cursor.error(ReadErrorKind::UnevenSpacing, word));
            }
        }
    }

    fn push(&mut self, cell: Cell) -> Result<(), Error> {
        if self.len == LONGEST {
            return Err(Error::SideTooLong);
        }
        let (index, bit) = (self.len / 64, self.len % 64);
        if bit == 0 {
            self.obstacles.truncate(index);
            memory::push(&mut self.obstacles, 0)?;
        }
        self.obstacles[index] |= u64::from(cell == Cell::Obstacle) << bit;
        if matches!(cell, Cell::Start | Cell::Goal) {
            memory::push(&mut self.marks, Mark { cell, x: self.len as u32, at: self.end })?;
        }
        self.len += 1;
        Ok(())
    }
}
