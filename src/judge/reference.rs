//! A program whose outputs are the right ones, in place of those of our search.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::build;
use super::error::Error;
use super::executor::{Executor, RunRequest};
use super::limits::{KEPT_STDERR_BYTES, Limits, MAX_FILES_BYTES, Overrides, ProgramLimits};
use super::run::Ending;
use super::source::Sources;
use crate::inputs;
use crate::problem::output::have_same_words;
use crate::problem::{Authority, Files, Problem, Test};

/// A reference is wanted for its answers, and may be a slow and plain program.
const TIME: Duration = Duration::from_secs(20);
const MEMORY_BYTES: u64 = 2048 << 20;
const LIMITS: Overrides = Overrides {
    time: Some(TIME),
    memory_bytes: Some(MEMORY_BYTES),
};
/// It must answer so many small inputs in the same way twice, before it is trusted.
const TRIAL_TESTS: usize = 8;

pub struct Reference<'a> {
    executor: &'a dyn Executor,
    problem: &'a Problem,
    files: Option<Files>,
    /// By a hash of the input, so that a class and a repair cost no more runs.
    outputs: Mutex<HashMap<u64, String>>,
    hasher: RandomState,
}

impl<'a> Reference<'a> {
    pub fn build(
        executor: &'a mut dyn Executor,
        sources: &Sources,
        problem: &'a Problem,
        files: Option<Files>,
    ) -> Result<Self, Error> {
        let limits = ProgramLimits::new(problem, Some(sources.language), LIMITS);
        build::as_a_judge_would(executor, sources, problem, limits)?;
        let reference = Self {
            executor,
            problem,
            files,
            outputs: Mutex::default(),
            hasher: RandomState::new(),
        };
        let mut unanswered = Vec::new();
        for case in inputs::small(problem, &mut fastrand::Rng::with_seed(0), TRIAL_TESTS) {
            let input = Test::new(problem, vec![case]).input;
            let output = reference.output(&input)?;
            if !have_same_words(&output, &reference.run(&input)?) {
                return Err(failure("answers the same input in two ways", &input, ""));
            } else if output.trim().is_empty() {
                unanswered.push(input);
            }
        }
        if unanswered.len() == TRIAL_TESTS {
            return Err(failure("prints nothing", &unanswered[0], ""));
        }
        Ok(reference)
    }

    /// Gives a test the right output, unless it has that already.
    pub fn answer(&self, test: &mut Test) -> Result<(), Error> {
        if test.authority == Authority::OurSearch {
            test.defer_to(self.problem, self.output(&test.input)?);
        }
        Ok(())
    }

    pub fn output(&self, input: &str) -> Result<String, Error> {
        let key = self.hasher.hash_one(input);
        if let Some(output) = self.outputs().get(&key) {
            return Ok(output.clone());
        }
        let output = self.run(input)?;
        self.outputs().insert(key, output.clone());
        Ok(output)
    }

    fn outputs(&self) -> MutexGuard<'_, HashMap<u64, String>> {
        self.outputs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self, input: &str) -> Result<String, Error> {
        let exit = self.executor.run(&RunRequest {
            input,
            files: self.files.as_ref(),
            is_sanitized: false,
            variant: None,
            may_be_warm: false,
            is_small: false,
            limits: Limits {
                time: TIME,
                memory_bytes: MEMORY_BYTES,
                output_bytes: MAX_FILES_BYTES / 2,
                files_bytes: MAX_FILES_BYTES,
                stderr_bytes: KEPT_STDERR_BYTES,
            },
        })?;
        let what = match &exit.ending {
            Ending::Normal => return Ok(exit.stdout),
            Ending::OutOfTime => format!("takes over {} s", TIME.as_secs()),
            Ending::OutOfMemory { limit } => format!("takes over {} MiB of memory", limit >> 20),
            Ending::TooMuchOutput | Ending::FilesTooLarge { .. } => "writes too much".into(),
            Ending::Crash(how) => format!("crashes ({how})"),
            Ending::BadAccess(_) | Ending::MissingReturn { .. } => "crashes".into(),
        };
        Err(failure(&what, input, &exit.stderr))
    }
}

fn failure(what: &str, input: &str, stderr: &str) -> Error {
    Error::ReferenceFailed {
        what: what.into(),
        input: input.into(),
        stderr: stderr.into(),
    }
}
