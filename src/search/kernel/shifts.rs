//! Any piece's jumps into a plane of strips, as shifts of the words around it.
//!
//! Rows move by loading at an offset. Columns move by shifting bits, which come from two strips:
//!
//! ```text
//!   left strip   right strip
//! [ . . . a b ][ c d e . . ]      two columns to the right
//!              [ a b c d e ]      right << 2 | left >> 30
//! ```
//!
//! A leg is a shift too, of the obstacles. Like the knight's kernel, this one jumps from all
//! squares seen so far and not from the front alone.

use std::collections::BTreeMap;

use fearless_simd::prelude::{Simd, SimdBase};
use fearless_simd::u32x16;

use crate::board::layout::{LANES, Plane, TILE};
use crate::board::{Piece, Step};
use crate::search::turn::{Agenda, occupied_lanes};

pub(super) struct Shifts {
    groups: Vec<Group>,
    spills: Vec<Spill>,
}

/// The jumps whose legs lie alike around the landing.
struct Group {
    steps: Vec<Shift>,
    legs: Vec<Shift>,
}

/// Moves to the right by whole strips and some bits, and down by each of some rows.
struct Shift {
    strips: i32,
    bits: u32,
    rows: Vec<i32>,
}

/// The planes of one strip that jumps from a plane can land in.
#[derive(Default)]
struct Spill {
    strips: i32,
    /// The columns from which some jump lands in that strip.
    columns: u32,
    /// How many planes down, and the lanes from which some jump lands there.
    planes: Vec<(i32, u64)>,
}

impl Shifts {
    pub(super) fn new(piece: &Piece) -> Self {
        let mut groups = BTreeMap::<Vec<Step>, Vec<Step>>::new();
        for jump in piece.ways() {
            let to_landing = jump.legs.iter().map(|&(x, y)| (jump.step.0 - x, jump.step.1 - y));
            groups.entry(to_landing.collect()).or_default().push(jump.step);
        }
        let group = |(mut legs, steps): (Vec<Step>, Vec<Step>)| {
            legs.sort_unstable();
            Group { steps: Shift::all(&steps), legs: Shift::all(&legs) }
        };
        Self { groups: groups.into_iter().map(group).collect(), spills: Spill::all(piece) }
    }

    /// The squares of a plane that are one jump from a seen square. Strips are `height` words long.
    #[inline(always)]
    pub(super) fn landings<S: Simd>(
        &self,
        simd: S,
        [seen, blocked]: [&[Plane]; 2],
        plane: usize,
        height: u32,
    ) -> u32x16<S> {
        let mut landings = u32x16::splat(simd, 0);
        for group in &self.groups {
            let reached = Shift::union(simd, &group.steps, seen, plane, height);
            landings |= reached & !Shift::union(simd, &group.legs, blocked, plane, height);
        }
        landings
    }

    /// Puts the planes that a jump from `squares` could land in on the agenda.
    #[inline(always)]
    pub(super) fn list<S: Simd>(
        &self,
        (plane, squares): (usize, u32x16<S>),
        height: u32,
        agenda: &mut Agenda<'_>,
        listed: &mut [u8],
    ) {
        for spill in &self.spills {
            spill.list(plane, occupied_lanes(squares & spill.columns), height, agenda, listed);
        }
    }

    /// As [`list`](Self::list), for some squares of one word.
    pub(super) fn list_word(
        &self,
        (word, bits): (usize, u32),
        height: u32,
        agenda: &mut Agenda<'_>,
        listed: &mut [u8],
    ) {
        for spill in self.spills.iter().filter(|spill| spill.columns & bits != 0) {
            spill.list(word / LANES, 1 << (word % LANES), height, agenda, listed);
        }
    }
}

impl Shift {
    /// The steps must be sorted.
    fn all(steps: &[Step]) -> Vec<Self> {
        let shift = |steps: &[Step]| Self {
            strips: steps[0].0.div_euclid(TILE as i32),
            bits: steps[0].0.rem_euclid(TILE as i32) as u32,
            rows: steps.iter().map(|&(_, dy)| dy).collect(),
        };
        steps.chunk_by(|a, b| a.0 == b.0).map(shift).collect()
    }

    #[inline(always)]
    fn union<S: Simd>(
        simd: S,
        shifts: &[Self],
        planes: &[Plane],
        plane: usize,
        height: u32,
    ) -> u32x16<S> {
        let (words, zero) = (planes.as_flattened(), u32x16::splat(simd, 0));
        let mut all = zero;
        for shift in shifts {
            let first =
                ((plane * LANES) as u32).wrapping_sub((shift.strips as u32).wrapping_mul(height));
            let (mut right, mut left) = (zero, zero);
            for &row in &shift.rows {
                let word = first.wrapping_sub(row as u32);
                right |= load(simd, words, word);
                if shift.bits > 0 {
                    left |= load(simd, words, word - height);
                }
            }
            all |= right << shift.bits | left >> (shift.bits.wrapping_neg() % TILE as u32);
        }
        all
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, words: &[u32], first: u32) -> u32x16<S> {
    u32x16::from_slice(simd, &words[first as usize..first as usize + LANES])
}

impl Spill {
    fn all(piece: &Piece) -> Vec<Self> {
        let mut spills = BTreeMap::<i32, (u32, BTreeMap<i32, u64>)>::new();
        for (dx, dy) in piece.jumps() {
            for (strips, columns) in split(dx, TILE as i32) {
                let spill = spills.entry(strips).or_default();
                spill.0 |= columns as u32;
                for (planes, lanes) in split(dy, LANES as i32) {
                    *spill.1.entry(planes).or_default() |= lanes;
                }
            }
        }
        let spills = spills.into_iter();
        spills
            .map(|(strips, (columns, planes))| Self {
                strips,
                columns,
                planes: planes.into_iter().collect(),
            })
            .collect()
    }

    #[inline(always)]
    fn list(
        &self,
        plane: usize,
        lanes: u64,
        height: u32,
        agenda: &mut Agenda<'_>,
        listed: &mut [u8],
    ) {
        let beside = plane as i32 + self.strips * (height / LANES as u32) as i32;
        for &(down, sources) in &self.planes {
            agenda.add_if(lanes & sources != 0, (beside + down) as u32 as usize, listed);
        }
    }
}

/// For a step along a line of boxes of some size: how many boxes on it lands, and from which places.
fn split(step: i32, size: i32) -> impl Iterator<Item = (i32, u64)> {
    let (whole, all) = (step.div_euclid(size), (1u64 << size) - 1);
    let staying = all >> step.rem_euclid(size);
    [(whole, staying), (whole + 1, all ^ staying)].into_iter().filter(|&(_, places)| places != 0)
}
