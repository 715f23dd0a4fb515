//! The board's obstacles as strips, copied a tile at a time as a flood comes near.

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
    /// How many tiles away a leg can lie from a jump's ends.
    leg_reach: isize,
    /// Whether an end may be one of them. It can be landed on, and still stops a leg.
    pub(super) may_block_ends: bool,
}

const COPIED: u8 = 1;
/// The tiles that hold the legs of jumps into this one, or out of it, are copied too.
const READY: u8 = 2;

impl Obstacles {
    /// Forgets the last question's board. Returns the strips' height if that has changed.
    pub(super) fn start(
        &mut self,
        strips: Strips,
        question: &Question<'_>,
    ) -> Result<Option<u32>, Error> {
        let (tiles, rules) = (Tiling::Strips(strips).tiles(), question.rules);
        if self.states.len() < tiles {
            *self = Self::default();
            memory::make_room(&mut self.copied, tiles)?;
            (self.blocked, self.states) = (Tiles::zeroed(tiles)?, memory::zeroed(tiles)?);
        }
        let new_height = (strips.height() != self.height()).then_some(strips.height());
        self.leg_reach = if rules.has_legs {
            rules.reach.div_ceil(TILE as u32) as isize
        } else {
            0
        };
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
        Ok(new_height)
    }

    /// The words in a strip.
    #[inline(always)]
    pub(super) fn height(&self) -> u32 {
        self.strips.height()
    }

    #[inline(always)]
    pub(super) fn planes(&self) -> &[Plane] {
        &self.blocked.planes()[..2 * Tiling::Strips(self.strips).tiles()]
    }

    /// Makes sure of a tile, and of those that hold the legs of its jumps.
    #[inline(always)]
    pub(super) fn need(&mut self, board: &Board, tile: usize) {
        if self.states[tile] != READY {
            self.copy_around(board, tile);
        }
    }

    #[inline(never)]
    fn copy_around(&mut self, board: &Board, tile: usize) {
        let (reach, tall) = (self.leg_reach, self.height() as isize / TILE as isize);
        for across in -reach..=reach {
            for down in -reach..=reach {
                self.copy(board, tile.wrapping_add_signed(across * tall + down));
            }
        }
        self.states[tile] = READY;
    }

    #[inline(always)]
    fn copy(&mut self, board: &Board, tile: usize) {
        if self.states[tile] == 0 {
            self.states[tile] = COPIED;
            self.copied.push(tile as u32);
            self.blocked[tile] = match self.strips.on_board(tile) {
                Some((x, y)) => bytemuck::cast(board.obstacle_tile(x as usize, y as usize)),
                None => [[u32::MAX; LANES]; 2],
            };
        }
    }
}
