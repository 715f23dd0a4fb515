//! The board's obstacles as strips, copied a tile at a time as a flood comes near.

use crate::board::error::out_of_memory;
use crate::board::layout::{LANES, Plane, TILE};
use crate::board::memory::{self, Tiles};
use crate::board::{Board, Error};
use crate::search::flood::tiling::{Strips, Tiling};
use crate::search::question::Question;

#[derive(Default)]
pub(super) struct Obstacles {
    strips: Strips,
    /// A tile that is not copied yet looks open.
    blocked: Tiles,
    states: Vec<u8>,
    copied: Vec<u32>,
    /// How many tiles away a leg can lie from a jump's ends, and the offsets of all those tiles.
    leg_reach: isize,
    leg_tiles: Vec<isize>,
    /// Whether an end may be one of them. It can be landed on, and still stops a leg.
    pub(super) may_block_ends: bool,
}

const COPIED: u8 = 1;
/// The tiles that hold the legs of jumps into this one, or out of it, are copied too.
const READY: u8 = 2;

impl Obstacles {
    /// `reach` is the piece's, or 0 if it has no legs.
    pub(super) fn new(reach: u32) -> Self {
        Self { leg_reach: reach.div_ceil(TILE as u32) as isize, ..Self::default() }
    }

    /// Forgets the last question's board.
    pub(super) fn start(&mut self, strips: Strips, question: Question<'_>) -> Result<(), Error> {
        self.reserve(Tiling::Strips(strips).tiles())?;
        if self.strips.height() != strips.height() {
            let (span, tall) =
                (-self.leg_reach..=self.leg_reach, strips.height() as isize / TILE as isize);
            self.leg_tiles.clear();
            self.leg_tiles.extend(
                span.clone().flat_map(|across| span.clone().map(move |down| across * tall + down)),
            );
        }
        for tile in self.copied.drain(..).map(|tile| tile as usize) {
            (self.blocked[tile], self.states[tile]) = Default::default();
        }
        self.strips = strips;
        self.may_block_ends = question.has_open_ends;
        if let Some(start) = question.vacated {
            let at = Tiling::Strips(strips).address(start);
            self.need_tile(question.board, at.plane / 2);
            *at.word_mut(self.blocked.planes_mut()) &= !at.bit;
        }
        Ok(())
    }

    fn reserve(&mut self, tiles: usize) -> Result<(), Error> {
        if self.states.len() < tiles {
            *self = Self { leg_reach: self.leg_reach, ..Self::default() };
            self.copied.try_reserve_exact(tiles).map_err(out_of_memory)?;
            (self.blocked, self.states) = (Tiles::zeroed(tiles)?, memory::zeroed(tiles)?);
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn planes(&self) -> &[Plane] {
        self.blocked.planes()
    }

    /// Makes sure of a tile, and of those that hold the legs of its jumps.
    #[inline(always)]
    pub(super) fn need(&mut self, board: &Board, tile: usize) {
        if self.states[tile] != READY {
            for nth in 0..self.leg_tiles.len() {
                self.need_tile(board, tile.wrapping_add_signed(self.leg_tiles[nth]));
            }
            self.states[tile] = READY;
        }
    }

    /// Makes sure of one tile.
    #[inline(always)]
    fn need_tile(&mut self, board: &Board, tile: usize) {
        if self.states[tile] == 0 {
            self.copy(board, tile);
        }
    }

    #[inline(never)]
    fn copy(&mut self, board: &Board, tile: usize) {
        self.states[tile] = COPIED;
        self.copied.push(tile as u32);
        let rows = match self.strips.on_board(tile) {
            Some((across, down)) => board.obstacle_tile(across as usize, down as usize),
            None => [u32::MAX; TILE],
        };
        self.blocked[tile] = bytemuck::cast::<_, [[u32; LANES]; 2]>(rows);
    }
}
