//! The judge: it builds a program as an online judge would, runs it on tests and gives the verdicts.
//!
//! Every default, leeway and dialect is here. What lies below only does as it is told.
//!
//! ```text
//! limits     the time and memory of a run
//! build      the flags of a build, and the dialects to try; `clang` makes Clang take what GCC takes
//! crash      what a crash's last words mean
//! refusals   the failures that are the doing of a program's box
//! reference  a teacher's program, which gives the right outputs
//! executor   the seam: builds and runs once, as processes, in a browser or in a test
//! ```

mod build;
mod clang;
mod crash;
mod error;
pub mod executor;
mod files;
pub mod limits;
pub mod messages;
pub mod reference;
mod refusals;
pub mod run;
pub mod source;
pub mod warning;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use self::error::Error;
use self::executor::{Build, Executor, Goal, RunRequest, ToolKind};
pub use self::files::Files;
use self::limits::{Allowance, Overrides};
use self::messages::warnings::{self, CompilerWarning};
use self::reference::Reference;
use self::run::{Ending, Run};
use self::source::{Sources, definitions};
use self::warning::Warning;
use crate::problem::Problem;
use crate::problem::sample::Test;

/// Takes a run with its test's position, and says whether to start more.
pub type OnRun<'a> = dyn FnMut(usize, Run) -> ControlFlow<()> + Send + 'a;

/// How one run is made.
#[derive(Clone, Default)]
pub struct Terms {
    pub is_sanitized: bool,
    /// The program is known to hang, so it gets much less than the time limit.
    pub is_hurried: bool,
    /// If set, the run has a scratch folder with these files.
    pub files: Option<Files>,
    /// What the program takes to start, if that is known before its first run.
    pub start_up: Option<Duration>,
    /// Which of the programs in a bundle to run. It gets this number as its argument.
    pub variant: Option<usize>,
    /// The executor may reuse an interpreter that has started, which is nearly the same and much quicker.
    pub may_be_warm: bool,
}

/// How a program was built, by which changed copies of it are built too.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub allowance: Allowance,
    /// `None` for the compiler's own.
    dialect: Option<&'static str>,
}

/// The judge of one program, which is ready to run.
pub struct Judge<'a> {
    executor: &'a dyn Executor,
    problem: &'a Problem,
    /// `None` for a command that the user gave.
    sources: Option<&'a Sources>,
    pub reference: Option<&'a Reference<'a>>,
    pub allowance: Allowance,
    /// Whether there is a second build, which stops at a bad access to memory.
    pub has_sanitizers: bool,
    /// Those that are often about a real fault, in the compiler's order.
    pub compiler_warnings: Vec<CompilerWarning>,
    /// What the user should know of the build.
    pub build_warnings: Vec<Warning>,
    /// The sources, or whatever else may hold the names of the files that the program opens.
    pub text: String,
    /// The quickest fresh run that ended by itself, which is about the time it takes to start.
    start_up: Mutex<Option<Duration>>,
}

impl<'a> Judge<'a> {
    pub fn build(
        executor: &'a mut dyn Executor,
        sources: &'a Sources,
        problem: &'a Problem,
        overrides: Overrides,
    ) -> Result<Self, Error> {
        let allowance = Allowance::new(problem, Some(sources.language), overrides);
        let built = build::as_a_judge_would(executor, sources, problem, allowance)?;
        Ok(Self::of_build(executor, sources, problem, allowance, built))
    }

    /// Builds a changed copy of a program.
    pub fn rebuild(
        executor: &'a mut dyn Executor,
        sources: &'a Sources,
        problem: &'a Problem,
        recipe: Recipe,
        goal: Goal,
    ) -> Result<Self, Error> {
        let built = build::by_recipe(executor, sources, problem, recipe, goal)?;
        Ok(Self::of_build(executor, sources, problem, recipe.allowance, built))
    }

    fn of_build(
        executor: &'a dyn Executor,
        sources: &'a Sources,
        problem: &'a Problem,
        allowance: Allowance,
        built: Build,
    ) -> Self {
        Self {
            executor,
            problem,
            sources: Some(sources),
            reference: None,
            allowance,
            has_sanitizers: built.has_sanitizers,
            compiler_warnings: warnings::of_sources(sources, &built.printed),
            build_warnings: built.warnings,
            text: sources.files.iter().map(|file| file.text()).collect(),
            start_up: Mutex::new(None),
        }
    }

    /// For an executor that has its program already.
    pub fn of_command(
        executor: &'a dyn Executor,
        text: String,
        problem: &'a Problem,
        overrides: Overrides,
    ) -> Self {
        Self {
            executor,
            problem,
            sources: None,
            reference: None,
            allowance: Allowance::new(problem, None, overrides),
            has_sanitizers: false,
            compiler_warnings: Vec::new(),
            build_warnings: Vec::new(),
            text,
            start_up: Mutex::new(None),
        }
    }

    /// For the same program, which is ready to run.
    pub fn for_problem(&self, problem: &'a Problem) -> Self {
        Self {
            problem,
            reference: None,
            compiler_warnings: Vec::new(),
            build_warnings: Vec::new(),
            text: String::new(),
            start_up: Mutex::new(*lock(&self.start_up)),
            ..*self
        }
    }

    /// For a program that has failed with no output: an error if it is not meant to run by itself.
    pub fn check_is_whole(&self) -> Result<(), Error> {
        match self.sources.and_then(definitions::if_that_is_all) {
            Some(names) => {
                Err(Error::OnlyDefines { names, problem: self.problem.short_name().into() })
            }
            None => Ok(()),
        }
    }

    pub fn recipe(&self) -> Recipe {
        let dialect = self.build_warnings.iter().find_map(|warning| match warning {
            Warning::Dialect(flag) => Some(*flag),
            _ => None,
        });
        Recipe { allowance: self.allowance, dialect }
    }

    pub fn cpu_time(&self) -> Duration {
        self.executor.cpu_time()
    }

    /// Whether it runs on the usual Python, for which judges often offer a faster one.
    pub fn is_cpython(&self) -> bool {
        self.executor.tool() == ToolKind::CPython
    }

    /// The test with the reference's output, if there is one.
    pub fn answered(&self, mut test: Test) -> Result<Test, Error> {
        if let Some(reference) = self.reference {
            reference.answer(&mut test)?;
        }
        Ok(test)
    }

    pub fn run(&self, test: Test, terms: &Terms) -> Result<Run, Error> {
        let mut test = self.answered(test)?;
        let start_up = terms.start_up.or(*lock(&self.start_up)).or(self.executor.start_up());
        let mut exit = self.executor.run(&RunRequest {
            input: &test.input,
            files: terms.files.as_ref(),
            is_sanitized: terms.is_sanitized,
            variant: terms.variant,
            may_be_warm: terms.may_be_warm,
            limits: self.allowance.for_run(&test, terms, start_up),
        })?;
        if exit.ending != Ending::OutOfTime && !terms.may_be_warm {
            let mut start_up = lock(&self.start_up);
            *start_up = Some(start_up.unwrap_or(Duration::MAX).min(exit.usage.time));
        }
        if let Ending::Crash(_) = exit.ending {
            exit.ending = crash::ending(&exit, self.sources)?;
        }
        exit.stdout = test.judged_part(exit.stdout);
        test.adopt_routes(self.problem, &exit.stdout);
        let run = Run::new(test, terms, exit);
        if run.failed() && self.executor.is_confined() {
            refusals::check_run(&run.exit)?;
        }
        Ok(run)
    }

    /// For a program that fails every input: an error if that may be the doing of its box.
    pub fn check_calls(&self) -> Result<(), Error> {
        let sources = self.sources.filter(|_| self.executor.is_confined());
        sources.map_or(Ok(()), refusals::check_sources)
    }

    /// Starts the tests in order, perhaps several at once. Each that starts is shown to `on_run`.
    pub fn run_each(
        &self,
        tests: &mut (dyn Iterator<Item = Test> + Send),
        terms: &Terms,
        on_run: &mut OnRun<'_>,
    ) -> Result<(), Error> {
        let tests = Mutex::new(tests.enumerate());
        let on_run = Mutex::new(on_run);
        let is_over = AtomicBool::new(false);
        self.executor.in_parallel(&|| {
            while !is_over.load(Relaxed) {
                let Some((position, test)) = lock(&tests).next() else { break };
                let run = self.run(test, terms).inspect_err(|_| is_over.store(true, Relaxed))?;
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
