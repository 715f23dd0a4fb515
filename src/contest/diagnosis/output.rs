//! The right answer among other text, or in the wrong wording.

use super::inquiry::{self, FEWEST, Inquiry, Reading};
use crate::contest::fault::Fault;
use crate::contest::program::Run;
use crate::run::error::Error;

/// Returns whether that explains everything. If other text only hides some other fault, the inquiry
/// reads past it from here on.
pub fn extra_output(inquiry: &mut Inquiry<'_, '_>) -> Result<bool, Error> {
    let is_wordy = |run: &&Run| {
        run.has_ended_well()
            && !run.exit.stdout.trim().is_empty()
            && inquiry::printed(run, Reading::Whole).is_none()
    };
    let wordy = Vec::from_iter([inquiry.failure].into_iter().chain(&inquiry.runs).filter(is_wordy));
    // How often the number is right, or off by one, under each reading. A constant in a prompt is no answer.
    let hits = |reading: Reading, by: i64| {
        let is_hit = |run: &&&Run| {
            let numbers = inquiry::printed(run, reading).map(|numbers| {
                Vec::from_iter(numbers.iter().map(|number| number.saturating_sub(by)))
            });
            numbers.is_some_and(|numbers| inquiry::is_answer(&numbers, run.sample()))
        };
        let hits = Vec::from_iter(wordy.iter().filter(is_hit));
        let varies = hits.iter().any(|run| run.sample().answer != hits[0].sample().answer);
        if varies || wordy.len() < inquiry.runs.len() / 2 { hits.len() } else { 0 }
    };
    let readings = [0, 1, -1]
        .into_iter()
        .flat_map(|by| [Reading::Last, Reading::First].map(|reading| (reading, by)));
    let (count, reading) = readings
        .map(|(reading, by)| (hits(reading, by), reading))
        .min_by_key(|&(count, _)| !count)
        .unwrap_or((0, Reading::Whole));
    let is_always_there = wordy.len() > inquiry.runs.len() / 2;
    if count < FEWEST || 4 * count < wordy.len() || !is_always_there && count < wordy.len() {
        return Ok(false);
    }
    let line = wordy[0]
        .exit
        .stdout
        .lines()
        .map(str::trim)
        .find(|line| !line.is_empty() && !wordy[0].test.expected.contains(line));
    let finding = format!(
        "Its output has other text than the answer, such as `{}`.",
        String::from_iter(line.unwrap_or_default().chars().take(60))
    );
    inquiry.reading = reading;
    inquiry.name(Fault::ExtraOutput, finding)?;
    Ok(inquiry.failures().next().is_none())
}
