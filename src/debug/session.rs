//! The one place where building, testing, explaining and repairing are wired together.

use std::cell::RefCell;
use std::ops::ControlFlow;

use super::explain::explain;
use super::original::Original;
use super::repair;
use super::report::{Diagnosis, Outcome, Report};
use super::score::Score;
use super::settings::{Event, Hint, Settings};
use super::stress::{Stress, StressResult};
use crate::judge::executor::Executor;
use crate::judge::{BuildSettings, Error, Judge, Solution};

pub struct Session<'s, 'a> {
    pub settings: &'s Settings<'a>,
    pub observe: &'s dyn Fn(Event),
}

impl<'a> Session<'_, 'a> {
    /// The search for a repair takes seconds more, so `on_verdict` sees the report before it
    /// begins, and may call it off. An error means that the program has no verdict.
    pub fn debug(
        &self,
        executor: &mut dyn Executor,
        solution: Solution<'_>,
        on_verdict: impl FnOnce(&Report<'a>) -> ControlFlow<()>,
    ) -> Result<Report<'a>, Error> {
        let tested = self.test(executor, solution);
        let may_be_our_fault = match &tested {
            Ok((report, _)) => !report.is_flawless() || !report.warnings.is_empty(),
            Err(error) => !error.is_fatal(),
        };
        if may_be_our_fault {
            executor.check_health()?;
        }
        let (mut report, build) = tested?;
        if on_verdict(&report).is_continue()
            && self.settings.hint != Hint::Cause
            && let Outcome::Failed(diagnosis) = &mut report.outcome
            && let Some(sources) = solution.sources()
        {
            let original = Original::new(self.settings, sources, build, self.observe);
            diagnosis.location =
                repair::locate(&original, executor, &diagnosis.run, &diagnosis.findings);
        }
        Ok(report)
    }

    fn test(
        &self,
        executor: &mut dyn Executor,
        solution: Solution<'_>,
    ) -> Result<(Report<'a>, BuildSettings), Error> {
        let settings = self.settings;
        let warnings = RefCell::new(Vec::new());
        let observe = |event: Event| {
            if let Event::Warning(warning) = &event {
                warnings.borrow_mut().push(warning.clone());
            }
            (self.observe)(event);
        };
        let judge = Judge::build(executor, solution, settings.problem, settings.limits)?
            .with_reference(settings.reference);
        let stress = Stress {
            settings,
            judge: &judge,
            observe: &observe,
        };
        judge
            .build
            .warnings
            .iter()
            .for_each(|warning| stress.warn(warning.clone()));

        let outcome = match stress.run()? {
            StressResult::Passed(pass) => Outcome::Passed(pass),
            StressResult::Failed(counterexample) => {
                let (run, findings) = explain(&stress, *counterexample)?;
                stress.warn_of_memory_in(&run);
                Outcome::Failed(Box::new(Diagnosis::new(&judge, run, findings)))
            }
        };
        let is_slow = matches!(&outcome, Outcome::Failed(diagnosis) if diagnosis.run.timed_out());
        let score = settings
            .scored_tests
            .map(|tests| Score::of(&stress.plain(), tests, is_slow));
        let report = Report {
            problem: settings.problem,
            outcome,
            has_own_input: settings.own_test.is_some(),
            score: score.transpose()?,
            warnings: warnings.take(),
            limits: judge.limits,
            compiler_output: judge.build.printed.clone(),
        };
        Ok((report, judge.build_settings()))
    }
}
