//! A map with one cow, one bale and a route between them.

use std::fmt;

use crate::{Board, Puzzle, Route, Searcher, Square};

use super::MAX_SIDE;

/// A column and a row from 0 at the top left. Faulty programs take it off the map.
pub type Point = (i32, i32);

#[derive(Clone)]
pub struct Case {
    puzzle: Puzzle,
    route: Route,
}

impl Case {
    /// `None` unless the result obeys the statement. The ends are open whatever `is_open` says.
    pub fn new(
        size: Point,
        ends: [Point; 2],
        mut is_open: impl FnMut(Point) -> bool,
    ) -> Option<Self> {
        if size.0.max(size.1) > MAX_SIDE || ends[0] == ends[1] {
            return None;
        }
        let mut board = Board::new(size.0 as u32, size.1 as u32).ok()?;
        for at in points(size).filter(|at| !ends.contains(at) && !is_open(*at)) {
            board.set_obstacle(square(at), true).ok()?;
        }
        Self::of(Puzzle::new(board, square(ends[0]), square(ends[1])).ok()?)
    }

    /// `None` if there is no route.
    pub fn of(puzzle: Puzzle) -> Option<Self> {
        let route =
            Searcher::new().route(puzzle.board(), puzzle.starts(), puzzle.goals()).ok()??;
        Some(Self { puzzle, route })
    }

    pub fn board(&self) -> &Board {
        self.puzzle.board()
    }

    pub fn route(&self) -> &Route {
        &self.route
    }

    pub fn jumps(&self) -> u32 {
        self.route.jumps()
    }

    pub fn size(&self) -> Point {
        (self.board().columns() as i32, self.board().rows() as i32)
    }

    pub fn area(&self) -> i32 {
        self.size().0 * self.size().1
    }

    /// The cow and the hay.
    pub fn ends(&self) -> [Point; 2] {
        [self.puzzle.starts()[0], self.puzzle.goals()[0]].map(point)
    }

    pub fn contains(&self, at: Point) -> bool {
        self.board().contains(square(at))
    }

    pub fn is_open(&self, at: Point) -> bool {
        self.board().is_open(square(at))
    }

    pub fn obstacle_count(&self) -> usize {
        points(self.size()).filter(|&at| !self.is_open(at)).count()
    }

    /// The same map with other obstacles.
    pub fn with_open(&self, is_open: impl FnMut(Point) -> bool) -> Option<Self> {
        Self::new(self.size(), self.ends(), is_open)
    }

    /// The same map with columns and rows of obstacles added before it and after it.
    pub fn walled(&self, before: Point, after: Point) -> Option<Self> {
        let size = add(self.size(), add(before, after));
        Self::new(size, self.ends().map(|end| add(end, before)), |(x, y)| {
            self.is_open((x - before.0, y - before.1))
        })
    }

    /// The same map with only its route open. That leaves no choice: a shortest route has no short cut.
    pub fn forced(&self) -> Option<Self> {
        self.with_open(|at| self.route.squares().contains(&square(at)))
    }

    /// The mirror image in the main diagonal.
    pub fn transposed(&self) -> Option<Self> {
        let swap = |(x, y): Point| (y, x);
        Self::new(swap(self.size()), self.ends().map(swap), |at| self.is_open(swap(at)))
    }
}

/// Writes the contest format.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.puzzle.fmt(f)
    }
}

/// In reading order.
pub fn points((columns, rows): Point) -> impl Iterator<Item = Point> {
    (0..rows).flat_map(move |y| (0..columns).map(move |x| (x, y)))
}

pub fn add(a: Point, b: Point) -> Point {
    (a.0 + b.0, a.1 + b.1)
}

pub fn point(square: Square) -> Point {
    (square.x as i32, square.y as i32)
}

/// A negative number becomes one that no board contains.
pub fn square((x, y): Point) -> Square {
    Square::new(x as u32, y as u32)
}
