//! The board's obstacles as strips, copied a tile at a time as a flood comes near.

use crate::board::error::out_of_memory;
use crate::board::layout::{LANES, Plane, TILE};
use crate::board::memory::{self, Tiles};
use crate::board::{Board, Error};
use crate::search::question::Question;
use crate::search::tiling::{Strips, Tiling};

#[derive(Default)]
pub(super) struct Obstacles {
    strips: Strips,
    /// A tile that is not copied yet looks open.
    blocked: Tiles,
    states: Vec<u8>,
    copied: Vec<u32>,
    /// Whether an end may be one of them. It can be landed on, and still stops a leg.
    pub(super) may_block_ends: bool,
}

const COPIED: u8 = 1;
/// The tiles that hold the legs of jumps into this one are copied too.
const READY: u8 = 2;

impl Obstacles {
    pub(super) fn reserve(&mut self, tiles: usize) -> Result<(), Error> {
        if self.states.len() < tiles {
            *self = Self::default();
            self.copied.try_reserve_exact(tiles).map_err(out_of_memory)?;
            (self.blocked, self.states) = (Tiles::zeroed(tiles)?, memory::zeroed(tiles)?);
        }
        Ok(())
    }

    /// Forgets the last question's board.
    pub(super) fn start(&mut self, strips: Strips, question: Question<'_>) {
        for tile in self.copied.drain(..).map(|tile| tile as usize) {
            (self.blocked[tile], self.states[tile]) = Default::default();
        }
        self.strips = strips;
        self.may_block_ends = question.has_open_ends;
        if let Some(start) = question.vacated {
            let at = Tiling::Strips(strips).address(start);
            self.copy(question.board, at.plane / 2);
            *at.word_mut(self.blocked.planes_mut()) &= !at.bit;
        }
    }

    #[inline(always)]
    pub(super) fn planes(&self) -> &[Plane] {
        self.blocked.planes()
    }

    /// Makes sure of a tile, and of the tiles at these offsets from it.
    #[inline(always)]
    pub(super) fn need(&mut self, board: &Board, tile: usize, around: &[isize]) {
        if self.states[tile] != READY {
            around.iter().for_each(|&offset| self.copy(board, tile.wrapping_add_signed(offset)));
            self.copy(board, tile);
            self.states[tile] = READY;
        }
    }

    #[inline(never)]
    fn copy(&mut self, board: &Board, tile: usize) {
        if self.states[tile] != 0 {
            return;
        }
        self.states[tile] = COPIED;
        self.copied.push(tile as u32);
        let rows = match self.strips.on_board(tile) {
            Some((across, down)) => board.obstacle_tile(across as usize, down as usize),
            None => [u32::MAX; TILE],
        };
        self.blocked[tile] = bytemuck::cast::<_, [[u32; LANES]; 2]>(rows);
    }
}
