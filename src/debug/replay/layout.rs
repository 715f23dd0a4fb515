//! The ways in which a table's indexes may stand for the squares of the board.

use super::log::Key;
use crate::problem::{Point, Size};

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The first index is the column.
    is_transposed: bool,
    /// The rows count from the bottom.
    is_upside_down: bool,
    /// The indexes of the first row and of the first column.
    first_row: i32,
    first_column: i32,
    stride: Stride,
}

/// How many cells of a flat array stand for one value of the first index.
#[derive(Clone, Copy, Debug)]
enum Stride {
    /// The board's side, and so many more.
    Side(i32),
    Fixed(i32),
}

/// The indexes of the first square: from 0, from 1, or inside a border that a knight cannot cross.
const OFFSETS: [(i32, i32); 5] = [(0, 0), (1, 1), (1, 0), (0, 1), (2, 2)];
const MAX_FIXED_STRIDES: usize = 12;

impl Layout {
    /// Those that suit a key of this kind, the usual ones first. `numbers` are the program's own.
    pub fn all(key: Key, numbers: &[i64]) -> Vec<Self> {
        let mut strides = vec![Stride::Side(0)];
        if let Key::Flat(_) = key {
            let fixed = numbers.iter().filter(|it| (8..=100_000).contains(*it));
            let fixed = fixed.map(|&stride| Stride::Fixed(stride as i32));
            strides.extend([1, 2, 4].map(Stride::Side));
            strides.extend(fixed.take(MAX_FIXED_STRIDES));
        }
        let mut layouts = Vec::new();
        for is_upside_down in [false, true] {
            for is_transposed in [false, true] {
                for (first_row, first_column) in OFFSETS {
                    layouts.extend(strides.iter().map(|&stride| Self {
                        is_transposed,
                        is_upside_down,
                        first_row,
                        first_column,
                        stride,
                    }));
                }
            }
        }
        layouts
    }

    /// It may be off the board.
    pub fn square(self, key: Key, size: Size) -> Point {
        let (first, second) = match key {
            Key::Pair(first, second) => (first, second),
            Key::Flat(index) => {
                let stride = match (self.stride, self.is_transposed) {
                    (Stride::Fixed(stride), _) => stride,
                    (Stride::Side(more), false) => size.columns + more,
                    (Stride::Side(more), true) => size.rows + more,
                };
                (index.div_euclid(stride), index.rem_euclid(stride))
            }
        };
        let (row, column) = match self.is_transposed {
            true => (second, first),
            false => (first, second),
        };
        let (x, y) = (column - self.first_column, row - self.first_row);
        match self.is_upside_down {
            true => Point::new(x, size.rows - 1 - y),
            false => Point::new(x, y),
        }
    }
}
