//! Sifts candidates cheaply: with quick builds that many share, and a few small tests.

use std::time::Duration;

use super::bundle::Bundle;
use super::{Subject, stopping_line};
use crate::inputs;
use crate::judge::executor::{Executor, Goal};
use crate::judge::messages::errors;
use crate::judge::run::Run;
use crate::judge::source::{SourceFile, Sources};
use crate::judge::{Error, Judge, Terms};
use crate::problem::sample::Test;

/// The small tests are the tiny and middling ones of a stress test of this length.
const PLAN_TESTS: usize = 36;
const SMALL_TESTS: usize = 30;
/// A test with no more squares takes next to no time, so a run of it is hurried.
const SMALL_SQUARES: i64 = 5000;
/// A candidate's small tests end at so many failures.
const MAX_FAILURES: usize = 3;
/// No more candidates are begun after this. One that has begun is still held to every test.
const MAX_CPU_TIME: Duration = Duration::from_secs(20);
/// A program that is slow to start, as a JVM is, gets the time of so many runs if that is more.
const MIN_RUNS: u32 = 300;
/// Any more is the program's own work, and earns it no time.
const MAX_START_UP: Duration = Duration::from_millis(200);

/// How candidates are built. Each way is slower than the last, and more like the judge's.
#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    Bundled { is_sanitized: bool },
    Alone { is_sanitized: bool },
    AsJudged { is_sanitized: bool },
}

/// How one program fared.
pub struct Score {
    /// The small tests that it passed, if it passed the failure to be mended.
    pub passes: Option<usize>,
    /// Its first failure.
    pub failure: Option<Run>,
    /// Where that stopped it.
    pub line: Option<u32>,
}

/// Takes a candidate's position and its score, which is `None` if it does not build. It says whether to go on.
pub type OnScore<'a> = dyn FnMut(usize, Option<Score>) -> bool + 'a;

pub struct Sieve<'a> {
    subject: &'a Subject<'a>,
    /// Failures that earlier candidates got through, and then the small tests.
    pub tests: Vec<Test>,
    /// The executor's CPU time at which sifting began.
    began: Duration,
    /// The least that a run has taken.
    start_up: Option<Duration>,
}

/// Some candidates that were built together, and how to run them.
struct Built<'a> {
    judge: &'a Judge<'a>,
    sources: &'a Sources,
    bundle: Option<&'a Bundle>,
    terms: Terms,
}

impl Method {
    fn is_sanitized(self) -> bool {
        let (Self::Bundled { is_sanitized }
        | Self::Alone { is_sanitized }
        | Self::AsJudged { is_sanitized }) = self;
        is_sanitized
    }
}

impl<'a> Sieve<'a> {
    pub fn new(subject: &'a Subject<'a>, began: Duration) -> Self {
        let tests =
            inputs::for_stress(subject.problem, subject.plan.seed, PLAN_TESTS).take(SMALL_TESTS);
        Self { subject, tests: tests.collect(), began, start_up: None }
    }

    /// The executor's CPU time at which sifting ends.
    pub fn deadline(&self) -> Duration {
        let start_up = self.start_up.unwrap_or_default().min(MAX_START_UP);
        self.began + MAX_CPU_TIME.max(MIN_RUNS * start_up)
    }

    /// Scores versions of one file in their order, on the `failure` first.
    pub fn sift(
        &mut self,
        executor: &mut dyn Executor,
        method: Method,
        (file, candidates): (usize, &[SourceFile]),
        failure: &Test,
        on_score: &mut OnScore<'_>,
    ) -> Result<(), Error> {
        if let Method::Bundled { .. } = method {
            return self.sift_bundled(executor, method, candidates, failure, on_score);
        }
        for (nth, candidate) in candidates.iter().enumerate() {
            let mut sources = self.subject.sources.clone();
            sources.files[file] = candidate.clone();
            let score = match self.build(executor, method, &sources) {
                Ok(judge) => {
                    let terms = self.terms(method, None);
                    self.score(
                        &Built { judge: &judge, sources: &sources, bundle: None, terms },
                        failure,
                    )?
                }
                Err(error) if error.is_fatal() => return Err(error),
                Err(_) => None,
            };
            if !on_score(nth, score) {
                break;
            }
        }
        Ok(())
    }

    /// A bundle that does not build is tried again without the candidates that its errors are in.
    fn sift_bundled(
        &mut self,
        executor: &mut dyn Executor,
        method: Method,
        candidates: &[SourceFile],
        failure: &Test,
        on_score: &mut OnScore<'_>,
    ) -> Result<(), Error> {
        let mut kept = Vec::from_iter(0..candidates.len());
        loop {
            let variants = Vec::from_iter(kept.iter().map(|&nth| candidates[nth].clone()));
            let Some(bundle) = Bundle::of(self.subject.sources.language, &variants) else { break };
            let refused = match self.build(executor, method, &bundle.sources) {
                Ok(judge) => {
                    for nth in 0..candidates.len() {
                        let mut score = None;
                        if let Some(variant) = kept.iter().position(|&it| it == nth) {
                            let terms = self.terms(method, Some(variant));
                            let sources = &bundle.sources;
                            score = self.score(
                                &Built { judge: &judge, sources, bundle: Some(&bundle), terms },
                                failure,
                            )?;
                        }
                        if !on_score(nth, score) || judge.cpu_time() >= self.deadline() {
                            break;
                        }
                    }
                    return Ok(());
                }
                Err(Error::NotBuilt { message, .. }) => refused_variants(&bundle, &message),
                Err(error) if error.is_fatal() => return Err(error),
                Err(_) => Vec::new(),
            };
            let before = kept.len();
            kept = (0..before)
                .filter(|variant| !refused.contains(variant))
                .map(|it| kept[it])
                .collect();
            if kept.len() == before {
                break;
            }
        }
        (0..candidates.len()).all(|nth| on_score(nth, None));
        Ok(())
    }

    fn build<'j>(
        &self,
        executor: &'j mut dyn Executor,
        method: Method,
        sources: &'j Sources,
    ) -> Result<Judge<'j>, Error>
    where
        'a: 'j,
    {
        let goal = match method {
            Method::AsJudged { .. } => Goal::Program,
            _ => Goal::Draft { is_sanitized: method.is_sanitized() },
        };
        self.subject.build(executor, sources, goal)
    }

    fn terms(&self, method: Method, variant: Option<usize>) -> Terms {
        Terms { is_sanitized: method.is_sanitized(), variant, ..self.subject.terms() }
    }

    /// `None` if the program cannot be judged.
    fn score(&mut self, built: &Built<'_>, failure: &Test) -> Result<Option<Score>, Error> {
        let mut score = Score { passes: None, failure: None, line: None };
        let mut failures = 0;
        for nth in 0..=self.tests.len() {
            let test = nth.checked_sub(1).map_or(failure, |nth| &self.tests[nth]).clone();
            let run = match self.run(built, test) {
                Ok(run) => run,
                Err(error) if error.is_fatal() => return Err(error),
                Err(_) => return Ok(None),
            };
            // Unlike a verdict, this holds a sanitized run to its answer too.
            if run.has_ended_well() && run.test.accepts(&run.exit.stdout) {
                score.passes = Some(score.passes.map_or(0, |passes| passes + 1));
                continue;
            }
            failures += if run.is_exhausted() { MAX_FAILURES } else { 1 };
            if score.failure.is_none() {
                let line = stopping_line(&run, built.sources).map(|line| line.number);
                score.line = built.bundle.map_or(line, |bundle| Some(bundle.place(line?)?.1));
                score.failure = Some(run);
            }
            if nth == 0 || failures >= MAX_FAILURES {
                break;
            }
        }
        Ok(Some(score))
    }

    fn run(&mut self, built: &Built<'_>, test: Test) -> Result<Run, Error> {
        let terms =
            Terms { is_hurried: is_small(&test), start_up: self.start_up, ..built.terms.clone() };
        let run = built.judge.run(test, &terms)?;
        if run.has_ended_well() {
            self.start_up = Some(self.start_up.unwrap_or(Duration::MAX).min(run.exit.usage.time));
        }
        Ok(run)
    }
}

pub fn is_small(test: &Test) -> bool {
    test.samples.iter().map(|sample| sample.area().min(SMALL_SQUARES + 1)).sum::<i64>()
        <= SMALL_SQUARES
}

fn refused_variants(bundle: &Bundle, message: &str) -> Vec<usize> {
    // An error in a template is in a header, and a later line says where that was used.
    let is_about_an_error = |line: &&str| {
        errors::is_error(line)
            || line.contains("required from")
            || line.contains("in instantiation of")
    };
    let places =
        message.lines().filter(is_about_an_error).filter_map(|it| bundle.sources.line_in(it));
    places.filter_map(|line| Some(bundle.place(line.number)?.0)).collect()
}
