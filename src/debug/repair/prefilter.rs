//! Filters candidates cheaply: with quick builds that many share, and a few small tests.

use std::time::Duration;

use super::bundle::Bundle;
use crate::debug::original::Original;
use crate::inputs;
use crate::judge::executor::{BuildKind, Executor};
use crate::judge::messages::errors;
use crate::judge::messages::exception::stopping_line;
use crate::judge::run::Run;
use crate::judge::source::{Language, SourceFile, Sources};
use crate::judge::{Error, Judge, RunOptions};
use crate::problem::Test;

/// The small tests are the tiny and middling ones of a stress test of this length.
const PLAN_TESTS: usize = 36;
const SMALL_TESTS: usize = 30;
/// A candidate's small tests end at so many failures.
const MAX_FAILURES: usize = 3;
/// No more candidates are begun after this. One that has begun is still held to every test.
const MAX_CPU_TIME: Duration = Duration::from_secs(20);

/// How candidates are built. Each way is slower than the last, and more like the judge's.
#[derive(Clone, Copy, PartialEq)]
pub enum BuildMethod {
    Bundled { is_sanitized: bool },
    Alone { is_sanitized: bool },
    AsJudged { is_sanitized: bool },
}

/// How one program fared.
pub struct Screening {
    /// The small tests that it passed, if it passed the failure to be mended.
    pub passes: Option<usize>,
    /// Its first failure.
    pub failure: Option<Run>,
    /// Where that stopped it.
    pub line: Option<u32>,
}

/// Takes a candidate's position and its screening, which is `None` if it does not build. It says
/// whether to go on.
pub type OnScreening<'a> = dyn FnMut(usize, Option<Screening>) -> bool + 'a;

pub struct Prefilter<'a> {
    original: &'a Original<'a>,
    /// Failures that earlier candidates got through, and then the small tests.
    pub tests: Vec<Test>,
    /// The executor's CPU time at which filtering began.
    began: Duration,
    /// The least that a run has taken.
    start_up: Option<Duration>,
}

/// Some candidates that were built together, and how to run them.
struct Built<'a> {
    judge: &'a Judge<'a>,
    sources: &'a Sources,
    bundle: Option<&'a Bundle>,
    options: RunOptions,
}

impl Screening {
    /// Whether it does anything else on the failure to be mended.
    pub fn differs_from(&self, other: &Self) -> bool {
        let seen = |it: &Self| {
            let run = it.failure.as_ref();
            (
                it.passes,
                it.line,
                run.map(|run| (run.result, run.exit.stdout.clone())),
            )
        };
        seen(self) != seen(other)
    }
}

impl BuildMethod {
    fn is_sanitized(self) -> bool {
        let (Self::Bundled { is_sanitized }
        | Self::Alone { is_sanitized }
        | Self::AsJudged { is_sanitized }) = self;
        is_sanitized
    }
}

impl<'a> Prefilter<'a> {
    pub fn new(original: &'a Original<'a>, began: Duration) -> Self {
        let tests = inputs::for_stress(
            original.settings.problem,
            original.settings.plan.seed,
            PLAN_TESTS,
        )
        .take(SMALL_TESTS);
        Self {
            original,
            tests: tests.collect(),
            began,
            start_up: None,
        }
    }

    /// The executor's CPU time at which filtering ends.
    pub fn deadline(&self) -> Duration {
        self.began + MAX_CPU_TIME
    }

    /// Screens versions of one file in their order, on the `failure` first.
    pub fn filter(
        &mut self,
        executor: &mut dyn Executor,
        method: BuildMethod,
        (file, candidates): (usize, &[SourceFile]),
        failure: &Test,
        on_screening: &mut OnScreening<'_>,
    ) -> Result<(), Error> {
        if let BuildMethod::Bundled { .. } = method {
            return self.filter_bundled(executor, method, candidates, failure, on_screening);
        }
        for (nth, candidate) in candidates.iter().enumerate() {
            let mut sources = self.original.sources.clone();
            sources.files[file] = candidate.clone();
            let screening = match self.build(executor, method, &sources) {
                Ok(judge) => {
                    let options = self.options(method, None);
                    self.screen(
                        &Built {
                            judge: &judge,
                            sources: &sources,
                            bundle: None,
                            options,
                        },
                        failure,
                    )?
                }
                Err(error) if error.is_fatal() => return Err(error),
                Err(_) => None,
            };
            if !on_screening(nth, screening) {
                break;
            }
        }
        Ok(())
    }

    /// A bundle that does not build is tried again without the candidates that its errors are in.
    fn filter_bundled(
        &mut self,
        executor: &mut dyn Executor,
        method: BuildMethod,
        candidates: &[SourceFile],
        failure: &Test,
        on_screening: &mut OnScreening<'_>,
    ) -> Result<(), Error> {
        let mut kept = Vec::from_iter(0..candidates.len());
        loop {
            let variants = Vec::from_iter(kept.iter().map(|&nth| candidates[nth].clone()));
            let Some(bundle) = Bundle::of(self.original.sources.language, &variants) else {
                break;
            };
            let refused = match self.build(executor, method, &bundle.sources) {
                Ok(judge) => {
                    for nth in 0..candidates.len() {
                        let mut screening = None;
                        if let Some(variant) = kept.iter().position(|&it| it == nth) {
                            let options = self.options(method, Some(variant));
                            let sources = &bundle.sources;
                            screening = self.screen(
                                &Built {
                                    judge: &judge,
                                    sources,
                                    bundle: Some(&bundle),
                                    options,
                                },
                                failure,
                            )?;
                        }
                        if !on_screening(nth, screening) || judge.cpu_time() >= self.deadline() {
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
        (0..candidates.len()).all(|nth| on_screening(nth, None));
        Ok(())
    }

    fn build<'j>(
        &self,
        executor: &'j mut dyn Executor,
        method: BuildMethod,
        sources: &'j Sources,
    ) -> Result<Judge<'j>, Error>
    where
        'a: 'j,
    {
        let kind = match method {
            BuildMethod::AsJudged { .. } => BuildKind::Program,
            _ => BuildKind::Draft {
                is_sanitized: method.is_sanitized(),
            },
        };
        self.original.build(executor, sources, kind)
    }

    fn options(&self, method: BuildMethod, variant: Option<usize>) -> RunOptions {
        RunOptions {
            is_sanitized: method.is_sanitized(),
            variant,
            may_be_warm: true,
            ..self.original.settings.run_options()
        }
    }

    /// `None` if the program cannot be judged.
    fn screen(&mut self, built: &Built<'_>, failure: &Test) -> Result<Option<Screening>, Error> {
        let mut screening = Screening {
            passes: None,
            failure: None,
            line: None,
        };
        let mut failures = 0;
        for nth in 0..=self.tests.len() {
            let test = nth
                .checked_sub(1)
                .map_or(failure, |nth| &self.tests[nth])
                .clone();
            let run = match self.run(built, test) {
                Ok(run) => run,
                Err(error) if error.is_fatal() => return Err(error),
                Err(_) => return Ok(None),
            };
            // Unlike a verdict, this holds a sanitized run to its answer too.
            if run.has_ended_well() && run.test.accepts(&run.exit.stdout) {
                screening.passes = Some(screening.passes.map_or(0, |passes| passes + 1));
                continue;
            }
            failures += if run.is_exhausted() { MAX_FAILURES } else { 1 };
            if screening.failure.is_none() {
                let line = stopping_line(&run, built.sources).map(|line| line.number);
                screening.line = built
                    .bundle
                    .map_or(line, |bundle| Some(bundle.place(line?)?.1));
                screening.failure = Some(run);
            }
            if nth == 0 || failures >= MAX_FAILURES {
                break;
            }
        }
        Ok(Some(screening))
    }

    fn run(&mut self, built: &Built<'_>, test: Test) -> Result<Run, Error> {
        let options = RunOptions {
            has_short_limit: test.is_small(),
            start_up: self.start_up,
            ..built.options.clone()
        };
        let run = built.judge.run(test, &options)?;
        // A warm run of these says nothing of a new server's first run, which takes far longer.
        let warms_up = matches!(
            built.sources.language,
            Language::Java | Language::JavaScript
        );
        if run.has_ended_well() && !warms_up {
            self.start_up = Some(
                self.start_up
                    .unwrap_or(Duration::MAX)
                    .min(run.exit.usage.time),
            );
        }
        Ok(run)
    }
}

fn refused_variants(bundle: &Bundle, message: &str) -> Vec<usize> {
    // An error in a template is in a header, and a later line says where that was used.
    let is_about_an_error = |line: &&str| {
        errors::is_error(line)
            || line.contains("required from")
            || line.contains("in instantiation of")
    };
    let places = message
        .lines()
        .filter(is_about_an_error)
        .filter_map(|it| bundle.sources.line_in(it));
    places
        .filter_map(|line| Some(bundle.place(line.number)?.0))
        .collect()
}
