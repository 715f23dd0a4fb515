//! Holds a route that a program printed against its case, and finds its first bad step.

use super::case::Case;
use super::description::Problem;
use super::format::list::{RouteFormat, Ties};
use super::geometry::Point;
use super::solved::SolvedCase;
use super::solver::Solver;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteFlaw {
    WrongStart,
    NoSuchJump,
    OffBoard,
    OntoObstacle,
    /// An obstacle is on a square that this piece's jump needs open.
    Blocked,
    WrongEnd,
    Reversed,
    TooLong,
    /// It is a shortest route, but not the one that the statement asks for.
    WrongTie,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadStep {
    pub flaw: RouteFlaw,
    /// All of its squares, as they were printed.
    pub route: Vec<Point>,
    /// The first that is wrong, as the jumps that lead to it.
    pub jumps: usize,
}

impl BadStep {
    /// The squares to draw: those up to the bad step, or all if that alone would not show the flaw.
    pub fn shown(&self, case: &Case) -> Vec<Point> {
        let is_whole = matches!(
            self.flaw,
            RouteFlaw::WrongStart | RouteFlaw::Reversed | RouteFlaw::TooLong | RouteFlaw::WrongTie
        );
        let squares = if is_whole {
            &self.route
        } else {
            &self.route[..=self.jumps]
        };
        squares
            .iter()
            .copied()
            .take_while(|&at| case.size.contains(at))
            .collect()
    }
}

/// Whether it is one of the case's shortest routes. It takes no search.
pub fn is_shortest(problem: &Problem, case: &SolvedCase, route: &[Point]) -> bool {
    case.jumps()
        .is_some_and(|jumps| route.len() == jumps as usize + 1)
        && first_illegal(problem, case, route).is_none()
}

/// `None` if the route is right, or empty.
pub fn first_bad_step(problem: &Problem, case: &SolvedCase, route: Vec<Point>) -> Option<BadStep> {
    let expected = case.expected_route(problem, 0);
    let is_right = |route: &[Point]| match problem.has_ties(Ties::First) {
        true => route == expected,
        false => is_shortest(problem, case, route),
    };
    if route.is_empty() || is_right(&route) {
        return None;
    }
    let (flaw, jumps) = match first_illegal(problem, case, &route) {
        // A legal route that looks reversed may only have broken its ties the other way.
        Some(_)
            if reversals(problem, &route)
                .iter()
                .any(|reversed| is_right(reversed)) =>
        {
            (RouteFlaw::Reversed, 0)
        }
        Some(found) => found,
        None if route.len() > expected.len() => (RouteFlaw::TooLong, first_needless(case, &route)?),
        None => (
            RouteFlaw::WrongTie,
            route
                .iter()
                .zip(&expected)
                .position(|(own, expected)| own != expected)?,
        ),
    };
    Some(BadStep { flaw, route, jumps })
}

fn first_illegal(
    problem: &Problem,
    case: &SolvedCase,
    route: &[Point],
) -> Option<(RouteFlaw, usize)> {
    if route.first() != Some(&case.start) {
        return Some((RouteFlaw::WrongStart, 0));
    }
    let jumps = problem.jumps_of(case);
    for (two, nth) in route.windows(2).zip(1..) {
        let (from, to) = (two[0], two[1]);
        let jump = to - from;
        let flaw = if !jumps.contains(&jump) {
            RouteFlaw::NoSuchJump
        } else if !case.size.contains(to) {
            RouteFlaw::OffBoard
        } else if !case.is_open(to) {
            RouteFlaw::OntoObstacle
        } else if !problem
            .legs_of(jump)
            .iter()
            .all(|&leg| case.is_open(from + leg))
        {
            RouteFlaw::Blocked
        } else {
            continue;
        };
        return Some((flaw, nth));
    }
    (route.last() != case.goals.first()).then_some((RouteFlaw::WrongEnd, route.len() - 1))
}

/// The first square of a legal route that is no nearer to the goal than the one before it.
fn first_needless(case: &SolvedCase, route: &[Point]) -> Option<usize> {
    let goal = case.goal()?;
    let field = Solver::shared(|solver| solver.field_to(case, goal)).ok()?;
    let jumps_left = |at: Point| field.get(at.square());
    route
        .windows(2)
        .position(|two| jumps_left(two[1]) >= jumps_left(two[0]))
        .map(|nth| nth + 1)
}

/// What a route was meant to be, if it was printed from the goal. Each move may have been turned
/// round too.
fn reversals(problem: &Problem, route: &[Point]) -> Vec<Vec<Point>> {
    if !problem.route().is_some_and(RouteFormat::has_moves) {
        return vec![route.iter().rev().copied().collect()];
    }
    let walked = |sign: i32| {
        let mut squares = vec![route[0]];
        for two in route.windows(2).rev() {
            let (dx, dy) = two[1] - two[0];
            squares.push(squares[squares.len() - 1] + (sign * dx, sign * dy));
        }
        squares
    };
    vec![walked(1), walked(-1)]
}
