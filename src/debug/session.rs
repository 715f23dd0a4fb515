//! The one place where building, testing, explaining, replaying and repairing are wired together.

use std::cell::RefCell;
use std::ops::ControlFlow;

use super::evidence::Program;
use super::explain::explain;
use super::faults::{blocked_goal, too_slow};
use super::original::Original;
use super::repair::{self, Symptoms};
use super::replay::{Replay, Subject, replay};
use super::report::{Diagnosis, Outcome, Report};
use super::score::Score;
use super::settings::{Event, Hint, Settings};
use super::stress::{Stress, StressResult};
use crate::inputs::Fault;
use crate::judge::executor::Executor;
use crate::judge::source::Sources;
use crate::judge::{BuildSettings, Error, Judge, Solution};

pub struct Session<'s, 'a> {
    pub settings: &'s Settings<'a>,
    pub observe: &'s dyn Fn(Event),
}

/// What is kept of a program's own build, before copies take its place.
struct Tested<'a> {
    report: Report<'a>,
    build: BuildSettings,
    subject: Option<Subject>,
}

impl<'s, 'a> Session<'s, 'a> {
    /// The search for a repair takes seconds more, so `on_verdict` sees the report before it
    /// begins, and may call it off. An error means that the program has no verdict.
    pub fn debug(
        &self,
        executor: &mut dyn Executor,
        solution: Solution<'_>,
        on_verdict: impl FnOnce(&Report<'a>) -> ControlFlow<()>,
    ) -> Result<Report<'a>, Error> {
        let (mut report, original) = self.diagnose(executor, solution)?;
        if on_verdict(&report).is_continue()
            && self.settings.hint != Hint::Cause
            && let Some((original, symptoms)) = original.zip(symptoms_in(&report))
            && let Outcome::Failed(diagnosis) = &mut report.outcome
        {
            let again = |executor: &mut dyn Executor, sources: &_| self.again(executor, sources);
            diagnosis.location = repair::locate(&original, executor, symptoms, &again);
        }
        Ok(report)
    }

    /// All but the search for a repair. A command has no sources, and so no original.
    fn diagnose(
        &self,
        executor: &mut dyn Executor,
        solution: Solution<'_>,
    ) -> Result<(Report<'a>, Option<Original<'s>>), Error> {
        let tested = self.test(executor, solution);
        let may_be_our_fault = match &tested {
            Ok(Tested { report, .. }) => !report.is_flawless() || !report.warnings.is_empty(),
            Err(error) => !error.is_fatal(),
        };
        if may_be_our_fault {
            executor.check_health()?;
        }
        let Tested {
            mut report,
            build,
            subject,
        } = tested?;
        let original = solution
            .sources()
            .map(|sources| Original::new(self.settings, sources, build, self.observe));
        if let Some((original, subject)) = original.as_ref().zip(subject) {
            self.add_replay(&mut report, replay(original, executor, &subject)?);
        }
        Ok((report, original))
    }

    /// Diagnoses a changed copy, of which the user hears nothing.
    fn again(&self, executor: &mut dyn Executor, sources: &Sources) -> Option<Symptoms> {
        let settings = &Settings {
            own_test: None,
            scored_tests: None,
            ..self.settings.clone()
        };
        let session = Session {
            settings,
            observe: &drop,
        };
        let (report, _) = session
            .diagnose(executor, Solution::Sources(sources))
            .ok()?;
        symptoms_in(&report)
    }

    /// The cause is the same at every hint, so a replay that is not shown still corrects it.
    fn add_replay(&self, report: &mut Report<'_>, replay: Option<Replay>) {
        if let (Outcome::Failed(diagnosis), Some(replay)) = (&mut report.outcome, &replay) {
            let problem = self.settings.problem;
            match blocked_goal::detect(problem, &diagnosis.findings, replay) {
                Some(finding) => diagnosis.replace_cause(problem, finding),
                None => diagnosis.overrule(problem, |fault| replay.contradicts(fault)),
            }
        }
        if let Outcome::Failed(diagnosis) = &mut report.outcome
            && replay.as_ref().is_some_and(Replay::restarts)
            && diagnosis.suspects == [Fault::TooSlow]
        {
            diagnosis.advice = vec![too_slow::ADVICE_FOR_RESTARTS];
        }
        if self.settings.hint != Hint::Cause {
            report.replay = replay.map(Box::new);
        }
    }

    /// `None` unless a replay is wanted.
    fn subject(&self, program: &Program<'_>, outcome: &Outcome) -> Result<Option<Subject>, Error> {
        let is_shown = self.settings.hint != Hint::Cause;
        let may_change_the_cause = |diagnosis: &Diagnosis| {
            diagnosis.rests_on_a_model_of(Replay::bears_on)
                || blocked_goal::is_possible(program.problem, &diagnosis.findings)
        };
        match (outcome, self.settings.own_test) {
            (Outcome::Failed(it), _) if is_shown || may_change_the_cause(it) => {
                Subject::of(program, &it.run)
            }
            (Outcome::Passed(_), Some(test)) if is_shown => {
                Subject::of(program, &program.run(test)?)
            }
            _ => Ok(None),
        }
    }

    fn test(
        &self,
        executor: &mut dyn Executor,
        solution: Solution<'_>,
    ) -> Result<Tested<'a>, Error> {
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
        let subject = match solution.sources() {
            Some(_) => self.subject(&stress.plain(), &outcome)?,
            None => None,
        };
        let report = Report {
            problem: settings.problem,
            outcome,
            has_own_input: settings.own_test.is_some(),
            replay: None,
            score: score.transpose()?,
            warnings: warnings.take(),
            limits: judge.limits,
            compiler_output: judge.build.printed.clone(),
        };
        Ok(Tested {
            report,
            build: judge.build_settings(),
            subject,
        })
    }
}

/// `None` if the program passed.
fn symptoms_in(report: &Report<'_>) -> Option<Symptoms> {
    let diagnosis = report.diagnosis()?;
    let replay = report.replay.as_deref();
    let departure = replay.and_then(Replay::departure);
    Some(Symptoms {
        failure: diagnosis.run.clone(),
        verdict: diagnosis.verdict,
        summary: diagnosis.summary.clone(),
        findings: diagnosis.findings.clone(),
        departure: replay.and_then(Replay::line_of_departure),
        has_wrong_algorithm: departure.is_some_and(|it| it.kind.is_of_another_algorithm())
            || diagnosis.suspects.contains(&Fault::CountsVisits),
    })
}
