//! The memory of a flood's two sides, and the loop of one turn on it.

use fearless_simd::Simd;

use super::kernel::Kernel;
use super::levels::Levels;
use super::scope::{FrontBounds, Scope};
use super::tiling::Tiling;
use super::turn::{ENTERED, Pruner, Turn, Worklist, Worklists};
use crate::board::Error;
use crate::board::layout::LANES;
use crate::board::memory::{self, Tiles};
use crate::search::bound::{MaxStep, Octagon};
use crate::search::side::{BySide, Side};

#[derive(Default)]
pub(crate) struct State {
    pub(crate) tiling: Tiling,
    pub(crate) sides: BySide<SideState>,
    /// The claim on each tile, once for each plane, and the tiles for which it is not 0.
    pub(crate) claims: Vec<[u8; 2]>,
    pub(crate) claimed: Vec<u32>,
}

#[derive(Default)]
pub(crate) struct SideState {
    pub(crate) seen: Tiles,
    pub(crate) listed: Vec<u8>,
    pub(crate) worklists: [Vec<u32>; 2],
    /// The length of each worklist.
    pub(crate) due: [usize; 2],
    pub(crate) levels: Levels,
    pub(crate) keeps_levels: bool,
    pub(crate) level: u32,
    /// In planes visited.
    pub(crate) work: u64,
}

/// Whose turn it is, where it may go, and when it ends.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) side: Side,
    pub(crate) scope: Scope,
    pub(crate) heading: (FrontBounds, MaxStep),
    pub(crate) last_level: u32,
    pub(crate) last_work: u64,
}

/// How a turn ended.
pub(crate) enum TurnEnd {
    Met,
    DiedOut,
    /// At a limit. The front is worked out only for a scope that uses it.
    Paused(Octagon),
}

impl State {
    pub(crate) fn reserve(&mut self, tiling: Tiling) -> Result<(), Error> {
        let tiles = tiling.tiles();
        if self.claims.len() < tiles {
            *self = Self::default();
            self.sides = BySide([SideState::new(tiles)?, SideState::new(tiles)?]);
            memory::make_room(&mut self.claimed, tiles)?;
            self.claims = memory::zeroed(tiles)?;
        }
        self.tiling = tiling;
        Ok(())
    }

    /// Forgets the last flood.
    pub(crate) fn reset(&mut self) {
        for (state, &entered) in self.sides.0.iter_mut().zip(&ENTERED.0) {
            for (due, worklist) in state.due.iter_mut().zip(&state.worklists) {
                worklist[..*due]
                    .iter()
                    .for_each(|&plane| state.listed[plane as usize] = 0);
                *due = 0;
            }
            let seen = &mut *state.seen;
            for tile in self.claimed.iter().map(|&tile| tile as usize) {
                state.listed[2 * tile..][..2].fill(0);
                if self.claims[tile][0] & entered != 0 {
                    seen[tile] = [[0; LANES]; 2];
                    if state.keeps_levels {
                        state.levels.clear(tile);
                    }
                }
            }
            (state.level, state.work) = (0, 0);
        }
        self.claimed
            .drain(..)
            .for_each(|tile| self.claims[tile as usize] = [0; 2]);
    }

    /// Adds levels to one side until the sides meet, its front dies out, or it reaches a limit.
    #[inline(always)]
    pub(crate) fn play<S: Simd>(
        &mut self,
        simd: S,
        mut kernel: impl Kernel,
        limits: Limits,
    ) -> TurnEnd {
        let Limits {
            side,
            scope,
            heading,
            last_level,
            last_work,
        } = limits;
        let ((state, other), tiling) = (self.sides.split(side), self.tiling);
        assert!(
            state.level < last_level && state.work < last_work,
            "a turn adds a level"
        );
        let (planes, allowed) = (
            kernel.planes(),
            (last_work - state.work).min(1 << 62) as i64,
        );
        let mut turn = Turn {
            entered: ENTERED[side],
            level: state.level,
            last_level,
            work_left: allowed,
            seen: &mut state.seen.planes_mut()[..planes],
            other_seen: &other.seen.planes()[..planes],
            listed: &mut state.listed[..planes],
            claims: &mut bytemuck::cast_slice_mut(&mut self.claims)[..planes],
            levels: state.keeps_levels.then_some(&mut state.levels),
            pruner: &mut Pruner {
                side,
                tiling,
                scope,
                heading,
                claimed: &mut self.claimed,
            },
            has_met: false,
        };
        let mut worklists = worklists(&mut state.worklists, state.due);
        let is_alive = |[first, second]: &Worklists<'_>| first.len + second.len > 0;
        while is_alive(&worklists) && turn.goes_on() {
            kernel.advance(simd, &mut turn, &mut worklists);
        }
        let end = match scope {
            _ if turn.has_met => TurnEnd::Met,
            _ if !is_alive(&worklists) => TurnEnd::DiedOut,
            Scope::AtMost(_) => TurnEnd::Paused(kernel.front(tiling, turn.seen, &worklists)),
            _ => TurnEnd::Paused(Octagon::EMPTY),
        };
        state.work += (allowed - turn.work_left) as u64;
        (state.level, state.due) = (turn.level, [worklists[0].len, worklists[1].len]);
        end
    }
}

impl SideState {
    fn new(tiles: usize) -> Result<Self, Error> {
        Ok(Self {
            seen: Tiles::zeroed(tiles)?,
            listed: memory::zeroed(2 * tiles)?,
            worklists: [memory::zeroed(2 * tiles + 1)?, memory::zeroed(tiles + 1)?],
            ..Self::default()
        })
    }
}

#[inline(always)]
pub(crate) fn worklists([first, second]: &mut [Vec<u32>; 2], due: [usize; 2]) -> Worklists<'_> {
    [
        Worklist {
            room: first,
            len: due[0],
        },
        Worklist {
            room: second,
            len: due[1],
        },
    ]
}
