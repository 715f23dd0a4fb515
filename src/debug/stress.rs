//! A whole stress test: find a failure, see it again, shrink it and explain it.

use std::ops::ControlFlow;
use std::time::Duration;

use super::diagnosis::{self, Finding};
use super::other_problem;
use super::program::Program;
use super::shrink::{Reply, shrink};
use crate::inputs::Plan;
use crate::inputs::fault::Fault;
use crate::judge::limits::{Allowance, USUAL_MEMORY_BYTES};
use crate::judge::messages::warnings::Concern;
use crate::judge::run::{Ending, Run, Usage, Verdict};
use crate::judge::warning::Warning;
use crate::judge::{Error, Files, Judge, Terms};
use crate::problem::Problem;
use crate::problem::sample::Test;

pub const DEFAULT_SEED: u64 = 0;
pub const DEFAULT_TESTS: usize = 400;

/// A failure on more squares than this is likelier one of size than of logic.
const LARGE_AREA: i64 = 100;
/// Some faults need a large map, and then there is always one more edit to try.
const MAX_SHRINKING_RUNS: u32 = 1000;
const MAX_SHRINKING_TIME: Duration = Duration::from_secs(10);
/// These show what a fresh Python takes to start, and any fault that only a fresh one has.
const FIRST_FRESH_TESTS: usize = 4;

pub struct Stress<'j, 'a> {
    pub judge: &'j Judge<'j>,
    pub problem: &'a Problem,
    /// The files that the user says the program reads and writes.
    pub files: Option<Files>,
    pub plan: &'a Plan,
    pub observe: &'a dyn Fn(Event),
}

/// News for whoever waits.
pub enum Event {
    Testing {
        is_sanitized: bool,
    },
    Shrinking,
    Explaining,
    /// With the candidates that have been tried.
    Repairing {
        tried: usize,
    },
    /// One of them is held to every test.
    Proving,
    Warning(Warning),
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

pub enum Outcome {
    Passed(Pass),
    Failed { run: Box<Run>, findings: Vec<Finding> },
}

/// How a changed program fared.
pub enum Proof {
    Passed {
        tests: usize,
    },
    Failed(Box<Run>),
    /// It only just passes the test on which the original ran out of time, and that may be luck.
    Doubtful,
}

/// How one build fared on the tests.
enum Trial {
    Passed(Pass),
    Failed(Run),
    /// It passed the same test when that was run again.
    Flaky(Run),
}

impl Stress<'_, '_> {
    pub fn run(&self) -> Result<Outcome, Error> {
        for warning in &self.judge.build_warnings {
            self.warn(warning.clone());
        }
        let outcome = self.outcome()?;
        let bytes = match &outcome {
            Outcome::Passed(pass) => pass.peak_memory,
            Outcome::Failed { run, .. } if run.is_out_of_memory() => 0,
            Outcome::Failed { run, .. } => run.exit.usage.memory,
        };
        if bytes > USUAL_MEMORY_BYTES && self.judge.allowance.is_memory_a_guess {
            self.warn(Warning::MuchMemory { bytes });
        }
        if let (Outcome::Passed(Pass { slowest, .. }), Some(limit)) =
            (&outcome, self.judge.allowance.judges_time)
            && *slowest > limit
        {
            self.warn(Warning::OverJudgesTime { slowest: *slowest, limit });
        }
        Ok(outcome)
    }

    /// Tries a changed program on the original's failure, a suite and all that [`run`](Self::run) tries.
    pub fn prove(&self, failure: &Run, suite: &[Test]) -> Result<Proof, Error> {
        (self.observe)(Event::Proving);
        let mut plain = self.plain();
        let again = plain.run(&failure.test)?;
        if again.failed() {
            return Ok(Proof::Failed(Box::new(again)));
        } else if failure.timed_out() && 2 * again.exit.usage.time > self.judge.allowance.time {
            return Ok(Proof::Doubtful);
        }
        plain.terms.may_be_warm = true;
        let mut builds = vec![plain.clone()];
        builds.extend(self.judge.has_sanitizers.then(|| plain.sanitized()));
        // The suite is short and hostile, so it ends most false hopes early.
        for build in &builds {
            let mut tests = suite.iter().chain([&failure.test]).cloned();
            if let Trial::Failed(run) | Trial::Flaky(run) =
                self.trial_on(build, &mut tests, Pass::default())?
            {
                return Ok(Proof::Failed(Box::new(run)));
            }
        }
        let mut tests = 0;
        for build in &builds {
            match self.trial_on(build, &mut self.plan.tests(self.problem), Pass::default())? {
                Trial::Passed(pass) => tests = pass.tests,
                Trial::Failed(run) | Trial::Flaky(run) => return Ok(Proof::Failed(Box::new(run))),
            }
        }
        Ok(Proof::Passed { tests })
    }

    /// The program as a judge runs it.
    pub(super) fn plain(&self) -> Program<'_> {
        let terms = Terms { files: self.files.clone(), ..Terms::default() };
        Program { judge: self.judge, problem: self.problem, terms }
    }

    fn outcome(&self) -> Result<Outcome, Error> {
        let plain = self.plain();
        let pass = match self.trial(&plain)? {
            Trial::Passed(pass) => pass,
            Trial::Failed(run) => return self.explain_unless_unfair(&plain, run),
            Trial::Flaky(run) => {
                let traced = traced(&plain, &run)?;
                return Ok(self.failed(run, traced, vec![Finding::Flaky]));
            }
        };
        if self.judge.has_sanitizers
            && self.can_start(&plain.sanitized())?
            && let Trial::Failed(run) | Trial::Flaky(run) = self.trial(&plain.sanitized())?
        {
            return self.explain_sanitized(&plain, run, true);
        }
        if let Some(main) =
            self.judge.compiler_warnings.iter().find(|it| it.concern == Concern::Main)
        {
            self.warn(Warning::VoidMain(main.line.clone()));
        }
        if self.fails_with_crlf(&plain)? {
            self.warn(Warning::Crlf);
        }
        Ok(Outcome::Passed(pass))
    }

    /// Whether it fails an input with Windows line ends, and passes the same one without.
    fn fails_with_crlf(&self, plain: &Program<'_>) -> Result<bool, Error> {
        for test in self.plan.sampled(self.problem) {
            let mut with_crlf = self.judge.answered(test.clone())?;
            with_crlf.input = test.input.replace('\n', "\r\n");
            if plain.run(&with_crlf)?.failed() && !plain.run(&test)?.failed() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn warn(&self, warning: Warning) {
        (self.observe)(Event::Warning(warning));
    }

    /// Tries the sanitized build on a test that the plain one has passed.
    fn can_start(&self, sanitized: &Program<'_>) -> Result<bool, Error> {
        let Some(test) = self.plan.tests(self.problem).next() else {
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

    fn trial(&self, program: &Program<'_>) -> Result<Trial, Error> {
        (self.observe)(Event::Testing { is_sanitized: program.terms.is_sanitized });
        let mut tests = self.plan.tests(self.problem);
        if !self.judge.is_cpython() {
            return self.trial_on(program, &mut tests, Pass::default());
        }
        let first = &mut tests.by_ref().take(FIRST_FRESH_TESTS);
        let mut pass = match self.trial_on(program, first, Pass::default())? {
            Trial::Passed(pass) => pass,
            failed => return Ok(failed),
        };
        let doubtful = self.while_clearly_right(program, &mut tests, &mut pass)?;
        self.trial_on(program, &mut doubtful.into_iter().chain(tests), pass)
    }

    /// Runs tests in a warm interpreter, for as long as they pass with room to spare. It returns those that
    /// did not, in order, since only a fresh process may give a verdict on them.
    fn while_clearly_right(
        &self,
        program: &Program<'_>,
        tests: &mut (dyn Iterator<Item = Test> + Send),
        pass: &mut Pass,
    ) -> Result<Vec<Test>, Error> {
        let Allowance { time, memory_bytes, .. } = self.judge.allowance;
        let terms = Terms { may_be_warm: true, ..program.terms.clone() };
        // A fresh process also has to start, and so far none has taken longer than this.
        let max_time = (time / 2).saturating_sub(pass.slowest);
        let max_memory =
            (memory_bytes.min(USUAL_MEMORY_BYTES) / 2).saturating_sub(pass.peak_memory);
        let mut doubtful = Vec::new();
        self.judge.run_each(tests, &terms, &mut |position, run| {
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
    fn trial_on(
        &self,
        program: &Program<'_>,
        tests: &mut (dyn Iterator<Item = Test> + Send),
        mut pass: Pass,
    ) -> Result<Trial, Error> {
        loop {
            let mut failures = Vec::new();
            self.judge.run_each(tests, &program.terms, &mut |position, run| {
                if !run.failed() {
                    pass.add(run.exit.usage);
                    return ControlFlow::Continue(());
                }
                failures.push((position, run));
                ControlFlow::Break(())
            })?;
            if failures.is_empty() {
                return Ok(Trial::Passed(pass));
            }
            failures.sort_by_key(|&(position, _)| position);
            for (_, run) in failures {
                let again = program.run(&run.test)?;
                match (run.timed_out(), again.failed()) {
                    (true, false) => {
                        self.warn(Warning::Stalled);
                        pass.add(again.exit.usage);
                    }
                    (true, true) => return Ok(Trial::Failed(again)),
                    (false, true) => return Ok(Trial::Failed(run)),
                    (false, false) => return Ok(Trial::Flaky(run)),
                }
            }
        }
    }

    /// Some programs fail everything for a reason that is no fault of theirs. That is an error, and no verdict.
    fn explain_unless_unfair(&self, plain: &Program<'_>, failure: Run) -> Result<Outcome, Error> {
        if failure.exit.stdout.is_empty() {
            self.judge.check_is_whole()?;
        }
        let outcome = self.explain_plain(plain, failure)?;
        let Outcome::Failed { findings, .. } = &outcome else { return Ok(outcome) };
        if findings.iter().any(|finding| finding.faults() == [Fault::AlwaysFails]) {
            self.judge.check_calls()?;
        }
        match other_problem::find(plain, findings)? {
            Some(other) => Err(Error::OtherProblem {
                tested: self.problem.short_name().into(),
                other: other.name(),
            }),
            None => Ok(outcome),
        }
    }

    fn explain_plain(&self, plain: &Program<'_>, failure: Run) -> Result<Outcome, Error> {
        // Where the plain build overwrites memory and goes wrong by chance, a sanitizer shows the exact limit.
        if failure.test.samples.iter().any(|sample| sample.area() > LARGE_AREA)
            && let Some(stopped) = traced(plain, &failure)?.filter(Run::failed)
            && !diagnosis::fails_small_cases(&plain.sanitized(), self.plan.seed)?
        {
            return self.explain_sanitized(plain, stopped, false);
        }
        let run = self.shrunk(plain, failure)?;
        let traced = traced(plain, &run)?;
        let mut findings = diagnosis::diagnose(plain, &run, traced.as_ref(), self.plan.seed)?;
        if self.judge.is_cpython() && findings.iter().any(Finding::is_slow_but_linear) {
            findings.push(Finding::RunsOnCPython);
        }
        Ok(self.failed(run, traced, findings))
    }

    fn explain_sanitized(
        &self,
        plain: &Program<'_>,
        failure: Run,
        has_plain_passed: bool,
    ) -> Result<Outcome, Error> {
        let mut run = self.shrunk(&plain.sanitized(), failure)?;
        let mut findings = diagnosis::diagnose(&plain.sanitized(), &run, None, self.plan.seed)?;
        let unchecked = plain.run(&run.test)?;
        if !unchecked.failed() {
            // The sanitizer stopped it before it printed, and it is the answer that was right.
            (run.test, run.exit.stdout) = (unchecked.test, unchecked.exit.stdout);
            findings.push(Finding::RightWithoutSanitizers { is_always: has_plain_passed });
        }
        Ok(self.failed(run, None, findings))
    }

    /// The smallest failure with the same verdict that can be found in time.
    fn shrunk(&self, program: &Program<'_>, failure: Run) -> Result<Run, Error> {
        (self.observe)(Event::Shrinking);
        let samples = failure.test.samples.clone();
        let verdict = failure.verdict;
        let wrong_case = failure.difference().map(|difference| difference.case);
        let mut prober = program.hurried_if(failure.timed_out());
        let mut failures = vec![failure];
        let mut runs = 0;
        let mut time = Duration::ZERO;
        shrink(self.problem, samples, wrong_case, |samples| -> Result<Reply, Error> {
            if runs == MAX_SHRINKING_RUNS || time > MAX_SHRINKING_TIME {
                return Ok(Reply::Enough);
            }
            let run = self.judge.run(Test::new(self.problem, samples.to_vec()), &prober.terms)?;
            runs += 1;
            time += run.exit.usage.time;
            prober = prober.hurried_if(run.timed_out());
            if run.verdict != verdict {
                return Ok(Reply::Differs);
            }
            failures.push(run);
            Ok(Reply::FailsAlike)
        })?;
        let smallest = match verdict {
            Verdict::Timeout => last_true_timeout(program, &failures)?,
            _ => failures.swap_remove(failures.len() - 1),
        };
        (self.observe)(Event::Explaining);
        Ok(smallest)
    }

    /// If a sanitizer stopped the traced run, that is the one to show.
    fn failed(&self, run: Run, traced: Option<Run>, mut findings: Vec<Finding>) -> Outcome {
        // A program that lacks its input works on rubbish, so where it then strays says nothing.
        let lacks_input = diagnosis::suspects(&findings).contains(&Fault::UsesFiles);
        let run = traced.filter(|traced| traced.failed() && !lacks_input).unwrap_or(run);
        // Memory that went to the stack, or after a missing return, is only a symptom.
        let is_memory_explained = findings.iter().any(|finding| {
            matches!(finding, Finding::OutOfStack { .. } | Finding::MissingReturn { .. })
        });
        if run.timed_out() {
            findings.insert(0, Finding::TimedOut(run.exit.usage));
        } else if run.is_out_of_memory() && !is_memory_explained {
            findings.push(Finding::OutOfMemory { peak: run.exit.usage.memory });
        }
        findings.splice(..0, diagnosis::bad_step(self.problem, &run));
        findings.extend(run.bad_access().cloned().map(Finding::BadAccess));
        findings.extend(diagnosis::warnings::bearing_on(&findings, &self.judge.compiler_warnings));
        Outcome::Failed { run: Box::new(run), findings }
    }
}

/// All but the first of these ever smaller runs were hurried, so a time-out must be seen again with the full limit.
fn last_true_timeout(program: &Program<'_>, failures: &[Run]) -> Result<Run, Error> {
    let mut confirmed = 0;
    let mut tried = failures.len() - 1;
    let mut refuted = failures.len();
    let mut last = failures[0].clone();
    while confirmed + 1 < refuted {
        let again = program.run(&failures[tried].test)?;
        if again.timed_out() {
            (confirmed, last) = (tried, again);
        } else {
            refuted = tried;
        }
        tried = confirmed.midpoint(refuted);
    }
    Ok(last)
}

/// The sanitized build's run on the same input, which may say more.
fn traced(plain: &Program<'_>, run: &Run) -> Result<Option<Run>, Error> {
    // After a time-out it would only need more time, unless it stops at a missing return first.
    let may_lack_return =
        plain.judge.compiler_warnings.iter().any(|it| it.concern == Concern::Return);
    let is_useful = plain.judge.has_sanitizers && (!run.timed_out() || may_lack_return);
    let sanitized = plain.sanitized().hurried_if(run.timed_out());
    is_useful.then(|| sanitized.run(&run.test)).transpose()
}
