//! The general path: any piece, from any squares, one whole level at a time.
//!
//! A wave keeps state only for the patches that it has reached, so its cost
//! follows how far it goes and not the size of the board.

pub(super) mod patch;
mod plan;

use fearless_simd::{Level, dispatch};

use self::patch::{Patch, Place, Rows, columns_used, has, insert_all, patch_count, rows_used};
pub(super) use self::plan::Plan;
use crate::board::Error;
use crate::board::layout::TILE;
use crate::board::memory;
use crate::board::{Board, Square};

/// A patch with no more squares than this jumps square by square.
const SPARSE: u32 = 4;

#[derive(Default)]
pub(super) struct Wave {
    /// For each patch of the board, its position in `reached` plus one, or 0.
    slots: Vec<u32>,
    reached: Vec<Reached>,
    /// Beside `reached`, if levels are kept: the squares at levels 0 and 1 modulo 3.
    /// Neighbours differ by at most one level, so that is enough to walk back.
    thirds: Vec<[Rows; 2]>,
    keeps_levels: bool,
    front: Vec<Patch>,
    next: Vec<Patch>,
    level: u32,
    work: u64,
}

struct Reached {
    index: u32,
    /// This patch's position in `next`, if `next` holds it there.
    next_at: u32,
    unseen: Rows,
}

impl Wave {
    /// Starts at level 0, from those of `sources` that are open.
    pub(super) fn start(
        &mut self,
        board: &Board,
        sources: &[Square],
        keep_levels: bool,
    ) -> Result<(), Error> {
        for reached in self.reached.drain(..) {
            self.slots[reached.index as usize] = 0;
        }
        if self.slots.len() < patch_count(board) {
            self.slots = memory::zeroed(patch_count(board))?;
        }
        self.thirds.clear();
        self.next.clear();
        (self.keeps_levels, self.level, self.work) = (keep_levels, 0, 0);
        sources.iter().try_for_each(|&square| self.land_on(board, square))?;
        self.close_level(board);
        Ok(())
    }

    /// Takes at once what any search of this board could need, so that later ones allocate nothing.
    pub(super) fn warm_up(&mut self, board: &Board) {
        let patches = patch_count(board);
        // If that much is refused, a search still gets what it really uses.
        let _ = self.reached.try_reserve_exact(patches.saturating_sub(self.reached.len()));
        for list in [&mut self.front, &mut self.next] {
            let _ = list.try_reserve_exact(patches.saturating_sub(list.len()));
        }
    }

    pub(super) fn level(&self) -> u32 {
        self.level
    }

    /// The patches visited so far.
    pub(super) fn work(&self) -> u64 {
        self.work
    }

    /// The squares at the current level. Empty once the wave has run out.
    pub(super) fn front(&self) -> &[Patch] {
        &self.front
    }

    pub(super) fn advance(&mut self, simd: Level, board: &Board, plan: &Plan) -> Result<(), Error> {
        let front = std::mem::take(&mut self.front);
        self.level += 1;
        self.work += front.len() as u64;
        let spread = dispatch!(simd, _ => self.spread(board, plan, &front));
        self.front = front;
        self.close_level(board);
        spread
    }

    /// A square of the current level that `other` has seen too.
    pub(super) fn meeting(&self, board: &Board, other: &Self) -> Option<Square> {
        self.front.iter().find_map(|patch| {
            let unseen = &other.reached[other.slot(board, patch.place)?].unseen;
            let rows = std::array::from_fn(|y| patch.rows[y] & !unseen[y]);
            let common = (columns_used(&rows) != 0).then_some(Patch { rows, ..*patch })?;
            common.squares().next()
        })
    }

    /// Whether the wave saw `square` at `level`, give or take a multiple of 3. Levels must be kept.
    #[inline]
    pub(super) fn saw_at(&self, board: &Board, square: Square, level: u32) -> bool {
        let slot = board.contains(square).then(|| self.slot(board, Place::of(square))).flatten();
        slot.is_some_and(|slot| {
            let thirds = &self.thirds[slot];
            match thirds.get(level as usize % 3) {
                Some(third) => has(third, square),
                None => {
                    let others = [&thirds[0], &thirds[1], &self.reached[slot].unseen];
                    !others.iter().any(|rows| has(rows, square)) && board.is_open(square)
                }
            }
        })
    }

    #[inline(always)]
    fn spread(&mut self, board: &Board, plan: &Plan, front: &[Patch]) -> Result<(), Error> {
        let mut padded = [[0; TILE]; 3];
        for patch in front {
            if patch.rows.iter().map(|row| row.count_ones()).sum::<u32>() <= SPARSE {
                for square in patch.squares() {
                    for &jump in &plan.jumps {
                        self.land_on(board, square.offset(jump))?;
                    }
                }
                continue;
            }
            padded[1] = patch.rows;
            let (columns, rows) = (columns_used(&patch.rows), rows_used(&patch.rows));
            for target in &plan.targets {
                if columns & target.sources.0 != 0
                    && rows & target.sources.1 != 0
                    && let Some(place) = patch.place.offset(board, target.offset)
                {
                    self.land_in(board, place, target.landings(&padded))?;
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn land_on(&mut self, board: &Board, square: Square) -> Result<(), Error> {
        if board.contains(square) {
            let place = Place::of(square);
            let slot = self.enter(board, place)?;
            let (y, bit) = (square.y as usize % TILE, 1 << (square.x as usize % TILE));
            if self.reached[slot].unseen[y] & bit != 0 {
                self.reached[slot].unseen[y] ^= bit;
                self.next_rows(slot, place)?[y] |= bit;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn land_in(&mut self, board: &Board, place: Place, mut rows: Rows) -> Result<(), Error> {
        let slot = self.enter(board, place)?;
        for (row, unseen) in rows.iter_mut().zip(&mut self.reached[slot].unseen) {
            *row &= *unseen;
            *unseen ^= *row;
        }
        if columns_used(&rows) != 0 {
            insert_all(self.next_rows(slot, place)?, &rows);
        }
        Ok(())
    }

    #[inline(always)]
    fn slot(&self, board: &Board, place: Place) -> Option<usize> {
        (self.slots[place.index(board)] as usize).checked_sub(1)
    }

    #[inline(always)]
    fn enter(&mut self, board: &Board, place: Place) -> Result<usize, Error> {
        match self.slot(board, place) {
            Some(slot) => Ok(slot),
            None => self.load(board, place),
        }
    }

    #[cold]
    fn load(&mut self, board: &Board, place: Place) -> Result<usize, Error> {
        let index = place.index(board);
        if self.keeps_levels {
            memory::push(&mut self.thirds, [[0; TILE]; 2])?;
        }
        let reached =
            Reached { index: index as u32, next_at: 0, unseen: place.open_squares(board) };
        memory::push(&mut self.reached, reached)?;
        self.slots[index] = self.reached.len() as u32;
        Ok(self.reached.len() - 1)
    }

    #[inline(always)]
    fn next_rows(&mut self, slot: usize, place: Place) -> Result<&mut Rows, Error> {
        let at = &mut self.reached[slot].next_at;
        if self.next.get(*at as usize).is_none_or(|patch| patch.place != place) {
            *at = self.next.len() as u32;
            memory::push(&mut self.next, Patch { place, rows: [0; TILE] })?;
        }
        Ok(&mut self.next[*at as usize].rows)
    }

    fn close_level(&mut self, board: &Board) {
        std::mem::swap(&mut self.front, &mut self.next);
        self.next.clear();
        let third = self.level as usize % 3;
        if self.keeps_levels && third < 2 {
            for patch in &self.front {
                let slot = self.slots[patch.place.index(board)] as usize - 1;
                insert_all(&mut self.thirds[slot][third], &patch.rows);
            }
        }
    }
}
