//! A whole stress test: find a failure, see it again, shrink it and explain it.

use super::diagnosis::{self, Diagnosis};
use super::inputs;
use super::program::{Program, Run, Verdict};
use super::sample::Test;
use super::shrink::shrink;
use crate::run::error::Error;

/// A failure on more squares than this is likelier one of size than of logic.
const LARGE: i64 = 100;

pub enum Outcome {
    Passed { tests: usize },
    Failed(Box<(Run, Diagnosis)>),
}

pub struct Stress<'a> {
    pub plain: Program<'a>,
    pub sanitized: Option<Program<'a>>,
    pub seed: u64,
    pub count: usize,
}

impl Stress<'_> {
    pub fn run(mut self) -> Result<Outcome, Error> {
        self.check_sanitizer()?;
        let failed = |found| Ok(Outcome::Failed(Box::new(found)));
        let (tests, failure) = self.first_failure(&self.plain, "tests")?;
        if let Some((run, repeats)) = failure {
            return failed(if repeats {
                self.explain_plain(run)?
            } else {
                self.explain_fickle(run)?
            });
        }
        let Some(sanitized) = &self.sanitized else { return Ok(Outcome::Passed { tests }) };
        match self.first_failure(sanitized, "tests with sanitizers")? {
            (_, Some((run, _))) => failed(self.explain_sanitized(sanitized, run)?),
            _ => Ok(Outcome::Passed { tests }),
        }
    }

    fn tests(&self) -> impl Iterator<Item = Test> + Send {
        inputs::for_stress(self.plain.problem, self.seed, self.count)
    }

    /// A sanitized build that fails where the plain one does not, and reports nothing, cannot start.
    fn check_sanitizer(&mut self) -> Result<(), Error> {
        let Some((sanitized, test)) =
            self.sanitized.as_ref().zip(inputs::for_stress(self.plain.problem, 0, 1).next())
        else {
            return Ok(());
        };
        let has_ended_well = |run: &Run| run.exit.status.is_some_and(|status| status.success());
        if has_ended_well(&self.plain.judge(test.clone())?) {
            let run = sanitized.judge(test)?;
            if !has_ended_well(&run) && run.sanitizer_report.is_none() {
                let cause = run
                    .exit
                    .stderr
                    .lines()
                    .find(|line| !line.trim().is_empty())
                    .unwrap_or("it says nothing");
                self.plain.observer.warn(&format!(
                    "the sanitizers cannot start, so memory errors may go unseen: {cause}"
                ));
                self.sanitized = None;
            }
        }
        Ok(())
    }

    /// How many tests there were, and the first that fails, with whether it does so again when run alone.
    fn first_failure(
        &self,
        program: &Program<'_>,
        stage: &str,
    ) -> Result<(usize, Option<(Run, bool)>), Error> {
        program.observer.stage(stage, Some(self.count as u64));
        let mut count = 0;
        let mut tests = self.tests().inspect(|_| count += 1);
        let failing = |test: Test| program.judge(test).map(|run| run.failed().then_some(run));
        loop {
            let failures = program.in_parallel(&mut tests, failing, |_| true)?;
            if failures.is_empty() {
                drop(tests);
                return Ok((count, None));
            }
            for (_, run) in failures {
                let again = program.judge(run.test.clone())?;
                match (run.verdict, again.verdict) {
                    (Verdict::Timeout, Verdict::Passed) => {
                        program.observer.warn("one run timed out, but passed when it was tried again alone; the machine may be busy");
                    }
                    (_, Verdict::Passed) => return Ok((0, Some((run, false)))),
                    (Verdict::Timeout, _) => return Ok((0, Some((again, true)))),
                    _ => return Ok((0, Some((run, true)))),
                }
            }
        }
    }

    fn explain_plain(&self, failure: Run) -> Result<(Run, Diagnosis), Error> {
        if failure.verdict == Verdict::Timeout {
            self.plain.expect_hangs();
        }
        let stopped = self.sanitizer_stop(&failure)?;
        // Where the plain build overwrites memory and goes wrong by chance, a sanitizer shows the exact limit.
        if let Some((sanitized, stopped)) = self.sanitized.as_ref().zip(stopped.clone())
            && failure.test.samples.iter().any(|sample| sample.area() > LARGE)
            && !diagnosis::fails_small_cases(sanitized, self.seed)?
        {
            return self.explain_sanitized(sanitized, stopped);
        }
        self.plain.observer.stage("runs to shrink a failing input", None);
        let run = shrink(&self.plain, failure)?;
        let traced = self
            .sanitized
            .as_ref()
            .filter(|_| run.verdict == Verdict::Crash)
            .map(|sanitized| sanitized.judge(run.test.clone()));
        let mut diagnosis =
            diagnosis::diagnose(&self.plain, &run, traced.transpose()?.as_ref(), self.seed)?;
        match self.sanitizer_stop(&run)? {
            Some(stopped) => {
                diagnosis.add_sanitizer(&stopped);
                Ok((stopped, diagnosis))
            }
            None => Ok((run, diagnosis)),
        }
    }

    fn explain_sanitized(
        &self,
        sanitized: &Program<'_>,
        failure: Run,
    ) -> Result<(Run, Diagnosis), Error> {
        sanitized.observer.stage("runs to shrink a failing input", None);
        let run = shrink(sanitized, failure)?;
        let mut diagnosis = diagnosis::diagnose_memory_error(sanitized, &run, self.seed)?;
        if !self.plain.probe(run.test.clone())?.failed() {
            diagnosis.findings.push("Without sanitizers it answers this input rightly here, which a judge's machine may not.".to_owned());
        }
        diagnosis.add_sanitizer(&run);
        Ok((run, diagnosis))
    }

    /// Nothing can be learnt from more runs of a program that changes its mind.
    fn explain_fickle(&self, failure: Run) -> Result<(Run, Diagnosis), Error> {
        let mut diagnosis = Diagnosis::of_fickle_run();
        let stopped = self.sanitizer_stop(&failure)?;
        stopped.iter().for_each(|stopped| diagnosis.add_sanitizer(stopped));
        Ok((stopped.unwrap_or(failure), diagnosis))
    }

    /// The sanitized build's run on the same input, if that is stopped. A time-out would only be longer.
    fn sanitizer_stop(&self, run: &Run) -> Result<Option<Run>, Error> {
        let sanitized = self.sanitized.as_ref().filter(|_| run.verdict != Verdict::Timeout);
        Ok(sanitized
            .map(|sanitized| sanitized.judge(run.test.clone()))
            .transpose()?
            .filter(Run::failed))
    }
}
