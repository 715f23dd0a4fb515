//! A search that is right, and a route that is printed wrongly.

use super::info::FaultInfo;
use crate::debug::evidence::{Evidence, MIN_RUNS};
use crate::debug::finding::{Detection, Finding};
use crate::inputs::Fault;
use crate::judge::run::Run;
use crate::problem::Problem;
use crate::problem::route_check::{BadStep, RouteFlaw};

pub const WRONG_ROUTE: FaultInfo = FaultInfo {
    symptom: "prints a wrong route",
    ..FaultInfo::DEFAULT
};

/// Every route is reversed, or lacks an end. By its length alone, that could pass for a fault of
/// the search.
pub fn detect_always_alike(evidence: &Evidence<'_>) -> Detection {
    if evidence.has_constant_output() {
        return Ok(None);
    }
    let flaw_of = |run: &Run| run.bad_step(evidence.problem).map(|step| step.flaw);
    let flaw = flaw_of(evidence.failure);
    let failures = Vec::from_iter(evidence.failures().filter(|run| run.case().has_a_jump()));
    let with_a_route = evidence
        .all_runs()
        .filter(|run| run.case().has_a_jump())
        .count();
    let is_usual = match flaw {
        // Many a short route of moves is the same both ways.
        Some(RouteFlaw::Reversed) => true,
        Some(RouteFlaw::WrongStart | RouteFlaw::WrongEnd) => failures.len() == with_a_route,
        _ => false,
    };
    let is_found =
        is_usual && failures.len() >= MIN_RUNS && failures.iter().all(|run| flaw_of(run) == flaw);
    Ok(is_found.then(|| finding(flaw, failures.len())))
}

/// Each route is wrong, though it is said to have the right length.
pub fn detect_with_right_length(evidence: &Evidence<'_>) -> Detection {
    let mut flaws = Vec::new();
    for run in evidence.failures() {
        match run.bad_step(evidence.problem) {
            Some(step) if evidence.offset(run) == Some(0) => flaws.push(step.flaw),
            _ => return Ok(None),
        }
    }
    let is_tie = flaws.iter().all(|&flaw| flaw == RouteFlaw::WrongTie);
    let finding = finding(is_tie.then_some(RouteFlaw::WrongTie), flaws.len());
    Ok((flaws.len() >= MIN_RUNS).then_some(finding))
}

/// `flaw` is the one that all the failures have, if that says more.
fn finding(flaw: Option<RouteFlaw>, failures: usize) -> Finding {
    let what = match flaw {
        Some(RouteFlaw::Reversed) => "its route is reversed",
        Some(RouteFlaw::WrongStart) => "its route does not begin at the start",
        Some(RouteFlaw::WrongEnd) => "its route does not end on the goal",
        Some(RouteFlaw::WrongTie) => "it takes another shortest route than the statement's",
        _ => "it has the right number of moves, and a wrong route",
    };
    Finding::new(format!("On {failures} inputs that it fails, {what}."))
        .naming(Fault::WrongRoute)
        .with_advice(advice(flaw))
}

fn advice(flaw: Option<RouteFlaw>) -> &'static str {
    match flaw {
        Some(RouteFlaw::Reversed) => {
            "Following each square's parent leads from the goal back to the start. Reverse that \
             list before it is printed."
        }
        Some(RouteFlaw::WrongStart) => {
            "Check that the start itself is printed, first, and whether squares count from 0 or 1, \
             with the row or the column first."
        }
        Some(RouteFlaw::WrongEnd) => {
            "Check that the last move, onto the goal, is printed too, and that each move is \
             printed by its own name."
        }
        Some(RouteFlaw::WrongTie) => {
            "Try the moves in the statement's order, keep the first parent that each square gets, \
             and print the route from the start, not from the goal."
        }
        _ => {
            "Check that each square's parent is set once, when it enters the queue, and how the \
             route is traced back and printed."
        }
    }
}

/// What is wrong with the route of the run that is reported.
pub fn bad_step(problem: &Problem, run: &Run) -> Option<Finding> {
    let format = problem.route()?;
    let step = run.bad_step(problem)?;
    let case = run.test.cases.last()?;
    let squares = &step.route[step.jumps.saturating_sub(1)..=step.jumps];
    let entries: Vec<String> = match format.has_moves() {
        true => squares
            .windows(2)
            .map(|two| format.name_of(two[1] - two[0]).into())
            .collect(),
        false => squares
            .iter()
            .map(|&at| problem.written_square(case, at))
            .collect(),
    };
    let fewest = case.jumps().unwrap_or_default();
    Some(Finding::new(describe_step(
        &step,
        &entries,
        fewest,
        format.has_moves(),
    )))
}

/// `entries` are the step's two squares, or its one move.
fn describe_step(step: &BadStep, entries: &[String], fewest: u32, has_moves: bool) -> String {
    let last = entries.last().map_or("", String::as_str);
    let jump = match entries {
        [from, to] => format!("Move {} of its route, from `{from}` to `{to}`,", step.jumps),
        _ => format!("Move {} of its route, `{last}`,", step.jumps),
    };
    match step.flaw {
        RouteFlaw::WrongStart => format!("Its route starts at `{last}`, which is not the start."),
        RouteFlaw::NoSuchJump => format!("{jump} is not one that the piece can make."),
        RouteFlaw::OffBoard => format!("{jump} goes off the board."),
        RouteFlaw::OntoObstacle => format!("{jump} lands on an obstacle."),
        RouteFlaw::Blocked => format!("{jump} has an obstacle in its way."),
        RouteFlaw::WrongEnd if has_moves => "Its moves do not end on the goal.".into(),
        RouteFlaw::WrongEnd => format!("Its route ends at `{last}`, which is not the goal."),
        RouteFlaw::Reversed => {
            "Its route is reversed: it is a right one, printed from the goal to the start.".into()
        }
        RouteFlaw::TooLong => format!(
            "{jump} comes no nearer to the goal, so the route is longer than need be: {} moves, \
             where {fewest} will do.",
            step.route.len() - 1
        ),
        RouteFlaw::WrongTie => {
            format!("{jump} is on a shortest route, but the statement prefers another move there.")
        }
    }
}
