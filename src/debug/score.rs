//! A program's score: how many of a fixed set of tests it passes, as a judge would count them.

use super::evidence::Program;
use crate::judge::Error;
use crate::problem::Test;

#[derive(Clone, Copy)]
pub struct Score {
    pub passed: usize,
    pub tests: usize,
    /// The position of the first test that it fails.
    pub first_failure: Option<usize>,
}

impl Score {
    pub fn zero(tests: &[Test]) -> Self {
        Self {
            passed: 0,
            tests: tests.len(),
            first_failure: None,
        }
    }

    pub fn is_full(self) -> bool {
        self.passed == self.tests
    }

    /// No sanitizer has a say in a score.
    pub(super) fn of(
        plain: &Program<'_>,
        tests: &[Test],
        is_known_to_be_slow: bool,
    ) -> Result<Self, Error> {
        let passes = |test: &Test| -> Result<bool, Error> {
            let mut run = plain.run(test)?;
            // The machine may have stalled.
            if run.timed_out() && !is_known_to_be_slow {
                run = plain.run(&run.test)?;
            }
            Ok(!run.failed())
        };
        let mut score = Self::zero(tests);
        for (position, test) in tests.iter().enumerate() {
            match passes(test) {
                Ok(true) => score.passed += 1,
                Err(error) if !error.is_its_own_fault() => return Err(error),
                Ok(false) | Err(_) => score.first_failure = score.first_failure.or(Some(position)),
            }
        }
        Ok(score)
    }
}
