//! A thin front, square by square.
//!
//! In a lane a front has a handful of squares, and a plane's 512 bits would nearly all be idle.
//! A table gives, for each column of a strip, the words that a square there can jump into and its
//! landings in each. One test then serves all jumps into a word.

use std::collections::BTreeMap;

use super::obstacles::Obstacles;
use crate::board::layout::{LANES, TILE};
use crate::board::{Board, Piece, Step};
use crate::search::flood::tiling::set_bits;
use crate::search::flood::turn::Turn;

/// A square of strips: its word, and its column in that word.
pub(super) type Entry = [u32; 2];

/// The queue visits about this many squares in the time that shifts take for a plane.
const SQUARES_PER_PLANE: usize = 3;

/// Some squares of one word near another.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Near {
    strips: i16,
    rows: i16,
    /// How many words on that is, for the present height of a strip.
    words: i32,
    bits: u32,
}

/// The landings in one word that have the same legs.
#[derive(Clone, Default)]
struct Hop {
    to: Near,
    legs: Box<[Near]>,
}

pub(super) struct Queue {
    /// For each column of a strip, `spacing` places of which `counts` says how many are used.
    hops: Vec<Hop>,
    spacing: usize,
    counts: [usize; TILE],
    has_legs: bool,
}

/// The obstacles, and what it takes to copy more of them.
pub(super) type Ground<'a> = (&'a mut Obstacles, &'a Board);

impl Near {
    fn new(column: usize, (dx, dy): Step) -> Self {
        let x = column as i32 + dx;
        Self {
            strips: x.div_euclid(TILE as i32) as i16,
            rows: dy as i16,
            words: 0,
            bits: 1 << x.rem_euclid(TILE as i32),
        }
    }

    #[inline(always)]
    fn beside(&self, word: u32) -> usize {
        word.wrapping_add_signed(self.words) as usize
    }
}

impl Hop {
    fn all(piece: &Piece, column: usize) -> Vec<Self> {
        let mut landings = BTreeMap::<(Near, Box<[Near]>), u32>::new();
        for jump in piece.ways() {
            let to = Near::new(column, jump.step);
            let legs = jump.legs.iter().map(|&leg| Near::new(column, leg)).collect();
            *landings.entry((Near { bits: 0, ..to }, legs)).or_default() |= to.bits;
        }
        landings
            .into_iter()
            .map(|((to, legs), bits)| Self { to: Near { bits, ..to }, legs })
            .collect()
    }

    #[inline(always)]
    fn is_stopped(&self, from: u32, blocked: &[u32]) -> bool {
        self.legs.iter().any(|leg| blocked[leg.beside(from)] & leg.bits != 0)
    }

    /// Lands in a tile that is new, shared or refused, or whose levels are kept. Returns the new squares.
    #[cold]
    #[inline(never)]
    fn land_with_care(
        &self,
        from: u32,
        turn: &mut Turn<'_>,
        (obstacles, board): &mut Ground<'_>,
    ) -> u32 {
        let word = self.to.beside(from);
        let (plane, lane) = (word / LANES, word % LANES);
        if !turn.enters(plane) {
            return 0;
        }
        obstacles.need(board, plane / 2);
        let blocked = obstacles.planes().as_flattened();
        if self.is_stopped(from, blocked) {
            return 0;
        }
        let unseen = self.to.bits & !turn.seen[plane][lane];
        // An obstacle that the other side has seen is one of its ends.
        let common = if turn.is_shared(plane) { unseen & turn.other_seen[plane][lane] } else { 0 };
        if common != 0 {
            turn.meet();
        }
        turn.tick(plane);
        unseen & !blocked[word] | common
    }
}

impl Queue {
    pub(super) fn new(piece: &Piece) -> Self {
        let mut columns: [Vec<Hop>; TILE] = std::array::from_fn(|column| Hop::all(piece, column));
        let counts = columns.each_ref().map(Vec::len);
        let spacing = counts.into_iter().max().unwrap_or(0);
        columns.iter_mut().for_each(|hops| hops.resize(spacing, Hop::default()));
        Self { hops: columns.concat(), spacing, counts, has_legs: piece.has_legs() }
    }

    pub(super) fn set_height(&mut self, height: u32) {
        for Hop { to, legs } in &mut self.hops {
            for near in legs.iter_mut().chain([to]) {
                near.words = i32::from(near.strips) * height as i32 + i32::from(near.rows);
            }
        }
    }

    /// Adds levels to a front of `len` entries, while it has from 1 to `most`. Returns its last length.
    pub(super) fn advance(
        &self,
        turn: &mut Turn<'_>,
        ground: Ground<'_>,
        entries: &mut [Vec<Entry>; 2],
        len: usize,
        most: usize,
    ) -> usize {
        let (first_level, both) = (turn.level, entries.each_mut().map(Vec::as_mut_slice));
        let len = match (ground.0.may_block_ends, self.has_legs) {
            (true, _) => self.levels::<true, true>(turn, ground, both, len, most),
            (_, true) => self.levels::<true, false>(turn, ground, both, len, most),
            _ => self.levels::<false, false>(turn, ground, both, len, most),
        };
        entries.rotate_left((turn.level - first_level + 1) as usize % 2);
        len
    }

    #[inline(never)]
    fn levels<const HAS_LEGS: bool, const HAS_OPEN_ENDS: bool>(
        &self,
        turn: &mut Turn<'_>,
        mut ground: Ground<'_>,
        [mut now, mut next]: [&mut [Entry]; 2],
        mut len: usize,
        most: usize,
    ) -> usize {
        // No tile has this claim if levels are kept, so that every landing takes care of them.
        let plain_claim = if turn.levels.is_some() { u8::MAX } else { turn.entered };
        let mut blocked = ground.0.planes().as_flattened();
        loop {
            let mut found = 0;
            for &[from, column] in &now[..len] {
                let column = column as usize % TILE;
                for hop in &self.hops[column * self.spacing..][..self.counts[column]] {
                    let word = hop.to.beside(from);
                    let mut new = hop.to.bits & !(turn.seen.as_flattened()[word] | blocked[word]);
                    if new == 0 && !(HAS_OPEN_ENDS && turn.is_shared(word / LANES)) {
                        continue;
                    } else if turn.claims[word / LANES] != plain_claim {
                        new = hop.land_with_care(from, turn, &mut ground);
                        blocked = ground.0.planes().as_flattened();
                    } else if HAS_LEGS && hop.is_stopped(from, blocked) {
                        continue;
                    }
                    turn.seen.as_flattened_mut()[word] |= new;
                    for column in set_bits(new) {
                        next[found] = [word as u32, column];
                        found += 1;
                    }
                }
            }
            turn.work_left -= len.div_ceil(SQUARES_PER_PLANE) as i64;
            (now, next, len) = (next, now, found);
            if !(1..=most).contains(&len) || !turn.goes_on() {
                return len;
            }
        }
    }
}
