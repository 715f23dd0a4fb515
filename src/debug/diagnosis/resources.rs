//! Programs that are right until they run out of stack or time.

use super::Found;
use super::evidence::{ENOUGH_RUNS, Evidence};
use super::finding::{Finding, Growth};
use super::growth::{EASY_SIDE, growth, timings};
use crate::judge::run::{Ending, Run, STACK_OVERFLOW, Verdict};
use crate::problem::case::Case;
use crate::problem::{Extent, MAX_SMALL_SIDE};

const OUT_OF_STACK: &[&str] = &[
    "RecursionError",
    "StackOverflowError",
    "overflowed its stack",
    "Sanitizer: stack-overflow",
    "call stack size exceeded",
];

/// Even trying every route of so few jumps takes no time. A hang there is not slowness.
const EASY_JUMPS: i32 = 3;
/// A search for each of fewer goals is not what makes a program slow.
const MANY_GOALS: usize = 4;

pub fn deep_recursion(evidence: &Evidence<'_>) -> Found {
    let failure = evidence.failure;
    let says_so = evidence.traced.into_iter().chain([failure]).any(|run| {
        run.complains_of(OUT_OF_STACK) || run.exit.ending == Ending::Crash(STACK_OVERFLOW.into())
    });
    let is_found = failure.verdict == Verdict::Crash && says_so;
    Ok(is_found.then_some(Finding::OutOfStack { size: failure.sample().size }))
}

pub fn too_slow(evidence: &Evidence<'_>) -> Found {
    let is_hard = |run: &Run| {
        let sample = run.sample();
        sample.jumps() > EASY_JUMPS
            || sample.answer.contains(&-1)
            || sample.area() > EASY_SIDE.pow(2).into()
    };
    let passes = evidence.runs.iter().filter(|run| !evidence.is_wrong(run)).count();
    if passes < ENOUGH_RUNS || !evidence.failures().all(|run| run.is_exhausted() && is_hard(run)) {
        return Ok(None);
    }
    let sample = evidence.failure.sample();
    if evidence.failure.timed_out() && sample.more_goals.len() >= MANY_GOALS {
        let farthest = (0..sample.answer.len()).max_by_key(|&nth| sample.answer[nth]).unwrap_or(0);
        let ends = [sample.ends[0], sample.goal(farthest)];
        if evidence.fails(Case { ends, more_goals: Vec::new(), ..sample.case.clone() })?
            == Some(false)
        {
            return Ok(Some(Finding::SlowWithGoals { goals: sample.answer.len() }));
        }
    }
    let Some(timings) = timings(&evidence.program, |run| evidence.is_wrong(run))? else {
        return Ok(None);
    };
    let growth = growth(&timings);
    // A search that explodes may fill its memory first. Otherwise that is no sign of slowness.
    let is_slow = evidence.failure.timed_out() || growth == Some(Growth::Exponential);
    Ok(is_slow.then_some(Finding::Slow { cases: 1, timings, growth }))
}

/// The failure is one that was seen with the full time limit.
pub fn never_ends(evidence: &Evidence<'_>) -> Found {
    let failure = evidence.failure;
    let sample = failure.sample();
    let is_tiny = sample.longer_side()
        <= evidence.problem.least_side().clamp(EASY_SIDE, MAX_SMALL_SIDE)
        || evidence.problem.extent == Extent::Quarter && sample.jumps() <= EASY_JUMPS;
    let is_found = failure.timed_out() && is_tiny && !failure.exit.usage.is_mostly_asleep();
    let is_always = evidence.all_runs().all(Run::timed_out);
    Ok(is_found.then_some(Finding::Hangs { is_always }))
}
