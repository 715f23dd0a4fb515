use super::error::Error;
use super::grid::Board;
use super::memory;
use super::square::Square;

/// A board with its starts (`K`) and goals (`H`).
///
/// Parse one from text, or read a stream of them with a [`Reader`](crate::Reader).
/// `Display` writes the contest format.
///
/// ```
/// use knightpath::{Puzzle, Square};
///
/// let puzzle: Puzzle = "3 2
///                       K.*
///                       ..H".parse()?;
/// assert_eq!(puzzle.starts(), [Square::new(0, 0)]);
/// assert_eq!(puzzle.to_string(), "3 2\nK.*\n..H\n");
/// # Ok::<(), knightpath::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    board: Board,
    starts: Vec<Square>,
    goals: Vec<Square>,
}

impl Puzzle {
    /// Marks any number of starts and goals on a board.
    ///
    /// Text has one character for a square: when written, a start hides a goal on
    /// the same square, and either hides an obstacle.
    ///
    /// # Errors
    ///
    /// If a square is off the board, or memory runs out.
    pub fn new(
        board: Board,
        starts: impl AsRef<[Square]>,
        goals: impl AsRef<[Square]>,
    ) -> Result<Self, Error> {
        let (starts, goals) = (starts.as_ref(), goals.as_ref());
        starts
            .iter()
            .chain(goals)
            .try_for_each(|&square| board.check(square))?;
        Ok(Self::from_parts(
            board,
            memory::collect(starts.iter().copied())?,
            memory::collect(goals.iter().copied())?,
        ))
    }

    pub(crate) fn from_parts(board: Board, starts: Vec<Square>, goals: Vec<Square>) -> Self {
        Self {
            board,
            starts,
            goals,
        }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn into_parts(self) -> (Board, Vec<Square>, Vec<Square>) {
        (self.board, self.starts, self.goals)
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The starts. From text, they come in reading order.
    pub fn starts(&self) -> &[Square] {
        &self.starts
    }

    /// The goals. From text, they come in reading order.
    pub fn goals(&self) -> &[Square] {
        &self.goals
    }

    /// The board alone, to keep or edit.
    pub fn into_board(self) -> Board {
        self.board
    }
}
