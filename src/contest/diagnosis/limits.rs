//! Programs that are right up to some size, answer, depth or time.
//!
//! A *ladder* is a family of cases that grow in one respect. Halving finds the rung where the program
//! starts to fail, and a control that is large in the other respects shows that they are not the cause.

use std::ops::RangeInclusive;

use super::cures::is_detour;
use super::inquiry::{ENOUGH, Inquiry};
use crate::contest::case::{Case, point};
use crate::contest::fault::Fault;
use crate::contest::inputs::{self, either_way};
use crate::contest::problem::{Extent, Goal};
use crate::contest::program::{Run, Verdict};
use crate::contest::sample::{Sample, Test};
use crate::run::error::Error;

const OUT_OF_STACK: [&str; 5] = [
    "RecursionError",
    "StackOverflowError",
    "overflowed its stack",
    "Sanitizer: stack-overflow",
    "call stack size exceeded",
];
const OUT_OF_MEMORY: [&str; 4] =
    ["bad_alloc", "MemoryError", "OutOfMemoryError", "memory allocation of"];

/// The last run that passes, and the first that fails.
type Threshold = [Run; 2];

pub fn deep_recursion(inquiry: &mut Inquiry<'_, '_>, traced: Option<&Run>) -> Result<bool, Error> {
    let says_so = |run: &Run| OUT_OF_STACK.iter().any(|sign| run.exit.stderr.contains(sign));
    if !(inquiry.failure.verdict == Verdict::Crash
        && (says_so(inquiry.failure) || traced.is_some_and(says_so)))
    {
        return Ok(false);
    }
    let (columns, rows) = inquiry.failure.sample().size;
    inquiry
        .name(Fault::DeepRecursion, format!("It runs out of stack on a map of {columns} x {rows}."))
}

pub fn too_slow(inquiry: &mut Inquiry<'_, '_>) -> Result<bool, Error> {
    let is_exhausted = |run: &Run| {
        run.verdict == Verdict::Timeout
            || OUT_OF_MEMORY.iter().any(|sign| run.exit.stderr.contains(sign))
    };
    // A program that hangs on a route of a few jumps is stuck, not slow.
    let is_hard = |run: &Run| {
        run.sample().jumps() > 3 || run.sample().answer.contains(&-1) || run.sample().area() > 36
    };
    let passes = inquiry.runs.iter().filter(|run| !inquiry.is_wrong(run)).count();
    if passes < ENOUGH || !inquiry.failures().all(|run| is_exhausted(run) && is_hard(run)) {
        return Ok(false);
    }
    let mut times = Vec::new();
    for side in std::iter::successors(Some(6), |&side: &i32| {
        (side < inquiry.problem.longest_side().min(1000))
            .then(|| (side * 3 / 2).min(inquiry.problem.longest_side()))
    }) {
        let Some(run) = run(inquiry, crossing(inquiry, side, side))? else { continue };
        if inquiry.is_wrong(&run) && !is_exhausted(&run) {
            return Ok(false);
        }
        times.push(format!(
            "{}{} ms at {side} a side",
            if is_exhausted(&run) { "over " } else { "" },
            run.exit.time.as_millis()
        ));
        if is_exhausted(&run) {
            break;
        }
    }
    inquiry
        .name(Fault::TooSlow, "It is right on every input that it finishes in time.".to_owned())?;
    inquiry.find(format!(
        "Across an open board it takes {}.",
        times[times.len().saturating_sub(3)..].join(", ")
    ));
    Ok(true)
}

/// Only for a program that is right on the smallest cases, or any ladder would find a threshold.
pub fn too_small(inquiry: &mut Inquiry<'_, '_>) -> Result<bool, Error> {
    if inquiry.failures().any(|run| {
        run.sample().area() <= 16 || run.sample().jumps() <= 2 && run.sample().area() < 36
    }) {
        return Ok(false);
    }
    Ok(number_overflow(inquiry)? || small_array(inquiry)? || small_queue(inquiry)?)
}

fn number_overflow(inquiry: &mut Inquiry<'_, '_>) -> Result<bool, Error> {
    let numbers = inquiry
        .printed(inquiry.failure)
        .unwrap_or_default()
        .into_iter()
        .zip(&inquiry.failure.sample().answer);
    let wrong = Vec::from_iter(
        numbers.map(|(got, &right)| (got, i64::from(right))).filter(|(got, right)| got != right),
    );
    let wraps_at = |bits: &u32| {
        wrong.iter().all(|&(got, right)| {
            right >= 1 << (bits - 1)
                && got.wrapping_sub(right) % (1 << bits) == 0
                && got.unsigned_abs() < 1 << bits
        })
    };
    if let Some(((got, right), bits)) =
        wrong.first().copied().zip([16, 8].into_iter().find(wraps_at))
    {
        return inquiry.name(
            Fault::NumberOverflow,
            format!("It prints {got} for {right}, which is that number cut to {bits} bits."),
        );
    }
    let (problem, side) = (inquiry.problem, inquiry.problem.longest_side());
    let lane = problem.has_obstacles.then(|| either_way(problem, inputs::lane(problem)?)).flatten();
    let route = lane
        .as_ref()
        .and_then(|lane| lane.route(0))
        .map_or(Vec::new(), |route| Vec::from_iter(route.iter().map(point)));
    let threshold = match &lane {
        Some(lane) => {
            // The start moves back along the lane, and the rest of it is closed.
            let rung = |jumps: i32| {
                let kept = &route[route.len() - 1 - jumps as usize..];
                let open = std::collections::HashSet::<_>::from_iter(kept);
                Some(
                    Case { ends: [kept[0], lane.ends[1]], ..lane.case.clone() }
                        .with_open(|at| open.contains(&at)),
                )
            };
            threshold(inquiry, 1..=lane.jumps(), rung)?
        }
        None => threshold(inquiry, 4..=side, |side| crossing(inquiry, side, side))?,
    };
    let Some([passed, failed]) = threshold.map(|runs| runs.map(|run| run.sample().jumps())) else {
        return Ok(false);
    };
    // On an open board, a longer route means more squares too, so only the numbers themselves can tell.
    let is_by_answer = lane.is_none()
        || run(inquiry, crossing(inquiry, side, side))?.is_some_and(|run| !inquiry.is_wrong(&run));
    let is_at_a_limit =
        [128, 256, 32_768, 65_536].iter().any(|limit| (limit - 2..=limit + 1).contains(&failed));
    let finding = format!("It passes with an answer of {passed} and fails with {failed}.");
    if is_by_answer && is_at_a_limit {
        return inquiry.name(Fault::NumberOverflow, finding);
    } else if is_by_answer && lane.is_some() {
        inquiry.find(finding);
    }
    Ok(false)
}

fn small_array(inquiry: &mut Inquiry<'_, '_>) -> Result<bool, Error> {
    let (problem, sides) = (inquiry.problem, 5..=inquiry.problem.longest_side());
    let mut findings = Vec::new();
    let by_side = |[passed, failed]: Threshold, what: &str| {
        let side = |run: Run| run.sample().size.0.max(run.sample().size.1);
        (
            side(failed),
            format!(
                "It passes with {} {what} and fails with {}.",
                side(passed.clone()),
                side(passed) + 1
            ),
        )
    };
    if problem.extent == Extent::Rectangle {
        // A queue that is too small fails half as far along a map that is twice as wide.
        for (what, is_tall) in [("rows", true), ("columns", false)] {
            let strip = |width: i32| {
                threshold(inquiry, sides.clone(), |length| {
                    if is_tall {
                        crossing(inquiry, width, length)
                    } else {
                        crossing(inquiry, length, width)
                    }
                })
            };
            if let Some(narrow) = strip(4)?
                && let Some(wide) = strip(8)?
            {
                let ((first, finding), (second, _)) = (by_side(narrow, what), by_side(wide, what));
                findings.extend(
                    (4 * first.abs_diff(second) < first as u32 && first > 8).then_some(finding),
                );
            }
        }
    }
    if findings.is_empty() && problem.extent != Extent::Quarter {
        // One jump in the far corner needs next to no queue, unless the search goes on regardless.
        let one_jump = |side: i32, corner: i32| {
            let case = Case::open((side, side), [(corner + 2, corner + 1), (corner, corner)]);
            if problem.has_obstacles { case.with_open(|_| false) } else { case }
        };
        let far = |side: i32| {
            Some(one_jump(side, if problem.goal == Goal::TopLeft { 0 } else { side - 3 }))
        };
        if let Some(found) = threshold(inquiry, sides, far)? {
            let side = found[1].sample().size.0;
            let is_sure = problem.has_obstacles
                || index_named(&found[1]).is_some_and(|index| index <= side + 2)
                || !problem.is_table() && inquiry.fails(one_jump(side, 0))? == Some(false);
            let (_, finding) = by_side(found, "squares a side");
            if is_sure { findings.push(finding) } else { inquiry.find(finding) }
        }
    }
    // The limit must also account for the failures that were seen.
    let is_large = inquiry.failures().all(|run| run.sample().size.0.max(run.sample().size.1) > 8);
    let is_found = is_large && !findings.is_empty();
    inquiry.diagnosis.suspects.extend(is_found.then_some(Fault::SmallArray));
    inquiry.diagnosis.findings.extend(findings);
    Ok(is_found)
}

fn small_queue(inquiry: &mut Inquiry<'_, '_>) -> Result<bool, Error> {
    let (problem, side) = (inquiry.problem, inquiry.problem.longest_side());
    let Some(largest) = run(inquiry, crossing(inquiry, side, side))?
        .filter(|run| inquiry.is_wrong(run) && !is_detour(inquiry, run))
    else {
        return Ok(false);
    };
    let Some([passed, failed]) =
        threshold(inquiry, 4..=side.min(1000), |side| crossing(inquiry, side, side))?
    else {
        return Ok(false);
    };
    let (fewer, more) = (passed.sample().area(), failed.sample().area());
    let is_by_squares = if problem.has_obstacles {
        // The same sides and the same answer, but few squares to reach.
        largest.sample().forced().map(|case| inquiry.fails(case)).transpose()?.flatten()
            == Some(false)
    } else {
        let thin =
            run(inquiry, crossing(inquiry, side, 2))?.is_some_and(|run| !inquiry.is_wrong(&run));
        index_named(&failed).is_some_and(|index| index > 2 * failed.sample().size.0)
            || thin && failed.sample().size.0 < side / 2
    };
    if !is_by_squares || largest.verdict == Verdict::Timeout {
        return Ok(false);
    }
    inquiry.name(Fault::SmallQueue, format!("It passes with {fewer} open squares and fails with {more}; the sides alone do not matter."))
}

/// The index that an error message says was out of bounds.
fn index_named(run: &Run) -> Option<i32> {
    let labels = ["runtime error: index ", "the index is ", "Exception: Index "];
    let rest = labels.iter().find_map(|label| run.exit.stderr.split_once(label))?.1;
    rest.split_whitespace().next()?.parse().ok()
}

/// An open map, from its last corner to its first.
fn crossing(inquiry: &Inquiry<'_, '_>, columns: i32, rows: i32) -> Option<Case> {
    inquiry.problem.shaped(Case::open((columns, rows), [(columns - 1, rows - 1), (0, 0)]))
}

fn run(inquiry: &Inquiry<'_, '_>, case: Option<Case>) -> Result<Option<Run>, Error> {
    let sample = case.and_then(|case| Sample::new(inquiry.problem, case));
    sample.map(|sample| inquiry.program.probe(Test::new(inquiry.problem, vec![sample]))).transpose()
}

/// `None` unless the lowest rung passes and the highest fails.
fn threshold(
    inquiry: &Inquiry<'_, '_>,
    rungs: RangeInclusive<i32>,
    ladder: impl Fn(i32) -> Option<Case>,
) -> Result<Option<Threshold>, Error> {
    let (mut low, mut high) = rungs.into_inner();
    let Some(mut failed) = run(inquiry, ladder(high))?.filter(|run| inquiry.is_wrong(run)) else {
        return Ok(None);
    };
    let Some(mut passed) = run(inquiry, ladder(low))?.filter(|run| !inquiry.is_wrong(run)) else {
        return Ok(None);
    };
    while low + 1 < high {
        let middle = low.midpoint(high);
        match run(inquiry, ladder(middle))? {
            Some(run) if inquiry.is_wrong(&run) => (high, failed) = (middle, run),
            Some(run) => (low, passed) = (middle, run),
            None => return Ok(None),
        }
    }
    Ok(Some([passed, failed]))
}
