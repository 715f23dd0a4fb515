//! What every kernel does.

use fearless_simd::Simd;

use crate::board::layout::{Address, Plane};
use crate::search::bound::Octagon;
use crate::search::flood::tiling::Tiling;
use crate::search::flood::turn::{Turn, Worklists};

/// What a flood needs from a piece, for one side.
pub(crate) trait Kernel {
    /// Puts the planes that a seed can jump into on the worklists.
    fn seed(&mut self, at: Address, listed: &mut [u8], worklists: &mut Worklists<'_>);

    /// How many planes there are.
    fn planes(&self) -> usize;

    /// Sees every square one jump beyond the front, and counts the work done, in planes visited.
    /// It may add more levels, for as long as the turn [`goes_on`](Turn::goes_on).
    fn advance<S: Simd>(&mut self, simd: S, turn: &mut Turn<'_>, worklists: &mut Worklists<'_>);

    /// Encloses the squares that the last [`advance`](Self::advance) saw.
    fn front(&self, tiling: Tiling, seen: &[Plane], worklists: &Worklists<'_>) -> Octagon;
}
