use std::fmt;

use super::error::Error;
use super::layout::{LANES, Layout, Plane, TILE, Tile, upper_row_bits};
use super::limits;
use super::memory::Tiles;
use super::square::Square;
use std::array;

/// A rectangle of open squares and obstacles, at one bit a square.
///
/// Searches only read a board, so threads can share one. They keep nothing from
/// it, so an edit holds from the next search on.
///
/// ```
/// use knightpath::{Board, Square};
///
/// // . . .
/// // . . *
/// let mut board = Board::new(3, 2)?;
/// board.set_obstacle(Square::new(2, 1), true)?;
/// assert!(board.is_open(Square::new(0, 0)));
/// assert!(!board.is_open(Square::new(2, 1)));
/// # Ok::<(), knightpath::Error>(())
/// ```
#[derive(Clone)]
pub struct Board {
    pub(super) columns: u32,
    pub(super) rows: u32,
    pub(super) layout: Layout,
    /// Set bits are blocked, so the inside of an empty board is untouched memory.
    pub(super) blocked: Tiles,
}

impl Board {
    /// The most squares along a side.
    pub const MAX_SIDE: u32 = limits::MAX_SIDE;
    /// The most squares in all.
    pub const MAX_SQUARES: u64 = limits::MAX_SQUARES;

    /// A board with no obstacles.
    ///
    /// # Errors
    ///
    /// If a side is 0, the size is over a limit, or memory runs out.
    pub fn new(columns: u32, rows: u32) -> Result<Self, Error> {
        Self::check_size(columns.into(), rows.into())?;
        let layout = Layout::new(columns, rows);
        let blocked = Tiles::zeroed(layout.tiles())?;
        let mut board = Self {
            columns,
            rows,
            layout,
            blocked,
        };
        for tile in 0..layout.tiles() {
            board.block_outside(tile, 0);
            board.block_outside(tile, 1);
        }
        Ok(board)
    }

    /// A copy, as `clone` makes.
    ///
    /// # Errors
    ///
    /// If memory runs out, where `clone` would abort.
    pub fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self {
            blocked: self.blocked.try_clone()?,
            ..*self
        })
    }

    /// The width.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// The height.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// Whether the square is on the board.
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        square.x < self.columns && square.y < self.rows
    }

    /// Whether a piece may land on the square: it is on the board and no obstacle.
    #[inline]
    pub fn is_open(&self, square: Square) -> bool {
        self.contains(square) && !self.layout.address(square).is_set(self.blocked.planes())
    }

    /// Puts an obstacle on the square, or takes it away, in constant time.
    ///
    /// # Errors
    ///
    /// If the square is off the board.
    #[inline]
    pub fn set_obstacle(&mut self, square: Square, obstacle: bool) -> Result<(), Error> {
        self.check(square)?;
        let address = self.layout.address(square);
        let word = address.word_mut(self.blocked.planes_mut());
        *word = if obstacle {
            *word | address.bit
        } else {
            *word & !address.bit
        };
        Ok(())
    }

    pub(crate) fn check_size(columns: u64, rows: u64) -> Result<(), Error> {
        if columns.max(rows) > Self::MAX_SIDE.into() {
            Err(Error::SideTooLong)
        } else if columns.min(rows) == 0 {
            Err(Error::ZeroSide)
        } else if columns * rows > Self::MAX_SQUARES {
            Err(Error::TooManySquares)
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(crate) fn check(&self, square: Square) -> Result<(), Error> {
        let (columns, rows) = (self.columns, self.rows);
        if self.contains(square) {
            Ok(())
        } else {
            Err(Error::OffMap {
                square,
                columns,
                rows,
            })
        }
    }

    pub(crate) fn squares(&self) -> u64 {
        u64::from(self.columns) * u64::from(self.rows)
    }

    pub(crate) fn layout(&self) -> Layout {
        self.layout
    }

    #[inline]
    pub(crate) fn blocked(&self) -> &[Tile] {
        &self.blocked
    }

    /// The obstacles of the rows `2 * pair` and the next, from column `32 * across` on, lowest bit
    /// first.
    #[inline(always)]
    pub(crate) fn obstacle_rows(&self, across: usize, pair: usize) -> [u32; 2] {
        let (layout, tiles) = (self.layout, self.blocked());
        let word = |colour: usize, across: usize| {
            let index = pair + colour;
            tiles[layout.guard() + index / LANES * layout.stride + across][colour][index % LANES]
        };
        let planes = [
            word(0, across),
            word(1, across) >> 2 | word(1, across + 1) << (TILE - 2),
        ];
        array::from_fn(|row| planes[0] & upper_row_bits(row) | planes[1] & !upper_row_bits(row))
    }

    /// The obstacles of 32 rows from `32 * down` on, as [`obstacle_rows`](Self::obstacle_rows)
    /// gives them.
    #[inline]
    pub(crate) fn obstacle_tile(&self, across: usize, down: usize) -> [u32; TILE] {
        let (tiles, stride) = (self.blocked(), self.layout.stride);
        let tile = self.layout.guard() + down * stride + across;
        let lowered = |tile: usize| -> Plane {
            let ([_, rest @ ..], next) = (tiles[tile][1], tiles[tile + stride][1][0]);
            let mut words = [next; LANES];
            words[..rest.len()].copy_from_slice(&rest);
            words
        };
        let (even, near, far) = (tiles[tile][0], lowered(tile), lowered(tile + 1));
        let mut rows = [[0; 2]; LANES];
        for (lane, [upper, lower]) in rows.iter_mut().enumerate() {
            let odd = near[lane] >> 2 | far[lane] << (TILE - 2);
            let swapped = (even[lane] ^ odd) & upper_row_bits(0);
            (*upper, *lower) = (odd ^ swapped, even[lane] ^ swapped);
        }
        bytemuck::cast(rows)
    }

    /// Blocks the bits of a plane that are not squares of the map.
    fn block_outside(&mut self, tile: usize, colour: usize) {
        let (left, top) = self.layout.corner(tile, colour);
        let within = |first: i32, side: u32| {
            let below = |end: i32| ((1u64 << end.clamp(0, TILE as i32)) - 1) as u32;
            below(side as i32 - first) & !below(-first)
        };
        let (columns, rows) = (within(left, self.columns), within(top, self.rows));
        if columns & rows == u32::MAX {
            return;
        }
        for (lane, word) in self.blocked[tile][colour].iter_mut().enumerate() {
            let row =
                |lower: usize| (rows >> (2 * lane + lower) & 1) * upper_row_bits(colour ^ lower);
            *word = !(columns & (row(0) | row(1)));
        }
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.columns, self.rows) == (other.columns, other.rows)
            && self.blocked() == other.blocked()
    }
}

impl Eq for Board {}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Board")
            .field("columns", &self.columns)
            .field("rows", &self.rows)
            .finish_non_exhaustive()
    }
}
