use std::{iter, slice, vec};

use super::square::Square;

/// A shortest route: the squares landed on, both ends included.
///
/// ```
/// use knightpath::{Board, Searcher, Square};
///
/// // A . . . C
/// // . . B . .
/// let board = Board::new(5, 2)?;
/// let route = Searcher::new().route(&board, Square::new(0, 0), Square::new(4, 0))?.unwrap();
/// assert_eq!(route.jumps(), 2);
/// assert_eq!(route.squares()[1], Square::new(2, 1));
/// # Ok::<(), knightpath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    squares: Vec<Square>,
}

impl Route {
    pub(crate) fn new(squares: Vec<Square>) -> Self {
        assert!(!squares.is_empty());
        Self { squares }
    }

    /// The number of jumps: one less than the number of squares.
    pub fn jumps(&self) -> u32 {
        (self.squares.len() - 1) as u32
    }

    /// The squares from start to goal. There is at least one.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The squares from start to goal, one by one.
    pub fn iter(&self) -> iter::Copied<slice::Iter<'_, Square>> {
        self.squares.iter().copied()
    }
}

impl IntoIterator for Route {
    type Item = Square;
    type IntoIter = vec::IntoIter<Square>;

    fn into_iter(self) -> Self::IntoIter {
        self.squares.into_iter()
    }
}

impl<'a> IntoIterator for &'a Route {
    type Item = Square;
    type IntoIter = iter::Copied<slice::Iter<'a, Square>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
