//! A test set that no known fault gets through.

use fastrand::Rng;

use super::fault::Fault;
use super::model;
use super::variation::Variation;
use super::{ROUTINE_SIDE, Repeats, crowds, extremes, in_a_row, pool, scale, witnesses};
use crate::problem::Problem;
use crate::problem::sample::{Sample, Test};

/// Random tests fill a suite up to so many, if the problem has that many inputs.
const TESTS: usize = 40;
/// In some problems most variations cannot show, and trying each on every test would take seconds.
const MAX_MODELLED_SQUARES: i64 = 4_000_000;

/// The tests, all different and smallest first, each with a name that has no digits.
pub fn build(problem: &Problem, seed: u64) -> Vec<(&'static str, Test)> {
    let mut rng = Rng::with_seed(seed);
    let samples = single_cases(problem, seed, &mut rng);
    let singles = samples.into_iter().map(|(name, sample)| (name, vec![sample]));
    let crowds = crowds(problem, &mut rng).into_iter().take(2).map(|crowd| ("most-cases", crowd));
    let mut repeats = Repeats::new(problem);
    let chosen = singles.chain(crowds).map(|(name, samples)| (name, Test::new(problem, samples)));
    let mut tests = Vec::from_iter(chosen.filter(|(_, test)| repeats.is_new(test)));
    for nth in 0..10 * TESTS {
        let test = Test::new(problem, in_a_row(problem, &mut rng, nth, 20, ROUTINE_SIDE));
        if repeats.is_new(&test) {
            tests.push(("random", test));
        }
        if tests.len() >= TESTS || repeats.are_too_many() {
            break;
        }
    }
    tests.sort_by_key(|(_, test)| {
        test.samples.iter().map(|sample| i128::from(sample.area())).sum::<i128>()
    });
    tests
}

fn single_cases(problem: &Problem, seed: u64, rng: &mut Rng) -> Vec<(&'static str, Sample)> {
    let mut chosen = extremes(problem, seed);
    let mut pool = pool(problem, rng);
    pool.retain(|sample| chosen.iter().all(|(_, extreme)| extreme.case != sample.case));
    pool.sort_by_key(|sample| sample.area());

    // Each fault gets tests of its own, small enough to check by eye.
    let affordable = scale::variations(problem);
    for fault in Fault::AUDITED {
        let mut unexposed = Variation::basic(problem);
        unexposed.retain(|variation| variation.has(fault) && affordable.contains(variation));
        chosen.extend(
            cover(problem, &mut pool, unexposed).into_iter().map(|sample| (fault.name(), sample)),
        );
    }
    for (fault, answer) in [(Fault::SameSquare, 0), (Fault::NoRoute, -1)] {
        let found = pool.iter().rfind(|sample| sample.answer.contains(&answer));
        let found = found.filter(|_| !problem.lacks_an_end());
        chosen.extend(found.map(|sample| (fault.name(), sample.clone())));
    }
    // A model is a plain search, too slow to try many variations on the largest boards.
    let mut quick = Vec::from_iter(chosen.iter().map(|(_, sample)| sample));
    quick.retain(|sample| sample.longer_side() <= ROUTINE_SIDE);
    quick.sort_by_key(|sample| sample.area());
    let mut rare = affordable;
    let mut squares = 0;
    for sample in quick {
        squares += sample.area() * rare.len() as i64;
        if squares > MAX_MODELLED_SQUARES {
            break;
        }
        let mut fails = model::failures_on(problem, sample);
        rare.retain(|&variation| !fails(variation));
    }
    let mut witnesses = Vec::from_iter(witnesses(problem, pool, rare.clone()));
    let squares: i64 = witnesses.iter().map(|sample| sample.area() * rare.len() as i64).sum();
    if squares <= MAX_MODELLED_SQUARES {
        witnesses = cover(problem, &mut witnesses, rare);
    }
    chosen.extend(witnesses.into_iter().map(|sample| ("rare-faults", sample)));
    chosen
}

/// Takes from the pool few cases that together expose the variations. Of equals, the first is taken.
fn cover(problem: &Problem, pool: &mut Vec<Sample>, variations: Vec<Variation>) -> Vec<Sample> {
    // For each case of the pool, the variations that it exposes and no chosen one does.
    let mut exposed = Vec::from_iter(pool.iter().map(|sample| {
        let mut fails = model::failures_on(problem, sample);
        Vec::from_iter((0..variations.len()).filter(|&nth| fails(variations[nth])))
    }));
    let mut chosen = Vec::new();
    loop {
        let best = (0..pool.len()).rev().max_by_key(|&index| exposed[index].len());
        let Some(best) = best.filter(|&index| !exposed[index].is_empty()) else { return chosen };
        let covered = exposed.remove(best);
        exposed.iter_mut().for_each(|own| own.retain(|nth| covered.binary_search(nth).is_err()));
        chosen.push(pool.remove(best));
    }
}
