//! A *ladder* is a family of cases that grow in one respect. Halving finds the *rung* at which a program
//! starts to fail.

use std::ops::RangeInclusive;

use super::evidence::Evidence;
use crate::inputs;
use crate::judge::Error;
use crate::judge::run::Run;
use crate::problem::Problem;
use crate::problem::case::Case;

/// No board that a search must cross has a longer side.
pub const MAX_CROSSING_SIDE: i32 = 1000;

/// The runs on two neighbouring rungs.
pub struct Threshold {
    pub passed: Run,
    pub failed: Run,
}

/// An open map to cross, as near to a square of this side as the problem's bounds allow.
pub fn crossing(problem: &Problem, side: i32) -> Case {
    inputs::crossing(problem, problem.fitted((side, side)))
}

/// `None` unless the lowest rung passes and the highest fails, and each that is tried is valid.
pub fn threshold(
    evidence: &Evidence<'_>,
    rungs: RangeInclusive<i32>,
    ladder: impl Fn(i32) -> Case,
) -> Result<Option<Threshold>, Error> {
    let run = |rung: i32| evidence.program.run_case(ladder(rung));
    let (mut low, mut high) = rungs.into_inner();
    if low >= high {
        return Ok(None);
    }
    let Some(mut failed) = run(high)?.filter(|run| evidence.is_wrong(run)) else { return Ok(None) };
    let Some(mut passed) = run(low)?.filter(|run| !evidence.is_wrong(run)) else { return Ok(None) };
    while low + 1 < high {
        let middle = low.midpoint(high);
        match run(middle)? {
            Some(run) if evidence.is_wrong(&run) => (high, failed) = (middle, run),
            Some(run) => (low, passed) = (middle, run),
            None => return Ok(None),
        }
    }
    Ok(Some(Threshold { passed, failed }))
}
