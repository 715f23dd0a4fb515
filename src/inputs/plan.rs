//! The inputs of a stress test, which a class can share.

use super::for_stress;
use crate::problem::Problem;
use crate::problem::sample::Test;

/// Line ends trouble a program on nearly every input, or on none.
const SAMPLED_TESTS: usize = 6;
/// Tests that take more than this are made again for each program.
const MAX_KEPT_BYTES: usize = 512 << 20;

pub type Tests<'a> = Box<dyn Iterator<Item = Test> + Send + 'a>;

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
        Self { seed, count, kept: None }
    }

    /// Makes the tests now, for many programs.
    pub fn keep(&mut self, problem: &Problem) {
        let mut all = Vec::new();
        let mut bytes = 0;
        for test in self.tests(problem) {
            let answers: usize = test.samples.iter().map(|it| size_of_val(&it.answer[..])).sum();
            bytes += test.input.len() + test.expected.len() + answers;
            bytes += size_of::<Test>() + size_of_val(&test.samples[..]);
            if bytes > MAX_KEPT_BYTES {
                return;
            }
            all.push(test);
        }
        self.kept = Some(Kept { all, sampled: self.sampled(problem).collect() });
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::built_in;

    #[test]
    fn kept_tests_are_those_that_would_be_made() {
        let problem = built_in::named("poj1915").unwrap();
        let inputs = |plan: &Plan| {
            Vec::from_iter(plan.tests(problem).chain(plan.sampled(problem)).map(|it| it.input))
        };
        let mut plan = Plan::new(7, 50);
        let made = inputs(&plan);
        plan.keep(problem);
        assert!(plan.kept.is_some() && inputs(&plan) == made && made.len() == 56);
    }
}
