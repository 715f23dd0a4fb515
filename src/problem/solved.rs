//! A valid case with its answer.

use std::collections::HashSet;
use std::ops::Deref;

use super::case::Case;
use super::description::Problem;
use super::format::list::Ties;
use super::geometry::Point;
use super::solver::Solver;

#[derive(Clone)]
pub struct SolvedCase {
    pub case: Case,
    /// The jumps to each goal, or to every square in reading order. `None` is no route.
    pub answer: Vec<Option<u32>>,
}

/// Whether a case has several shortest routes, where the statement promises one.
pub(super) fn has_forbidden_tie(problem: &Problem, case: &Case) -> bool {
    problem.has_ties(Ties::None)
        && !Solver::shared(|solver| solver.squares_of_ties(case)).is_empty()
}

impl SolvedCase {
    /// `None` unless the case is valid, once what the problem fixes is filled in.
    pub fn new(problem: &Problem, case: Case) -> Option<Self> {
        let case = problem
            .shaped(case)
            .filter(|case| !has_forbidden_tie(problem, case))?;
        Self::of_any_size(problem, case)
    }

    /// `None` only if it lacks a route that the problem promises.
    pub fn of_any_size(problem: &Problem, case: Case) -> Option<Self> {
        let mut answer = Vec::new();
        Solver::shared(|solver| solver.answer(problem, &case, &mut answer)).ok()?;
        (!problem.breaks_promise(&case, &answer)).then_some(Self { case, answer })
    }

    /// The greatest number of the answer. `None` if there is no route at all.
    pub fn jumps(&self) -> Option<u32> {
        self.answer.iter().flatten().copied().max()
    }

    /// Whether a route of at least one jump is part of the answer.
    pub fn has_a_jump(&self) -> bool {
        self.jumps() > Some(0)
    }

    /// The square that the answer's `nth` number is about.
    pub fn target(&self, nth: usize) -> Point {
        self.goals
            .get(nth)
            .copied()
            .unwrap_or_else(|| self.size.point_at(nth))
    }

    /// A shortest route for the answer's `nth` number. It is empty if there is none.
    pub fn route(&self, nth: usize) -> Vec<Point> {
        Solver::shared(|solver| solver.route(self, self.target(nth)))
    }

    /// The same, but the one that the problem asks for if it breaks ties.
    pub fn expected_route(&self, problem: &Problem, nth: usize) -> Vec<Point> {
        Solver::shared(|solver| solver.expected_route(problem, self, self.target(nth)))
    }

    /// The same map with only its route open. That leaves no choice, since it has no short cut.
    pub fn forced(&self) -> Option<Case> {
        let route: HashSet<Point> = self.route(0).into_iter().collect();
        (!route.is_empty()).then(|| self.with_open(|at| route.contains(&at)))
    }
}

impl Deref for SolvedCase {
    type Target = Case;

    fn deref(&self) -> &Case {
        &self.case
    }
}
