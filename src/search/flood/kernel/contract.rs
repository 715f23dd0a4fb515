use fearless_simd::Simd;

use crate::board::layout::{Address, Plane};
use crate::search::bound::Octagon;
use crate::search::flood::tiling::Tiling;
use crate::search::flood::turn::{Agenda, Turn};

/// What a flood needs from a piece, for one side.
pub(crate) trait Kernel {
    /// Puts the planes that a seed can jump into on the agendas.
    fn seed(&mut self, at: Address, listed: &mut [u8], agendas: &mut [Agenda<'_>; 2]);

    /// How many planes there are.
    fn planes(&self) -> usize;

    /// Sees every square one jump beyond the front, and counts the work done, in planes visited.
    /// It may add more levels, for as long as the turn [`goes_on`](Turn::goes_on).
    fn advance<S: Simd>(&mut self, simd: S, turn: &mut Turn<'_>, agendas: &mut [Agenda<'_>; 2]);

    /// Whether the front has anywhere left to go.
    #[inline(always)]
    fn is_alive(&self, agendas: &[Agenda<'_>; 2]) -> bool {
        agendas[0].len() + agendas[1].len() > 0
    }

    /// Encloses the squares that the last [`advance`](Self::advance) saw.
    fn front(&self, tiling: Tiling, seen: &[Plane], agendas: &[Agenda<'_>; 2]) -> Octagon;
}
