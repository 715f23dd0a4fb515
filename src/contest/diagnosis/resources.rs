//! Programs that are right until they run out of stack or time.

use super::Found;
use super::evidence::{ENOUGH, Evidence};
use super::finding::{Finding, Timing};
use super::ladder::{LONGEST_CROSSING, crossing};
use crate::contest::run::{Run, Verdict};

const OUT_OF_STACK: &[&str] = &[
    "RecursionError",
    "StackOverflowError",
    "overflowed its stack",
    "Sanitizer: stack-overflow",
    "call stack size exceeded",
];
const OUT_OF_MEMORY: &[&str] =
    &["bad_alloc", "MemoryError", "OutOfMemoryError", "memory allocation of"];

/// Even trying every route of so few jumps on so small a board takes no time. A hang there is not slowness.
const EASY_JUMPS: i32 = 3;
const EASY_SIDE: i32 = 6;

pub fn deep_recursion(evidence: &Evidence<'_>) -> Found {
    let failure = evidence.failure;
    let says_so =
        evidence.traced.into_iter().chain([failure]).any(|run| run.complains_of(OUT_OF_STACK));
    let is_found = failure.verdict == Verdict::Crash && says_so;
    Ok(is_found.then_some(Finding::OutOfStack { size: failure.sample().size }))
}

pub fn too_slow(evidence: &Evidence<'_>) -> Found {
    let is_exhausted = |run: &Run| run.timed_out() || run.complains_of(OUT_OF_MEMORY);
    let is_hard = |run: &Run| {
        let sample = run.sample();
        sample.jumps() > EASY_JUMPS
            || sample.answer.contains(&-1)
            || sample.area() > EASY_SIDE.pow(2).into()
    };
    let passes = evidence.runs.iter().filter(|run| !evidence.is_wrong(run)).count();
    if passes < ENOUGH || !evidence.failures().all(|run| is_exhausted(run) && is_hard(run)) {
        return Ok(None);
    }
    let longest = evidence.problem.longest_side().min(LONGEST_CROSSING);
    let half_again = |&side: &i32| (side < longest).then(|| longest.min(side + side / 2));
    let mut timings = Vec::new();
    for side in std::iter::successors(Some(EASY_SIDE), half_again) {
        let Some(run) = evidence.program.run_case(crossing(side, side))? else { continue };
        timings.push(Timing { side, time: run.exit.usage.time, is_cut_short: is_exhausted(&run) });
        if is_exhausted(&run) {
            break;
        } else if evidence.is_wrong(&run) {
            return Ok(None);
        }
    }
    Ok(Some(Finding::Slow(timings)))
}
