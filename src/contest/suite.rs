//! A test set that no known fault gets through.

use fastrand::Rng;

use super::case::Case;
use super::cases;
use super::fault::Fault;
use super::variation::Variation;

const MOST_TESTS: usize = 40;

/// The tests, smallest first, each with a name that has no digits.
pub fn build(seed: u64) -> Vec<(&'static str, Case)> {
    let mut rng = Rng::with_seed(seed);
    let mut tests = cases::extremes(seed);
    let mut pool = cases::pool(&mut rng);
    pool.sort_by_key(Case::area);

    // Each fault gets tests of its own, small enough to check by eye.
    for fault in Fault::ALL {
        let mut unexposed = Variation::basic();
        unexposed.retain(|variation| variation.has(fault));
        tests.extend(cover(&pool, unexposed).into_iter().map(|case| (fault.name(), case)));
    }
    let mut rare = Variation::all();
    rare.retain(|variation| !tests.iter().any(|(_, case)| variation.fails(case)));
    tests.extend(cover(&pool, rare).into_iter().map(|case| ("rare-faults", case)));
    tests.resize_with(MOST_TESTS, || ("random", cases::random(&mut rng, 20..=super::MAX_SIDE)));
    tests.sort_by_key(|(_, case)| case.area());
    tests
}

/// Few cases of the pool that together expose the variations. Of equals, the first is taken.
fn cover(pool: &[Case], mut unexposed: Vec<Variation>) -> Vec<Case> {
    let mut chosen = Vec::new();
    loop {
        let exposed =
            |case: &Case| unexposed.iter().filter(|variation| variation.fails(case)).count();
        let best = pool.iter().rev().max_by_key(|case| exposed(case));
        let Some(best) = best.filter(|case| exposed(case) > 0) else { return chosen };
        unexposed.retain(|variation| !variation.fails(best));
        chosen.push(best.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::{Variation, build};

    #[test]
    fn even_the_rare_variations_fail_some_test() {
        for seed in 0..3 {
            let tests = build(seed);
            for variation in Variation::all() {
                assert!(
                    tests.iter().any(|(_, case)| variation.fails(case)),
                    "{}",
                    variation.describe()
                );
            }
        }
    }
}
