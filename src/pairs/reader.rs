use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use super::error::PairError;
use super::lines::{PairLines, Step};
use super::surface::{Pair, Surface, square};
use crate::board::{Board, Coords, Square};
use crate::map::warning::Warning;

/// Reads pairs of squares on a board, one on each line, or a Moving AI scenario.
///
/// A pair is `X Y X Y` or two chess names, with any usual punctuation. Comments, a title and
/// a count may come with them, and a header selects the columns that it names. Columns named for
/// rows need [`Coords::Screen`]. It does its own buffering, and nothing follows an error.
///
/// ```
/// use knightpath::{Board, PairReader, Square};
///
/// let board = Board::new(8, 8)?;
/// let text = "a1-h8  # corner to corner\n(1, 1) -> (8, 8)";
/// let pairs = PairReader::new(text.as_bytes(), &board).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(pairs, [(Square::new(0, 7), Square::new(7, 0)); 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct PairReader<'a, R> {
    lines: PairLines<R>,
    board: &'a Board,
    coords: Coords,
}

impl<'a, R: Read> PairReader<'a, R> {
    /// A reader whose numbers count as the contest statement's do.
    pub fn new(input: R, board: &'a Board) -> Self {
        Self {
            lines: PairLines::new(input),
            board,
            coords: Coords::default(),
        }
    }

    /// Sets how numbers count. Chess names and scenarios keep their own way.
    #[must_use]
    pub fn coords(self, coords: Coords) -> Self {
        Self { coords, ..self }
    }

    /// The map that a scenario names, once its first pair is read.
    pub fn map_name(&self) -> Option<&str> {
        self.lines.parser.map_name()
    }

    /// Removes and returns the warnings so far.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        self.lines.parser.take_warnings()
    }

    fn next_pair(&mut self) -> Result<Option<Pair>, PairError> {
        let (surface, mut clean) = (Surface::of(self.board, self.coords), None);
        self.lines.take_clean(1, surface, |pair| clean = Some(pair));
        if clean.is_some() {
            return Ok(clean);
        }
        loop {
            match self.lines.step(surface)? {
                Step::Pair(pair) => return Ok(Some(pair)),
                Step::Drained => self.lines.wait()?,
                Step::End => return Ok(None),
            }
        }
    }
}

impl<R: Read> Iterator for PairReader<'_, R> {
    type Item = Result<(Square, Square), PairError>;

    fn next(&mut self) -> Option<Self::Item> {
        let pair = self.next_pair().transpose()?;
        Some(pair.map(|(from, to)| (square(from), square(to))))
    }
}

impl<R: Read> FusedIterator for PairReader<'_, R> {}

impl<R> fmt::Debug for PairReader<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PairReader")
            .field("board", self.board)
            .finish_non_exhaustive()
    }
}
