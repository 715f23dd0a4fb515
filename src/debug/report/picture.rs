//! What to draw of a failure: the first wrong case, with its routes.

use crate::judge::run::Run;
use crate::problem::{Case, Point, Problem};

pub struct Picture<'a> {
    pub case: &'a Case,
    /// The square whose answer is wrong.
    pub goal: Point,
    /// It is empty if there is none.
    pub right_route: Vec<Point>,
    /// The program's own, as far as it is worth drawing, if it printed a wrong one.
    pub wrong_route: Option<Vec<Point>>,
}

impl<'a> Picture<'a> {
    /// `None` if only a reference knows the answers, or if a side is longer than `max_side`.
    pub fn new(problem: &Problem, run: &'a Run, max_side: i32) -> Option<Self> {
        let (case, nth) = run.first_wrong();
        let can_draw = run.test.has_known_answers() && case.size.longer_side() <= max_side;
        can_draw.then(|| Self {
            case,
            goal: case.target(nth),
            right_route: case.expected_route(problem, nth),
            wrong_route: run.bad_step(problem).map(|step| step.shown(case)),
        })
    }
}
