use fearless_simd::Simd;

use crate::board::layout::Address;
use crate::search::bound::Octagon;
use crate::search::turn::{Agenda, Turn};

/// What a flood needs from a piece, for one side.
pub(in crate::search) trait Kernel {
    /// Puts the planes that a seed can jump into on the agendas.
    fn seed(&mut self, at: Address, listed: &mut [u8], agendas: &mut [Agenda<'_>; 2]);

    /// Sees every square one jump beyond the front. Returns the work done, in planes visited.
    fn advance<S: Simd>(
        &mut self,
        simd: S,
        turn: &mut Turn<'_>,
        agendas: &mut [Agenda<'_>; 2],
    ) -> usize;

    /// Whether the front has anywhere left to go.
    #[inline(always)]
    fn is_alive(&self, agendas: &[Agenda<'_>; 2]) -> bool {
        agendas[0].len() + agendas[1].len() > 0
    }

    /// Encloses the squares that the last [`advance`](Self::advance) saw.
    fn front(&self, turn: &Turn<'_>, agendas: &[Agenda<'_>; 2]) -> Octagon;
}
