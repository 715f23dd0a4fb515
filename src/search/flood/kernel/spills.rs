//! Which planes of strips some jumps from a plane could land in.

use std::collections::BTreeMap;

use fearless_simd::{Simd, u32x16};

use crate::board::Piece;
use crate::board::layout::{Address, LANES, TILE};
use crate::search::flood::turn::{Worklist, occupied_lanes};

pub(super) struct Spills(Vec<Spill>);

/// Three planes of one strip, one below the other.
#[derive(Default)]
struct Spill {
    strips: i32,
    /// How many planes down the first is.
    down: i32,
    /// The columns from which some jump lands in that strip, and the lanes for each plane.
    columns: u32,
    lanes: [u64; 3],
    /// How many planes on the first is, for the present height.
    offset: i32,
}

impl Spills {
    /// For up to so many jumps in a row.
    pub(super) fn new(piece: &Piece, jumps: u32) -> Self {
        let mut steps = Vec::from_iter(piece.jumps());
        for _ in 1..jumps {
            for (x, y) in steps.clone() {
                for onward in piece.jumps().map(|(dx, dy)| (x + dx, y + dy)) {
                    if !steps.contains(&onward) {
                        steps.push(onward);
                    }
                }
            }
        }
        let mut spills = BTreeMap::<(i32, i32), Spill>::new();
        for (dx, dy) in steps {
            for (strips, columns) in split(dx, TILE as i32) {
                for (planes, lanes) in split(dy, LANES as i32) {
                    let nth = (planes + 1).rem_euclid(3);
                    let down = planes - nth;
                    let empty = Spill {
                        strips,
                        down,
                        ..Spill::default()
                    };
                    let spill = spills.entry((strips, down)).or_insert(empty);
                    spill.columns |= columns as u32;
                    spill.lanes[nth as usize] |= lanes;
                }
            }
        }
        Self(spills.into_values().collect())
    }

    pub(super) fn set_height(&mut self, height: u32) {
        for spill in &mut self.0 {
            spill.offset = spill.strips * (height / LANES as u32) as i32 + spill.down;
        }
    }

    /// Puts the planes that could be landed in from `squares` on the worklist.
    #[inline(always)]
    pub(super) fn list<S: Simd>(
        &self,
        plane: usize,
        squares: u32x16<S>,
        worklist: &mut Worklist<'_>,
        listed: &mut [u8],
    ) {
        for spill in &self.0 {
            spill.list(
                plane,
                occupied_lanes(squares & spill.columns),
                worklist,
                listed,
            );
        }
    }

    /// As [`list`](Self::list), for one square.
    pub(super) fn list_square(&self, at: Address, worklist: &mut Worklist<'_>, listed: &mut [u8]) {
        for spill in self.0.iter().filter(|spill| spill.columns & at.bit != 0) {
            spill.list(at.plane, 1 << at.lane, worklist, listed);
        }
    }
}

impl Spill {
    #[inline(always)]
    fn list(&self, plane: usize, lanes: u64, worklist: &mut Worklist<'_>, listed: &mut [u8]) {
        if lanes != 0 {
            let first = (plane as u32).wrapping_add_signed(self.offset) as usize;
            worklist.add(
                [first, first + 1, first + 2],
                self.lanes.map(|sources| lanes & sources != 0),
                listed,
            );
        }
    }
}

/// For a step along a line of boxes of some size: how many boxes on it lands, and from which
/// places.
fn split(step: i32, size: i32) -> impl Iterator<Item = (i32, u64)> {
    let (whole, all) = (step.div_euclid(size), (1u64 << size) - 1);
    let staying = all >> step.rem_euclid(size);
    [(whole, staying), (whole + 1, all ^ staying)]
        .into_iter()
        .filter(|&(_, places)| places != 0)
}
