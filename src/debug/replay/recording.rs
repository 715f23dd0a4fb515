//! Builds the copy that logs, and runs it.

use std::time::Duration;

use super::instrument::Instrumented;
use super::log::{Log, MAX_LOG_BYTES};
use super::probes::probes;
use super::subject::Subject;
use crate::debug::original::Original;
use crate::judge::executor::{BuildKind, Executor};
use crate::judge::{Error, RunOptions};
use crate::problem::Test;

/// What a run gets beyond the time to start. An endless search has filled its log long before.
const TIME: Duration = Duration::from_millis(900);
const TIME_FOR_A_HANG: Duration = Duration::from_millis(300);
const TIME_AFTER_A_HANG: Duration = Duration::from_millis(100);

/// The subject's log, and then those of the probes. `None` unless the copy does as the program did.
pub fn record(
    original: &Original<'_>,
    executor: &mut dyn Executor,
    copy: &Instrumented,
    subject: &Subject,
) -> Result<Option<Vec<Log>>, Error> {
    let settings = original.settings;
    let kind = BuildKind::Draft {
        is_sanitized: false,
    };
    let judge = original.build(executor, &copy.sources, kind)?;
    let run = |test: Test, time: Duration| {
        let options = RunOptions {
            time_limit: Some(time + 2 * subject.start_up),
            stderr_bytes: Some(MAX_LOG_BYTES),
            ..settings.run_options()
        };
        judge.run(test, &options)
    };
    let mut has_hung = subject.run.is_exhausted();
    let time = if has_hung { TIME_FOR_A_HANG } else { TIME };
    let mut runs = vec![run(subject.run.test.clone(), time)?];
    if !subject.is_matched_by(&runs[0]) {
        return Ok(None);
    }
    for case in probes(settings.problem, settings.plan.seed) {
        let time = if has_hung { TIME_AFTER_A_HANG } else { TIME };
        let probe = run(Test::alone(settings.problem, case), time)?;
        has_hung |= probe.is_exhausted();
        runs.push(probe);
    }
    let logs = runs.into_iter().map(|run| Log::of(run, copy.sites.len()));
    Ok(logs.collect())
}
