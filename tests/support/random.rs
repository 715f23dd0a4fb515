//! Seeded choices for tests and benchmarks.

use fastrand::Rng;
use knightpath::{Board, Square};

pub fn any_square(rng: &mut Rng, board: &Board) -> Square {
    Square::new(rng.u32(..board.columns()), rng.u32(..board.rows()))
}

/// An open square, unless they are too rare to find.
pub fn open_square(rng: &mut Rng, board: &Board) -> Square {
    let open = (0..1000)
        .map(|_| any_square(rng, board))
        .find(|&square| board.is_open(square));
    open.unwrap_or(Square::new(0, 0))
}
