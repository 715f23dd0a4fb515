//! A program that is wrong only where the start is the goal, or only where there is no route.

use super::Found;
use super::evidence::{Evidence, MIN_RUNS};
use super::finding::Finding;
use crate::inputs;
use crate::inputs::fault::Fault;
use crate::judge::run::Run;

/// Each fault, with the right answer that it gets wrong.
const KINDS: [(Fault, i32); 2] = [(Fault::SameSquare, 0), (Fault::NoRoute, -1)];

pub fn special_cases(evidence: &Evidence<'_>) -> Found {
    if missed_answers(evidence).iter().any(|&right| right > 0) {
        return Ok(None);
    }
    let mut evidence = evidence.clone();
    let pool = inputs::pool(evidence.problem, &mut evidence.rng);
    for (_, right) in KINDS {
        let of_this_kind = pool.iter().filter(|sample| sample.answer.contains(&right));
        evidence.gather(of_this_kind.take(2 * MIN_RUNS).cloned().collect())?;
    }
    let missed = missed_answers(&evidence);
    let mut faults = Vec::new();
    for (fault, right) in KINDS {
        match missed.iter().filter(|&&other| other == right).count() {
            0 => {}
            1..MIN_RUNS => return Ok(None),
            _ => faults.push(fault),
        }
    }
    let is_explained = !faults.is_empty() && missed.iter().all(|&right| right <= 0);
    Ok(is_explained.then_some(Finding::WrongOnlyWhere { faults, runs: evidence.runs.len() }))
}

/// What more can be said of a program that is wrong only where there is no route.
pub fn without_a_route(evidence: &Evidence<'_>) -> Option<Finding> {
    let misses_only_obstacles = |run: &Run| {
        let sample = run.sample();
        let is_fine = |(nth, &got): (usize, &i64)| {
            got == i64::from(sample.answer[nth]) || !sample.is_open(sample.goal(nth))
        };
        evidence.printed(run).is_some_and(|numbers| numbers.iter().enumerate().all(is_fine))
    };
    match &evidence.problem.table_obstacle {
        Some(due) if evidence.failures().all(misses_only_obstacles) => {
            Some(Finding::WrongOnObstacles { due: due.clone() })
        }
        _ => invented_routes(evidence),
    }
}

/// A program that does say "no route" at times has the words for it, and its search is at fault.
fn invented_routes(evidence: &Evidence<'_>) -> Option<Finding> {
    let says_it_rightly = |run: &Run| {
        let printed = evidence.printed(run).unwrap_or_default();
        let sample = run.sample();
        // An obstacle may have a word of its own.
        let has_own_word =
            |nth| evidence.problem.table_obstacle.is_some() && !sample.is_open(sample.goal(nth));
        (0..printed.len())
            .any(|nth| printed[nth] == -1 && sample.answer[nth] == -1 && !has_own_word(nth))
    };
    let prints_numbers = evidence.failures().all(|run| evidence.printed(run).is_some());
    (prints_numbers && evidence.all_runs().any(says_it_rightly)).then_some(Finding::InventsRoutes)
}

/// The right numbers that the failures got wrong.
fn missed_answers(evidence: &Evidence<'_>) -> Vec<i32> {
    let missed = |run: &Run| {
        let answer = &run.sample().answer;
        match evidence.printed(run) {
            Some(numbers) => {
                let wrong =
                    answer.iter().zip(numbers).filter(|&(&right, got)| got != i64::from(right));
                wrong.map(|(&right, _)| right).collect()
            }
            // A table without numbers is put down to a square with no route, if it has one.
            None => vec![if answer.contains(&-1) { -1 } else { run.sample().jumps() }],
        }
    };
    evidence.failures().flat_map(missed).collect()
}
