//! Faults with too many forms to model: reading out of bounds can do anything, and a depth-first
//! answer depends on the order of the jumps. Each has a *cure*, a change to the map that hides just that fault.

use std::collections::HashSet;

use super::evidence::{ENOUGH_RUNS, Evidence, MIN_RUNS, SURVEY_RUNS};
use super::finding::{Cure, Finding};
use super::{Found, detours};
use crate::inputs;
use crate::judge::Error;
use crate::judge::run::{Run, Verdict};
use crate::problem::Extent;
use crate::problem::case::{Case, Point, points};
use crate::problem::sample::Sample;

/// With this few open squares no queue is too small, so a detour is the search's own doing.
const FEW_SQUARES: usize = 16;
/// Closing a square costs a run, so only so many are tried.
const MAX_CLOSED_SQUARES: usize = 100;
/// The smallest map has this side once it is walled in.
const ROOMY: i32 = 6;
/// Failures of fewer widths or heights than this may need just those.
const MIN_SIZES: usize = 3;

pub fn cured(evidence: &Evidence<'_>) -> Found {
    if evidence.failures().all(Run::is_exhausted) {
        return Ok(None);
    }
    let mut evidence = evidence.clone();
    // With an end fixed in a corner, no more runs can show a fault to be widespread.
    let has_free_ends = evidence.problem.corners == [None; 2];
    for sides in [ROOMY..=2 * ROOMY, 3..=9, 3..=9] {
        if evidence.failures().count() < ENOUGH_RUNS || has_free_ends && !is_widespread(&evidence) {
            let random = |_| inputs::random(evidence.problem, &mut evidence.rng, sides.clone());
            let samples = (0..SURVEY_RUNS).map(random).collect();
            evidence.gather(samples)?;
        }
    }
    if let Some(cure) = cure(&evidence)? {
        return Ok(Some(Finding::CuredBy(cure)));
    }
    let wanders = !evidence.problem.can_force_a_route() && detours::are_needless(&evidence)?;
    Ok(wanders.then_some(Finding::TakesDetours { failures: evidence.failures().count() }))
}

fn cure(evidence: &Evidence<'_>) -> Result<Option<Cure>, Error> {
    let squared = |sample: &Sample| {
        let side = sample.longer_side();
        Some(if evidence.problem.has_obstacles {
            sample.walled((0, 0), (side - sample.size.0, side - sample.size.1))
        } else {
            Case { size: (side, side), ..sample.case.clone() }
        })
    };
    let is_cured_by_walls = |before: i32, after: i32| {
        is_cured_by(evidence, |sample| {
            let reach = sample.reach();
            Some(sample.walled((before * reach, before * reach), (after * reach, after * reach)))
        })
    };
    if evidence.problem.extent == Extent::Rectangle
        && is_widespread(evidence)
        && !is_off_by_a_constant(evidence)
        && is_cured_by(evidence, squared)?
    {
        return Ok(Some(Cure::MadeSquare));
    }
    if is_widespread(evidence) && is_cured_by_walls(1, 1)? {
        // Wrapping needs two opposite edges, so a wall at either one stops it.
        if is_cured_by_walls(1, 0)? && is_cured_by_walls(0, 1)? {
            return Ok(Some(Cure::WallOnEitherSide));
        } else if mostly_strays(evidence) {
            return Ok(Some(Cure::WallAround));
        }
    }
    let is_not_shortest = evidence.problem.can_force_a_route()
        && is_cured_by(evidence, Sample::forced)?
        && takes_detours(evidence)?;
    Ok(is_not_shortest.then_some(Cure::OneRoute))
}

/// Whether the program passes the cured form of the first failures, and of the roomiest.
fn is_cured_by(
    evidence: &Evidence<'_>,
    cure: impl Fn(&Sample) -> Option<Case>,
) -> Result<bool, Error> {
    let mut failures = Vec::from_iter(evidence.failures().map(Run::sample));
    let first = failures.len().min(ENOUGH_RUNS);
    failures[first..].sort_by_key(|sample| -i64::from(sample.size.0.min(sample.size.1)));
    let mut cured = 0;
    for (nth, failure) in failures.into_iter().take(2 * ENOUGH_RUNS).enumerate() {
        match cure(failure).map_or(Ok(None), |case| evidence.fails(case))? {
            Some(false) => cured += 1,
            // A cured map may be too large to be valid, but the failure to explain must be cured.
            None if nth > 0 => {}
            _ => return Ok(false),
        }
    }
    Ok(cured >= MIN_RUNS)
}

/// Walls also hide faults that need a certain size, an end on the edge, or a map with no obstacle.
fn is_widespread(evidence: &Evidence<'_>) -> bool {
    let cases = || evidence.failures().map(Run::sample);
    let varies = |side: fn(Point) -> i32| {
        HashSet::<_>::from_iter(cases().map(|case| side(case.size))).len() >= MIN_SIZES
    };
    varies(|size| size.0)
        && varies(|size| size.1)
        && cases().any(|case| case.size.0.min(case.size.1) >= ROOMY)
        && (0..2).all(|end| cases().any(|case| !case.is_on_rim(case.ends[end])))
        && (!evidence.problem.has_obstacles || cases().any(|case| case.obstacle_count() > 0))
}

/// A program that does this has found the right route.
fn is_off_by_a_constant(evidence: &Evidence<'_>) -> bool {
    let offset =
        evidence.offset(evidence.failure).filter(|_| !evidence.problem.has_several_numbers());
    offset.is_some() && evidence.failures().all(|run| evidence.offset(run) == offset)
}

/// A step off the map shows as a crash, a hang or a short cut.
fn mostly_strays(evidence: &Evidence<'_>) -> bool {
    let is_stray = |run: &&Run| {
        run.verdict != Verdict::WrongAnswer
            || evidence.jumps(run).is_some_and(|jumps| jumps < run.sample().jumps().into())
    };
    2 * evidence.failures().filter(is_stray).count() > evidence.failures().count()
}

/// Whether each wrong number could be a longer route's, even on a map with next to no room.
fn takes_detours(evidence: &Evidence<'_>) -> Result<bool, Error> {
    let numbered = Vec::from_iter(evidence.failures().filter(|run| evidence.jumps(run).is_some()));
    let shortest = numbered.iter().min_by_key(|run| (evidence.jumps(run), run.sample().area()));
    let Some(mut case) = shortest.map(|run| run.sample().case.clone()) else { return Ok(false) };
    if numbered.len() < MIN_RUNS || !numbered.iter().all(|run| evidence.is_detour(run)) {
        return Ok(false);
    }
    for closed in points(case.size).take(MAX_CLOSED_SQUARES) {
        if case.is_open(closed) && !case.ends.contains(&closed) {
            let narrower = case.with_open(|at| at != closed && case.is_open(at));
            let run = evidence.program.run_case(narrower.clone())?;
            if run.is_some_and(|run| evidence.is_detour(&run)) {
                case = narrower;
            }
        }
    }
    Ok(case.area() as usize - case.obstacle_count() <= FEW_SQUARES)
}
