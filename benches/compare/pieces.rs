//! The baseline's pieces. Their jumps are constants, so each gets a queue search compiled for it alone.

use knightpath::Piece;

pub type Step = (i32, i32);

pub trait Fixed {
    const JUMPS: [Step; 8];
    /// Whether the straight step towards each landing must be open.
    const HAS_LEGS: bool = false;

    fn piece() -> Piece;
}

pub struct Knight;
pub struct King;
pub struct Zebra;
pub struct Horse;

const fn leaper(a: i32, b: i32) -> [Step; 8] {
    [(-a, -b), (a, -b), (-b, -a), (b, -a), (-b, a), (b, a), (-a, b), (a, b)]
}

impl Fixed for Knight {
    const JUMPS: [Step; 8] = leaper(1, 2);

    fn piece() -> Piece {
        Piece::knight()
    }
}

impl Fixed for King {
    const JUMPS: [Step; 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

    fn piece() -> Piece {
        Piece::king()
    }
}

impl Fixed for Zebra {
    const JUMPS: [Step; 8] = leaper(2, 3);

    fn piece() -> Piece {
        Piece::zebra()
    }
}

impl Fixed for Horse {
    const JUMPS: [Step; 8] = leaper(1, 2);
    const HAS_LEGS: bool = true;

    fn piece() -> Piece {
        Piece::xiangqi_horse()
    }
}
