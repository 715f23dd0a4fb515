//! Any piece's jumps into a plane of strips, as [shifts](super::shift) of the words around it.
//!
//! A leg is a shift too, of the obstacles. Like the knight's kernel, this one jumps from all
//! squares seen so far and not from the front alone.

use std::collections::BTreeMap;

use fearless_simd::prelude::{Simd, SimdBase};
use fearless_simd::u32x16;

use super::shift::{Shift, Source};
use crate::board::layout::{LANES, Plane, TILE};
use crate::board::{Piece, Step};
use crate::search::flood::turn::{Agenda, occupied_lanes};

pub(super) struct Shifts {
    /// Whether it has all eight steps of a king, which together take a third of their shifts' work.
    has_king_steps: bool,
    /// The other jumps without legs.
    free: Vec<Shift>,
    /// The jumps with legs, in twos whose legs lie alike around the landing.
    legged: Vec<Legged>,
    spills: Vec<Spill>,
    /// The words in a strip.
    height: u32,
}

/// Two jumps, which may be equal, and their legs. Each shift has one row.
struct Legged {
    steps: [Shift; 2],
    first_leg: Shift,
    more_legs: Vec<Shift>,
}

/// Three planes of one strip, one below the other, that jumps from a plane may land in.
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

impl Shifts {
    pub(super) fn new(piece: &Piece) -> Self {
        let mut by_legs = BTreeMap::<Vec<Step>, Vec<Step>>::new();
        for jump in piece.ways() {
            let to_landing =
                jump.legs.iter().rev().map(|&(x, y)| (jump.step.0 - x, jump.step.1 - y));
            by_legs.entry(to_landing.collect()).or_default().push(jump.step);
        }
        let mut free = by_legs.remove(&Vec::new()).unwrap_or_default();
        let is_kings = |&(dx, dy): &Step| dx.abs().max(dy.abs()) == 1;
        let has_king_steps = free.iter().filter(|step| is_kings(step)).count() == 8;
        free.retain(|step| !(has_king_steps && is_kings(step)));
        let free = free.chunk_by(|a, b| a.0 == b.0).flat_map(|column| column.chunks(2));
        let legged = by_legs.iter().flat_map(|(legs, steps)| {
            steps.chunks(2).map(|two| Legged {
                steps: [Shift::new(&two[..1]), Shift::new(&two[two.len() - 1..])],
                first_leg: Shift::new(&legs[..1]),
                more_legs: legs[1..].chunks(1).map(Shift::new).collect(),
            })
        });
        Self {
            has_king_steps,
            free: free.map(Shift::new).collect(),
            legged: legged.collect(),
            spills: Spill::all(piece),
            height: 0,
        }
    }

    pub(super) fn set_height(&mut self, height: u32) {
        self.height = height;
        let legged = self.legged.iter_mut().flat_map(|Legged { steps, first_leg, more_legs }| {
            steps.iter_mut().chain([first_leg]).chain(more_legs)
        });
        for shift in self.free.iter_mut().chain(legged) {
            shift.set_height(height);
        }
        for spill in &mut self.spills {
            spill.offset = spill.strips * (height / LANES as u32) as i32 + spill.down;
        }
    }

    /// The squares of a plane that are one jump from a seen square.
    #[inline(always)]
    pub(super) fn landings<S: Simd>(
        &self,
        simd: S,
        [seen, blocked]: [&[Plane]; 2],
        plane: usize,
    ) -> u32x16<S> {
        let mut landings = if self.has_king_steps {
            around(simd, seen, self.height, plane)
        } else {
            u32x16::splat(simd, 0)
        };
        let source = |planes| Source::new(planes, self.height, plane);
        let (seen, blocked) = (source(seen), source(&blocked[..seen.len()]));
        for shift in &self.free {
            let (first, second) =
                (seen.load(simd, shift.offsets[0]), seen.load(simd, shift.offsets[1]));
            landings |= shift.join([first[0] | second[0], first[1] | second[1]]);
        }
        for Legged { steps: [first, second], first_leg, more_legs } in &self.legged {
            let mut stopped = first_leg.of(simd, blocked);
            for leg in more_legs {
                stopped |= leg.of(simd, blocked);
            }
            landings |= (first.of(simd, seen) | second.of(simd, seen)) & !stopped;
        }
        landings
    }

    /// Puts the planes that a jump from `squares` could land in on the agenda.
    #[inline(always)]
    pub(super) fn list<S: Simd>(
        &self,
        plane: usize,
        squares: u32x16<S>,
        agenda: &mut Agenda<'_>,
        listed: &mut [u8],
    ) {
        for spill in &self.spills {
            spill.list(plane, occupied_lanes(squares & spill.columns), agenda, listed);
        }
    }

    /// As [`list`](Self::list), for some squares of one word.
    pub(super) fn list_word(
        &self,
        word: usize,
        bits: u32,
        agenda: &mut Agenda<'_>,
        listed: &mut [u8],
    ) {
        for spill in self.spills.iter().filter(|spill| spill.columns & bits != 0) {
            spill.list(word / LANES, 1 << (word % LANES), agenda, listed);
        }
    }
}

/// The squares of a plane that are seen, or next to one that is.
#[inline(always)]
fn around<S: Simd>(simd: S, seen: &[Plane], height: u32, plane: usize) -> u32x16<S> {
    let (first, height) = (plane * LANES, height as usize);
    let left = three_rows(simd, seen, first - height);
    let middle = three_rows(simd, seen, first);
    let right = three_rows(simd, seen, first + height);
    left >> 31 | middle << 1 | middle | middle >> 1 | right << 31
}

#[inline(always)]
fn three_rows<S: Simd>(simd: S, planes: &[Plane], first: usize) -> u32x16<S> {
    let words = &planes.as_flattened()[first - 1..][..LANES + 2];
    u32x16::from_slice(simd, &words[..LANES])
        | u32x16::from_slice(simd, &words[1..=LANES])
        | u32x16::from_slice(simd, &words[2..])
}

impl Spill {
    fn all(piece: &Piece) -> Vec<Self> {
        let mut spills = BTreeMap::<(i32, i32), Self>::new();
        for (dx, dy) in piece.jumps() {
            for (strips, columns) in split(dx, TILE as i32) {
                for (planes, lanes) in split(dy, LANES as i32) {
                    let nth = (planes + 1).rem_euclid(3);
                    let down = planes - nth;
                    let spill = spills.entry((strips, down)).or_insert(Self {
                        strips,
                        down,
                        ..Self::default()
                    });
                    spill.columns |= columns as u32;
                    spill.lanes[nth as usize] |= lanes;
                }
            }
        }
        spills.into_values().collect()
    }

    #[inline(always)]
    fn list(&self, plane: usize, lanes: u64, agenda: &mut Agenda<'_>, listed: &mut [u8]) {
        if lanes != 0 {
            let first = (plane as u32).wrapping_add_signed(self.offset) as usize;
            agenda.add(
                [first, first + 1, first + 2],
                self.lanes.map(|sources| lanes & sources != 0),
                listed,
            );
        }
    }
}

/// For a step along a line of boxes of some size: how many boxes on it lands, and from which places.
fn split(step: i32, size: i32) -> impl Iterator<Item = (i32, u64)> {
    let (whole, all) = (step.div_euclid(size), (1u64 << size) - 1);
    let staying = all >> step.rem_euclid(size);
    [(whole, staying), (whole + 1, all ^ staying)].into_iter().filter(|&(_, places)| places != 0)
}
