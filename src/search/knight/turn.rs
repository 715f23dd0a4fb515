//! The inner loop: one side of a flood, for some levels in a row.

use fearless_simd::prelude::{Simd, SimdBase};
use fearless_simd::u32x16;

use super::kernel;
use super::scope::{Outline, Scope};
use crate::board::Square;
use crate::board::layout::Layout;
use crate::board::memory::Block;

/// A front is *thin*, as in a lane, if it has at most this many tiles after this many levels.
///
/// Each level must wait for the list of tiles that the last one made. A wide front has work
/// to fill the wait, and is fastest without branches. A thin one has none, so it branches:
/// the processor then guesses the next tiles and runs ahead. A young front is small too,
/// but too irregular to guess.
const THIN_TILES: usize = 4;
const THIN_LEVELS: u32 = 256;

/// Whether each side has entered a tile, or refused to.
pub(super) const ENTERED: [u8; 2] = [1, 2];
const REFUSED: [u8; 2] = [4, 8];

/// How far a side has come.
#[derive(Clone, Copy, Default)]
pub(super) struct Front {
    pub(super) level: u32,
    /// The plane that the last level wrote.
    pub(super) colour: usize,
    /// How many tiles are listed for the next level.
    pub(super) due: usize,
    /// Tiles visited.
    pub(super) work: u64,
}

/// The slices by tile all have one length, so one bounds check serves them all.
pub(super) struct Turn<'a> {
    pub(super) layout: Layout,
    pub(super) blocked: &'a [Block],
    pub(super) seen: &'a mut [Block],
    pub(super) other_seen: &'a [Block],
    pub(super) phase: Option<&'a mut [Block]>,
    pub(super) listed: &'a mut [[u8; 2]],
    pub(super) claims: &'a mut [u8],
    /// The tiles with any claim. It has room for all.
    pub(super) claimed: &'a mut Vec<u32>,
    pub(super) scope: Scope,
    pub(super) end: usize,
    pub(super) other_outline: Outline,
    /// A square that both sides have seen.
    pub(super) met: Option<Square>,
}

impl Turn<'_> {
    /// Adds levels until the sides meet, the front dies out, or it reaches a limit.
    #[inline(always)]
    pub(super) fn play<S: Simd>(
        &mut self,
        simd: S,
        mut front: Front,
        [even, odd]: [&mut [u32]; 2],
        (last_level, last_work): (u32, u64),
    ) -> Front {
        while self.met.is_none()
            && front.due > 0
            && front.level < last_level
            && front.work < last_work
        {
            let (level, colour, due) = (front.level + 1, 1 - front.colour, front.due);
            let next_due = match (colour, due <= THIN_TILES && level > THIN_LEVELS) {
                (0, true) => self.advance::<S, 0, true>(simd, level, &even[..due], odd),
                (0, false) => self.advance::<S, 0, false>(simd, level, &even[..due], odd),
                (_, true) => self.advance::<S, 1, true>(simd, level, &odd[..due], even),
                (_, false) => self.advance::<S, 1, false>(simd, level, &odd[..due], even),
            };
            front = Front { level, colour, due: next_due, work: front.work + due as u64 };
        }
        front
    }

    /// Adds one level, in plane `COLOUR`. Returns how many tiles it listed in `next`.
    #[inline(always)]
    fn advance<S: Simd, const COLOUR: usize, const IS_THIN: bool>(
        &mut self,
        simd: S,
        level: u32,
        now: &[u32],
        next: &mut [u32],
    ) -> usize {
        let mut due = 0;
        for tile in now.iter().map(|&tile| tile as usize) {
            // The shift is `ENTERED[self.end]`, without a load.
            let is_alone = self.claims[tile] == 1 << self.end;
            if !is_alone && !self.enters(tile, level) {
                continue;
            }
            let around = kernel::neighbours::<COLOUR>(tile, self.layout.stride as u32 as usize);
            let landings = kernel::landings::<S, COLOUR>([
                u32x16::load_array_ref(simd, &self.seen[around[0]][1 - COLOUR]),
                u32x16::load_array_ref(simd, &self.seen[around[1]][1 - COLOUR]),
                u32x16::load_array_ref(simd, &self.seen[around[2]][1 - COLOUR]),
                u32x16::load_array_ref(simd, &self.seen[around[3]][1 - COLOUR]),
            ]);
            let old = u32x16::load_array_ref(simd, &self.seen[tile][COLOUR]);
            let mut new =
                landings & !(old | u32x16::load_array_ref(simd, &self.blocked[tile][COLOUR]));
            if !is_alone && self.claims[tile] & ENTERED[1 - self.end] != 0 {
                let common = new & u32x16::load_array_ref(simd, &self.other_seen[tile][COLOUR]);
                let lanes = kernel::occupied_lanes(common);
                if lanes != 0 {
                    let lane = lanes.trailing_zeros() as usize;
                    self.met =
                        Some(self.layout.square(tile, COLOUR, lane, common[lane].trailing_zeros()));
                    // Leave the other side's phase bits as they are.
                    new ^= common;
                }
            }
            (old | new).store_array(&mut self.seen[tile][COLOUR]);
            if let Some(phase) = self.phase.as_mut().filter(|_| level & 2 != 0) {
                let plane = &mut phase[tile][COLOUR];
                (new | u32x16::load_array_ref(simd, plane)).store_array(plane);
            }
            self.listed[tile][COLOUR] = 0;
            for (neighbour, touched) in around.into_iter().zip(kernel::touched::<S, COLOUR>(new)) {
                if touched || !IS_THIN {
                    let (listed, touched) =
                        (&mut self.listed[neighbour][1 - COLOUR], u8::from(touched));
                    next[due] = neighbour as u32;
                    due += usize::from(touched > *listed);
                    *listed |= touched;
                }
            }
        }
        due
    }

    /// Decides, once for each side, whether it enters a tile.
    #[inline(always)]
    fn enters(&mut self, tile: usize, level: u32) -> bool {
        let (claim, entered, refused) =
            (&mut self.claims[tile], ENTERED[self.end], REFUSED[self.end]);
        if *claim & (entered | refused) == 0 {
            self.claimed.extend((*claim == 0).then_some(tile as u32));
            let admitted = self.scope.admits(self.layout, tile, level, self.other_outline);
            *claim |= if admitted { entered } else { refused };
        }
        *claim & entered != 0
    }
}
