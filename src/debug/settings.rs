//! What the user asks of a session, and what they hear while it runs.

use crate::inputs::Plan;
use crate::judge::limits::Overrides;
use crate::judge::{Reference, RunOptions, Warning};
use crate::problem::{Files, Problem, Test};

pub const DEFAULT_SEED: u64 = 0;
pub const DEFAULT_TESTS: usize = 400;

/// The programs of a class share these.
#[derive(Clone)]
pub struct Settings<'a> {
    pub problem: &'a Problem,
    pub plan: &'a Plan,
    /// The user's own input, which is then tested in place of the plan's.
    pub own_test: Option<&'a Test>,
    pub limits: Overrides,
    /// Those that the program reads and writes in place of the standard streams.
    pub files: Option<Files>,
    pub reference: Option<&'a Reference<'a>>,
    /// If there are any, the report has a score.
    pub scored_tests: Option<&'a [Test]>,
    pub hint: Hint,
}

/// How much of a mistake to give away. Each level adds to the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Hint {
    Cause,
    Line,
    Change,
}

/// News for whoever waits.
pub enum Event {
    Testing {
        is_sanitized: bool,
    },
    Shrinking,
    Explaining,
    Replaying,
    /// With the candidates that have been tried.
    Repairing {
        tried: usize,
    },
    /// One of them is held to every test.
    Proving,
    Warning(Warning),
}

impl<'a> Settings<'a> {
    /// As the problem's own judge would test a program.
    pub fn new(problem: &'a Problem, plan: &'a Plan) -> Self {
        Self {
            problem,
            plan,
            own_test: None,
            limits: Overrides::default(),
            files: problem.judge.files.clone(),
            reference: None,
            scored_tests: None,
            hint: Hint::Change,
        }
    }

    pub(super) fn run_options(&self) -> RunOptions {
        RunOptions {
            files: self.files.clone(),
            ..RunOptions::default()
        }
    }
}
