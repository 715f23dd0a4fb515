//! Finds by bisection the size from which a program fails.

use std::ops::RangeInclusive;

use super::survey::Evidence;
use crate::inputs;
use crate::judge::Error;
use crate::judge::run::Run;
use crate::problem::{Case, Problem, Size, SolvedCase};

/// No board that a search must cross has a longer side.
pub const MAX_CROSSING_SIDE: i32 = 1000;

/// Any program has room for so many squares, and for a route of two jumps among the larger number.
const TINY_AREA: i64 = 16;
const SMALL_AREA: i64 = 36;
/// Nobody sizes an array for less than a chessboard.
pub const CHESSBOARD: i32 = 8;
/// The least side at which a knight can cross any board.
const CROSSABLE: i32 = 4;
/// A signed byte may fail from this answer on.
const LONG_ROUTE: u32 = 126;

/// The runs on two neighbouring sizes.
pub struct Threshold {
    pub passed: Run,
    pub failed: Run,
}

/// An open map to cross, as near to a square of this side as the problem's bounds allow.
pub fn square_crossing(problem: &Problem, side: i32) -> Case {
    inputs::crossing(problem, problem.fitted(Size::square(side)))
}

/// `None` unless the lowest size passes and the highest fails, and each that is tried is valid.
pub fn bisect(
    evidence: &Evidence<'_>,
    sizes: RangeInclusive<i32>,
    case_of: impl Fn(i32) -> Case,
) -> Result<Option<Threshold>, Error> {
    let run = |size: i32| evidence.program.run_case(case_of(size));
    let (mut low, mut high) = sizes.into_inner();
    if low >= high {
        return Ok(None);
    }
    let Some(mut failed) = run(high)?.filter(|run| evidence.is_wrong(run)) else {
        return Ok(None);
    };
    let Some(mut passed) = run(low)?.filter(|run| !evidence.is_wrong(run)) else {
        return Ok(None);
    };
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

/// The side of the smallest square that the problem allows and its piece gets about on.
pub fn crossable(problem: &Problem) -> i32 {
    CROSSABLE.max(2 * problem.reach()).max(problem.least_side())
}

/// For a program that fails the smallest cases, or runs out of memory, any bisection would find a
/// threshold.
pub fn fails_only_large_cases(evidence: &Evidence<'_>) -> bool {
    let is_large = |case: &SolvedCase| {
        let has_room = case.size.longer_side() > 2 * CHESSBOARD
            || case.size.area() >= SMALL_AREA
            || case.size.area() > TINY_AREA && case.jumps() > Some(2);
        // Where even the smallest board is large, a failure on it is no sign of a limit.
        has_room
            && (case.size.longer_side() > crossable(evidence.problem)
                || case.jumps() >= Some(LONG_ROUTE))
    };
    evidence
        .failures()
        .all(|run| is_large(run.case()) && !run.is_out_of_memory())
}
