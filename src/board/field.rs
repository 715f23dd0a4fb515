use std::fmt;
use std::ops::Range;

use super::{Board, Square};
use crate::board::{Error, memory};

/// The jumps from the nearest start to each square, at four bytes for each square in range.
///
/// ```
/// use knightpath::{Board, Searcher, Square};
///
/// // 0 3 2
/// // 3 - 1
/// // 2 1 4
/// let field = Searcher::new().field(&Board::new(3, 3)?, Square::new(0, 0), None)?;
/// assert_eq!(field.get(Square::new(2, 2)), Some(4));
/// assert_eq!(field.get(Square::new(1, 1)), None);
/// assert_eq!(field.farthest(), Some(4));
/// # Ok::<(), knightpath::Error>(())
/// ```
#[derive(Clone)]
pub struct Field {
    /// The rectangle that the piece could reach.
    columns: Range<u32>,
    rows: Range<u32>,
    /// Jumps plus one, so that untouched memory means "not reached".
    cells: Vec<u32>,
    farthest: Option<u32>,
}

impl Field {
    /// Room for the squares at most `margin` columns and rows from a start.
    pub(crate) fn around(board: &Board, starts: &[Square], margin: u32) -> Result<Self, Error> {
        let span = |axis: fn(&Square) -> u32, side: u32| {
            let (low, high) = (starts.iter().map(axis).min(), starts.iter().map(axis).max());
            low.unwrap_or(0).saturating_sub(margin)
                ..high.map_or(0, |high| (high + 1).saturating_add(margin).min(side))
        };
        let (columns, rows) = (span(|at| at.x, board.columns()), span(|at| at.y, board.rows()));
        let area = columns.len().checked_mul(rows.len()).ok_or(Error::OutOfMemory)?;
        Ok(Self { cells: memory::zeroed(area)?, columns, rows, farthest: None })
    }

    /// Levels must come in rising order.
    #[inline]
    pub(crate) fn set(&mut self, square: Square, jumps: u32) {
        let index = self.index(square);
        self.cells[index] = jumps + 1;
        self.farthest = Some(jumps);
    }

    /// The jumps to a square. `None` if it was not reached, is an obstacle, or is off the board.
    #[inline]
    pub fn get(&self, square: Square) -> Option<u32> {
        let inside = self.columns.contains(&square.x) && self.rows.contains(&square.y);
        inside.then(|| self.cells[self.index(square)])?.checked_sub(1)
    }

    /// The greatest distance in the field, or `None` if no square was reached.
    pub fn farthest(&self) -> Option<u32> {
        self.farthest
    }

    #[inline]
    fn index(&self, square: Square) -> usize {
        (square.y - self.rows.start) as usize * self.columns.len()
            + (square.x - self.columns.start) as usize
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field").field("farthest", &self.farthest).finish_non_exhaustive()
    }
}
