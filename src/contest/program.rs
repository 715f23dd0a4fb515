//! Judges someone's program on tests, one at a time or several at once.

use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::case::Case;
use super::problem::Problem;
use super::sample::{Sample, Test};
use crate::run::error::Error;
use crate::run::process::{Exit, Launch, Limits};
use crate::run::sanitizer;

/// More output than this, and than several times the right output, is a wrong answer and ends the run.
const MOST_OUTPUT: usize = 16 << 10;
/// A sanitized build is this many times slower, at worst.
const SANITIZED_SLOWNESS: u32 = 5;

/// Whoever waits for a stress test.
pub trait Observer: Sync {
    fn stage(&self, things: &str, total: Option<u64>);
    fn ran(&self);
    fn warn(&self, text: &str);
    fn is_interrupted(&self) -> bool;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    WrongAnswer,
    Crash,
    Timeout,
}

#[derive(Clone)]
pub struct Run {
    pub test: Test,
    pub verdict: Verdict,
    pub exit: Exit,
    /// The memory or index error that a sanitizer stopped it for.
    pub sanitizer_report: Option<String>,
}

/// Where an output first goes wrong.
pub struct Difference<'a> {
    pub case: usize,
    /// Which number of that case's answer.
    pub nth: usize,
    pub expected: &'a str,
    pub got: Option<&'a str>,
}

impl Run {
    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Passed
    }

    /// The first case, which in most runs is the only one.
    pub fn sample(&self) -> &Sample {
        &self.test.samples[0]
    }

    pub fn has_ended_well(&self) -> bool {
        matches!(self.verdict, Verdict::Passed | Verdict::WrongAnswer) && !self.exit.is_flooded
    }

    /// `None` if the output starts with all of the right one.
    pub fn difference(&self) -> Option<Difference<'_>> {
        let mut printed = self.exit.stdout.split_whitespace();
        let words = self.test.expected.split_whitespace().map(|word| (word, printed.next()));
        let (index, (expected, got)) =
            words.enumerate().find(|(_, (expected, got))| Some(expected) != got.as_ref())?;
        let each = self.test.expected.split_whitespace().count() / self.test.samples.len();
        let nth = if self.sample().answer.len() > 1 { index % each } else { 0 };
        Some(Difference { case: index / each, nth, expected, got })
    }
}

pub struct Program<'a> {
    pub problem: &'static Problem,
    pub launch: Launch,
    pub source: Option<&'a Path>,
    pub timeout: Duration,
    pub jobs: usize,
    pub observer: &'a dyn Observer,
    /// Then it fails only where a sanitizer stops it.
    is_sanitized: bool,
    /// In microseconds: the quickest run that ended by itself, which is about the time it takes to start.
    start_up: AtomicU64,
    has_timed_out: AtomicBool,
}

impl<'a> Program<'a> {
    pub fn new(
        problem: &'static Problem,
        launch: Launch,
        source: Option<&'a Path>,
        timeout: Duration,
        jobs: usize,
        observer: &'a dyn Observer,
    ) -> Self {
        Self {
            problem,
            launch,
            source,
            timeout,
            jobs,
            observer,
            is_sanitized: false,
            start_up: u64::MAX.into(),
            has_timed_out: false.into(),
        }
    }

    pub fn launched_as(&self, launch: Launch) -> Self {
        Self::new(self.problem, launch, self.source, self.timeout, self.jobs, self.observer)
    }

    pub fn sanitized(&self, launch: Launch) -> Self {
        Self {
            is_sanitized: true,
            timeout: self.timeout.saturating_mul(SANITIZED_SLOWNESS),
            ..self.launched_as(launch)
        }
    }

    /// A run with the full time limit.
    pub fn judge(&self, test: Test) -> Result<Run, Error> {
        self.run(test, self.timeout)
    }

    /// One of many exploring runs. A program that is known to hang gets less time for them.
    pub fn probe(&self, test: Test) -> Result<Run, Error> {
        let start_up =
            Some(self.start_up.load(Relaxed)).filter(|&time| time != u64::MAX).unwrap_or(100_000);
        let enough = Duration::from_micros(3 * start_up + 100_000);
        self.run(
            test,
            if self.has_timed_out.load(Relaxed) { enough.min(self.timeout) } else { self.timeout },
        )
    }

    /// `None` if the case is not valid.
    pub fn probe_case(&self, case: Case) -> Result<Option<Run>, Error> {
        Test::of(self.problem, case).map(|test| self.probe(test)).transpose()
    }

    pub fn probe_all(&self, samples: impl IntoIterator<Item = Sample>) -> Result<Vec<Run>, Error> {
        let tests =
            Vec::from_iter(samples.into_iter().map(|sample| Test::new(self.problem, vec![sample])));
        let runs =
            self.in_parallel(&mut tests.into_iter(), |test| self.probe(test).map(Some), |_| false)?;
        Ok(runs.into_iter().map(|(_, run)| run).collect())
    }

    /// Gives out tests in order until a result `is_last`. Returns the results, each with its test's
    /// position, in that order. No run is going on when it returns.
    pub fn in_parallel<T: Send>(
        &self,
        tests: &mut (dyn Iterator<Item = Test> + Send),
        work: impl Fn(Test) -> Result<Option<T>, Error> + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<(usize, T)>, Error> {
        let (tests, results, is_over) =
            (Mutex::new(tests.enumerate()), Mutex::new(Vec::new()), AtomicBool::new(false));
        let next = || tests.lock().ok().filter(|_| !is_over.load(Relaxed))?.next();
        let worker = || {
            while let Some((index, test)) = next() {
                if let Some(result) = work(test).transpose() {
                    is_over.fetch_or(result.as_ref().map_or(true, &is_last), Relaxed);
                    results.lock().unwrap_or_else(PoisonError::into_inner).push((index, result));
                }
            }
        };
        thread::scope(|scope| {
            // If a thread is refused, the others take its share.
            (1..self.jobs).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, worker)));
            worker();
        });
        let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
        results.sort_by_key(|&(index, _)| index);
        results.into_iter().map(|(index, result)| Ok((index, result?))).collect()
    }

    fn run(&self, test: Test, time: Duration) -> Result<Run, Error> {
        let limits = Limits {
            time,
            output: MOST_OUTPUT.max(8 * test.expected.len()),
            is_interrupted: &|| self.observer.is_interrupted(),
        };
        let exit = self.launch.run(&test.input, limits)?;
        let has_crashed = exit.status.is_some_and(|status| !status.success());
        let sanitizer_report =
            has_crashed.then(|| sanitizer::report(&exit.stderr, self.source)).flatten();
        let verdict = match exit.status {
            _ if self.is_sanitized && sanitizer_report.is_none() => Verdict::Passed,
            _ if exit.is_flooded => Verdict::WrongAnswer,
            None => Verdict::Timeout,
            Some(_) if has_crashed => Verdict::Crash,
            Some(_)
                if exit
                    .stdout
                    .split_ascii_whitespace()
                    .eq(test.expected.split_ascii_whitespace()) =>
            {
                Verdict::Passed
            }
            Some(_) => Verdict::WrongAnswer,
        };
        if exit.status.is_some() {
            self.start_up.fetch_min(exit.time.as_micros() as u64, Relaxed);
        }
        self.observer.ran();
        Ok(Run { test, verdict, exit, sanitizer_report })
    }

    /// From here on, exploring runs get less time.
    pub fn expect_hangs(&self) {
        self.has_timed_out.store(true, Relaxed);
    }
}
