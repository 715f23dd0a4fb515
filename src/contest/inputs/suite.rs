//! A test set that no known fault gets through.

use std::collections::HashSet;

use fastrand::Rng;

use super::{extremes, pool, random};
use crate::contest::fault::Fault;
use crate::contest::model;
use crate::contest::problems::COW;
use crate::contest::sample::Sample;
use crate::contest::variation::Variation;

const MOST_TESTS: usize = 40;

/// The tests, all different and smallest first, each with a name that has no digits.
pub fn build(seed: u64) -> Vec<(&'static str, Sample)> {
    let mut rng = Rng::with_seed(seed);
    let mut tests = extremes(&COW, seed);
    let mut texts =
        HashSet::<String>::from_iter(tests.iter().map(|(_, sample)| (COW.write)(sample)));
    let mut pool = pool(&COW, &mut rng);
    pool.retain(|sample| texts.insert((COW.write)(sample)));
    pool.sort_by_key(|sample| sample.area());

    // Each fault gets tests of its own, small enough to check by eye.
    for fault in Fault::AUDITED {
        let mut unexposed = Variation::basic();
        unexposed.retain(|variation| variation.has(fault));
        tests.extend(cover(&mut pool, unexposed).into_iter().map(|sample| (fault.name(), sample)));
    }
    let mut rare = Variation::all(&COW);
    rare.retain(|&variation| !tests.iter().any(|(_, sample)| fails(variation, sample)));
    tests.extend(cover(&mut pool, rare).into_iter().map(|sample| ("rare-faults", sample)));
    tests.resize_with(MOST_TESTS, || ("random", random(&COW, &mut rng, 20..=COW.longest_side())));
    tests.sort_by_key(|(_, sample)| sample.area());
    tests
}

pub fn fails(variation: Variation, sample: &Sample) -> bool {
    model::fails(&[variation], &COW, sample)
}

/// Takes from the pool few cases that together expose the variations. Of equals, the first is taken.
fn cover(pool: &mut Vec<Sample>, mut unexposed: Vec<Variation>) -> Vec<Sample> {
    let mut chosen = Vec::new();
    loop {
        let exposed = |sample: &Sample| {
            unexposed.iter().filter(|&&variation| fails(variation, sample)).count()
        };
        let best = (0..pool.len()).rev().max_by_key(|&index| exposed(&pool[index]));
        let Some(best) = best.filter(|&index| exposed(&pool[index]) > 0) else { return chosen };
        unexposed.retain(|&variation| !fails(variation, &pool[best]));
        chosen.push(pool.remove(best));
    }
}
