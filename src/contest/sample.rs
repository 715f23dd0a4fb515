//! Valid cases with their answers, and whole inputs made of them.

use std::ops::Deref;

use super::case::{Case, Point, point};
use super::output::have_same_words;
use super::problem::{Cases, Problem};
use super::solver::Solver;
use crate::board::Route;

/// A case that obeys its problem's statement.
#[derive(Clone)]
pub struct Sample {
    pub case: Case,
    /// Its jumps, or every square's in reading order, with -1 for no route.
    pub answer: Vec<i32>,
}

impl Sample {
    /// `None` unless the case is valid, once what the problem fixes is filled in.
    pub fn new(problem: &Problem, case: Case) -> Option<Self> {
        Self::of_any_size(problem, problem.shaped(case)?)
    }

    /// `None` only if it lacks a route that the problem promises.
    pub fn of_any_size(problem: &Problem, case: Case) -> Option<Self> {
        let mut answer = Vec::new();
        Solver::shared(|solver| solver.answer(problem, &case, &mut answer)).ok()?;
        (problem.allows_no_route() || !answer.contains(&-1)).then_some(Self { case, answer })
    }

    /// The greatest number of the answer.
    pub fn jumps(&self) -> i32 {
        self.answer.iter().copied().max().unwrap_or(-1)
    }

    /// The square that the answer's `nth` number is about.
    pub fn goal(&self, nth: usize) -> Point {
        if self.answer.len() == 1 {
            self.ends[1]
        } else {
            (nth as i32 % self.size.0, nth as i32 / self.size.0)
        }
    }

    pub fn route(&self, nth: usize) -> Option<Route> {
        Solver::shared(|solver| solver.route(self, self.goal(nth)))
    }

    /// The same map with only its route open. That leaves no choice: a shortest route has no short cut.
    pub fn forced(&self) -> Option<Case> {
        let route = std::collections::HashSet::<Point>::from_iter(self.route(0)?.iter().map(point));
        Some(self.with_open(|at| route.contains(&at)))
    }
}

impl Deref for Sample {
    type Target = Case;

    fn deref(&self) -> &Case {
        &self.case
    }
}

/// One input, with at least one case, and its right output.
#[derive(Clone)]
pub struct Test {
    pub samples: Vec<Sample>,
    pub input: String,
    pub expected: String,
    /// Where each case's part of that starts.
    starts: Vec<usize>,
    /// The words of a part that come before its answer.
    pub(super) words_before_answer: usize,
}

impl Test {
    pub fn new(problem: &Problem, samples: Vec<Sample>) -> Self {
        assert!((1..=problem.max_generated_cases()).contains(&samples.len()));
        let count =
            matches!(problem.cases, Cases::Counted(_)).then(|| format!("{}\n", samples.len()));
        let input =
            count.into_iter().chain(samples.iter().map(|sample| problem.write(sample))).collect();
        let mut expected = Vec::new();
        let mut starts = Vec::new();
        for sample in &samples {
            starts.push(expected.len());
            problem.print(sample, &sample.answer, &mut expected);
        }
        let words_before_answer = problem.words_before_answer(&samples[0]);
        let expected = String::from_utf8_lossy(&expected).into_owned();
        Self { samples, input, expected, starts, words_before_answer }
    }

    /// The right output of each case.
    pub fn answers(&self) -> impl Iterator<Item = &str> {
        let ends = self.starts[1..].iter().copied().chain([self.expected.len()]);
        self.starts.iter().zip(ends).map(|(&start, end)| &self.expected[start..end])
    }

    pub fn of(problem: &Problem, case: Case) -> Option<Self> {
        Some(Self::new(problem, vec![Sample::new(problem, case)?]))
    }

    pub fn accepts(&self, output: &str) -> bool {
        have_same_words(output, &self.expected)
    }

    /// So many bytes of output are a wrong answer whatever follows, and end the run.
    pub fn max_output_bytes(&self) -> usize {
        (16 << 10).max(8 * self.expected.len())
    }
}
