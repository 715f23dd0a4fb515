//! What to show of a failed run.

use std::time::Duration;

use crate::debug::diagnosis::{Finding, has_right_answers};
use crate::judge::run::{Ending, Run};
use crate::problem::Problem;

pub fn headline(run: &Run, findings: &[Finding], timeout: Duration) -> String {
    match &run.exit.ending {
        _ if has_right_answers(findings) => {
            "Every answer was right, but a sanitizer found undefined behaviour".into()
        }
        Ending::BadAccess(_) | Ending::MissingReturn { .. } => {
            "Crash (stopped by a sanitizer)".into()
        }
        Ending::Crash(status) => format!("Crash ({status})"),
        Ending::OutOfMemory { limit } => format!("Crash (over {} MiB of memory)", limit >> 20),
        Ending::FilesTooLarge { limit } => format!("Crash (it wrote {} MiB to files)", limit >> 20),
        Ending::OutOfTime => format!("Time-out after {} s", timeout.as_secs_f64()),
        Ending::Normal | Ending::TooMuchOutput => "Wrong answer".into(),
    }
}

/// The right output and the program's: whole if the right one is short, and otherwise the first words that differ.
pub struct Comparison<'a> {
    /// A sentence on where they differ, if there are several answers.
    pub place: Option<String>,
    pub expected: &'a str,
    pub got: &'a str,
}

impl<'a> Comparison<'a> {
    pub fn new(problem: &Problem, run: &'a Run) -> Self {
        // With other right routes than ours, the first word that differs need not be wrong.
        let is_short = problem.route.is_some() && run.test.samples.len() == 1
            || run.test.expected.lines().count() <= 3 && run.test.expected.len() <= 200;
        let difference = run.difference().filter(|difference| is_short || difference.got.is_some());
        let place =
            difference.as_ref().filter(|_| run.test.has_known_answers()).and_then(|difference| {
                let (x, y) = run.test.samples[difference.case].goal(difference.nth);
                if problem.is_table {
                    return Some(format!(
                        "The first difference is in row {}, column {}.",
                        y + 1,
                        x + 1
                    ));
                }
                let case = (run.test.samples.len() > 1)
                    .then(|| format!("in case {}", difference.case + 1));
                let has_goals = !run.test.samples[difference.case].more_goals.is_empty();
                let goal = has_goals.then(|| format!("at goal {}", difference.nth + 1));
                let places = Vec::from_iter(case.into_iter().chain(goal));
                (!places.is_empty())
                    .then(|| format!("The first difference is {}.", places.join(", ")))
            });
        let (expected, got) = match difference.filter(|_| !is_short) {
            Some(difference) => (difference.expected, difference.got.unwrap_or_default()),
            None => (&*run.test.expected, &*run.exit.stdout),
        };
        Self { place, expected, got }
    }
}
