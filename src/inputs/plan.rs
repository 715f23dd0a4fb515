//! The inputs of a stress test: half tiny, then a third middling, then the extremes and the large.

use std::collections::VecDeque;
use std::iter;

use fastrand::Rng;

use super::cost::{self, ROUTINE_SIDE};
use super::extremes::extremes;
use super::random::{pool, random};
use super::several::{in_a_row, with_most_cases};
use super::unique::Repeats;
use super::witnesses::witnesses;
use crate::problem::{Problem, SolvedCase, Test};

/// So many random cases have the largest size, however long they take.
const FEW: usize = 3;
/// A tiny case can be checked by eye, and there are not many different ones. A middling one is
/// still quick.
const TINY_SIDE: i32 = 6;
const MAX_TINY_TESTS: usize = 1000;
const MIDDLING_SIDE: i32 = 30;
/// Line ends trouble a program on nearly every input, or on none.
const SAMPLED_TESTS: usize = 6;
/// Tests that take more than this are made again for each program.
const MAX_KEPT_BYTES: usize = 512 << 20;

pub type Tests<'a> = Box<dyn Iterator<Item = Test> + Send + 'a>;

/// The tests of one seed, which a class can share.
pub struct Plan {
    pub seed: u64,
    pub count: usize,
    kept: Option<Kept>,
}

struct Kept {
    all: Vec<Test>,
    sampled: Vec<Test>,
}

impl Plan {
    /// Each test is made when it is due, so a program that fails early costs little.
    pub fn new(seed: u64, count: usize) -> Self {
        Self {
            seed,
            count,
            kept: None,
        }
    }

    /// Makes the tests now, for many programs.
    pub fn keep(&mut self, problem: &Problem) {
        let mut all = Vec::new();
        let mut bytes = 0;
        for test in self.tests(problem) {
            let answers: usize = test
                .cases
                .iter()
                .map(|it| size_of_val(&it.answer[..]))
                .sum();
            bytes += test.input.len() + test.expected.len() + answers;
            bytes += size_of::<Test>() + size_of_val(&test.cases[..]);
            if bytes > MAX_KEPT_BYTES {
                return;
            }
            all.push(test);
        }
        self.kept = Some(Kept {
            all,
            sampled: self.sampled(problem).collect(),
        });
    }

    pub fn tests<'a>(&'a self, problem: &'a Problem) -> Tests<'a> {
        match &self.kept {
            Some(kept) => Box::new(kept.all.iter().cloned()),
            None => Box::new(for_stress(problem, self.seed, self.count)),
        }
    }

    /// A few tiny and middling tests.
    pub fn sampled<'a>(&'a self, problem: &'a Problem) -> Tests<'a> {
        if let Some(kept) = &self.kept {
            return Box::new(kept.sampled.iter().cloned());
        }
        // The last quarter of any plan is its largest inputs.
        let tests = for_stress(problem, self.seed, SAMPLED_TESTS * 4 / 3);
        Box::new(tests.take(SAMPLED_TESTS.min(self.count)))
    }
}

/// At most `count` tests, all different, each made when it is asked for. A problem with few
/// possible inputs has fewer.
pub fn for_stress(problem: &Problem, seed: u64, count: usize) -> impl Iterator<Item = Test> + Send {
    let mut rng = Rng::with_seed(seed);
    let [mut first, mut second, mut third, mut fourth] = [(); 4].map(|()| rng.fork());
    let tiny = witnesses(
        problem,
        pool(problem, &mut first),
        cost::variations(problem),
    )
    .chain(iter::repeat_with(move || {
        random(problem, &mut first, 1..=TINY_SIDE)
    }))
    .take(count.div_ceil(2).min(MAX_TINY_TESTS));
    let middling =
        (0..count / 3).map(move |nth| in_a_row(problem, &mut second, nth, 5, MIDDLING_SIDE));
    let extremes = iter::once_with(move || extremes(problem, seed)).flatten();
    let most_cases = iter::once_with(move || with_most_cases(problem, &mut third)).flatten();
    // Repeats are dropped, so more are drawn than are wanted.
    let large = (0..count).map(move |nth| large(problem, &mut fourth, nth));
    let stages: [Stage<'_>; 5] = [
        Box::new(tiny.map(|case| vec![case])),
        Box::new(middling),
        Box::new(extremes.map(|(_, case)| vec![case])),
        Box::new(most_cases),
        Box::new(large),
    ];
    let mut stages = VecDeque::from(stages);
    let mut repeats = Repeats::new(problem);
    let next = move || {
        loop {
            let Some(cases) = stages
                .front_mut()?
                .next()
                .filter(|_| !repeats.are_too_many())
            else {
                stages.pop_front();
                repeats.reset();
                continue;
            };
            let test = Test::new(problem, cases);
            if repeats.is_new(&test) {
                return Some(test);
            }
        }
    };
    iter::from_fn(next).take(count)
}

type Stage<'a> = Box<dyn Iterator<Item = Vec<SolvedCase>> + Send + 'a>;

fn large(problem: &Problem, rng: &mut Rng, nth: usize) -> Vec<SolvedCase> {
    let is_routine = nth >= FEW && problem.has_far_edges();
    let is_spared = is_routine && problem.longest_side() > ROUTINE_SIDE;
    let longest = if is_spared {
        ROUTINE_SIDE / 2
    } else {
        problem.longest_side()
    };
    let mut cases = in_a_row(problem, rng, nth, 2, longest);
    cases.truncate(if is_routine { 4 } else { 2 });
    cases
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::built_in;

    #[test]
    fn kept_tests_are_those_that_would_be_made() {
        let problem = built_in::named("poj1915").unwrap();
        let inputs = |plan: &Plan| {
            Vec::from_iter(
                plan.tests(problem)
                    .chain(plan.sampled(problem))
                    .map(|it| it.input),
            )
        };
        let mut plan = Plan::new(7, 50);
        let made = inputs(&plan);
        plan.keep(problem);
        assert!(plan.kept.is_some() && inputs(&plan) == made && made.len() == 56);
    }
}
