//! The right answers, from the library's own searches.

use std::cell::RefCell;
use std::collections::HashSet;
use std::iter;

use super::case::{Case, KNIGHT, Point, add, point, square};
use super::{Extent, Problem, Ties};
use crate::board::{Board, Error, Field, Piece, Route};
use crate::search::{Searcher, endless_distance};

/// Keeps its searcher and its empty board from one case to the next.
pub struct Solver {
    piece: (Point, Option<Piece>),
    searcher: Searcher,
    empty: Option<Board>,
}

impl Default for Solver {
    fn default() -> Self {
        Self { piece: (KNIGHT, None), searcher: Searcher::new(), empty: None }
    }
}

impl Solver {
    /// Lends this thread's own. A new one would take longer to set up than a small case takes to solve.
    pub fn shared<T>(ask: impl FnOnce(&mut Self) -> T) -> T {
        thread_local!(static SOLVER: RefCell<Solver> = RefCell::default());
        SOLVER.with_borrow_mut(ask)
    }

    /// Appends the jumps to each goal, or to every square in reading order, with -1 for no route.
    pub fn answer(
        &mut self,
        problem: &Problem,
        case: &Case,
        answer: &mut Vec<i32>,
    ) -> Result<(), Error> {
        let number = |jumps: Option<u32>| jumps.map_or(-1, |jumps| jumps as i32);
        if problem.extent == Extent::Quarter {
            answer.push(from_the_corner(case.ends[0]));
            return Ok(());
        }
        let ((searcher, board), [from, to]) = (self.set_up(case)?, case.ends.map(square));
        if problem.is_table {
            let field = searcher.field(board, from, None)?;
            answer.reserve(case.area() as usize);
            (0..field.rows()).for_each(|y| answer.extend(field.row(y).map(number)));
        } else if case.more_goals.is_empty() {
            answer.push(number(searcher.distance(board, from, to)?));
        } else {
            let field = searcher.field(board, from, None)?;
            answer.extend(case.goals().map(|goal| number(field.get(square(goal)))));
        }
        Ok(())
    }

    /// `None` also if the case is too large for a board.
    pub fn route(&mut self, case: &Case, goal: Point) -> Option<Route> {
        let (searcher, board) = self.set_up(case).ok()?;
        searcher.route(board, square(case.ends[0]), square(goal)).ok()?
    }

    /// The route that the problem's output has, or any shortest one if it has none. Empty if there is no route.
    pub fn due_route(&mut self, problem: &Problem, case: &Case, goal: Point) -> Vec<Point> {
        let Some(format) = problem.route.as_ref().filter(|format| format.ties == Ties::First)
        else {
            return self.route(case, goal).into_iter().flatten().map(point).collect();
        };
        let Ok(field) = self.field_to_goal(case) else { return Vec::new() };
        let jumps_left = |at: Point| field.get(square(at));
        let next = |&from: &Point| {
            let nearer = Some(jumps_left(from)?.checked_sub(1)?);
            format.jumps.iter().map(|&jump| add(from, jump)).find(|&to| jumps_left(to) == nearer)
        };
        iter::successors(Some(case.ends[0]).filter(|&at| jumps_left(at).is_some()), next).collect()
    }

    /// The squares of shortest routes that one of them leaves out. There are none just if it is the only one.
    pub fn squares_of_ties(&mut self, case: &Case) -> Vec<Point> {
        let route = self.route(case, case.ends[1]);
        let route = HashSet::<Point>::from_iter(route.into_iter().flatten().map(point));
        let [from, to] = case.ends.map(square);
        let all =
            self.set_up(case).and_then(|(searcher, board)| searcher.route_squares(board, from, to));
        all.unwrap_or_default().into_iter().map(point).filter(|at| !route.contains(at)).collect()
    }

    /// The jumps from every square to the goal.
    pub fn field_to_goal(&mut self, case: &Case) -> Result<Field, Error> {
        let (searcher, board) = self.set_up(case)?;
        searcher.field_to(board, square(case.ends[1]), None)
    }

    /// The jumps from the start to every square.
    pub fn field(&mut self, case: &Case) -> Result<Field, Error> {
        let (searcher, board) = self.set_up(case)?;
        searcher.field(board, square(case.ends[0]), None)
    }

    /// The squares to which one end could move and have a route, nearest first.
    pub fn places_for(&mut self, case: &Case, end: usize) -> Vec<Point> {
        let other = square(case.ends[1 - end]);
        let reached = self.set_up(case).and_then(|(searcher, board)| {
            // A leaper's way there is its way back.
            if end == 1 || case.piece.is_none() {
                return searcher.within(board, other, u32::MAX);
            }
            let mut reached = Vec::from_iter(searcher.field_to(board, other, None)?.iter());
            reached.sort_by_key(|&(_, jumps)| jumps);
            Ok(reached)
        });
        reached.unwrap_or_default().into_iter().map(|(at, _)| point(at)).collect()
    }

    fn set_up<'a>(&'a mut self, case: &'a Case) -> Result<(&'a mut Searcher, &'a Board), Error> {
        /// Far more than any problem's board, and far less than a quarter plane's case.
        const MAX_SQUARES: i64 = 1 << 24;
        if (self.piece.0, &self.piece.1) != (case.leap, &case.piece) {
            let leaper = || Piece::leaper(case.leap.0 as u32, case.leap.1 as u32);
            self.searcher = Searcher::for_piece(case.piece.clone().map_or_else(leaper, Ok)?);
            self.piece = (case.leap, case.piece.clone());
        }
        let (columns, rows) = (case.size.0 as u32, case.size.1 as u32);
        let board = match (&case.board, self.empty.take()) {
            _ if case.area() > MAX_SQUARES => return Err(Error::TooManySquares),
            (Some(board), _) => &**board,
            (None, Some(empty)) if (empty.columns(), empty.rows()) == (columns, rows) => {
                &*self.empty.insert(empty)
            }
            (None, _) => &*self.empty.insert(Board::new(columns, rows)?),
        };
        Ok((&mut self.searcher, board))
    }
}

/// The edges matter only to the corner's diagonal neighbour, whose two short routes both leave the board.
fn from_the_corner((x, y): Point) -> i32 {
    if (x, y) == (1, 1) { 4 } else { endless_distance((0, 0), (x.into(), y.into())) as i32 }
}
