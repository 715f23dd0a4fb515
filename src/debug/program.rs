//! A student's program as the reasoning holds it: a judge, a problem and the terms of its runs.

use std::ops::ControlFlow;

use crate::judge::run::Run;
use crate::judge::{Error, Judge, Terms};
use crate::problem::Problem;
use crate::problem::case::Case;
use crate::problem::sample::{Sample, Test};

#[derive(Clone)]
pub struct Program<'a> {
    pub judge: &'a Judge<'a>,
    pub problem: &'a Problem,
    pub terms: Terms,
}

impl Program<'_> {
    pub fn hurried_if(&self, has_hung: bool) -> Self {
        let is_hurried = self.terms.is_hurried || has_hung;
        Self { terms: Terms { is_hurried, ..self.terms.clone() }, ..*self }
    }

    pub fn sanitized(&self) -> Self {
        Self { terms: Terms { is_sanitized: true, ..self.terms.clone() }, ..*self }
    }

    pub fn run(&self, test: &Test) -> Result<Run, Error> {
        self.judge.run(test.clone(), &self.terms)
    }

    /// `None` if the case is not valid.
    pub fn run_case(&self, case: Case) -> Result<Option<Run>, Error> {
        Test::of(self.problem, case).map(|test| self.judge.run(test, &self.terms)).transpose()
    }

    /// One run for each sample, in their order.
    pub fn run_all(&self, samples: Vec<Sample>) -> Result<Vec<Run>, Error> {
        let mut runs = Vec::new();
        let mut tests = samples.into_iter().map(|sample| Test::alone(self.problem, sample));
        self.judge.run_each(&mut tests, &self.terms, &mut |position, run| {
            runs.push((position, run));
            ControlFlow::Continue(())
        })?;
        runs.sort_by_key(|&(position, _)| position);
        Ok(runs.into_iter().map(|(_, run)| run).collect())
    }
}
