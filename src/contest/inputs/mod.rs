//! The inputs of a stress test, in order: half tiny, then a third middling, then the extremes and the large.

mod extremes;
mod random;
pub mod suite;

use std::collections::HashSet;

use fastrand::Rng;

pub use self::extremes::{extremes, lane};
pub use self::random::{pool, random, small};

use crate::contest::case::{Case, points};
use crate::contest::model;
use crate::contest::problem::{Extent, Problem};
use crate::contest::sample::{Sample, Test};
use crate::contest::variation::Variation;

/// Beyond this side, a plain solution takes so long that only a few random cases are that large.
const ROUTINE_SIDE: i32 = 150;
const FEW: usize = 3;

/// At most `count` tests, all different. A problem with few possible inputs has fewer.
pub fn for_stress(problem: &Problem, seed: u64, count: usize) -> impl Iterator<Item = Test> + Send {
    let mut rng = Rng::with_seed(seed);
    let (tiny_count, middling_count) = (count.div_ceil(2).min(1000), count / 3);
    let mut tiny = witnesses(problem, &mut rng);
    tiny.resize_with(tiny_count, || random(problem, &mut rng, 1..=6));
    tiny.sort_by_key(|sample| sample.area());

    let mut other_rng = rng.fork();
    let middling =
        (0..middling_count).map(move |nth| in_a_row(problem, &mut other_rng, nth, 5, 30));
    let extremes = extremes(problem, seed).into_iter().map(|(_, sample)| vec![sample]);
    let crowds = crowds(problem, &mut rng);
    // Repeats are dropped, so more are drawn than are wanted.
    let large = (0..count).map(move |nth| {
        let is_routine = nth >= FEW && problem.extent != Extent::Quarter;
        let longest = if is_routine && problem.longest_side() > ROUTINE_SIDE {
            ROUTINE_SIDE / 2
        } else {
            problem.longest_side()
        };
        let mut samples = in_a_row(problem, &mut rng, nth, 2, longest);
        samples.truncate(if is_routine { 4 } else { 2 });
        samples
    });
    let all = tiny
        .into_iter()
        .map(|sample| vec![sample])
        .chain(middling)
        .chain(extremes)
        .chain(crowds)
        .chain(large);
    let mut seen = HashSet::new();
    let hasher = std::hash::RandomState::new();
    all.map(|samples| Test::new(problem, samples))
        .filter(move |test| seen.insert(std::hash::BuildHasher::hash_one(&hasher, &test.input)))
        .take(count)
}

/// For each variation, the smallest case of a pool that it fails on.
fn witnesses(problem: &Problem, rng: &mut Rng) -> Vec<Sample> {
    let (mut samples, mut unexposed) = (pool(problem, rng), Variation::all(problem));
    let mut seen = HashSet::new();
    samples.retain(|sample| seen.insert((problem.write)(sample)));
    samples.sort_by_cached_key(|sample| (sample.area(), sample.obstacle_count()));
    // What survives some hundreds of cases cannot show in this problem.
    let mut misses = 0;
    samples.retain(|sample| {
        let exposes = misses < 300 + 20_000 / unexposed.len().max(1)
            && unexposed
                .extract_if(.., |variation| model::fails(&[*variation], problem, sample))
                .count()
                > 0;
        misses = if exposes { 0 } else { misses + 1 };
        exposes
    });
    samples
}

/// Several cases if the problem has them, with their sizes rising, falling, or as they come.
fn in_a_row(problem: &Problem, rng: &mut Rng, nth: usize, least: i32, most: i32) -> Vec<Sample> {
    let count = rng.usize(1..=6).min(problem.most_generated());
    let mut samples = Vec::from_iter((0..count).map(|_| {
        let most = if count > 1 && rng.bool() { least.max(most / 4) } else { most };
        random(problem, rng, least.min(most / 2).max(1)..=most)
    }));
    match nth % 3 {
        0 => samples.sort_by_key(|sample| sample.area()),
        1 => samples.sort_by_key(|sample| -sample.area()),
        _ => {}
    }
    samples
}

/// Inputs with as many cases as are ever generated. If the board is small, they hold every pair on it.
fn crowds(problem: &Problem, rng: &mut Rng) -> Vec<Vec<Sample>> {
    let (most, side) = (problem.most_generated(), problem.longest_side());
    let mut samples = Vec::new();
    if most > 1 && side <= 8 {
        let pairs =
            points((side, side)).flat_map(|from| points((side, side)).map(move |to| [from, to]));
        samples
            .extend(pairs.filter_map(|ends| Sample::new(problem, Case::open((side, side), ends))));
    } else if most > 1 {
        // A formula answers any size at once; a search is kept to small boards.
        let sides = if problem.extent == Extent::Quarter { [10, 1000, side] } else { [8, 16, 30] };
        samples.extend((0..most).map(|nth| random(problem, rng, 1..=sides[nth % 3])));
    }
    samples.chunks(most).map(<[Sample]>::to_vec).collect()
}
