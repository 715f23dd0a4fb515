//! Turns rows of bits into a board, taking memory only as the rows arrive.

use super::grid::Board;
use super::layout::{LANES, Layout, Tile, upper_row_bits};
use crate::board::Error;
use crate::board::memory::{self, Tiles};
use std::array;

const WALL: Tile = [[u32::MAX; LANES]; 2];

pub(crate) struct Builder {
    columns: u32,
    rows: u32,
    /// The layout if as many rows come as were promised. It only caps growth.
    expected: Layout,
    /// The rows of the band being filled, as [`Self::row_words`] words each.
    /// Two more rows at the top carry over from the band before, for plane 1.
    band: Vec<u64>,
    filled: usize,
    blocked: Tiles,
}

impl Builder {
    pub(crate) fn new(columns: u32, expected_rows: u32) -> Result<Self, Error> {
        let expected = Layout::new(columns, expected_rows);
        let mut builder = Self {
            columns,
            rows: 0,
            expected,
            band: Vec::new(),
            filled: 2,
            blocked: Tiles::default(),
        };
        builder.band = memory::zeroed(builder.row_words() * (2 * LANES + 2))?;
        builder.band.fill(u64::MAX);
        builder.push_guard()?;
        Ok(builder)
    }

    pub(crate) fn rows(&self) -> u32 {
        self.rows
    }

    pub(crate) fn columns(&self) -> u32 {
        self.columns
    }

    /// Appends a row, given its obstacles from the lowest bit up. Surplus bits are ignored.
    pub(crate) fn push_row(&mut self, obstacles: &[u64]) -> Result<(), Error> {
        let row = self.next_row();
        row.copy_from_slice(&obstacles[..row.len()]);
        self.accept_row()
    }

    /// Room to write a row in place. It counts only once it is accepted.
    #[inline]
    pub(crate) fn next_row(&mut self) -> &mut [u64] {
        let first = self.filled * self.row_words();
        &mut self.band[first..][..self.columns.div_ceil(64) as usize]
    }

    #[inline(always)]
    pub(crate) fn accept_row(&mut self) -> Result<(), Error> {
        self.rows += 1;
        Board::check_size(self.columns.into(), self.rows.into())?;
        let past_the_end = !1 << ((self.columns - 1) % 64);
        if let Some(last) = self.next_row().last_mut() {
            *last |= past_the_end;
        }
        self.filled += 1;
        if self.filled == 2 * LANES + 2 {
            self.push_band()
        } else {
            Ok(())
        }
    }

    pub(crate) fn finish(mut self) -> Result<Board, Error> {
        let layout = Layout::new(self.columns, self.rows);
        self.expected = layout;
        while self.blocked.len() + layout.guard() < layout.tiles() {
            let filled = self.filled * self.row_words();
            self.band[filled..].fill(u64::MAX);
            self.push_band()?;
        }
        self.push_guard()?;
        Ok(Board {
            columns: self.columns,
            rows: self.rows,
            layout,
            blocked: self.blocked,
        })
    }

    fn row_words(&self) -> usize {
        self.expected.stride.div_ceil(2)
    }

    /// Inlined, so that it is compiled for the instruction set of the reader that calls it.
    #[inline(always)]
    fn push_band(&mut self) -> Result<(), Error> {
        let (stride, words) = (self.expected.stride, self.row_words());
        self.make_room(stride)?;
        let rows: [&[u64]; 2 * LANES + 2] = array::from_fn(|y| &self.band[y * words..][..words]);
        let mut before = [u64::MAX; LANES];
        for word in 0..words {
            let pair = two_tiles(&rows, word, &mut before);
            self.blocked.push(&pair[0]);
            if 2 * word + 1 < stride {
                self.blocked.push(&pair[1]);
            }
        }
        self.band.copy_within(2 * LANES * words.., 0);
        self.filled = 2;
        Ok(())
    }

    fn push_guard(&mut self) -> Result<(), Error> {
        self.make_room(self.expected.guard())?;
        (0..self.expected.guard()).for_each(|_| self.blocked.push(&WALL));
        Ok(())
    }

    fn make_room(&mut self, tiles: usize) -> Result<(), Error> {
        /// Enough for a contest map in one step.
        const FIRST: usize = 64;
        let needed = self.blocked.len() + tiles;
        if needed <= self.blocked.capacity() {
            return Ok(());
        }
        self.blocked.reserve(
            (2 * needed)
                .max(FIRST)
                .min(self.expected.tiles())
                .max(needed),
        )
    }
}

/// The tiles in one word of each row. Plane 1 starts two columns back, in the word `before`.
#[inline(always)]
fn two_tiles(rows: &[&[u64]; 2 * LANES + 2], word: usize, before: &mut [u64; LANES]) -> [Tile; 2] {
    let (mut upper, mut lower) = ([0; LANES + 1], [0; LANES + 1]);
    for lane in 0..=LANES {
        (upper[lane], lower[lane]) = (rows[2 * lane][word], rows[2 * lane + 1][word]);
    }
    let merge = |lane: usize, colour: usize| {
        let bits = u64::from(upper_row_bits(colour)) * (1 << 32 | 1);
        upper[lane] & bits | lower[lane] & !bits
    };
    let mut pair = [WALL; 2];
    for (lane, before) in before.iter_mut().enumerate() {
        let planes = [merge(lane + 1, 0), merge(lane, 1) << 2 | *before >> 62];
        *before = merge(lane, 1);
        for (colour, &bits) in planes.iter().enumerate() {
            pair[0][colour][lane] = bits as u32;
            pair[1][colour][lane] = (bits >> 32) as u32;
        }
    }
    pair
}
