//! One question of any of the problems.

use std::iter;

use crate::board::{Board, Piece, Puzzle, Square};

/// A column and a row from 0 at the top left. Faulty programs take it off the map.
pub type Point = (i32, i32);

pub const KNIGHT: Point = (1, 2);

#[derive(Clone, PartialEq)]
pub struct Case {
    pub size: Point,
    /// The start and the goal. A problem that asks about every square has the start twice.
    pub ends: [Point; 2],
    /// Where the input lists goals, those after the first.
    pub more_goals: Vec<Point>,
    pub leap: Point,
    /// `None` for the piece that makes the leap in every direction.
    pub piece: Option<Piece>,
    /// `None` if there are no obstacles.
    pub board: Option<Box<Board>>,
}

impl Case {
    /// The knight on an empty board.
    pub fn open(size: Point, ends: [Point; 2]) -> Self {
        Self { size, ends, more_goals: Vec::new(), leap: KNIGHT, piece: None, board: None }
    }

    /// The same piece and further goals, on an empty board.
    fn emptied(&self, size: Point, ends: [Point; 2]) -> Self {
        let more_goals = self.more_goals.clone();
        Self { size, ends, more_goals, leap: self.leap, piece: self.piece.clone(), board: None }
    }

    /// The same on an empty board, with the start and every goal moved.
    pub fn moved(&self, size: Point, moved: impl Fn(Point) -> Point) -> Self {
        let more_goals = self.more_goals.iter().map(|&goal| moved(goal)).collect();
        Self { more_goals, ..self.emptied(size, self.ends.map(&moved)) }
    }

    /// The piece's longest jump along either axis.
    pub fn reach(&self) -> i32 {
        self.piece.as_ref().map_or(self.leap.0.max(self.leap.1), |piece| piece.reach() as i32)
    }

    pub fn goals(&self) -> impl Iterator<Item = Point> {
        iter::once(self.ends[1]).chain(self.more_goals.iter().copied())
    }

    /// The start and every goal are open whatever `is_open` says.
    pub fn with_open(&self, mut is_open: impl FnMut(Point) -> bool) -> Self {
        let is_obstacle = |at: Square| !self.ends.contains(&point(at)) && !is_open(point(at));
        let mut board = Board::from_fn(self.size.0 as u32, self.size.1 as u32, is_obstacle).ok();
        if let Some(board) = &mut board {
            // A goal that is off the board is found when the case is checked.
            self.more_goals.iter().for_each(|&goal| _ = board.set_obstacle(square(goal), false));
        }
        Self { board: board.map(Box::new), ..self.emptied(self.size, self.ends) }
    }

    /// Each of these squares becomes an obstacle if it is open, and open if it is one.
    pub fn with_flipped(&self, squares: impl IntoIterator<Item = Point>) -> Self {
        let mut case = self.clone();
        let empty = || Board::new(self.size.0 as u32, self.size.1 as u32).ok().map(Box::new);
        case.board = case.board.or_else(empty);
        if let Some(board) = &mut case.board {
            squares.into_iter().for_each(|at| _ = board.set_obstacle(square(at), self.is_open(at)));
        }
        case
    }

    /// The puzzle must have a start and a goal.
    pub fn of(puzzle: Puzzle) -> Self {
        let ends = [puzzle.starts()[0], puzzle.goals()[0]].map(point);
        let board = puzzle.into_board();
        let size = (board.columns() as i32, board.rows() as i32);
        Self { board: Some(Box::new(board)), ..Self::open(size, ends) }
    }

    pub fn area(&self) -> i64 {
        i64::from(self.size.0) * i64::from(self.size.1)
    }

    pub fn longer_side(&self) -> i32 {
        self.size.0.max(self.size.1)
    }

    pub fn contains(&self, (x, y): Point) -> bool {
        (0..self.size.0).contains(&x) && (0..self.size.1).contains(&y)
    }

    /// The outermost squares, some of them twice.
    pub fn rim(&self) -> impl Iterator<Item = Point> {
        let (columns, rows) = self.size;
        let across = (0..columns).flat_map(move |x| [(x, 0), (x, rows - 1)]);
        across.chain((0..rows).flat_map(move |y| [(0, y), (columns - 1, y)]))
    }

    pub fn is_on_rim(&self, (x, y): Point) -> bool {
        !self.contains((x - 1, y - 1)) || !self.contains((x + 1, y + 1))
    }

    #[inline]
    pub fn is_open(&self, at: Point) -> bool {
        self.board.as_ref().map_or(self.contains(at), |board| board.is_open(square(at)))
    }

    pub fn obstacle_count(&self) -> usize {
        self.board.as_ref().map_or(0, |board| board.obstacles().map(usize::from).sum())
    }

    /// The same case on another board. `moved` places its ends there, and each square is as its `original` is here.
    pub fn reshaped(
        &self,
        size: Point,
        moved: impl Fn(Point) -> Point,
        original: impl Fn(Point) -> Point,
    ) -> Self {
        let case = self.moved(size, moved);
        if self.board.is_some() { case.with_open(|at| self.is_open(original(at))) } else { case }
    }

    /// The same map with columns and rows of obstacles added before it and after it.
    pub fn walled(&self, before: Point, after: Point) -> Self {
        let size = add(self.size, add(before, after));
        self.moved(size, |at| add(at, before))
            .with_open(|(x, y)| self.is_open((x - before.0, y - before.1)))
    }

    /// The board's mirror image in the main diagonal. The piece stays as it is.
    pub fn transposed(&self) -> Self {
        self.reshaped(swap(self.size), swap, swap)
    }
}

/// In reading order.
pub fn points((columns, rows): Point) -> impl Iterator<Item = Point> {
    (0..rows).flat_map(move |y| (0..columns).map(move |x| (x, y)))
}

/// Every square of a problem's board, in an order that no program can rely on.
pub fn scrambled((columns, rows): Point) -> impl Iterator<Item = Point> {
    /// A prime above any such board's squares, so its multiples reach each once.
    const STRIDE: i64 = 1_618_033_999;
    let area = i64::from(columns) * i64::from(rows);
    let indices = (1..=area).map(move |nth| (nth * STRIDE % area) as i32);
    indices.map(move |index| (index % columns, index / columns))
}

pub fn add(a: Point, b: Point) -> Point {
    (a.0 + b.0, a.1 + b.1)
}

pub fn step_between(from: Point, to: Point) -> Point {
    (to.0 - from.0, to.1 - from.1)
}

pub fn swap((x, y): Point) -> Point {
    (y, x)
}

pub fn point(square: Square) -> Point {
    (square.x as i32, square.y as i32)
}

/// A negative number becomes one that no board contains.
pub fn square((x, y): Point) -> Square {
    Square::new(x as u32, y as u32)
}
