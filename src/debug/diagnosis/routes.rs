//! A search that is right, and a route that is printed wrongly.

use super::Found;
use super::evidence::{Evidence, MIN_RUNS};
use super::finding::Finding;
use crate::judge::run::Run;
use crate::problem::Problem;
use crate::problem::case::step_between;
use crate::problem::route_check::Flaw;

/// What is wrong with the route of the run that is reported.
pub fn bad_step(problem: &Problem, run: &Run) -> Option<Finding> {
    let format = problem.route.as_ref()?;
    let step = run.bad_step(problem)?;
    let sample = run.test.samples.last()?;
    let squares = &step.route[step.jumps.saturating_sub(1)..=step.jumps];
    let entries = match format.has_moves() {
        true => squares
            .windows(2)
            .map(|two| format.name_of(step_between(two[0], two[1])).into())
            .collect(),
        false => squares.iter().map(|&at| problem.written_square(sample, at)).collect(),
    };
    Some(Finding::BadStep { step, entries, fewest: sample.jumps() })
}

/// Every route is reversed, or lacks an end. By its length alone, that could pass for a fault of the search.
pub fn always_alike(evidence: &Evidence<'_>) -> Found {
    if evidence.has_constant_output() {
        return Ok(None);
    }
    let flaw_of = |run: &Run| run.bad_step(evidence.problem).map(|step| step.flaw);
    let flaw = flaw_of(evidence.failure);
    let failures = Vec::from_iter(evidence.failures().filter(|run| run.sample().jumps() > 0));
    let with_a_route = evidence.all_runs().filter(|run| run.sample().jumps() > 0).count();
    let is_usual = match flaw {
        // Many a short route of moves is the same both ways.
        Some(Flaw::Reversed) => true,
        Some(Flaw::WrongStart | Flaw::WrongEnd) => failures.len() == with_a_route,
        _ => false,
    };
    let is_found =
        is_usual && failures.len() >= MIN_RUNS && failures.iter().all(|run| flaw_of(run) == flaw);
    Ok(is_found.then_some(Finding::MisprintsRoutes { flaw, failures: failures.len() }))
}

/// Each route is wrong, though it is said to have the right length.
pub fn right_length(evidence: &Evidence<'_>) -> Found {
    let mut flaws = Vec::new();
    for run in evidence.failures() {
        match run.bad_step(evidence.problem) {
            Some(step) if evidence.offset(run) == Some(0) => flaws.push(step.flaw),
            _ => return Ok(None),
        }
    }
    let is_tie = flaws.iter().all(|&flaw| flaw == Flaw::WrongTie);
    let finding =
        Finding::MisprintsRoutes { flaw: is_tie.then_some(Flaw::WrongTie), failures: flaws.len() };
    Ok((flaws.len() >= MIN_RUNS).then_some(finding))
}
