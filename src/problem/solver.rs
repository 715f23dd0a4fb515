//! The right answers, from the library's own searches.

use std::cell::RefCell;
use std::collections::HashSet;
use std::iter;

use super::case::{Case, Mover};
use super::description::{Problem, Question};
use super::ends::{End, Ends, Placement};
use super::format::list::Ties;
use super::geometry::{Point, Size};
use crate::board::{Board, Error, Field};
use crate::search::{Searcher, endless_distance};

/// Keeps its searcher and its empty board from one case to the next.
pub struct Solver {
    mover: Mover,
    searcher: Searcher,
    empty: Option<Board>,
}

impl Default for Solver {
    fn default() -> Self {
        Self {
            mover: Mover::KNIGHT,
            searcher: Searcher::new(),
            empty: None,
        }
    }
}

impl Solver {
    /// Lends this thread's own. A new one takes longer to set up than a small case to solve.
    pub fn shared<T>(ask: impl FnOnce(&mut Self) -> T) -> T {
        thread_local!(static SOLVER: RefCell<Solver> = RefCell::default());
        SOLVER.with_borrow_mut(ask)
    }

    /// Appends the jumps to each goal, or to every square in reading order.
    pub fn answer(
        &mut self,
        problem: &Problem,
        case: &Case,
        answer: &mut Vec<Option<u32>>,
    ) -> Result<(), Error> {
        match (&problem.question, &case.goals[..]) {
            _ if !problem.has_far_edges() => answer.push(Some(to_the_corner(case.start))),
            (Question::Table(_), _) => {
                let field = self.field(case)?;
                answer.reserve(case.size.area() as usize);
                (0..field.rows()).for_each(|y| answer.extend(field.row(y)));
            }
            (_, []) => {}
            (_, [goal]) => {
                let (searcher, board) = self.set_up(case)?;
                answer.push(searcher.distance(board, case.start.square(), goal.square())?);
            }
            (_, goals) => {
                let field = self.field(case)?;
                answer.extend(goals.iter().map(|goal| field.get(goal.square())));
            }
        }
        Ok(())
    }

    /// A shortest route. It is empty if there is none, or if the case is too large for a board.
    pub fn route(&mut self, case: &Case, goal: Point) -> Vec<Point> {
        let route = self.set_up(case).and_then(|(searcher, board)| {
            searcher.route(board, case.start.square(), goal.square())
        });
        route
            .into_iter()
            .flatten()
            .flatten()
            .map(Point::from)
            .collect()
    }

    /// The same, but the one that the problem asks for if it breaks ties.
    pub fn expected_route(&mut self, problem: &Problem, case: &Case, goal: Point) -> Vec<Point> {
        let Some(format) = problem.route().filter(|format| format.ties == Ties::First) else {
            return self.route(case, goal);
        };
        let Ok(field) = self.field_to(case, goal) else {
            return Vec::new();
        };
        let jumps_left = |at: Point| field.get(at.square());
        let next = |&from: &Point| {
            let nearer = Some(jumps_left(from)?.checked_sub(1)?);
            format
                .jumps
                .iter()
                .map(|&jump| from + jump)
                .find(|&to| jumps_left(to) == nearer)
        };
        iter::successors(
            Some(case.start).filter(|&at| jumps_left(at).is_some()),
            next,
        )
        .collect()
    }

    /// The squares of shortest routes that one of them leaves out. There are none if it is alone.
    pub fn squares_of_ties(&mut self, case: &Case) -> Vec<Point> {
        let Some(goal) = case.goal() else {
            return Vec::new();
        };
        let route: HashSet<Point> = self.route(case, goal).into_iter().collect();
        let all = self.set_up(case).and_then(|(searcher, board)| {
            searcher.route_squares(board, case.start.square(), goal.square())
        });
        all.into_iter()
            .flatten()
            .map(Point::from)
            .filter(|at| !route.contains(at))
            .collect()
    }

    /// The jumps from the start to every square.
    pub fn field(&mut self, case: &Case) -> Result<Field, Error> {
        let (searcher, board) = self.set_up(case)?;
        searcher.field(board, case.start.square(), None)
    }

    /// The jumps from every square to this one.
    pub fn field_to(&mut self, case: &Case, goal: Point) -> Result<Field, Error> {
        let (searcher, board) = self.set_up(case)?;
        searcher.field_to(board, goal.square(), None)
    }

    /// The squares to which one end could move and have a route, nearest first.
    pub fn places_for(&mut self, case: &Case, end: End) -> Vec<Point> {
        let other = case.end(end.other()).unwrap_or(case.start).square();
        let reached = self.set_up(case).and_then(|(searcher, board)| {
            // A leaper's way there is its way back.
            if end == End::Goal || case.mover.leap().is_some() {
                return searcher.within(board, other, u32::MAX);
            }
            let mut reached = Vec::from_iter(searcher.field_to(board, other, None)?.iter());
            reached.sort_by_key(|&(_, jumps)| jumps);
            Ok(reached)
        });
        reached
            .into_iter()
            .flatten()
            .map(|(at, _)| at.into())
            .collect()
    }

    fn set_up<'a>(&'a mut self, case: &'a Case) -> Result<(&'a mut Searcher, &'a Board), Error> {
        /// Far more than any problem's board, and far less than a quarter plane's case.
        const MAX_SQUARES: i64 = 1 << 24;
        if case.size.area() > MAX_SQUARES {
            return Err(Error::TooManySquares);
        }
        if self.mover != case.mover {
            self.searcher = Searcher::for_piece(case.mover.piece()?);
            self.mover = case.mover.clone();
        }
        let size_of = |board: &Board| Size::new(board.columns() as i32, board.rows() as i32);
        let board = match (&case.board, self.empty.take()) {
            (Some(board), _) => &**board,
            (None, Some(empty)) if size_of(&empty) == case.size => self.empty.insert(empty),
            (None, _) => self.empty.insert(case.to_board()?),
        };
        Ok((&mut self.searcher, board))
    }
}

/// The edges matter only to the corner's diagonal neighbour, whose short routes leave the board.
fn to_the_corner(from: Point) -> u32 {
    match from {
        Point { x: 1, y: 1 } => 4,
        Point { x, y } => endless_distance((0, 0), (x.into(), y.into())) as u32,
    }
}

impl Problem {
    /// If both ends are fixed, the sizes that could have a route, by their area and then their
    /// rows.
    pub fn sizes_with_a_route(&self) -> Option<&[Size]> {
        let Ends {
            start: Placement::Fixed(start),
            goal: Placement::Fixed(goal),
        } = self.ends
        else {
            return None;
        };
        let sizes = self.sizes_with_a_route.get_or_init(|| {
            // A route on any board is one on the largest too, from the same corner.
            let case = Case::open(self.largest(), Point::ORIGIN, Point::ORIGIN);
            let case = self.with_its_rules(case);
            let Ok(field) = Solver::shared(|solver| solver.field(&case)) else {
                return Vec::new();
            };
            let has_route = |size: Size| {
                let step = self.corner(goal, size) - self.corner(start, size);
                field.get((case.start + step).square()) > Some(0)
            };
            let mut sizes: Vec<Size> = (case.size.points())
                .map(|last| Size::new(last.x + 1, last.y + 1))
                .filter(|&size| self.fitted(size) == size && self.has_shape_of(size))
                .filter(|&size| has_route(size))
                .collect();
            sizes.sort_by_key(|size| size.area());
            sizes
        });
        Some(sizes)
    }
}
