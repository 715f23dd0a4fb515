//! Recovers a program's own search, and finds where it first departs from a right one.
//!
//! A wrong replay is worse than none, so each step gives up where it is unsure.
//!
//! ```text
//! model        the `Replay` itself, and its sentences
//! conclude     decides whether a `departure` may be blamed
//! compare      holds one run against a right search, given the program's `habits`
//! fit          chooses a `table` and its `layout`, which make each log a `trace` on the `graph`
//! recording    runs the copy on the `subject` and on the `probes`, for a `log` of each
//! instrument   makes the copy, which logs at each `site`
//! ```

mod compare;
mod conclude;
mod departure;
mod fit;
mod graph;
mod habits;
mod instrument;
mod layout;
mod log;
mod model;
mod probes;
mod recording;
mod site;
mod subject;
mod table;
#[cfg(all(test, feature = "cli", unix))]
mod tests;
mod trace;

use self::compare::Comparer;
use self::habits::Habits;
use self::instrument::Instrumented;
use self::log::Log;
use super::original::Original;
use super::settings::Event;
use crate::judge::Error;
use crate::judge::executor::Executor;
use crate::problem::Problem;

pub use self::departure::{Departure, DepartureKind};
pub use self::model::{Mark, Replay};
pub use self::subject::Subject;

/// The executor is the one that tested the program, and is left with the copy.
pub fn replay(
    original: &Original<'_>,
    executor: &mut dyn Executor,
    subject: &Subject,
) -> Result<Option<Replay>, Error> {
    let Some(copy) = instrument::instrument(&original.sources) else {
        return Ok(None);
    };
    (original.observe)(Event::Replaying);
    let logs = match recording::record(original, executor, &copy, subject) {
        Err(error @ Error::Interrupted) => return Err(error),
        // The copy never gives a verdict, so nothing that it meets is the program's error.
        recorded => recorded.ok().flatten(),
    };
    let replay = logs.and_then(|logs| analyse(original.settings.problem, &copy, &logs));
    Ok(replay.map(|replay| Replay {
        case_number: subject.case_number,
        ..replay
    }))
}

/// The first log is that of the input to show.
fn analyse(problem: &Problem, copy: &Instrumented, logs: &[Log]) -> Option<Replay> {
    let sites = &copy.sites;
    let tables = table::candidates(sites, logs, problem.jumps().len());
    let fits = fit::best(problem, copy, &tables, logs);
    let readings = fits.iter().map(|fit| {
        let traces = fit.traces(problem, logs);
        (fit, Habits::of(sites, &traces), traces)
    });
    // Distances say more than flags do.
    let (fit, habits, traces) = readings.min_by_key(|(_, habits, _)| !habits.stores_distances)?;
    let comparers = traces.iter().map(|it| Comparer::new(sites, &habits, it));
    let comparers: Vec<Comparer<'_>> = comparers.collect::<Option<_>>()?;
    let (shown, probes) = comparers.split_first()?;
    let trace = shown.trace;
    if trace.marks.is_empty() && trace.tests.is_empty() {
        return None;
    }
    let run = &trace.log.run;
    let first_value = shown.first_value();
    let marks = trace.marks.iter().map(|mark| Mark {
        square: mark.at,
        value: first_value.and(mark.value),
        line: sites[mark.site].line.clone(),
    });
    Some(Replay {
        conclusion: conclude::conclude(shown, probes)?,
        case: trace.graph.case.clone(),
        case_number: None,
        table: fit.reading.table.name.to_owned(),
        end: fit.end,
        marks: marks.collect(),
        is_cut: trace.is_cut || run.is_exhausted(),
        distances: shown.distances.clone(),
        first_value,
        always_refuses_the_goal: conclude::always_refuses_the_goal(&comparers),
        is_answer_wrong: run.failed() && !run.is_exhausted(),
        is_answer_missing: run.has_ended_well() && run.exit.stdout.trim().is_empty(),
    })
}
