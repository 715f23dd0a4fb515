//! Which squares a piece can connect at all.
//!
//! The sums of a piece's steps form a lattice, and a piece never leaves its shifted copy of it: its
//! *class*. The camel's two classes are the colours; a knight has only one.

use crate::board::{Piece, Square};

/// The sums of multiples of `(across, skew)` and `(0, down)`: the Hermite normal form.
#[derive(Clone, Copy, Default)]
pub(super) struct Lattice {
    across: i64,
    skew: i64,
    down: i64,
}

impl Lattice {
    pub(super) fn of(piece: &Piece) -> Self {
        piece.jumps().fold(Self::default(), |lattice, (dx, dy)| {
            lattice.with((dx.into(), dy.into()))
        })
    }

    /// Euclid's algorithm on the first numbers, which leaves one vector upright.
    fn with(self, mut step: (i64, i64)) -> Self {
        let mut base = (self.across, self.skew);
        while step.0 != 0 {
            let times = base.0 / step.0;
            (base, step) = (step, (base.0 - times * step.0, base.1 - times * step.1));
        }
        let (mut down, mut rest) = (self.down, step.1.abs());
        while rest != 0 {
            (down, rest) = (rest, down % rest);
        }
        Self {
            across: base.0.abs(),
            skew: reduced(base.1 * base.0.signum(), down),
            down,
        }
    }

    /// Equal for two squares exactly if they are in one class.
    #[inline]
    pub(super) fn class(self, square: Square) -> (i64, i64) {
        if (self.across, self.down) == (1, 1) {
            return (0, 0);
        }
        let times = i64::from(square.x).checked_div(self.across).unwrap_or(0);
        let y = i64::from(square.y) - times * self.skew;
        (
            i64::from(square.x) - times * self.across,
            reduced(y, self.down),
        )
    }
}

fn reduced(number: i64, modulus: i64) -> i64 {
    number.checked_rem_euclid(modulus).unwrap_or(number)
}
