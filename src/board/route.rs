use super::Square;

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
        debug_assert!(!squares.is_empty());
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
}
