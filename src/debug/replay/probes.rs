//! The further inputs on which a copy is run. One tiny input fits too many layouts.

use fastrand::Rng;

use crate::inputs;
use crate::problem::{Problem, SolvedCase, Solver};

const PROBES: usize = 4;
const CHOICES: usize = 60;
/// With more marks than this, a probe tells no more.
const ENOUGH_SQUARES: usize = 24;

/// Small cases with much to search, which look different when they are turned or shifted.
pub fn probes(problem: &Problem, seed: u64) -> Vec<SolvedCase> {
    let mut rng = Rng::with_seed(seed);
    let choices = (0..CHOICES).map(|_| inputs::random(problem, &mut rng, 5..=8));
    let mut cases = Vec::from_iter(choices);
    cases.sort_by_cached_key(|case| std::cmp::Reverse(worth(case)));
    cases.truncate(PROBES);
    cases
}

fn worth(case: &SolvedCase) -> usize {
    // A search need go no further than its answer.
    let field = Solver::shared(|solver| solver.field(case));
    let is_searched = |&(_, distance): &(_, u32)| Some(distance) < case.jumps();
    let searched = field.map_or(0, |field| field.iter().filter(is_searched).count());
    let is_lopsided = case.size.rows != case.size.columns && case.start.x != case.start.y;
    searched.min(ENOUGH_SQUARES) + case.obstacle_count().min(8) + 4 * usize::from(is_lopsided)
}
