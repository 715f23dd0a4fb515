//! What the smallest cases of a problem cost, and so how much can be done with them.
//!
//! A model of a faulty program is a plain search, and it is run thousands of times. Where every
//! board is large, a case keeps to a small *window* of it if it can, and there are fewer cases and
//! fewer models.

use super::models::Variation;
use crate::problem::{Problem, Size};

/// Beyond this side, a plain solution takes so long that only a few random cases are that large.
pub const ROUTINE_SIDE: i32 = 150;
/// The side of the smallest boards on which a knight gets about.
const ROOMY_SIDE: i32 = 4;
/// The side of the largest case in a knight's pool.
const POOL_SIDE: i32 = 9;
/// In squares that one search visits: up to these, every model is tried, or else the common ones.
const MAX_COST_OF_ALL_MODELS: i64 = 1000;
const MAX_COST_OF_COMMON_MODELS: i64 = 20_000;

/// How much larger than a knight's the problem's small boards or windows are, for its bounds or its
/// long jumps.
pub fn oversize(problem: &Problem) -> i32 {
    let least_side = if problem.has_windows() {
        0
    } else {
        problem.least_side()
    };
    let border = 2 * i32::from(problem.has_border());
    (least_side.max(2 * problem.reach()) - ROOMY_SIDE).max(0) + border
}

/// The squares of a board in the pool.
pub fn area(problem: &Problem) -> i64 {
    let side = POOL_SIDE + oversize(problem);
    let smallest = problem
        .sizes_with_a_route()
        .and_then(|sizes| sizes.first().copied());
    problem
        .fitted(Size::square(side))
        .area()
        .max(smallest.map_or(1, Size::area))
}

/// What one run of a model costs, in the squares of a knight's search.
fn model_cost(problem: &Problem) -> i64 {
    /// A search within a window still clears the whole board, which is so many times quicker.
    const CLEARING_SPEED: i64 = 64;
    let jumps = problem.jumps().len().max(8) as i64;
    match problem.has_windows() {
        true => MAX_COST_OF_ALL_MODELS + 1 + area(problem) / CLEARING_SPEED,
        false => area(problem) * jumps / 8,
    }
}

pub fn affords_all_models(problem: &Problem) -> bool {
    model_cost(problem) <= MAX_COST_OF_ALL_MODELS
}

pub fn affords_common_models(problem: &Problem) -> bool {
    model_cost(problem) <= MAX_COST_OF_COMMON_MODELS
}

/// Those for which inputs are sought.
pub fn variations(problem: &Problem) -> Vec<Variation> {
    if problem.lacks_an_end() {
        Vec::new()
    } else if affords_all_models(problem) {
        Variation::all(problem)
    } else if affords_common_models(problem) {
        Variation::common(problem)
    } else {
        Vec::new()
    }
}

/// A pool has fewer cases if they are large, so that models take about as long over it.
pub fn pool_size(problem: &Problem) -> usize {
    const SQUARES: i64 = 300_000;
    if affords_all_models(problem) {
        let side = i64::from((POOL_SIDE + oversize(problem)).min(problem.longest_side()));
        return (SQUARES / (side * side)).clamp(100, 3000) as usize;
    }
    let least = if problem.has_windows() { 48 } else { 8 };
    (SQUARES / model_cost(problem)).max(least) as usize
}
