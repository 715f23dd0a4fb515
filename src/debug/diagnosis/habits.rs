//! What can still be said when no fault explains a program.

use super::Found;
use super::evidence::Evidence;
use super::finding::{Finding, Habit};
use crate::judge::run::{Ending, Run, Verdict};

/// The bytes of a constant output that a finding quotes.
const MAX_CONSTANT_BYTES: usize = 20;

pub fn tally(evidence: &Evidence<'_>) -> Found {
    let failures = evidence.runs.iter().filter(|run| evidence.is_wrong(run)).count();
    Ok(Some(Finding::Tally { failures, runs: evidence.runs.len(), habit: habit(evidence) }))
}

/// The habit of a program that always prints this, if it is short enough to quote.
pub fn constant(output: &str) -> Option<Habit> {
    (output.len() <= MAX_CONSTANT_BYTES).then(|| Habit::Prints(output.to_owned()))
}

fn habit(evidence: &Evidence<'_>) -> Option<Habit> {
    let always = |holds: &dyn Fn(&Run) -> bool| evidence.all_runs().all(holds);
    let output = evidence.failure.exit.stdout.trim();
    let is_constant = evidence.has_constant_output();
    if evidence.failure.is_exhausted() {
        None
    } else if always(&|run| run.verdict == Verdict::Crash) {
        Some(Habit::Crashes)
    } else if is_constant && output.is_empty() {
        Some(Habit::PrintsNothing)
    } else if evidence.failure.exit.ending == Ending::TooMuchOutput {
        Some(Habit::Floods)
    } else if let Some(habit) = constant(output).filter(|_| is_constant) {
        Some(habit)
    } else {
        let offset = evidence.offset(evidence.failure).filter(|&offset| offset != 0)?;
        always(&|run| evidence.offset(run) == Some(offset)).then_some(Habit::IsOffBy(offset))
    }
}
