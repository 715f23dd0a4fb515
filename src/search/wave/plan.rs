//! A piece's jumps, sorted by the patch that they land in.
//!
//! One jump moves a patch onto at most four others, however long it is:
//!
//! ```text
//! +---+          +---+---+
//! |   |   ->     | +-|-+ |
//! +---+          +-|-+-|-+
//!                | +-|-+ |
//!                +---+---+
//! ```

use std::collections::BTreeMap;

use super::patch::Rows;
use crate::board::Piece;
use crate::board::layout::TILE;

pub(in crate::search) struct Plan {
    pub(in crate::search) jumps: Vec<(i32, i32)>,
    pub(super) targets: Vec<Target>,
}

/// The part of all jumps that lands in one patch.
#[derive(Default)]
pub(super) struct Target {
    /// In patches.
    pub(super) offset: (i32, i32),
    /// The columns and the rows from which something lands here.
    pub(super) sources: (u32, u32),
    /// In squares, each less than a patch.
    shifts: Vec<(i32, i32)>,
}

/// A patch between two empty ones, so that any vertical shift is a slice.
pub(super) type Padded = [Rows; 3];

impl Plan {
    pub(in crate::search) fn new(piece: &Piece) -> Self {
        let mut targets = BTreeMap::<(i32, i32), Target>::new();
        for (dx, dy) in piece.jumps() {
            for (across, right) in split(dx) {
                for (down, lower) in split(dy) {
                    let target = targets.entry((down, across)).or_default();
                    target.offset = (across, down);
                    target.sources.0 |= staying(right);
                    target.sources.1 |= staying(lower);
                    target.shifts.push((right, lower));
                }
            }
        }
        Self { jumps: piece.jumps().collect(), targets: targets.into_values().collect() }
    }
}

/// A move along one axis as whole patches and a rest, for each patch that it lands in.
fn split(step: i32) -> impl Iterator<Item = (i32, i32)> {
    let side = TILE as i32;
    let (whole, rest) = (step.div_euclid(side), step.rem_euclid(side));
    [(whole, rest), (whole + 1, rest - side)].into_iter().filter(move |&(_, rest)| rest > -side)
}

/// The bits that a shift keeps inside the word.
fn staying(shift: i32) -> u32 {
    if shift >= 0 { u32::MAX >> shift } else { u32::MAX << -shift }
}

impl Target {
    #[inline(always)]
    pub(super) fn landings(&self, padded: &Padded) -> Rows {
        let mut landings = [0; TILE];
        for &(right, lower) in &self.shifts {
            let rows = &padded.as_flattened()[(TILE as i32 - lower) as usize..][..TILE];
            let (up, down) = (right.max(0), (-right).max(0));
            for (landing, row) in landings.iter_mut().zip(rows) {
                *landing |= row << up >> down;
            }
        }
        landings
    }
}
