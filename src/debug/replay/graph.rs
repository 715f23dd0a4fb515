//! The moves that a search may make in one case, from the start or back from the goal.

use crate::board::Step;
use crate::problem::{Case, End, Point, Problem};

pub struct Graph<'a> {
    problem: &'a Problem,
    pub case: &'a Case,
    /// The end at which the search begins, and its square.
    pub end: End,
    pub origin: Point,
    jumps: Vec<Step>,
}

impl<'a> Graph<'a> {
    /// `None` if the case has no single such end.
    pub fn new(problem: &'a Problem, case: &'a Case, end: End) -> Option<Self> {
        let is_single = end == End::Start || case.goals.len() == 1;
        Some(Self {
            problem,
            case,
            end,
            origin: case.end(end).filter(|_| is_single)?,
            jumps: problem.jumps_of(case),
        })
    }

    /// The squares at which the search may stop, once it has them all. A table has none.
    pub fn targets(&self) -> &[Point] {
        match self.end {
            End::Start => &self.case.goals,
            End::Goal => std::slice::from_ref(&self.case.start),
        }
    }

    /// The squares from which the search could come to this one, be they open or not.
    pub fn sources_of(&self, at: Point) -> impl Iterator<Item = Point> {
        self.jumps.iter().filter_map(move |&jump| {
            let (source, from) = match self.end {
                End::Start => (at + (-jump.0, -jump.1), at + (-jump.0, -jump.1)),
                End::Goal => (at + jump, at),
            };
            let legs = self.problem.legs_of(jump);
            let is_free = legs.iter().all(|&leg| self.case.is_open(from + leg));
            is_free.then_some(source)
        })
    }

    pub fn leads(&self, from: Point, to: Point) -> bool {
        self.sources_of(to).any(|source| source == from)
    }
}
