use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use fearless_simd::Level;

use super::alphabet::Alphabet;
use super::body::Marks;
use super::cells::Cells;
use super::cursor::CursorOver;
use super::error::ReadError;
use super::maps::Maps;
use super::text::Decoded;
use super::warning::Warning;
use crate::board::Puzzle;

/// Reads maps from a file, a pipe or any other bytes, straight into boards.
///
/// It takes the contest format however it was saved or pasted, and Moving AI `.map`
/// files. It does its own buffering, and yields each map without waiting for the next.
/// Input with no map is an error, and nothing follows an error.
///
/// ```
/// use knightpath::Reader;
///
/// let text = "3 2
///             K..
///             ..H
///             2, 3
///             k #
///             . .
///             . h";
/// let puzzles = Reader::new(text.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(puzzles[1].to_string(), "2 3\nK*\n..\n.H\n");
/// # Ok::<(), knightpath::ReadError>(())
/// ```
pub struct Reader<R> {
    cursor: CursorOver<Decoded<R>>,
    maps: Maps,
}

impl<R: Read> Reader<R> {
    /// A reader that expects one start and one goal on each map.
    pub fn new(input: R) -> Self {
        Self::on_level(input, Level::new())
    }

    pub(crate) fn on_level(input: R, simd: Level) -> Self {
        Self {
            cursor: CursorOver::new(input),
            maps: Maps::new(simd),
        }
    }

    /// Sets how many starts (`K`) a map may have.
    #[must_use]
    pub fn starts(mut self, allowed: Marks) -> Self {
        self.maps.marks[0] = allowed;
        self
    }

    /// Sets how many goals (`H`) a map may have.
    #[must_use]
    pub fn goals(mut self, allowed: Marks) -> Self {
        self.maps.marks[1] = allowed;
        self
    }

    /// Sets which characters are which cells.
    #[must_use]
    pub fn cells(mut self, cells: Cells) -> Self {
        self.maps.row.alphabet = Alphabet::new(cells, false);
        self
    }

    /// Reads a map that must be the last of the input.
    ///
    /// # Errors
    ///
    /// If there is no map, it is malformed, or another follows it.
    pub fn only_map(&mut self) -> Result<Puzzle, ReadError> {
        self.maps.only(&mut self.cursor)
    }

    /// Removes and returns the warnings so far. The last may come after the last map.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.maps.warnings)
    }

    /// The start of the input, and whether that may be cut short.
    #[cfg(feature = "cli")]
    pub(crate) fn head(&self) -> (&[u8], bool) {
        let head = self.cursor.source.head();
        (head, head.len() == super::source::HEAD)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.maps.next(&mut self.cursor)
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("line", &self.cursor.line)
            .finish_non_exhaustive()
    }
}
