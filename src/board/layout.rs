//! Where each square's bit is kept.
//!
//! A knight changes colour with every jump, so one step of a search reads one
//! colour and writes the other. The colours therefore live in separate *planes*.
//! Two rows have one square of a colour in each column, and share a word:
//!
//! ```text
//! row 0   a B c D e F          plane 0:  a h c j e l
//! row 1   G h I j K l          plane 1:  G B I D K F
//! ```
//!
//! Sixteen words make a plane of a *tile*: 32 x 32 squares in one 512-bit vector.
//!
//! The tile grid of plane 1 starts one jump (two columns, one word) above and
//! left of plane 0's. All that can jump into a tile then lies in four tiles of
//! the other plane, not nine:
//!
//! ```text
//! +-------+-------+
//! | +-----|-+     |     the small box: a tile of plane 0
//! | |     | |     |     the four large: plane 1
//! +-|-----+-|-----+
//! | +-----|-+     |
//! +-------+-------+
//! ```
//!
//! Tiles are numbered along *bands* (rows of tiles). Every bit that is not a square
//! of the map is blocked. That includes at least two columns at the end of each band
//! and a guard band above and below, so a search needs no tests for edges.

use super::square::Square;

/// The side of a tile, in squares.
pub(crate) const TILE: usize = 32;
/// The words in one plane of a tile.
pub(crate) const LANES: usize = TILE / 2;

/// Half of a tile, in one vector. Planes are numbered through the tiles: `2 * tile + colour`.
pub(crate) type Plane = [u32; LANES];
/// One bit for each of 32 x 32 squares.
pub(crate) type Tile = [Plane; 2];

/// The bits of a plane's words that belong to the upper of their two rows.
pub(crate) const fn upper_row_bits(colour: usize) -> u32 {
    0x5555_5555 << colour
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    /// Tiles in a band.
    pub(crate) stride: usize,
    /// Bands, without the guards.
    pub(crate) bands: usize,
}

/// The address of one square's bit.
#[derive(Clone, Copy)]
pub(crate) struct Address {
    pub(crate) plane: usize,
    pub(crate) lane: usize,
    pub(crate) bit: u32,
}

impl Address {
    #[inline]
    pub(crate) fn is_set(self, planes: &[Plane]) -> bool {
        planes[self.plane][self.lane] & self.bit != 0
    }

    #[inline]
    pub(crate) fn word_mut(self, planes: &mut [Plane]) -> &mut u32 {
        &mut planes[self.plane][self.lane]
    }
}

impl Layout {
    pub(crate) fn new(columns: u32, rows: u32) -> Self {
        Self {
            stride: (columns as usize + 2).div_ceil(TILE),
            bands: (rows as usize + 2).div_ceil(TILE),
        }
    }

    /// The tiles in each guard.
    pub(crate) fn guard(self) -> usize {
        self.stride + 1
    }

    pub(crate) fn tiles(self) -> usize {
        self.stride * self.bands + 2 * self.guard()
    }

    #[inline]
    pub(crate) fn address(self, square: Square) -> Address {
        let colour = square.colour();
        let column = square.x as usize + 2 * colour;
        let word = square.y as usize / 2 + colour;
        Address {
            plane: 2 * (self.guard() + word / LANES * self.stride + column / TILE) + colour,
            lane: word % LANES,
            bit: 1 << (column % TILE),
        }
    }

    /// The column and row at the top left of a tile's plane, which may be off the map.
    #[inline]
    pub(crate) fn corner(self, tile: usize, colour: usize) -> (i32, i32) {
        // Counting from two bands above the map keeps the guard's tiles positive.
        let (index, stride) = ((tile + self.stride - 1) as u32, self.stride as u32);
        let (across, down) = ((index % stride) as i32, (index / stride) as i32 - 2);
        let shift = 2 * colour as i32;
        (across * TILE as i32 - shift, down * TILE as i32 - shift)
    }
}
