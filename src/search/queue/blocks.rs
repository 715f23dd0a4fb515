//! The king's ground: blocks of 8 x 8 squares, each one number with a byte for each row.
//!
//! A king's front in a lane is a few squares side by side, and one entry moves them all.

use std::array;

use fearless_simd::Level as Isa;

use super::front::Front;
use super::{Ground, Thin};
use crate::board::layout::TILE;
use crate::board::{Board, Error, Square, memory};
use crate::search::side::{BySide, Side};

const SIDE: usize = 8;
const PER_TILE: usize = TILE / SIDE;
const LEFT: u64 = 0x0101_0101_0101_0101;
const RIGHT: u64 = LEFT << 7;
/// Two sides then take 5 MiB.
const MOST_BLOCKS: usize = 5 << 16;

#[derive(Default)]
pub(crate) struct Blocks {
    /// For each side, the open squares that it has not seen. Empty blocks lie all around.
    unseen: BySide<Vec<u64>>,
    /// The blocks in a row, with the empty one between it and the next, and in all.
    width: usize,
    len: usize,
}

impl Blocks {
    fn index(&self, across: usize, down: usize) -> usize {
        (down + 1) * self.width + across + 1
    }
}

impl Ground for Blocks {
    /// A block, and some of its squares.
    type Entry = (usize, u64);

    fn thin(&self) -> Thin {
        Thin { squares_per_plane: 6.0, squares_per_level: f32::INFINITY }
    }

    fn reserve(&mut self, board: &Board) -> Result<bool, Error> {
        let blocks = |squares: u32| (squares as usize).div_ceil(TILE) * PER_TILE;
        self.width = blocks(board.columns()) + 1;
        self.len = self.index(0, blocks(board.rows()) + 1);
        if self.len > MOST_BLOCKS {
            return Ok(false);
        }
        self.unseen.0.iter_mut().try_for_each(|blocks| memory::make_room(blocks, self.len))?;
        Ok(true)
    }

    fn copy(&mut self, _: Isa, board: &Board) {
        self.unseen[Side::Forward].clear();
        self.unseen[Side::Forward].resize(self.len, 0);
        for down in 0..(board.rows() as usize).div_ceil(TILE) {
            for across in 0..(board.columns() as usize).div_ceil(TILE) {
                let rows = board.obstacle_tile(across, down).map(u32::to_le_bytes);
                for (y, rows) in rows.as_chunks::<SIDE>().0.iter().enumerate() {
                    let first = self.index(across * PER_TILE, down * PER_TILE + y);
                    let blocks: [u64; PER_TILE] =
                        array::from_fn(|x| !u64::from_le_bytes(rows.map(|row| row[x])));
                    self.unseen[Side::Forward][first..first + PER_TILE].copy_from_slice(&blocks);
                }
            }
        }
        let [forward, backward] = &mut self.unseen.0;
        backward.clone_from(forward);
    }

    fn seed(&mut self, side: Side, end: Square) -> Self::Entry {
        let (x, y) = (end.x as usize, end.y as usize);
        let (block, bit) = (self.index(x / SIDE, y / SIDE), 1 << (y % SIDE * SIDE + x % SIDE));
        self.unseen[side][block] &= !bit;
        (block, bit)
    }

    #[inline(never)]
    fn advance(&mut self, side: Side, front: &mut Front<Self::Entry>) -> bool {
        let (unseen, other) = self.unseen.split(side);
        let (unseen, other, width) = (&mut unseen[..self.len], &other[..self.len], self.width);
        front.take_turn(|now, next| {
            let mut level = Level { unseen, width, next, found: 0 };
            for &(block, squares) in now {
                if squares & !other[block] != 0 {
                    return None;
                }
                level.land_and_spill(
                    block,
                    squares | (squares & !RIGHT) << 1 | (squares & !LEFT) >> 1,
                );
                if squares & LEFT != 0 {
                    level.land_and_spill(block - 1, (squares & LEFT) << 7);
                }
                if squares & RIGHT != 0 {
                    level.land_and_spill(block + 1, (squares & RIGHT) >> 7);
                }
            }
            Some(level.found)
        })
    }
}

/// The level that is being found.
struct Level<'a> {
    unseen: &'a mut [u64],
    width: usize,
    next: &'a mut [(usize, u64)],
    found: usize,
}

impl Level<'_> {
    /// Lands on some squares, and on those above and below them.
    #[inline(always)]
    fn land_and_spill(&mut self, block: usize, squares: u64) {
        self.land(block, squares | squares << 8 | squares >> 8);
        if squares << 56 != 0 {
            self.land(block - self.width, squares << 56);
        }
        if squares >> 56 != 0 {
            self.land(block + self.width, squares >> 56);
        }
    }

    #[inline(always)]
    fn land(&mut self, block: usize, squares: u64) {
        let new = squares & self.unseen[block];
        self.unseen[block] ^= new;
        self.next[self.found] = (block, new);
        self.found += usize::from(new != 0);
    }
}
