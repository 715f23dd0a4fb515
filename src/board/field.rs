use std::ops::Range;
use std::{fmt, iter};

use super::error::{Error, out_of_memory};
use super::grid::Board;
use super::layout::TILE;
use super::line;
use super::memory;
use super::piece::Piece;
use super::route::Route;
use super::square::Square;

/// The jumps between each square and the nearest of some others, the field's *origins*.
///
/// [`Searcher::field`](crate::Searcher::field) measures from the origins, and
/// [`Searcher::field_to`](crate::Searcher::field_to) to them. It takes four bytes for each square
/// in range.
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
/// assert!(field.row(1).eq([Some(3), None, Some(1)]));
/// # Ok::<(), knightpath::Error>(())
/// ```
#[derive(Clone)]
pub struct Field {
    size: (u32, u32),
    /// The rectangle that the piece could reach.
    columns: Range<u32>,
    rows: Range<u32>,
    /// Jumps plus one, so that untouched memory means "not reached". There are [`TILE`]
    /// spare cells at each end, so that a stretch of a row can be written whole.
    cells: Vec<u32>,
    /// The cells from one row to the next.
    stride: usize,
    pub(crate) farthest: Option<u32>,
    /// The piece that leads to the origins: the searcher's, or that one reversed.
    pub(crate) homeward: Piece,
    pub(crate) is_to_origins: bool,
    pub(crate) has_open_ends: bool,
    lone_origin: Option<Square>,
}

impl Field {
    pub(crate) fn new(homeward: Piece, is_to_origins: bool) -> Self {
        Self {
            size: (0, 0),
            columns: 0..0,
            rows: 0..0,
            cells: Vec::new(),
            stride: 0,
            farthest: None,
            homeward,
            is_to_origins,
            has_open_ends: false,
            lone_origin: None,
        }
    }

    /// Empties the field, with room for the squares at most `margin` columns and rows from an
    /// origin. If those are the whole board, its rows lie `board_stride` apart.
    pub(crate) fn clear(
        &mut self,
        board: &Board,
        origins: &[Square],
        margin: u32,
        board_stride: Option<usize>,
    ) -> Result<(), Error> {
        // The length does not depend on the edges, so a field that follows a unit never grows.
        let span = |axis: fn(&Square) -> u32, side: u32| {
            let (low, high) = (
                origins.iter().map(axis).min(),
                origins.iter().map(axis).max(),
            );
            let Some((low, high)) = low.zip(high) else {
                return 0..0;
            };
            let length = (high - low + 1)
                .saturating_add(margin.saturating_mul(2))
                .min(side);
            let first = low.saturating_sub(margin).min(side - length);
            first..first + length
        };
        let (columns, rows) = (
            span(|at| at.x, board.columns()),
            span(|at| at.y, board.rows()),
        );
        let is_whole = columns.len() as u64 * rows.len() as u64 == board.squares();
        let stride = board_stride.filter(|_| is_whole).unwrap_or(columns.len());
        let area = stride
            .checked_mul(rows.len())
            .and_then(|area| area.checked_add(2 * TILE));
        match self.cells.get_mut(..area.ok_or(Error::OutOfMemory)?) {
            Some(cells) => cells.fill(0),
            None => self.cells = memory::zeroed(area.ok_or(Error::OutOfMemory)?)?,
        }
        (self.size, self.farthest) = ((board.columns(), board.rows()), None);
        (self.columns, self.rows, self.lone_origin) = (columns, rows, Square::lone(origins));
        self.stride = stride;
        Ok(())
    }

    /// The cells from the first square's on, if the field covers its whole board.
    pub(crate) fn whole_board(&mut self) -> Option<&mut [u32]> {
        let is_whole = (self.columns.len() as u32, self.rows.len() as u32) == self.size;
        is_whole.then(|| &mut self.cells[TILE..])
    }

    /// The cells of [`TILE`] squares from `(left, y)` on, of which at least one must be in range.
    #[inline(always)]
    pub(crate) fn stretch(&mut self, left: i32, y: u32) -> &mut [u32] {
        let first = self.index(Square::new(self.columns.start, y));
        let first = first.wrapping_add_signed((left - self.columns.start as i32) as isize);
        &mut self.cells[first..first + TILE]
    }

    /// The width of the board.
    pub fn columns(&self) -> u32 {
        self.size.0
    }

    /// The height of the board.
    pub fn rows(&self) -> u32 {
        self.size.1
    }

    /// The jumps of a square. `None` if it was not reached, is an obstacle, or is off the board.
    #[inline]
    pub fn get(&self, square: Square) -> Option<u32> {
        let inside = self.columns.contains(&square.x) && self.rows.contains(&square.y);
        inside
            .then(|| self.cells[self.index(square)])?
            .checked_sub(1)
    }

    /// What [`get`](Self::get) gives for each column of a row, from the left.
    #[inline]
    pub fn row(&self, y: u32) -> impl Iterator<Item = Option<u32>> + '_ {
        let (before, cells) = (self.columns.start as usize, self.cells_of(y));
        let after = self.size.0 as usize - before - cells.len();
        let inside = cells.iter().map(|cell| cell.checked_sub(1));
        iter::repeat_n(None, before)
            .chain(inside)
            .chain(iter::repeat_n(None, after))
    }

    /// The squares that were reached, each with its jumps, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Square, u32)> + '_ {
        self.rows.clone().flat_map(move |y| {
            let cells = self.columns.clone().zip(self.cells_of(y));
            cells.filter_map(move |(x, cell)| Some((Square::new(x, y), cell.checked_sub(1)?)))
        })
    }

    /// The greatest distance in the field, or `None` if no square was reached.
    pub fn farthest(&self) -> Option<u32> {
        self.farthest
    }

    /// The first square, in reading order, that has the [`farthest`](Self::farthest) distance.
    pub fn farthest_square(&self) -> Option<Square> {
        self.iter()
            .find(|&(_, jumps)| Some(jumps) == self.farthest)
            .map(|(square, _)| square)
    }

    /// The square one jump from `square` that is nearest to an origin, or `None` if none is nearer.
    ///
    /// In a field from [`field_to`](crate::Searcher::field_to) that is the piece's next move; in
    /// one from [`field`](crate::Searcher::field), the square it came from. `square` may be an
    /// obstacle, such as a unit. `board` may have changed since the search: squares and legs
    /// that are now blocked are avoided. Of equally near squares, it is one that keeps to the
    /// straight line to a lone origin.
    pub fn next_step(&self, board: &Board, square: Square) -> Option<Square> {
        let is_open =
            |at: Square| board.is_open(at) || self.has_open_ends && self.get(at) == Some(0);
        let here = board
            .contains(square)
            .then(|| self.get(square).unwrap_or(u32::MAX))?;
        let vacated = self
            .lone_origin
            .filter(|_| self.has_open_ends && !self.is_to_origins);
        let nearer = || {
            let landings = self
                .homeward
                .landings(square, |leg| board.is_open(leg) || Some(leg) == vacated);
            let measured = landings.filter_map(|to| Some((self.get(to)?, to)));
            measured.filter(|&(jumps, to)| jumps < here && is_open(to))
        };
        let (least, first) = nearer().min()?;
        let Some(origin) = self.lone_origin else {
            return Some(first);
        };
        let nearest = nearer().filter(|&(jumps, _)| jumps == least);
        line::heading([square, origin], least, nearest.map(|(_, to)| to))
    }

    /// The route between `square` and an origin that [`next_step`](Self::next_step) takes, if it
    /// gets there.
    ///
    /// It runs the way that the piece moves: to the origin for `field_to`, from it for `field`.
    ///
    /// # Errors
    ///
    /// If the square is off the board, or memory runs out.
    pub fn route(&self, board: &Board, square: Square) -> Result<Option<Route>, Error> {
        board.check(square)?;
        let mut squares = Vec::new();
        squares
            .try_reserve(self.get(square).map_or(0, |jumps| jumps as usize + 1))
            .map_err(out_of_memory)?;
        for at in iter::successors(Some(square), |&at| self.next_step(board, at)) {
            memory::push(&mut squares, at)?;
        }
        let has_arrived = squares
            .last()
            .is_some_and(|&last| self.get(last) == Some(0));
        if !self.is_to_origins {
            squares.reverse();
        }
        Ok(has_arrived.then(|| Route::new(squares)))
    }

    fn cells_of(&self, y: u32) -> &[u32] {
        if !self.rows.contains(&y) {
            return &[];
        }
        &self.cells[self.index(Square::new(self.columns.start, y))..][..self.columns.len()]
    }

    #[inline(always)]
    fn index(&self, square: Square) -> usize {
        TILE + (square.y - self.rows.start) as usize * self.stride
            + (square.x - self.columns.start) as usize
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field")
            .field("farthest", &self.farthest)
            .finish_non_exhaustive()
    }
}
