//! A test set that no known fault gets through.

use fastrand::Rng;

use super::cost::{self, ROUTINE_SIDE};
use super::extremes::extremes;
use super::fault::Fault;
use super::models::{self, Variation};
use super::random::pool;
use super::several::{in_a_row, with_most_cases};
use super::unique::Repeats;
use super::witnesses::witnesses;
use crate::problem::{Problem, SolvedCase, Test};

/// Random tests fill a suite up to so many, if the problem has that many inputs.
const TESTS: usize = 40;
/// In some problems most variations cannot show, and trying each on every test would take seconds.
const MAX_MODELLED_SQUARES: i64 = 4_000_000;

/// The tests, all different and smallest first, each with a name that has no digits.
pub fn build(problem: &Problem, seed: u64) -> Vec<(&'static str, Test)> {
    let mut rng = Rng::with_seed(seed);
    let cases = single_cases(problem, seed, &mut rng);
    let singles = cases.into_iter().map(|(name, case)| (name, vec![case]));
    let longest = with_most_cases(problem, &mut rng).into_iter().take(2);
    let longest = longest.map(|cases| ("most-cases", cases));
    let mut repeats = Repeats::new(problem);
    let chosen = singles
        .chain(longest)
        .map(|(name, cases)| (name, Test::new(problem, cases)));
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
        test.cases
            .iter()
            .map(|case| i128::from(case.size.area()))
            .sum::<i128>()
    });
    tests
}

fn single_cases(problem: &Problem, seed: u64, rng: &mut Rng) -> Vec<(&'static str, SolvedCase)> {
    let mut chosen = extremes(problem, seed);
    let mut pool = pool(problem, rng);
    pool.retain(|case| chosen.iter().all(|(_, extreme)| extreme.case != case.case));
    pool.sort_by_key(|case| case.size.area());

    // Each fault gets tests of its own, small enough to check by eye.
    let affordable = cost::variations(problem);
    for fault in Fault::AUDITED {
        let mut unexposed = Variation::basic(problem);
        unexposed.retain(|variation| variation.has(fault) && affordable.contains(variation));
        chosen.extend(
            cover(problem, &mut pool, unexposed)
                .into_iter()
                .map(|case| (fault.name(), case)),
        );
    }
    for (fault, answer) in [(Fault::SameSquare, Some(0)), (Fault::NoRoute, None)] {
        let found = pool.iter().rfind(|case| case.answer.contains(&answer));
        let found = found.filter(|_| !problem.lacks_an_end());
        chosen.extend(found.map(|case| (fault.name(), case.clone())));
    }
    // A model is a plain search, too slow to try many variations on the largest boards.
    let mut quick = Vec::from_iter(chosen.iter().map(|(_, case)| case));
    quick.retain(|case| case.size.longer_side() <= ROUTINE_SIDE);
    quick.sort_by_key(|case| case.size.area());
    let mut rare = affordable;
    let mut squares = 0;
    for case in quick {
        squares += case.size.area() * rare.len() as i64;
        if squares > MAX_MODELLED_SQUARES {
            break;
        }
        let mut fails = models::failures_on(problem, case);
        rare.retain(|&variation| !fails(variation));
    }
    let mut witnesses = Vec::from_iter(witnesses(problem, pool, rare.clone()));
    let squares: i64 = witnesses
        .iter()
        .map(|case| case.size.area() * rare.len() as i64)
        .sum();
    if squares <= MAX_MODELLED_SQUARES {
        witnesses = cover(problem, &mut witnesses, rare);
    }
    chosen.extend(witnesses.into_iter().map(|case| ("rare-faults", case)));
    chosen
}

/// Takes from the pool few cases that together expose the variations. Of equals, the first is
/// taken.
fn cover(
    problem: &Problem,
    pool: &mut Vec<SolvedCase>,
    variations: Vec<Variation>,
) -> Vec<SolvedCase> {
    // For each case of the pool, the variations that it exposes and no chosen one does.
    let mut exposed = Vec::from_iter(pool.iter().map(|case| {
        let mut fails = models::failures_on(problem, case);
        Vec::from_iter((0..variations.len()).filter(|&nth| fails(variations[nth])))
    }));
    let mut chosen = Vec::new();
    loop {
        let best = (0..pool.len())
            .rev()
            .max_by_key(|&index| exposed[index].len());
        let Some(best) = best.filter(|&index| !exposed[index].is_empty()) else {
            return chosen;
        };
        let covered = exposed.remove(best);
        exposed
            .iter_mut()
            .for_each(|own| own.retain(|nth| covered.binary_search(nth).is_err()));
        chosen.push(pool.remove(best));
    }
}
