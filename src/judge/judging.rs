//! The judge of one program: its build, and its runs on tests.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::build::{self, BuildSettings};
use super::error::Error;
use super::executor::{Build, BuildKind, Executor, RunRequest, ToolKind};
use super::limits::{Overrides, ProgramLimits};
use super::messages::warnings::{self, CompilerWarning};
use super::options::RunOptions;
use super::reference::Reference;
use super::run::{Ending, Run};
use super::source::{Sources, definitions};
use super::warning::Warning;
use super::{crash, refusals};
use crate::problem::{Problem, Test};

/// Takes a run with its test's position, and says whether to start more.
pub type OnRun<'a> = dyn FnMut(usize, Run) -> ControlFlow<()> + Send + 'a;

/// A program to be judged.
#[derive(Clone, Copy)]
pub enum Solution<'a> {
    Sources(&'a Sources),
    /// One that the executor has already. Its `text` may hold the names of the files that it opens.
    Command {
        text: &'a str,
    },
}

pub struct Judge<'a> {
    executor: &'a dyn Executor,
    pub problem: &'a Problem,
    solution: Solution<'a>,
    reference: Option<&'a Reference<'a>>,
    pub limits: ProgramLimits,
    pub build: Build,
    /// Those that are often about a real fault, in the compiler's order.
    pub compiler_warnings: Vec<CompilerWarning>,
    /// The quickest fresh run that ended by itself, which is about the time it takes to start.
    start_up: Mutex<Option<Duration>>,
}

impl<'a> Solution<'a> {
    pub fn sources(self) -> Option<&'a Sources> {
        match self {
            Self::Sources(sources) => Some(sources),
            Self::Command { .. } => None,
        }
    }
}

impl<'a> Judge<'a> {
    pub fn build(
        executor: &'a mut dyn Executor,
        solution: Solution<'a>,
        problem: &'a Problem,
        overrides: Overrides,
    ) -> Result<Self, Error> {
        let language = solution.sources().map(|sources| sources.language);
        let limits = ProgramLimits::new(problem, language, overrides);
        let build = match solution {
            Solution::Sources(sources) => {
                build::as_a_judge_would(executor, sources, problem, limits)?
            }
            Solution::Command { .. } => Build::accepted(),
        };
        Ok(Self::new(executor, solution, problem, limits, build))
    }

    /// Builds a changed copy of a program.
    pub fn rebuild(
        executor: &'a mut dyn Executor,
        sources: &'a Sources,
        problem: &'a Problem,
        settings: BuildSettings,
        kind: BuildKind,
    ) -> Result<Self, Error> {
        let build = build::as_before(executor, sources, problem, settings, kind)?;
        Ok(Self::new(
            executor,
            Solution::Sources(sources),
            problem,
            settings.limits,
            build,
        ))
    }

    fn new(
        executor: &'a dyn Executor,
        solution: Solution<'a>,
        problem: &'a Problem,
        limits: ProgramLimits,
        build: Build,
    ) -> Self {
        let warned = |sources| warnings::of_sources(sources, &build.printed);
        Self {
            executor,
            problem,
            solution,
            reference: None,
            limits,
            compiler_warnings: solution.sources().map(warned).unwrap_or_default(),
            build,
            start_up: Mutex::new(None),
        }
    }

    /// The right outputs are then the reference's, if there is one.
    pub fn with_reference(self, reference: Option<&'a Reference<'a>>) -> Self {
        Self { reference, ..self }
    }

    /// The same program, on the tests of another problem.
    pub fn for_problem(&self, problem: &'a Problem) -> Self {
        let judge = Self::new(
            self.executor,
            self.solution,
            problem,
            self.limits,
            Build::accepted(),
        );
        Self {
            start_up: Mutex::new(*lock(&self.start_up)),
            ..judge
        }
    }

    /// `None` for a command.
    pub fn sources(&self) -> Option<&'a Sources> {
        self.solution.sources()
    }

    /// The sources, or whatever else may hold the names of the files that the program opens.
    pub fn text(&self) -> String {
        match self.solution {
            Solution::Sources(sources) => sources.files.iter().map(|file| file.text()).collect(),
            Solution::Command { text } => text.to_owned(),
        }
    }

    /// For a program that has failed with no output: an error if it is not meant to run by itself.
    pub fn check_is_whole(&self) -> Result<(), Error> {
        match self.sources().and_then(definitions::if_that_is_all) {
            Some(names) => Err(Error::OnlyDefines {
                names,
                problem: self.problem.short_name().into(),
            }),
            None => Ok(()),
        }
    }

    pub fn build_settings(&self) -> BuildSettings {
        let dialect = self
            .build
            .warnings
            .iter()
            .find_map(|warning| match warning {
                Warning::Dialect(flag) => Some(*flag),
                _ => None,
            });
        BuildSettings {
            limits: self.limits,
            dialect,
        }
    }

    /// About what the program takes to start, if a run has shown that.
    pub fn start_up(&self) -> Option<Duration> {
        lock(&self.start_up).or(self.executor.start_up())
    }

    pub fn cpu_time(&self) -> Duration {
        self.executor.cpu_time()
    }

    /// Whether it runs on the usual Python, for which judges often offer a faster one.
    pub fn is_cpython(&self) -> bool {
        self.executor.tool() == ToolKind::CPython
    }

    pub fn has_warm_start(&self) -> bool {
        self.executor.has_warm_start()
    }

    /// The test with the reference's output, if there is one.
    pub fn answered(&self, mut test: Test) -> Result<Test, Error> {
        if let Some(reference) = self.reference {
            reference.answer(&mut test)?;
        }
        Ok(test)
    }

    pub fn run(&self, test: Test, options: &RunOptions) -> Result<Run, Error> {
        let mut test = self.answered(test)?;
        let start_up = options.start_up.or(self.start_up());
        let mut exit = self.executor.run(&RunRequest {
            input: &test.input,
            files: options.files.as_ref(),
            is_sanitized: options.is_sanitized,
            variant: options.variant,
            may_be_warm: options.may_be_warm,
            is_small: test.is_small(),
            limits: self.limits.for_run(&test, options, start_up),
        })?;
        if exit.ending != Ending::OutOfTime && !options.may_be_warm {
            let mut start_up = lock(&self.start_up);
            *start_up = Some(start_up.unwrap_or(Duration::MAX).min(exit.usage.time));
        }
        if let Ending::Crash(_) = exit.ending {
            exit.ending = crash::ending(&exit, self.solution.sources())?;
        }
        exit.stdout = test.judged_part(exit.stdout);
        test.adopt_routes(self.problem, &exit.stdout);
        let run = Run::new(test, options, exit);
        if run.failed() && self.executor.is_confined() {
            refusals::check_run(&run.exit)?;
        }
        Ok(run)
    }

    /// For a program that fails every input: an error if that may be the doing of its box.
    pub fn check_calls(&self) -> Result<(), Error> {
        let sources = self.sources().filter(|_| self.executor.is_confined());
        sources.map_or(Ok(()), refusals::check_sources)
    }

    /// Starts the tests in order, perhaps several at once. Each that starts is shown to `on_run`.
    pub fn run_each(
        &self,
        tests: &mut (dyn Iterator<Item = Test> + Send),
        options: &RunOptions,
        on_run: &mut OnRun<'_>,
    ) -> Result<(), Error> {
        let tests = Mutex::new(tests.enumerate());
        let on_run = Mutex::new(on_run);
        let is_over = AtomicBool::new(false);
        self.executor.in_parallel(&|| {
            while !is_over.load(Relaxed) {
                let Some((position, test)) = lock(&tests).next() else {
                    break;
                };
                let run = self
                    .run(test, options)
                    .inspect_err(|_| is_over.store(true, Relaxed))?;
                if lock(&on_run)(position, run).is_break() {
                    is_over.store(true, Relaxed);
                }
            }
            Ok(())
        })
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
