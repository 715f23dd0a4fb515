//! One question of any of the problems.

use std::iter;

use super::ends::End;
use super::geometry::{Point, Size};
use crate::board::{Board, Error, Piece, Puzzle, Step};

#[derive(Clone, PartialEq)]
pub struct Case {
    pub size: Size,
    pub start: Point,
    /// Most problems have one. A table has none.
    pub goals: Vec<Point>,
    pub mover: Mover,
    /// `None` if there are no obstacles.
    pub board: Option<Box<Board>>,
}

/// The piece of a case.
#[derive(Clone, Debug, PartialEq)]
pub enum Mover {
    /// It makes this leap in every direction.
    Leaper(Leap),
    Other(Piece),
}

/// So many squares one way, and so many the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leap {
    pub a: i32,
    pub b: i32,
}

impl Leap {
    pub const KNIGHT: Self = Self { a: 1, b: 2 };
}

impl Mover {
    pub const KNIGHT: Self = Self::Leaper(Leap::KNIGHT);

    pub fn leap(&self) -> Option<Leap> {
        match self {
            Self::Leaper(leap) => Some(*leap),
            Self::Other(_) => None,
        }
    }

    pub fn piece(&self) -> Result<Piece, Error> {
        match self {
            Self::Leaper(leap) => Piece::leaper(leap.a as u32, leap.b as u32),
            Self::Other(piece) => Ok(piece.clone()),
        }
    }

    /// The longest jump along either axis.
    pub fn reach(&self) -> i32 {
        match self {
            Self::Leaper(leap) => leap.a.max(leap.b),
            Self::Other(piece) => piece.reach() as i32,
        }
    }
}

impl Case {
    /// The knight on an empty board.
    pub fn open(size: Size, start: Point, goal: Point) -> Self {
        Self {
            size,
            start,
            goals: vec![goal],
            mover: Mover::KNIGHT,
            board: None,
        }
    }

    /// The puzzle must have a start and a goal.
    pub fn of(puzzle: Puzzle) -> Self {
        let (start, goal) = (puzzle.starts()[0].into(), puzzle.goals()[0].into());
        let board = puzzle.into_board();
        let size = Size::new(board.columns() as i32, board.rows() as i32);
        Self {
            board: Some(Box::new(board)),
            ..Self::open(size, start, goal)
        }
    }

    /// The first one.
    pub fn goal(&self) -> Option<Point> {
        self.goals.first().copied()
    }

    pub fn end(&self, end: End) -> Option<Point> {
        match end {
            End::Start => Some(self.start),
            End::Goal => self.goal(),
        }
    }

    /// The start and the first goal.
    pub fn ends(&self) -> impl Iterator<Item = Point> {
        iter::once(self.start).chain(self.goal())
    }

    pub fn is_end(&self, at: Point) -> bool {
        at == self.start || Some(at) == self.goal()
    }

    /// Moves the start or the first goal, if there is one.
    pub fn move_end(&mut self, end: End, to: Point) {
        match (end, self.goals.first_mut()) {
            (End::Start, _) => self.start = to,
            (End::Goal, Some(goal)) => *goal = to,
            (End::Goal, None) => {}
        }
    }

    /// The same board and piece, with one start and one goal.
    pub fn between(&self, start: Point, goal: Point) -> Self {
        Self {
            start,
            goals: vec![goal],
            ..self.clone()
        }
    }

    #[inline]
    pub fn is_open(&self, at: Point) -> bool {
        match &self.board {
            Some(board) => board.is_open(at.square()),
            None => self.size.contains(at),
        }
    }

    pub fn obstacle_count(&self) -> usize {
        self.board
            .as_ref()
            .map_or(0, |board| board.obstacles().map(usize::from).sum())
    }

    /// Its board, even if that is empty.
    pub fn to_board(&self) -> Result<Board, Error> {
        match &self.board {
            Some(board) => Ok(Board::clone(board)),
            None => Board::new(self.size.columns as u32, self.size.rows as u32),
        }
    }

    /// The same piece on an empty board, with the start and every goal moved.
    pub fn moved(&self, size: Size, moved: impl Fn(Point) -> Point) -> Self {
        Self {
            size,
            start: moved(self.start),
            goals: self.goals.iter().copied().map(moved).collect(),
            mover: self.mover.clone(),
            board: None,
        }
    }

    /// The start and every goal are open whatever `is_open` says.
    pub fn with_open(&self, mut is_open: impl FnMut(Point) -> bool) -> Self {
        let (columns, rows) = (self.size.columns as u32, self.size.rows as u32);
        let mut is_obstacle = |at: Point| !self.is_end(at) && !is_open(at);
        let mut board = Board::from_fn(columns, rows, |at| is_obstacle(at.into())).ok();
        if let Some(board) = &mut board {
            for goal in &self.goals {
                // A goal that is off the board is found when the case is checked.
                let _ = board.set_obstacle(goal.square(), false);
            }
        }
        Self {
            board: board.map(Box::new),
            ..self.moved(self.size, |at| at)
        }
    }

    /// Each of these squares becomes an obstacle if it is open, and open if it is one.
    pub fn with_flipped(&self, squares: impl IntoIterator<Item = Point>) -> Self {
        let mut board = self.to_board().ok();
        if let Some(board) = &mut board {
            for at in squares {
                let _ = board.set_obstacle(at.square(), self.is_open(at));
            }
        }
        Self {
            board: board.map(Box::new),
            ..self.moved(self.size, |at| at)
        }
    }

    /// The same case on another board. `moved` places its ends there, and each square is as its
    /// `original` is here.
    pub fn reshaped(
        &self,
        size: Size,
        moved: impl Fn(Point) -> Point,
        original: impl Fn(Point) -> Point,
    ) -> Self {
        let case = self.moved(size, moved);
        match self.board {
            Some(_) => case.with_open(|at| self.is_open(original(at))),
            None => case,
        }
    }

    /// The same map, moved by `offset` on a larger board that is otherwise all obstacles.
    pub fn walled(&self, size: Size, offset: Step) -> Self {
        let back = (-offset.0, -offset.1);
        self.moved(size, |at| at + offset)
            .with_open(|at| self.is_open(at + back))
    }

    /// The board's mirror image in the main diagonal. The piece stays as it is.
    pub fn transposed(&self) -> Self {
        self.reshaped(self.size.transposed(), Point::transposed, Point::transposed)
    }
}
