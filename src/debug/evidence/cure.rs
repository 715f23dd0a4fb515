//! Some faults have too many forms to model: reading out of bounds can do anything. Each of those
//! has a *cure*, which is a change to the map that hides just that fault.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::survey::{ENOUGH_RUNS, Evidence, MIN_RUNS, SURVEY_RUNS};
use crate::inputs;
use crate::judge::Error;
use crate::judge::run::Run;
use crate::problem::{Case, Size, SolvedCase};

/// The smallest map has this side once it is walled in.
const ROOMY: i32 = 6;
/// Failures of fewer widths or heights than this may need just those.
const MIN_SIZES: usize = 3;

/// The evidence with more failures, so that a cure has enough to be tried on.
pub fn with_more_failures<'a>(evidence: &Evidence<'a>) -> Result<Evidence<'a>, Error> {
    let mut evidence = evidence.clone();
    // With an end fixed in a corner, no more runs can show a fault to be widespread.
    let has_free_ends = evidence.problem.ends.fixed_count() == 0;
    for sides in [ROOMY..=2 * ROOMY, 3..=9, 3..=9] {
        if evidence.failures().count() < ENOUGH_RUNS || has_free_ends && !is_widespread(&evidence) {
            let random = |_| inputs::random(evidence.problem, &mut evidence.rng, sides.clone());
            let cases = (0..SURVEY_RUNS).map(random).collect();
            evidence.gather(cases)?;
        }
    }
    Ok(evidence)
}

/// Whether the program passes the cured form of the first failures, and of the roomiest.
pub fn is_cured_by(
    evidence: &Evidence<'_>,
    cure: impl Fn(&SolvedCase) -> Option<Case>,
) -> Result<bool, Error> {
    let mut failures = Vec::from_iter(evidence.failures().map(Run::case));
    let first = failures.len().min(ENOUGH_RUNS);
    failures[first..].sort_by_key(|case| Reverse(case.size.shorter_side()));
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
pub fn is_widespread(evidence: &Evidence<'_>) -> bool {
    let cases = || evidence.failures().map(Run::case);
    let varies = |side: fn(Size) -> i32| {
        HashSet::<_>::from_iter(cases().map(|case| side(case.size))).len() >= MIN_SIZES
    };
    varies(|size| size.columns)
        && varies(|size| size.rows)
        && cases().any(|case| case.size.shorter_side() >= ROOMY)
        && cases().any(|case| !case.size.is_on_rim(case.start))
        && cases().any(|case| case.goal().is_none_or(|goal| !case.size.is_on_rim(goal)))
        && (!evidence.problem.has_obstacles() || cases().any(|case| case.obstacle_count() > 0))
}
