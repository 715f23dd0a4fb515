//! Breadth-first search from both ends, a tile at a time.
//!
//! A level reads one plane and writes the other, so it can work in place. It
//! also needs no frontier: jumping from *all* squares seen so far finds the same
//! new ones, since the older squares have no unseen neighbours left. Each end
//! keeps one bit a square, and a list of the tiles that its last level touched.

use fearless_simd::Simd;

use super::kernel;
use super::octagon::Octagon;
use super::scope::{Outline, Scope};
use super::turn::{ENTERED, Front, Turn};
use crate::board::error::{Error, out_of_memory};
use crate::board::layout::Layout;
use crate::board::memory::{self, Blocks};
use crate::board::{Board, KNIGHT_JUMPS, Route, Square};
use crate::search::{Outcome, turn_ends};

/// The working memory of a flood. It is cleaned tile by tile, so a short search stays cheap on a large board.
#[derive(Default)]
pub(super) struct Flood {
    sides: [Side; 2],
    /// Which sides have entered or refused each tile, and the tiles for which any has.
    claims: Vec<u8>,
    claimed: Vec<u32>,
    /// Bit 1 of each square's level, kept for routes only. Neighbours are exactly one
    /// level nearer or farther, so it tells which. The sides share it until they meet.
    phase: Blocks,
    keeps_phase: bool,
}

#[derive(Default)]
struct Side {
    seen: Blocks,
    /// For each plane, the tiles to visit.
    lists: [Vec<u32>; 2],
    /// Whether a plane of a tile is listed. It stays set on refused tiles, to keep them off the lists.
    listed: Vec<[u8; 2]>,
    front: Front,
}

impl Flood {
    pub(super) fn reserve(&mut self, layout: Layout, keep_phase: bool) -> Result<(), Error> {
        let tiles = layout.tiles();
        if self.claims.len() < tiles {
            *self = Self::default();
            self.sides = [Side::new(tiles)?, Side::new(tiles)?];
            self.claimed.try_reserve_exact(tiles).map_err(out_of_memory)?;
            self.claims = memory::zeroed(tiles)?;
        }
        if keep_phase && self.phase.is_empty() {
            self.phase = Blocks::zeroed(self.claims.len())?;
        }
        Ok(())
    }

    /// Forgets the last search.
    pub(super) fn reset(&mut self, keep_phase: bool) {
        for (side, entered) in self.sides.iter_mut().zip(ENTERED) {
            let Front { colour, due, .. } = std::mem::take(&mut side.front);
            for &tile in &side.lists[1 - colour][..due] {
                side.listed[tile as usize] = [0; 2];
            }
            let seen = &mut *side.seen;
            for tile in self.claimed.iter().map(|&tile| tile as usize) {
                side.listed[tile] = [0; 2];
                if self.claims[tile] & entered != 0 {
                    seen[tile] = Default::default();
                }
            }
        }
        for tile in self.claimed.drain(..).map(|tile| tile as usize) {
            self.claims[tile] = 0;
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
        let (layout, blocked) = (board.layout(), board.blocked());
        for end in 0..2 {
            self.sides[end].seed(layout, ends[end]);
            let tile = layout.spot(ends[end]).tile;
            self.claimed.extend((self.claims[tile] == 0).then_some(tile as u32));
            self.claims[tile] |= ENTERED[end];
        }
        let mut outlines =
            ends.map(|square| Outline { level: 0, front: Octagon::of_square(square) });
        let limit = if let Scope::AtMost(jumps) = scope { jumps } else { u32::MAX };
        let (tiles, mut end) = (blocked.len(), 0);
        loop {
            let [first, second] = &mut self.sides;
            let (side, other) = if end == 0 { (first, &*second) } else { (second, &*first) };
            let mut turn = Turn {
                layout,
                blocked,
                seen: &mut side.seen[..tiles],
                other_seen: &other.seen[..tiles],
                phase: self.keeps_phase.then(|| &mut self.phase[..tiles]),
                listed: &mut side.listed[..tiles],
                claims: &mut self.claims[..tiles],
                claimed: &mut self.claimed,
                scope,
                end,
                other_outline: outlines[1 - end],
                met: None,
            };
            let (last_level, last_work) = (limit - other.front.level, turn_ends(other.front.work));
            let lists = side.lists.each_mut().map(|list| &mut list[..tiles]);
            side.front = turn.play(simd, side.front, lists, (last_level, last_work));

            let separated = Outcome::Separated { smaller: end, work: side.front.work };
            if let Some(at) = turn.met {
                return Outcome::Met {
                    at,
                    levels: self.sides.each_ref().map(|side| side.front.level),
                };
            } else if side.front.due == 0 || side.front.level == last_level {
                return separated;
            } else if let Scope::AtMost(jumps) = scope {
                outlines[end] = side.outline(layout);
                if outlines[0].route_through(outlines[1]) > jumps.into() {
                    return separated;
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
        // A push writes before it knows whether it counts. There is room, as some guards are never listed.
        let lists = [memory::zeroed(tiles)?, memory::zeroed(tiles)?];
        Ok(Self {
            seen: Blocks::zeroed(tiles)?,
            lists,
            listed: memory::zeroed(tiles)?,
            front: Front::default(),
        })
    }

    fn seed(&mut self, layout: Layout, square: Square) {
        let spot = layout.spot(square);
        *spot.word_mut(&mut self.seen) = spot.bit;
        let around = match spot.colour {
            0 => kernel::neighbours::<0>(spot.tile, layout.stride),
            _ => kernel::neighbours::<1>(spot.tile, layout.stride),
        };
        self.front.colour = spot.colour;
        for tile in around {
            if std::mem::replace(&mut self.listed[tile][1 - spot.colour], 1) == 0 {
                self.lists[1 - spot.colour][self.front.due] = tile as u32;
                self.front.due += 1;
            }
        }
    }

    /// Encloses the last level: each tile that gained a square has listed its namesake.
    #[inline(always)]
    fn outline(&self, layout: Layout) -> Outline {
        let Front { level, colour, due, .. } = self.front;
        let mut front = Octagon::EMPTY;
        for tile in self.lists[1 - colour][..due].iter().map(|&tile| tile as usize) {
            let corner = layout.corner(tile, colour);
            front = front.union(Octagon::of_plane(&self.seen[tile][colour], colour, corner));
        }
        Outline { level, front }
    }
}
