//! The smallest cases that expose each model of a fault.

use super::cost;
use super::models::{self, Variation};
use crate::problem::{Problem, SolvedCase};

/// Variations that survive so many cases in a row, and so many runs of a model more, cannot show in
/// this problem.
const PATIENCE: usize = 300;
const MAX_IDLE_MODELS: usize = 20_000;

/// For each variation, the smallest case of the pool that it fails on.
pub fn witnesses(
    problem: &Problem,
    mut pool: Vec<SolvedCase>,
    mut unexposed: Vec<Variation>,
) -> impl Iterator<Item = SolvedCase> {
    pool.sort_by_cached_key(|case| (case.size.area(), case.obstacle_count()));
    let mut misses = 0;
    let patience = PATIENCE.min(cost::pool_size(problem) / 10);
    pool.into_iter().filter(move |case| {
        let before = unexposed.len();
        if misses < patience + MAX_IDLE_MODELS / before.max(1) {
            let mut fails = models::failures_on(problem, case);
            unexposed.retain(|&variation| !fails(variation));
            misses = if unexposed.len() < before {
                0
            } else {
                misses + 1
            };
        }
        unexposed.len() < before
    })
}
