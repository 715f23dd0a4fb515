//! The sentences about a route that is wrong.

use crate::problem::Problem;
use crate::problem::route_check::{BadStep, Flaw};

/// `entries` are the step's two squares, or its one move.
#[rustfmt::skip]
pub fn bad_step(step: &BadStep, entries: &[String], fewest: i32, problem: &Problem) -> String {
    let has_moves = problem.route.as_ref().is_some_and(|format| format.has_moves());
    let last = entries.last().map_or("", String::as_str);
    let jump = match entries {
        [from, to] => format!("Jump {} of its route, from `{from}` to `{to}`,", step.jumps),
        _ => format!("Move {} of its route, `{last}`,", step.jumps),
    };
    match step.flaw {
        Flaw::WrongStart => format!("Its route starts at `{last}`, which is not the start."),
        Flaw::NoSuchJump => format!("{jump} is not one that the piece can make."),
        Flaw::OffBoard => format!("{jump} goes off the board."),
        Flaw::OntoObstacle => format!("{jump} lands on an obstacle."),
        Flaw::Blocked => format!("{jump} has an obstacle in its way."),
        Flaw::WrongEnd if has_moves => "Its moves do not end on the goal.".into(),
        Flaw::WrongEnd => format!("Its route ends at `{last}`, which is not the goal."),
        Flaw::Reversed => "Its route is reversed: it is a right one, printed from the goal to the start.".into(),
        Flaw::TooLong => format!("{jump} comes no nearer to the goal, so the route is longer than need be: {} jumps, where {fewest} will do.", step.route.len() - 1),
        Flaw::WrongTie => format!("{jump} is on a shortest route, but the statement prefers another jump there."),
    }
}

pub fn misprints(flaw: Option<Flaw>, failures: usize) -> String {
    let what = match flaw {
        Some(Flaw::Reversed) => "its route is reversed",
        Some(Flaw::WrongStart) => "its route does not begin at the start",
        Some(Flaw::WrongEnd) => "its route does not end on the goal",
        Some(Flaw::WrongTie) => "it takes another shortest route than the statement's",
        _ => "it has the right number of jumps, and a wrong route",
    };
    format!("On {failures} inputs that it fails, {what}.")
}

#[rustfmt::skip]
pub fn advice(flaw: Option<Flaw>) -> &'static str {
    match flaw {
        Some(Flaw::Reversed) => "Following each square's parent leads from the goal back to the start. Reverse that list before it is printed.",
        Some(Flaw::WrongStart) => "Check that the start itself is printed, first, and whether squares count from 0 or 1, with the row or the column first.",
        Some(Flaw::WrongEnd) => "Check that the last jump, onto the goal, is printed too, and that each move has the name of its own jump.",
        Some(Flaw::WrongTie) => "Try the jumps in the statement's order, keep the first parent that each square gets, and print the route from the start, not from the goal.",
        _ => "Check that each square's parent is set once, when it enters the queue, and how the route is traced back and printed.",
    }
}
