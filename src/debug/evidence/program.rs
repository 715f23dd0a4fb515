//! A built program, with the options of its runs.

use std::ops::ControlFlow;

use crate::judge::run::Run;
use crate::judge::{Error, Judge, RunOptions};
use crate::problem::{Case, Problem, SolvedCase, Test};

#[derive(Clone)]
pub struct Program<'a> {
    pub judge: &'a Judge<'a>,
    pub problem: &'a Problem,
    pub options: RunOptions,
}

impl<'a> Program<'a> {
    pub fn new(judge: &'a Judge<'a>, options: RunOptions) -> Self {
        Self {
            judge,
            problem: judge.problem,
            options,
        }
    }

    pub fn with_short_limit_if(&self, has_hung: bool) -> Self {
        let has_short_limit = self.options.has_short_limit || has_hung;
        Self {
            options: RunOptions {
                has_short_limit,
                ..self.options.clone()
            },
            ..*self
        }
    }

    pub fn sanitized(&self) -> Self {
        Self {
            options: RunOptions {
                is_sanitized: true,
                ..self.options.clone()
            },
            ..*self
        }
    }

    pub fn warm(&self) -> Self {
        Self {
            options: RunOptions {
                may_be_warm: true,
                ..self.options.clone()
            },
            ..*self
        }
    }

    pub fn run(&self, test: &Test) -> Result<Run, Error> {
        self.judge.run(test.clone(), &self.options)
    }

    /// `None` if the case is not valid.
    pub fn run_case(&self, case: Case) -> Result<Option<Run>, Error> {
        Test::of(self.problem, case)
            .map(|test| self.judge.run(test, &self.options))
            .transpose()
    }

    /// One run for each case, in their order.
    pub fn run_all(&self, cases: Vec<SolvedCase>) -> Result<Vec<Run>, Error> {
        let mut runs = Vec::new();
        let mut tests = cases
            .into_iter()
            .map(|case| Test::alone(self.problem, case));
        self.judge
            .run_each(&mut tests, &self.options, &mut |position, run| {
                runs.push((position, run));
                ControlFlow::Continue(())
            })?;
        runs.sort_by_key(|&(position, _)| position);
        Ok(runs.into_iter().map(|(_, run)| run).collect())
    }
}
