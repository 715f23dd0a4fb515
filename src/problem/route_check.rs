//! Holds a route that a program printed against its case, and finds its first bad step.

use super::case::{Case, Point, add, square, step_between};
use super::sample::Sample;
use super::solver::Solver;
use super::{Problem, Ties};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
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
    pub flaw: Flaw,
    /// All of its squares, as they were printed.
    pub route: Vec<Point>,
    /// The first that is wrong, as the jumps that lead to it.
    pub jumps: usize,
}

impl BadStep {
    /// The squares to draw: those up to the bad step, or all if that alone would not show the flaw.
    pub fn shown(&self, case: &Case) -> Vec<Point> {
        let is_whole =
            matches!(self.flaw, Flaw::WrongStart | Flaw::Reversed | Flaw::TooLong | Flaw::WrongTie);
        let squares = if is_whole { &self.route } else { &self.route[..=self.jumps] };
        squares.iter().copied().take_while(|&at| case.contains(at)).collect()
    }
}

/// Whether it is one of the case's shortest routes. It takes no search.
pub fn is_shortest(problem: &Problem, sample: &Sample, route: &[Point]) -> bool {
    route.len() as i32 == sample.jumps() + 1 && first_illegal(problem, sample, route).is_none()
}

/// `None` if the route is right, or empty.
pub fn first_bad_step(problem: &Problem, sample: &Sample, route: Vec<Point>) -> Option<BadStep> {
    let due = sample.due_route(problem, 0);
    let is_right = |route: &[Point]| match problem.has_ties(Ties::First) {
        true => route == due,
        false => is_shortest(problem, sample, route),
    };
    if route.is_empty() || is_right(&route) {
        return None;
    }
    let (flaw, jumps) = match first_illegal(problem, sample, &route) {
        // A legal route that looks reversed may only have broken its ties the other way.
        Some(_) if reversals(problem, &route).iter().any(|reversed| is_right(reversed)) => {
            (Flaw::Reversed, 0)
        }
        Some(found) => found,
        None if route.len() > due.len() => (Flaw::TooLong, first_needless(sample, &route)?),
        None => (Flaw::WrongTie, route.iter().zip(&due).position(|(own, due)| own != due)?),
    };
    Some(BadStep { flaw, route, jumps })
}

fn first_illegal(problem: &Problem, sample: &Sample, route: &[Point]) -> Option<(Flaw, usize)> {
    if route.first() != Some(&sample.ends[0]) {
        return Some((Flaw::WrongStart, 0));
    }
    let jumps = problem.jumps_of(sample);
    for (two, nth) in route.windows(2).zip(1..) {
        let (from, to) = (two[0], two[1]);
        let jump = step_between(from, to);
        let flaw = if !jumps.contains(&jump) {
            Flaw::NoSuchJump
        } else if !sample.contains(to) {
            Flaw::OffBoard
        } else if !sample.is_open(to) {
            Flaw::OntoObstacle
        } else if !problem.legs_of(jump).iter().all(|&leg| sample.is_open(add(from, leg))) {
            Flaw::Blocked
        } else {
            continue;
        };
        return Some((flaw, nth));
    }
    (route.last() != Some(&sample.ends[1])).then_some((Flaw::WrongEnd, route.len() - 1))
}

/// The first square of a legal route that is no nearer to the goal than the one before it.
fn first_needless(sample: &Sample, route: &[Point]) -> Option<usize> {
    let field = Solver::shared(|solver| solver.field_to_goal(sample)).ok()?;
    let jumps_left = |at: Point| field.get(square(at));
    route.windows(2).position(|two| jumps_left(two[1]) >= jumps_left(two[0])).map(|nth| nth + 1)
}

/// What a route was meant to be, if it was printed from the goal. Each move may have been turned round too.
fn reversals(problem: &Problem, route: &[Point]) -> Vec<Vec<Point>> {
    if !problem.route.as_ref().is_some_and(|format| format.has_moves()) {
        return vec![route.iter().rev().copied().collect()];
    }
    let walked = |sign: i32| {
        let mut squares = vec![route[0]];
        for two in route.windows(2).rev() {
            let (dx, dy) = step_between(two[0], two[1]);
            squares.push(add(squares[squares.len() - 1], (sign * dx, sign * dy)));
        }
        squares
    };
    vec![walked(1), walked(-1)]
}
