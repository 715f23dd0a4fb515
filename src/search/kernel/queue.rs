//! A thin front, square by square.
//!
//! In a lane a front has a handful of squares, and a plane's 512 bits would nearly all be idle.
//! A table gives, for each column of a strip, the words that a square there can jump into and its
//! landings in each. One test then serves all jumps into a word.

use std::collections::BTreeMap;

use super::obstacles::Obstacles;
use crate::board::layout::{LANES, TILE};
use crate::board::{Board, Piece, Step};
use crate::search::tiling::set_bits;
use crate::search::turn::Turn;

/// A square of strips: its word, and its column in that word.
pub(super) type Entry = [u32; 2];

/// Some squares of one word near another.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Near {
    strips: i32,
    rows: i32,
    /// How many words on that is, once the height of a strip is known.
    words: i32,
    bits: u32,
}

/// The landings in one word that have the same legs.
struct Hop {
    to: Near,
    legs: Vec<Near>,
}

pub(super) struct Queue {
    /// For each column of a strip.
    hops: [Vec<Hop>; TILE],
}

impl Near {
    fn new(column: usize, (dx, dy): Step) -> Self {
        let x = column as i32 + dx;
        Self {
            strips: x.div_euclid(TILE as i32),
            rows: dy,
            words: 0,
            bits: 1 << x.rem_euclid(TILE as i32),
        }
    }

    #[inline(always)]
    fn beside(&self, word: u32) -> usize {
        word.wrapping_add_signed(self.words) as usize
    }
}

impl Queue {
    pub(super) fn new(piece: &Piece) -> Self {
        let hops = |column: usize| {
            let mut landings = BTreeMap::<(Near, Vec<Near>), u32>::new();
            for jump in piece.ways() {
                let to = Near::new(column, jump.step);
                let legs = jump.legs.iter().map(|&leg| Near::new(column, leg)).collect();
                *landings.entry((Near { bits: 0, ..to }, legs)).or_default() |= to.bits;
            }
            landings
                .into_iter()
                .map(|((to, legs), bits)| Hop { to: Near { bits, ..to }, legs })
                .collect()
        };
        Self { hops: std::array::from_fn(hops) }
    }

    pub(super) fn set_height(&mut self, height: u32) {
        for Hop { to, legs } in self.hops.iter_mut().flatten() {
            for near in legs.iter_mut().chain([to]) {
                near.words = near.strips * height as i32 + near.rows;
            }
        }
    }

    /// Sees the squares one jump from those of `now`, and writes them to `next`. Returns how many.
    #[inline(always)]
    pub(super) fn advance(
        &self,
        turn: &mut Turn<'_>,
        (obstacles, board, around): (&mut Obstacles, &Board, &[isize]),
        now: &[Entry],
        next: &mut [Entry],
    ) -> usize {
        let mut found = 0;
        let mut blocked = &obstacles.planes().as_flattened()[..turn.seen.len() * LANES];
        for &[from, column] in now {
            for hop in &self.hops[column as usize % TILE] {
                let word = hop.to.beside(from);
                let mut new = hop.to.bits & !(turn.seen.as_flattened()[word] | blocked[word]);
                if new == 0 {
                    continue;
                }
                let (plane, lane) = (word / LANES, word % LANES);
                let mut common = 0;
                if !turn.is_alone_in(plane) {
                    if !turn.enters(plane) {
                        continue;
                    }
                    obstacles.need(board, plane / 2, around);
                    blocked = &obstacles.planes().as_flattened()[..turn.seen.len() * LANES];
                    new &= !blocked[word];
                    if turn.is_shared(plane) {
                        common = new & turn.other_seen[plane][lane];
                    }
                }
                if hop.legs.iter().any(|leg| blocked[leg.beside(from)] & leg.bits != 0) {
                    continue;
                } else if common != 0 {
                    turn.meet(plane, lane, common);
                }
                turn.tick(plane);
                turn.seen.as_flattened_mut()[word] |= new;
                for column in set_bits(new) {
                    next[found] = [word as u32, column];
                    found += 1;
                }
            }
        }
        found
    }
}
