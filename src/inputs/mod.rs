//! The inputs of a stress test, in order: half tiny, then a third middling, then the extremes and the large.

mod adapt;
mod crossing;
mod extremes;
pub mod fault;
pub mod model;
pub mod moves;
mod plan;
mod random;
pub mod scale;
mod snake;
pub mod suite;
pub mod variation;

use std::collections::{HashSet, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::iter;

use fastrand::Rng;

use self::adapt::adapted;
pub use self::crossing::{crossing, example};
pub use self::extremes::extremes;
pub use self::plan::Plan;
pub use self::random::{pool, random, small};
pub use self::snake::snake;

use self::variation::Variation;
use crate::problem::case::{Case, add, points};
use crate::problem::sample::{Sample, Test};
use crate::problem::{Corner, Extent, Problem};

/// Beyond this side, a plain solution takes so long that only a few random cases are that large.
const ROUTINE_SIDE: i32 = 150;
const FEW: usize = 3;
/// A tiny case can be checked by eye, and there are not many different ones. A middling one is still quick.
const TINY_SIDE: i32 = 6;
const MAX_TINY_TESTS: usize = 1000;
const MIDDLING_SIDE: i32 = 30;
/// Variations that survive so many cases in a row, and so many runs of a model more, cannot show in this problem.
const PATIENCE: usize = 300;
const MAX_IDLE_MODELS: usize = 20_000;

/// At most `count` tests, all different, each made when it is asked for. A problem with few possible inputs has fewer.
pub fn for_stress(problem: &Problem, seed: u64, count: usize) -> impl Iterator<Item = Test> + Send {
    let mut rng = Rng::with_seed(seed);
    let [mut first, mut second, mut third, mut fourth] = [(); 4].map(|()| rng.fork());
    let tiny = witnesses(problem, pool(problem, &mut first), scale::variations(problem))
        .chain(iter::repeat_with(move || random(problem, &mut first, 1..=TINY_SIDE)))
        .take(count.div_ceil(2).min(MAX_TINY_TESTS));
    let middling =
        (0..count / 3).map(move |nth| in_a_row(problem, &mut second, nth, 5, MIDDLING_SIDE));
    let extremes = iter::once_with(move || extremes(problem, seed)).flatten();
    let crowds = iter::once_with(move || crowds(problem, &mut third)).flatten();
    // Repeats are dropped, so more are drawn than are wanted.
    let large = (0..count).map(move |nth| large(problem, &mut fourth, nth));
    let stages: [Stage<'_>; 5] = [
        Box::new(tiny.map(|sample| vec![sample])),
        Box::new(middling),
        Box::new(extremes.map(|(_, sample)| vec![sample])),
        Box::new(crowds),
        Box::new(large),
    ];
    let mut stages = VecDeque::from(stages);
    let mut repeats = Repeats::new(problem);
    let next = move || {
        loop {
            let Some(samples) = stages.front_mut()?.next().filter(|_| !repeats.are_too_many())
            else {
                stages.pop_front();
                repeats.in_a_row = 0;
                continue;
            };
            let test = Test::new(problem, samples);
            if repeats.is_new(&test) {
                return Some(test);
            }
        }
    };
    iter::from_fn(next).take(count)
}

type Stage<'a> = Box<dyn Iterator<Item = Vec<Sample>> + Send + 'a>;

/// Tells the tests that are new from those that were made before.
struct Repeats {
    seen: HashSet<u64>,
    in_a_row: i64,
    /// Large boards that keep coming again are not worth the wait for a new one.
    max_in_a_row: i64,
}

impl Repeats {
    fn new(problem: &Problem) -> Self {
        const SQUARES: i64 = 8_000_000;
        Self { seen: HashSet::new(), in_a_row: 0, max_in_a_row: SQUARES / scale::area(problem) }
    }

    fn is_new(&mut self, test: &Test) -> bool {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&test.input);
        let is_new = self.seen.insert(hash);
        self.in_a_row = if is_new { 0 } else { self.in_a_row + 1 };
        is_new
    }

    fn are_too_many(&self) -> bool {
        self.in_a_row > self.max_in_a_row
    }
}

/// A small input with a route of a few jumps, to show what the problem's inputs look like.
pub fn illustration(problem: &Problem) -> Test {
    const CHOICES: usize = 8;
    let mut rng = Rng::with_seed(0);
    let mut samples = Vec::from_iter((0..CHOICES).map(|_| random(problem, &mut rng, 3..=5)));
    samples.sort_by_key(|sample| -sample.jumps());
    samples.truncate(problem.max_generated_cases().min(2));
    Test::new(problem, samples)
}

/// For each variation, the smallest case of the pool that it fails on.
fn witnesses(
    problem: &Problem,
    mut pool: Vec<Sample>,
    mut unexposed: Vec<Variation>,
) -> impl Iterator<Item = Sample> {
    pool.sort_by_cached_key(|sample| (sample.area(), sample.obstacle_count()));
    let mut misses = 0;
    let patience = PATIENCE.min(scale::pool_size(problem) / 10);
    pool.into_iter().filter(move |sample| {
        let before = unexposed.len();
        if misses < patience + MAX_IDLE_MODELS / before.max(1) {
            let mut fails = model::failures_on(problem, sample);
            unexposed.retain(|&variation| !fails(variation));
            misses = if unexposed.len() < before { 0 } else { misses + 1 };
        }
        unexposed.len() < before
    })
}

fn large(problem: &Problem, rng: &mut Rng, nth: usize) -> Vec<Sample> {
    let is_routine = nth >= FEW && problem.extent != Extent::Quarter;
    let is_spared = is_routine && problem.longest_side() > ROUTINE_SIDE;
    let longest = if is_spared { ROUTINE_SIDE / 2 } else { problem.longest_side() };
    let mut samples = in_a_row(problem, rng, nth, 2, longest);
    samples.truncate(if is_routine { 4 } else { 2 });
    samples
}

/// Several cases if the problem has them, with their sizes rising, falling, or as they come.
fn in_a_row(problem: &Problem, rng: &mut Rng, nth: usize, least: i32, most: i32) -> Vec<Sample> {
    let count = rng.usize(1..=6).min(problem.max_generated_cases());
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
    let most = problem.max_generated_cases();
    let side = problem.longest_side();
    let mut samples = Vec::new();
    if most > 1 && side <= 8 {
        let size = problem.largest();
        let pairs = points(size).flat_map(|from| points(size).map(move |to| [from, to]));
        let mut seen = HashSet::new();
        let cases = pairs.filter_map(|ends| adapted(problem, Case::open(size, ends)));
        samples.extend(cases.filter(|sample| seen.insert(sample.ends)));
    } else if most > 1 {
        // A formula answers any size at once; a search is kept to small boards.
        let sides = if problem.extent == Extent::Quarter { [10, 1000, side] } else { [8, 16, 30] };
        samples.extend((0..most).map(|nth| random(problem, rng, 1..=sides[nth % 3])));
    }
    if problem.states_its_worst_case() {
        samples.extend((0..most).filter_map(|_| far_apart(problem, rng)));
    }
    samples.chunks(most).map(<[Sample]>::to_vec).collect()
}

/// The largest board, with its ends near opposite corners. They vary, so that no answer can be used twice.
fn far_apart(problem: &Problem, rng: &mut Rng) -> Option<Sample> {
    let size = problem.largest();
    let corner = if problem.extent == Extent::Quarter { 3 } else { rng.usize(..4) };
    let ends = [corner, 3 - corner].map(|corner| {
        let inset = (rng.i32(0..=size.0 / 100), rng.i32(0..=size.1 / 100));
        let room = (size.0 - 2 * inset.0, size.1 - 2 * inset.1);
        add(inset, Corner::ALL[corner].of(room))
    });
    adapted(problem, Case::open(size, ends))
}
