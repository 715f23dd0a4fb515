//! What a kernel may do to the side whose turn it is.

use fearless_simd::prelude::{Simd, SimdBase, SimdMask};
use fearless_simd::{ExtractToken, u32x16};

use super::bound::Pace;
use super::levels::Levels;
use super::scope::{Outline, Scope};
use super::tiling::Tiling;
use crate::board::Square;
use crate::board::layout::Plane;

/// The bits of a tile's *claim*: whether each side has entered it, or refused to.
pub(super) const ENTERED: [u8; 2] = [1, 2];
const REFUSED: [u8; 2] = [4, 8];

/// The planes that the next level must visit.
pub(super) struct Agenda<'a> {
    /// One longer than there are planes, because a plane is written before it is known to count.
    pub(super) room: &'a mut [u32],
    pub(super) len: usize,
}

impl Agenda<'_> {
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(super) fn planes(&self) -> impl Iterator<Item = usize> {
        self.room[..self.len].iter().map(|&plane| plane as usize)
    }

    #[inline(always)]
    pub(super) fn drain(&mut self) -> impl Iterator<Item = usize> {
        self.room[..std::mem::take(&mut self.len)].iter().map(|&plane| plane as usize)
    }

    /// Adds a plane if it is wanted and not `listed` already, without a branch.
    #[inline(always)]
    pub(super) fn add_if(&mut self, is_wanted: bool, plane: usize, listed: &mut [u8]) {
        let (listed, is_wanted) = (&mut listed[plane], u8::from(is_wanted));
        self.room[self.len] = plane as u32;
        self.len += usize::from(is_wanted > *listed);
        *listed |= is_wanted;
    }
}

/// The slices by plane all have one length, so one bounds check serves them all.
pub(super) struct Turn<'a> {
    pub(super) side: usize,
    /// The level being added.
    pub(super) level: u32,
    pub(super) tiling: Tiling,
    pub(super) seen: &'a mut [Plane],
    pub(super) other_seen: &'a [Plane],
    /// 1 for each plane on an agenda. It stays 1 in a refused tile, which keeps the plane off them.
    pub(super) listed: &'a mut [u8],
    pub(super) levels: Option<&'a mut Levels>,
    pub(super) claims: &'a mut [u8],
    /// The tiles with any claim. It has room for all.
    pub(super) claimed: &'a mut Vec<u32>,
    pub(super) scope: Scope,
    /// The other side's last outline, and this side's pace towards it.
    pub(super) heading: (Outline, Pace),
    /// A square that both sides have seen.
    pub(super) met: Option<Square>,
}

impl Turn<'_> {
    /// The usual case: this side has entered the plane's tile, and the other has never been near.
    #[inline(always)]
    pub(super) fn is_alone_in(&self, plane: usize) -> bool {
        // The shift is `ENTERED[self.side]`, without a load.
        self.claims[plane / 2] == 1 << self.side
    }

    /// Decides, once for each side and tile, whether the side enters it.
    #[inline(always)]
    pub(super) fn enters(&mut self, plane: usize) -> bool {
        let (tile, entered, refused) = (plane / 2, ENTERED[self.side], REFUSED[self.side]);
        let claim = &mut self.claims[tile];
        if *claim & (entered | refused) == 0 {
            self.claimed.extend((*claim == 0).then_some(tile as u32));
            let tiling = self.tiling;
            let is_guard =
                matches!(tiling, Tiling::Strips(strips) if strips.on_board(tile).is_none());
            let is_admitted =
                !is_guard && self.scope.admits(|| tiling.tile_box(tile), self.level, self.heading);
            *claim |= if is_admitted { entered } else { refused };
            if is_admitted && let Some(levels) = &mut self.levels {
                levels.enter(tile, self.level);
            }
        }
        *claim & entered != 0
    }

    /// Takes a plane off the agenda, and returns those of its landings that are open and unseen.
    #[inline(always)]
    pub(super) fn sift<S: Simd>(
        &mut self,
        plane: usize,
        is_alone: bool,
        landings: u32x16<S>,
        blocked: u32x16<S>,
    ) -> u32x16<S> {
        let simd = landings.token();
        self.listed[plane] = 0;
        let mut new = landings & !(u32x16::load_array_ref(simd, &self.seen[plane]) | blocked);
        if !is_alone && self.is_shared(plane) {
            // An obstacle that the other side has seen is one of its ends, and counts as open.
            let common = landings & u32x16::load_array_ref(simd, &self.other_seen[plane]);
            let lanes = occupied_lanes(common);
            if lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                self.meet(plane, lane, common[lane]);
                new |= common;
            }
        }
        new
    }

    /// Whether the other side has entered the plane's tile. If not, its memory there is left untouched.
    #[inline(always)]
    pub(super) fn is_shared(&self, plane: usize) -> bool {
        self.claims[plane / 2] & ENTERED[1 - self.side] != 0
    }

    #[inline(always)]
    pub(super) fn meet(&mut self, plane: usize, lane: usize, common: u32) {
        self.met = Some(self.tiling.frame(plane).square(lane, common.trailing_zeros()));
    }

    /// Adds the squares that a plane gains in this level.
    #[inline(always)]
    pub(super) fn see<S: Simd>(&mut self, plane: usize, new: u32x16<S>) {
        debug_assert!(
            self.claims[plane / 2] & ENTERED[self.side] != 0,
            "only entered tiles are cleaned"
        );
        self.tick(plane);
        let old = u32x16::load_array_ref(new.token(), &self.seen[plane]);
        debug_assert!(occupied_lanes(old & new) == 0, "a square is seen once");
        (old | new).store_array(&mut self.seen[plane]);
    }

    /// Must come before a plane gains squares.
    #[inline(always)]
    pub(super) fn tick(&mut self, plane: usize) {
        if let Some(levels) = &mut self.levels {
            levels.tick(plane, self.level, &self.seen[plane]);
        }
    }
}

#[inline(always)]
pub(super) fn occupied_lanes<S: Simd>(squares: u32x16<S>) -> u64 {
    squares.simd_ne(0).to_bitmask()
}
