//! Breadth-first search from both ends, a tile at a time.
//!
//! A level reads one plane and writes the other, so it can work in place. It
//! also needs no frontier: jumping from *all* squares seen so far finds the same
//! new ones, since the older squares have no unseen neighbours left. Each end
//! keeps one bit a square, and a list of the tiles that its last level touched.

use fearless_simd::prelude::{Simd, SimdBase};
use fearless_simd::u32x16;

use super::kernel;
use super::octagon::Octagon;
use super::scope::{Outline, Scope};
use crate::Error;
use crate::board::layout::Layout;
use crate::board::{Board, KNIGHT_JUMPS, Route, Square};
use crate::memory::{self, Blocks};
use crate::search::{Outcome, turn_ends};

/// The working memory of a flood. It is cleaned tile by tile, so a short search stays cheap on a large board.
#[derive(Default)]
pub(super) struct Flood {
    sides: [Side; 2],
    claims: Claims,
    /// Bit 1 of each square's level, kept for routes only. Neighbours are exactly one
    /// level nearer or farther, so it tells which. The sides share it until they meet.
    phase: Blocks,
    keeps_phase: bool,
}

#[derive(Default)]
struct Side {
    seen: Blocks,
    /// For each plane, the tiles to visit; `due` counts those of the plane that is next.
    lists: [Vec<u32>; 2],
    due: usize,
    /// Whether a plane of a tile is listed. It stays set on refused tiles, to keep them off the lists.
    listed: Vec<[u8; 2]>,
    level: u32,
    /// The plane that the last level wrote.
    colour: usize,
    /// Tiles visited.
    work: u64,
}

/// Which sides have entered or refused each tile.
#[derive(Default)]
struct Claims {
    flags: Vec<u8>,
    tiles: Vec<u32>,
    len: usize,
}

const ENTERED: [u8; 2] = [1, 2];
const REFUSED: [u8; 2] = [4, 8];

impl Claims {
    #[inline(always)]
    fn add(&mut self, tile: usize, flag: u8) {
        self.tiles[self.len] = tile as u32;
        self.len += usize::from(self.flags[tile] == 0);
        self.flags[tile] |= flag;
    }
}

/// What a side's turn reads but does not change.
struct Turn<'a> {
    board: &'a Board,
    scope: Scope,
    end: usize,
    other: &'a Side,
    other_outline: Outline,
}

impl Flood {
    pub(super) fn reserve(&mut self, layout: Layout, keep_phase: bool) -> Result<(), Error> {
        let tiles = layout.tiles();
        if self.claims.flags.len() < tiles {
            *self = Self::default();
            self.sides = [Side::new(tiles)?, Side::new(tiles)?];
            self.claims =
                Claims { flags: memory::zeroed(tiles)?, tiles: memory::zeroed(tiles + 1)?, len: 0 };
        }
        if keep_phase && self.phase.is_empty() {
            self.phase = Blocks::zeroed(self.claims.flags.len())?;
        }
        Ok(())
    }

    /// Forgets the last search.
    pub(super) fn reset(&mut self, keep_phase: bool) {
        let claimed = &self.claims.tiles[..std::mem::take(&mut self.claims.len)];
        for (side, entered) in self.sides.iter_mut().zip(ENTERED) {
            for &tile in &side.lists[1 - side.colour][..std::mem::take(&mut side.due)] {
                side.listed[tile as usize] = [0; 2];
            }
            let seen = &mut *side.seen;
            for tile in claimed.iter().map(|&tile| tile as usize) {
                side.listed[tile] = [0; 2];
                if self.claims.flags[tile] & entered != 0 {
                    seen[tile] = Default::default();
                }
            }
        }
        for tile in claimed.iter().map(|&tile| tile as usize) {
            self.claims.flags[tile] = 0;
            if self.keeps_phase {
                self.phase[tile] = Default::default();
            }
        }
        self.keeps_phase = keep_phase;
    }

    /// Finds the shortest route within `scope` between two distinct open squares.
    #[inline(always)]
    pub(super) fn run<S: Simd>(
        &mut self,
        simd: S,
        board: &Board,
        ends: [Square; 2],
        scope: Scope,
    ) -> Outcome {
        let layout = board.layout();
        for end in 0..2 {
            self.sides[end].seed(layout, ends[end]);
            self.claims.add(layout.spot(ends[end]).tile, ENTERED[end]);
        }
        let mut outlines =
            ends.map(|square| Outline { level: 0, front: Octagon::of_square(square) });
        let limit = if let Scope::AtMost(jumps) = scope { jumps } else { u32::MAX };
        let mut end = 0;
        loop {
            let [first, second] = &mut self.sides;
            let (side, other) = if end == 0 { (first, &*second) } else { (second, &*first) };
            let turn = Turn { board, scope, end, other, other_outline: outlines[1 - end] };
            let (last_work, last_level) = (turn_ends(other.work), limit - other.level);
            let separated = |side: &Side| Outcome::Separated { smaller: end, work: side.work };
            while side.work < last_work {
                if side.due == 0 || side.level == last_level {
                    return separated(side);
                }
                let phase =
                    (self.keeps_phase && (side.level + 1) & 2 != 0).then_some(&mut self.phase);
                let met = if side.colour == 1 {
                    side.advance::<S, 0>(simd, &turn, &mut self.claims, phase)
                } else {
                    side.advance::<S, 1>(simd, &turn, &mut self.claims, phase)
                };
                if let Some(at) = met {
                    return Outcome::Met { at, levels: [self.sides[0].level, self.sides[1].level] };
                }
            }
            if let Scope::AtMost(jumps) = scope {
                outlines[end] = side.outline(layout);
                if outlines[0].route_through(outlines[1]) > jumps.into() {
                    return separated(side);
                }
            }
            end = 1 - end;
        }
    }

    /// Walks back to both ends from where the sides met.
    pub(super) fn route(
        &self,
        board: &Board,
        at: Square,
        levels: [u32; 2],
    ) -> Result<Route, Error> {
        let (layout, phase) = (board.layout(), &*self.phase);
        let seen = [&*self.sides[0].seen, &*self.sides[1].seen];
        crate::search::trace(at, levels, &KNIGHT_JUMPS, |end, square, level| {
            board.contains(square) && {
                let spot = layout.spot(square);
                spot.is_set(seen[end]) && spot.is_set(phase) == (level & 2 != 0)
            }
        })
    }
}

impl Side {
    fn new(tiles: usize) -> Result<Self, Error> {
        // A list has one spare slot, because pushes write before they know whether they count.
        Ok(Self {
            seen: Blocks::zeroed(tiles)?,
            lists: [memory::zeroed(tiles + 1)?, memory::zeroed(tiles + 1)?],
            listed: memory::zeroed(tiles)?,
            ..Self::default()
        })
    }

    fn seed(&mut self, layout: Layout, square: Square) {
        let spot = layout.spot(square);
        *spot.word_mut(&mut self.seen) = spot.bit;
        let around = match spot.colour {
            0 => kernel::neighbours::<0>(spot.tile, layout.stride),
            _ => kernel::neighbours::<1>(spot.tile, layout.stride),
        };
        (self.level, self.colour, self.work, self.due) = (0, spot.colour, 0, 0);
        for tile in around {
            if std::mem::replace(&mut self.listed[tile][1 - spot.colour], 1) == 0 {
                self.lists[1 - spot.colour][self.due] = tile as u32;
                self.due += 1;
            }
        }
    }

    /// Adds one level, in plane `COLOUR`. Returns a square that the other side has seen, if it finds one.
    #[inline(always)]
    fn advance<S: Simd, const COLOUR: usize>(
        &mut self,
        simd: S,
        turn: &Turn<'_>,
        claims: &mut Claims,
        mut phase: Option<&mut Blocks>,
    ) -> Option<Square> {
        let (layout, blocked) = (turn.board.layout(), turn.board.blocked());
        // Equal lengths let one bounds check serve all three.
        let (seen, listed) = (&mut self.seen[..blocked.len()], &mut self.listed[..blocked.len()]);
        let [even, odd] = &mut self.lists;
        let (now, next) = if COLOUR == 0 { (even, odd) } else { (odd, even) };
        let (now, next) = (&now[..self.due], next.as_mut_slice());
        self.level += 1;
        self.work += now.len() as u64;
        let (mut due, mut met) = (0, None);
        for tile in now.iter().map(|&tile| tile as usize) {
            let mut claim = claims.flags[tile];
            if claim != ENTERED[turn.end] {
                claim = turn.claim(claims, tile, self.level);
                if claim & REFUSED[turn.end] != 0 {
                    continue;
                }
            }
            listed[tile][COLOUR] = 0;
            let around = kernel::neighbours::<COLOUR>(tile, layout.stride);
            let landings = kernel::landings::<S, COLOUR>([
                u32x16::load_array_ref(simd, &seen[around[0]][1 - COLOUR]),
                u32x16::load_array_ref(simd, &seen[around[1]][1 - COLOUR]),
                u32x16::load_array_ref(simd, &seen[around[2]][1 - COLOUR]),
                u32x16::load_array_ref(simd, &seen[around[3]][1 - COLOUR]),
            ]);
            let old = u32x16::load_array_ref(simd, &seen[tile][COLOUR]);
            let mut new = landings & !(old | u32x16::load_array_ref(simd, &blocked[tile][COLOUR]));
            if claim & ENTERED[1 - turn.end] != 0 {
                let common = new & u32x16::load_array_ref(simd, &turn.other.seen[tile][COLOUR]);
                let lanes = kernel::occupied_lanes(common);
                if lanes != 0 {
                    let lane = lanes.trailing_zeros() as usize;
                    met = Some(layout.square(tile, COLOUR, lane, common[lane].trailing_zeros()));
                    // Leave the other side's phase bits as they are.
                    new ^= common;
                }
            }
            (old | new).store_array(&mut seen[tile][COLOUR]);
            if let Some(phase) = &mut phase {
                let plane = &mut phase[tile][COLOUR];
                (new | u32x16::load_array_ref(simd, plane)).store_array(plane);
            }
            for (neighbour, wake) in around.into_iter().zip(kernel::touched::<S, COLOUR>(new)) {
                let (flag, wake) = (&mut listed[neighbour][1 - COLOUR], u8::from(wake));
                next[due] = neighbour as u32;
                due += usize::from(wake > *flag);
                *flag |= wake;
            }
        }
        (self.due, self.colour) = (due, COLOUR);
        met
    }

    /// Encloses the last level: each tile that gained a square has listed its namesake.
    #[inline(always)]
    fn outline(&self, layout: Layout) -> Outline {
        let mut front = Octagon::EMPTY;
        for tile in self.lists[1 - self.colour][..self.due].iter().map(|&tile| tile as usize) {
            let corner = layout.corner(tile, self.colour);
            front =
                front.union(Octagon::of_plane(&self.seen[tile][self.colour], self.colour, corner));
        }
        Outline { level: self.level, front }
    }
}

impl Turn<'_> {
    /// Decides, once for each side, whether it enters a tile. Returns the tile's flags.
    #[inline(always)]
    fn claim(&self, claims: &mut Claims, tile: usize, level: u32) -> u8 {
        if claims.flags[tile] & (ENTERED[self.end] | REFUSED[self.end]) == 0 {
            let admitted = self.scope.admits(self.board.layout(), tile, level, self.other_outline);
            claims.add(tile, if admitted { ENTERED } else { REFUSED }[self.end]);
        }
        claims.flags[tile]
    }
}
