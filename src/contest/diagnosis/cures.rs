//! Faults with too many forms to model: reading out of bounds can do anything, and a depth-first
//! answer depends on the order of the jumps. Each has a *cure*, a change to the map that hides just that fault.

use std::collections::BTreeSet;

use super::inquiry::{ENOUGH, FEWEST, Inquiry, UNBIASED_RUNS};
use crate::contest::case::{Case, Point, points};
use crate::contest::fault::Fault;
use crate::contest::inputs;
use crate::contest::problem::Extent;
use crate::contest::program::{Run, Verdict};
use crate::contest::sample::Sample;
use crate::run::error::Error;

/// With this few open squares no queue is too small, so a detour is the search's own doing.
const FEW_SQUARES: usize = 16;
/// The smallest map has this side once it is walled in.
const ROOMY: i32 = 6;

pub fn cured(inquiry: &mut Inquiry<'_, '_>) -> Result<bool, Error> {
    let problem = inquiry.problem;
    if inquiry.failure.verdict == Verdict::Timeout
        && inquiry.failures().all(|run| run.verdict == Verdict::Timeout)
    {
        return Ok(false);
    }
    for sides in [ROOMY..=2 * ROOMY, 3..=9, 3..=9] {
        if inquiry.failures().count() < ENOUGH || !is_widespread(inquiry) {
            let samples = Vec::from_iter(
                (0..UNBIASED_RUNS)
                    .map(|_| inputs::random(problem, &mut inquiry.rng, sides.clone())),
            );
            inquiry.run_all(samples)?;
        }
    }
    let squared = |sample: &Sample| {
        let side = sample.size.0.max(sample.size.1);
        Some(if problem.has_obstacles {
            sample.walled((0, 0), (side - sample.size.0, side - sample.size.1))
        } else {
            Case::open((side, side), sample.ends)
        })
    };
    let walled = |before: i32, after: i32| {
        move |sample: &Sample| {
            let reach = sample.leap.0.max(sample.leap.1);
            Some(sample.walled((before * reach, before * reach), (after * reach, after * reach)))
        }
    };
    if problem.extent == Extent::Rectangle
        && is_widespread(inquiry)
        && !is_off_by_a_constant(inquiry)
        && is_cured_by(inquiry, squared)?
    {
        return inquiry.name(
            Fault::SwappedSize,
            "Each map that it fails is answered rightly once it is made square.".to_owned(),
        );
    }
    if is_widespread(inquiry) && is_cured_by(inquiry, walled(1, 1))? {
        // Wrapping needs two opposite edges, so a wall at either one stops it.
        if is_cured_by(inquiry, walled(1, 0))? && is_cured_by(inquiry, walled(0, 1))? {
            return inquiry.name(Fault::WrapsAround, "Each map that it fails is answered rightly with a wall along either of two opposite edges.".to_owned());
        }
        let is_stray = |run: &&Run| {
            run.verdict != Verdict::WrongAnswer
                || inquiry.jumps(run).is_some_and(|jumps| jumps < run.sample().jumps().into())
        };
        if 2 * inquiry.failures().filter(is_stray).count() > inquiry.failures().count() {
            return inquiry.name(
                Fault::LeavesMap,
                "Each map that it fails is answered rightly with a wall around it.".to_owned(),
            );
        }
    }
    if is_cured_by(inquiry, Sample::forced)? && takes_detours(inquiry)? {
        return inquiry.name(Fault::NotShortest, "Its wrong answers are those of longer routes, and it is right wherever only one route is open.".to_owned());
    }
    Ok(false)
}

/// Whether the program passes the cured form of the first failures, and of the roomiest.
fn is_cured_by(
    inquiry: &Inquiry<'_, '_>,
    cure: impl Fn(&Sample) -> Option<Case>,
) -> Result<bool, Error> {
    let mut failures = Vec::from_iter(inquiry.failures().map(Run::sample));
    let first = failures.len().min(ENOUGH);
    failures[first..].sort_by_key(|sample| -sample.size.0.min(sample.size.1));
    let mut cured = 0;
    for (nth, failure) in failures.into_iter().take(2 * ENOUGH).enumerate() {
        match cure(failure).map(|case| inquiry.fails(case)).transpose()?.flatten() {
            Some(false) => cured += 1,
            // A cured map may be too large to be valid, but the failure to explain must be cured.
            None if nth > 0 => {}
            _ => return Ok(false),
        }
    }
    Ok(cured >= FEWEST)
}

/// Walls also hide faults that need a certain size, an end on the edge, or a map with no obstacle.
fn is_widespread(inquiry: &Inquiry<'_, '_>) -> bool {
    let cases = || inquiry.failures().map(Run::sample);
    let varies = |side: fn(Point) -> i32| {
        BTreeSet::from_iter(cases().map(|case| side(case.size))).len() >= 3
    };
    let is_inside =
        |case: &Case, (x, y): Point| case.contains((x - 1, y - 1)) && case.contains((x + 1, y + 1));
    varies(|size| size.0)
        && varies(|size| size.1)
        && cases().any(|case| case.size.0.min(case.size.1) >= ROOMY)
        && (0..2).all(|end| cases().any(|case| is_inside(case, case.ends[end])))
        && (!inquiry.problem.has_obstacles || cases().any(|case| case.obstacle_count() > 0))
}

/// A program that does this has found the right route.
fn is_off_by_a_constant(inquiry: &Inquiry<'_, '_>) -> bool {
    let offset = |run: &Run| match inquiry.printed(run)?[..] {
        [printed] => Some(printed.saturating_sub(run.sample().jumps().into())),
        _ => None,
    };
    offset(inquiry.failure).is_some()
        && inquiry.failures().all(|run| offset(run) == offset(inquiry.failure))
}

pub fn is_detour(inquiry: &Inquiry<'_, '_>, run: &Run) -> bool {
    let right = i64::from(run.sample().jumps());
    inquiry.jumps(run).is_some_and(|jumps| jumps > right && jumps % 2 == right % 2)
}

/// Whether each wrong number could be a longer route's, even on a map with next to no room.
fn takes_detours(inquiry: &Inquiry<'_, '_>) -> Result<bool, Error> {
    let numbered = Vec::from_iter(inquiry.failures().filter(|run| inquiry.jumps(run).is_some()));
    let shortest = numbered.iter().min_by_key(|run| (inquiry.jumps(run), run.sample().area()));
    let Some(mut case) = shortest.map(|run| run.sample().case.clone()) else { return Ok(false) };
    if numbered.len() < FEWEST || !numbered.iter().all(|run| is_detour(inquiry, run)) {
        return Ok(false);
    }
    for blocked in points(case.size).take(100) {
        if case.is_open(blocked) && !case.ends.contains(&blocked) {
            let run = inquiry
                .program
                .probe_case(case.with_open(|at| at != blocked && case.is_open(at)))?;
            case = run
                .filter(|run| is_detour(inquiry, run))
                .map_or(case, |run| run.sample().case.clone());
        }
    }
    Ok(case.area() as usize - case.obstacle_count() <= FEW_SQUARES)
}
