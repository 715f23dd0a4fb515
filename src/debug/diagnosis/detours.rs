//! A search that finds routes, but not the shortest. A *detour* is the length of a longer route.
//!
//! Lost jumps, a wrong sum and a queue that overwrites itself also make detours. Where a map can force a route, a
//! [cure](super::cures) rules those out. Here each has a check of its own.

use std::collections::HashMap;

use super::evidence::{Evidence, MIN_RUNS};
use crate::judge::Error;
use crate::judge::run::Run;
use crate::problem::MAX_SMALL_SIDE;
use crate::problem::case::{Case, point};

/// A knight that still reaches every square with some jumps lost never needs so many more.
const WANDERING: i64 = 8;
/// No queue is too small for a board of this side.
const SMALL_SIDE: i32 = 6;

struct Detour<'a> {
    run: &'a Run,
    /// Which number of the answer it is.
    nth: usize,
    excess: i64,
}

/// Whether every failure is a detour that only the order of the search can explain.
pub fn are_needless(evidence: &Evidence<'_>) -> Result<bool, Error> {
    let each: Option<Vec<_>> = evidence.failures().map(|run| detours(evidence, run)).collect();
    let Some(each) = each.filter(|each| each.len() >= MIN_RUNS) else { return Ok(false) };
    let detours = Vec::from_iter(each.into_iter().flatten());
    let small = evidence
        .problem
        .least_side()
        .clamp(SMALL_SIDE, MAX_SMALL_SIDE)
        .max(2 * evidence.problem.reach());
    let on_a_small_board = detours.iter().find(|it| it.run.sample().longer_side() <= small);
    let Some(first) = on_a_small_board.filter(|_| !is_a_wrong_sum(evidence)) else {
        return Ok(false);
    };
    let wanders =
        evidence.problem.piece.is_none() && detours.iter().any(|detour| detour.excess >= WANDERING);
    Ok(wanders || makes_each_jump(evidence, first)?)
}

/// `None` if a wrong number is no detour.
fn detours<'a>(evidence: &Evidence<'_>, run: &'a Run) -> Option<Vec<Detour<'a>>> {
    let sample = run.sample();
    let mut detours = Vec::new();
    for (nth, (got, &right)) in evidence.printed(run)?.into_iter().zip(&sample.answer).enumerate() {
        match got.checked_sub(right.into())? {
            0 => {}
            excess @ 1..
                if right > 0 && evidence.could_differ_by(excess) && got < sample.area() =>
            {
                detours.push(Detour { run, nth, excess });
            }
            _ => return None,
        }
    }
    Some(detours)
}

/// Whether the right answer alone decides what is printed. A search's luck differs from case to case.
fn is_a_wrong_sum(evidence: &Evidence<'_>) -> bool {
    let mut printed_for = HashMap::new();
    evidence.all_runs().all(|run| {
        let mut pairs = run.sample().answer.iter().zip(evidence.printed(run).unwrap_or_default());
        pairs.all(|(&right, got)| *printed_for.entry(right).or_insert(got) == got)
    })
}

/// Whether the program says 1 for each jump of the route that it missed, and so has lost none of them.
fn makes_each_jump(evidence: &Evidence<'_>, detour: &Detour<'_>) -> Result<bool, Error> {
    let sample = detour.run.sample();
    let route = Vec::from_iter(sample.route(detour.nth).into_iter().flatten().map(point));
    for jump in route.windows(2) {
        let case = Case { ends: [jump[0], jump[1]], more_goals: Vec::new(), ..sample.case.clone() };
        let Some(alone) = evidence.program.run_case(case)? else { return Ok(false) };
        let mut numbers = evidence.printed(&alone).unwrap_or_default().into_iter().enumerate();
        let is_made = numbers.any(|(nth, jumps)| jumps == 1 && alone.sample().goal(nth) == jump[1]);
        if !is_made || alone.sample().ends[0] != jump[0] {
            return Ok(false);
        }
    }
    Ok(true)
}
