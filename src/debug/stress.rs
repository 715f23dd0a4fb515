//! The stress test: it runs a program on the plan's inputs until one fails, and then on that again.

use std::iter;
use std::ops::ControlFlow;
use std::time::Duration;

use super::evidence::Program;
use super::settings::{Event, Settings};
use crate::inputs::Tests;
use crate::judge::limits::{ProgramLimits, USUAL_MEMORY_BYTES};
use crate::judge::messages::warnings::Concern;
use crate::judge::run::{Ending, Run, Usage};
use crate::judge::{Error, Judge, Warning};
use crate::problem::Test;

/// These show what a fresh process takes to start, and any fault that only a fresh one has.
const FIRST_FRESH_TESTS: usize = 4;

pub struct Stress<'a> {
    pub settings: &'a Settings<'a>,
    pub judge: &'a Judge<'a>,
    pub observe: &'a dyn Fn(Event),
}

/// What the tests cost a program that passed them.
#[derive(Clone, Copy, Default)]
pub struct Pass {
    pub tests: usize,
    pub slowest: Duration,
    /// In bytes, or 0 if the judge cannot tell.
    pub peak_memory: u64,
}

impl Pass {
    fn add(&mut self, usage: Usage) {
        self.tests += 1;
        self.slowest = self.slowest.max(usage.time);
        self.peak_memory = self.peak_memory.max(usage.memory);
    }
}

pub enum StressResult {
    Passed(Pass),
    Failed(Box<Counterexample>),
}

pub struct Counterexample {
    pub run: Run,
    /// It passed the same test when that was run again.
    pub is_flaky: bool,
    /// Only the sanitized build fails, and the plain one has passed every test.
    pub is_sanitized: bool,
}

impl<'a> Stress<'a> {
    pub fn run(&self) -> Result<StressResult, Error> {
        let plain = self.plain();
        let pass = match self.run_all(&plain)? {
            StressResult::Passed(pass) => pass,
            failed => return Ok(failed),
        };
        if self.judge.build.has_sanitizers
            && self.can_start(&plain.sanitized())?
            && let failed @ StressResult::Failed(_) = self.run_all(&plain.sanitized())?
        {
            return Ok(failed);
        }
        self.warn_of_risks(pass)?;
        Ok(StressResult::Passed(pass))
    }

    /// The program as a judge runs it.
    pub fn plain(&self) -> Program<'a> {
        Program::new(self.judge, self.settings.run_options())
    }

    pub fn tests(&self) -> Tests<'a> {
        self.settings.plan.tests(self.settings.problem)
    }

    pub fn warn(&self, warning: Warning) {
        (self.observe)(Event::Warning(warning));
    }

    /// Of what may fail on a judge, though it passed here.
    fn warn_of_risks(&self, pass: Pass) -> Result<(), Error> {
        let mut warnings = self.judge.compiler_warnings.iter();
        if let Some(main) = warnings.find(|warning| warning.concern == Concern::Main) {
            self.warn(Warning::VoidMain(main.line.clone()));
        }
        if self.settings.own_test.is_none() && self.fails_with_crlf(&self.plain())? {
            self.warn(Warning::Crlf);
        }
        self.warn_of_memory(pass.peak_memory);
        if let Some(limit) = self
            .judge
            .limits
            .judges_time
            .filter(|&limit| pass.slowest > limit)
        {
            self.warn(Warning::OverJudgesTime {
                slowest: pass.slowest,
                limit,
            });
        }
        Ok(())
    }

    pub fn warn_of_memory_in(&self, failure: &Run) {
        if !failure.is_out_of_memory() {
            self.warn_of_memory(failure.exit.usage.memory);
        }
    }

    fn warn_of_memory(&self, bytes: u64) {
        if bytes > USUAL_MEMORY_BYTES && self.judge.limits.is_memory_a_guess {
            self.warn(Warning::MuchMemory {
                bytes,
                usual_bytes: USUAL_MEMORY_BYTES,
            });
        }
    }

    /// Whether it fails an input with Windows line ends, and passes the same one without.
    fn fails_with_crlf(&self, plain: &Program<'_>) -> Result<bool, Error> {
        for test in self.settings.plan.sampled(self.settings.problem) {
            let mut with_crlf = self.judge.answered(test.clone())?;
            with_crlf.input = test.input.replace('\n', "\r\n");
            if plain.run(&with_crlf)?.failed() && !plain.run(&test)?.failed() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Tries the sanitized build on a test that the plain one has passed.
    fn can_start(&self, sanitized: &Program<'_>) -> Result<bool, Error> {
        let own = self.settings.own_test.cloned();
        let Some(test) = own.or_else(|| self.tests().next()) else {
            return Ok(false);
        };
        let run = sanitized.run(&test)?;
        let has_started = run.has_ended_well() || run.failed();
        if let Ending::MissingReturn { line } = &run.exit.ending {
            self.warn(Warning::MissingReturn(line.clone()));
        } else if !has_started {
            let complaint = run.exit.stderr.lines().find(|line| !line.trim().is_empty());
            self.warn(Warning::SanitizersCannotStart(complaint.map(str::to_owned)));
        }
        Ok(has_started)
    }

    fn run_all(&self, program: &Program<'_>) -> Result<StressResult, Error> {
        match self.settings.own_test {
            Some(test) => self.run_tests(program, &mut iter::once(test.clone()), Pass::default()),
            None => self.run_plan(program),
        }
    }

    fn run_plan(&self, program: &Program<'_>) -> Result<StressResult, Error> {
        (self.observe)(Event::Testing {
            is_sanitized: program.options.is_sanitized,
        });
        let mut tests = self.tests();
        if !self.judge.has_warm_start() {
            return self.run_tests(program, &mut tests, Pass::default());
        }
        let first = &mut tests.by_ref().take(FIRST_FRESH_TESTS);
        let mut pass = match self.run_tests(program, first, Pass::default())? {
            StressResult::Passed(pass) => pass,
            failed => return Ok(failed),
        };
        let doubtful = self.while_clearly_right(program, &mut tests, &mut pass)?;
        self.run_tests(program, &mut doubtful.into_iter().chain(tests), pass)
    }

    /// Runs tests in a warm runtime, for as long as they pass with room to spare. It returns
    /// those that did not, in order, since only a fresh process may give a verdict on them.
    fn while_clearly_right(
        &self,
        program: &Program<'_>,
        tests: &mut (dyn Iterator<Item = Test> + Send),
        pass: &mut Pass,
    ) -> Result<Vec<Test>, Error> {
        let ProgramLimits {
            time, memory_bytes, ..
        } = self.judge.limits;
        let options = program.warm().options;
        // A fresh process also has to start, and so far none has taken longer than this.
        let max_time = (time / 2).saturating_sub(pass.slowest);
        let max_memory =
            (memory_bytes.min(USUAL_MEMORY_BYTES) / 2).saturating_sub(pass.peak_memory);
        let mut doubtful = Vec::new();
        self.judge.run_each(tests, &options, &mut |position, run| {
            let usage = run.exit.usage;
            if run.failed() || usage.time > max_time || usage.memory > max_memory {
                doubtful.push((position, run.test));
                return ControlFlow::Break(());
            }
            pass.add(usage);
            ControlFlow::Continue(())
        })?;
        doubtful.sort_by_key(|&(position, _)| position);
        Ok(doubtful.into_iter().map(|(_, test)| test).collect())
    }

    /// Stops at the first failure, which is run again once the other runs have ended.
    pub fn run_tests(
        &self,
        program: &Program<'_>,
        tests: &mut (dyn Iterator<Item = Test> + Send),
        mut pass: Pass,
    ) -> Result<StressResult, Error> {
        let is_sanitized = program.options.is_sanitized;
        let failed = |run, is_flaky| {
            StressResult::Failed(Box::new(Counterexample {
                run,
                is_flaky,
                is_sanitized,
            }))
        };
        loop {
            let mut failures = Vec::new();
            self.judge
                .run_each(tests, &program.options, &mut |position, run| {
                    if !run.failed() {
                        pass.add(run.exit.usage);
                        return ControlFlow::Continue(());
                    }
                    failures.push((position, run));
                    ControlFlow::Break(())
                })?;
            if failures.is_empty() {
                return Ok(StressResult::Passed(pass));
            }
            failures.sort_by_key(|&(position, _)| position);
            for (_, run) in failures {
                let again = program.run(&run.test)?;
                match (run.timed_out(), again.failed()) {
                    (true, false) => {
                        self.warn(Warning::Stalled);
                        pass.add(again.exit.usage);
                    }
                    (true, true) => return Ok(failed(again, false)),
                    (false, true) => return Ok(failed(run, false)),
                    (false, false) => return Ok(failed(run, true)),
                }
            }
        }
    }
}
