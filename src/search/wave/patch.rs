//! 32 x 32 squares as plain rows of bits, and where the patches of a board lie.

use crate::board::layout::TILE;
use crate::board::{Board, Square};

pub(in crate::search) type Rows = [u32; TILE];

/// A patch's place: how many patches lie left of it and above it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::search) struct Place {
    pub(super) across: u32,
    pub(super) down: u32,
}

impl Place {
    #[inline]
    pub(in crate::search) fn of(square: Square) -> Self {
        Self { across: square.x / TILE as u32, down: square.y / TILE as u32 }
    }

    /// The patch's number, in reading order.
    #[inline]
    pub(in crate::search) fn index(self, board: &Board) -> usize {
        self.down as usize * (board.columns() as usize).div_ceil(TILE) + self.across as usize
    }

    /// The patch this many patches away, if the board has it.
    #[inline]
    pub(super) fn offset(self, board: &Board, (across, down): (i32, i32)) -> Option<Self> {
        let corner = self.corner().offset((across * TILE as i32, down * TILE as i32));
        board.contains(corner).then(|| Self::of(corner))
    }

    pub(super) fn open_squares(self, board: &Board) -> Rows {
        let top = self.corner().y;
        let mut rows = [0; TILE];
        for (row, y) in rows.iter_mut().zip(top..board.rows()) {
            *row = board.open_bits(self.across as usize, y);
        }
        rows
    }

    #[inline]
    fn corner(self) -> Square {
        Square::new(self.across * TILE as u32, self.down * TILE as u32)
    }
}

pub(in crate::search) fn patch_count(board: &Board) -> usize {
    Place::of(Square::new(board.columns() - 1, board.rows() - 1)).index(board) + 1
}

/// Whether a square is set in the rows of its patch.
#[inline]
pub(in crate::search) fn has(rows: &Rows, square: Square) -> bool {
    rows[square.y as usize % TILE] >> (square.x as usize % TILE) & 1 != 0
}

#[inline(always)]
pub(in crate::search) fn insert_all(rows: &mut Rows, more: &Rows) {
    rows.iter_mut().zip(more).for_each(|(row, more)| *row |= more);
}

#[inline(always)]
pub(super) fn columns_used(rows: &Rows) -> u32 {
    rows.iter().fold(0, |all, row| all | row)
}

#[inline(always)]
pub(super) fn rows_used(rows: &Rows) -> u32 {
    rows.iter().enumerate().fold(0, |all, (y, &row)| all | u32::from(row != 0) << y)
}

/// Some squares of one patch.
#[derive(Clone, Copy)]
pub(in crate::search) struct Patch {
    pub(in crate::search) place: Place,
    pub(in crate::search) rows: Rows,
}

impl Patch {
    #[inline(always)]
    pub(in crate::search) fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        let corner = self.place.corner();
        set_bits(rows_used(&self.rows)).flat_map(move |y| {
            set_bits(self.rows[y as usize]).map(move |x| Square::new(corner.x + x, corner.y + y))
        })
    }
}

#[inline(always)]
fn set_bits(mut word: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
}
