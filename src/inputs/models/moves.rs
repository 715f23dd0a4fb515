//! A program's table of jumps, as it differs from the piece's.

use crate::board::Step;
use crate::problem::MAX_REACH;

/// A mistyped jump may be one longer than any piece's.
const RADIUS: i32 = MAX_REACH + 1;
const SIDE: i32 = 2 * RADIUS + 1;
const WORDS: usize = (SIDE * SIDE) as usize / 64 + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    /// A bit for each of the piece's jumps, in their order.
    lost: u64,
    /// A bit for each step within the [`RADIUS`].
    added: [u64; WORDS],
}

/// Every step of at most so many squares each way.
pub fn every_step(radius: i32) -> impl Iterator<Item = Step> {
    let all = (-radius..=radius).flat_map(move |dx| (-radius..=radius).map(move |dy| (dx, dy)));
    all.filter(|&step| step != (0, 0))
}

impl Moves {
    /// These steps, in place of the piece's `jumps`.
    pub fn of(jumps: &[Step], steps: impl IntoIterator<Item = Step>) -> Self {
        let mut moves = Self {
            lost: u64::MAX >> (64 - jumps.len()),
            added: [0; WORDS],
        };
        for (dx, dy) in steps {
            let bit = ((dx + RADIUS) * SIDE + dy + RADIUS) as usize;
            match jumps.iter().position(|&jump| jump == (dx, dy)) {
                Some(nth) => moves.lost &= !(1 << nth),
                None => moves.added[bit / 64] |= 1 << (bit % 64),
            }
        }
        moves
    }

    pub fn mistyped(jumps: &[Step], meant: Step, typed: Option<Step>) -> Self {
        Self::of(
            jumps,
            jumps
                .iter()
                .copied()
                .filter(|&jump| jump != meant)
                .chain(typed),
        )
    }

    /// Whether one jump is lost or mistyped, and the others are right.
    pub fn is_one_slip(self) -> bool {
        self.lost.count_ones() == 1 && self.added().count() <= 1
    }

    pub fn kept(self, jumps: &[Step]) -> impl Iterator<Item = Step> {
        (0..)
            .zip(jumps)
            .filter(move |(nth, _)| self.lost >> nth & 1 == 0)
            .map(|(_, &jump)| jump)
    }

    pub fn lost(self, jumps: &[Step]) -> impl Iterator<Item = Step> {
        (0..)
            .zip(jumps)
            .filter(move |(nth, _)| self.lost >> nth & 1 != 0)
            .map(|(_, &jump)| jump)
    }

    pub fn added(self) -> impl Iterator<Item = Step> {
        let words = (0..).zip(self.added).filter(|&(_, word)| word != 0);
        let bits = words.flat_map(|(nth, word)| {
            (0..64)
                .filter(move |bit| word >> bit & 1 != 0)
                .map(move |bit| 64 * nth + bit)
        });
        bits.map(|bit| (bit / SIDE - RADIUS, bit % SIDE - RADIUS))
    }
}
