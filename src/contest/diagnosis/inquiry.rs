//! The evidence about one program, as it gathers.

use fastrand::Rng;

use super::result::Diagnosis;
use crate::contest::case::Case;
use crate::contest::fault::Fault;
use crate::contest::inputs;
use crate::contest::problem::Problem;
use crate::contest::program::{Program, Run, Verdict};
use crate::contest::sample::Sample;
use crate::run::error::Error;

/// The small cases that are run before anything is suspected.
pub const UNBIASED_RUNS: usize = 60;
/// The runs of a kind that a suspect must explain, and how many are sought.
pub const FEWEST: usize = 4;
pub const ENOUGH: usize = 16;

/// Which numbers of an output are taken for the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// The output must have the right wording.
    Whole,
    Last,
    First,
}

pub struct Inquiry<'a, 'b> {
    pub program: &'a Program<'b>,
    pub problem: &'static Problem,
    /// The one to explain.
    pub failure: &'a Run,
    /// Runs on one small case each.
    pub runs: Vec<Run>,
    pub reading: Reading,
    pub rng: Rng,
    pub diagnosis: Diagnosis,
}

impl<'a, 'b> Inquiry<'a, 'b> {
    pub fn new(program: &'a Program<'b>, failure: &'a Run, seed: u64) -> Self {
        program.observer.stage("runs to find the cause", None);
        let (runs, diagnosis) = Default::default();
        Self {
            program,
            problem: program.problem,
            failure,
            runs,
            reading: Reading::Whole,
            rng: Rng::with_seed(!seed),
            diagnosis,
        }
    }

    /// Runs the unbiased cases, or only a few if those all hang.
    pub fn survey(&mut self) -> Result<(), Error> {
        const FIRST_FEW: usize = 8;
        let mut samples = unbiased(self.problem, &mut self.rng).into_iter();
        self.run_all(samples.by_ref().take(FIRST_FEW))?;
        if self.runs.iter().any(|run| run.verdict != Verdict::Timeout) {
            self.run_all(samples)?;
        }
        Ok(())
    }

    pub fn run_all(&mut self, samples: impl IntoIterator<Item = Sample>) -> Result<&[Run], Error> {
        let first = self.runs.len();
        self.runs.extend(self.program.probe_all(samples)?);
        if self.runs[first..].iter().any(|run| run.verdict == Verdict::Timeout) {
            self.program.expect_hangs();
        }
        Ok(&self.runs[first..])
    }

    /// Whether the program fails a case, which does not join the evidence. `None` if it is not valid.
    pub fn fails(&self, case: Case) -> Result<Option<bool>, Error> {
        Ok(self.program.probe_case(case)?.map(|run| self.is_wrong(&run)))
    }

    /// A failure that is more than the extra output already accounted for.
    pub fn is_wrong(&self, run: &Run) -> bool {
        run.failed()
            && (self.reading == Reading::Whole
                || !self.printed(run).is_some_and(|numbers| is_answer(&numbers, run.sample())))
    }

    /// The one to explain comes first.
    pub fn failures(&self) -> impl Iterator<Item = &Run> {
        [self.failure].into_iter().chain(&self.runs).filter(|run| self.is_wrong(run))
    }

    pub fn printed(&self, run: &Run) -> Option<Vec<i64>> {
        printed(run, self.reading)
    }

    /// The jumps printed, if they could be a route's. The rest is how programs say "no route".
    pub fn jumps(&self, run: &Run) -> Option<i64> {
        let [jumps] = self.printed(run)?[..] else { return None };
        (1..=run.sample().area()).contains(&jumps).then_some(jumps)
    }

    pub fn find(&mut self, finding: String) {
        self.diagnosis.findings.push(finding);
    }

    /// Returns `true`, for a step that has its answer.
    pub fn name(&mut self, fault: Fault, finding: String) -> Result<bool, Error> {
        self.diagnosis.suspects.push(fault);
        self.find(finding);
        Ok(true)
    }
}

pub fn unbiased(problem: &Problem, rng: &mut Rng) -> Vec<Sample> {
    (0..UNBIASED_RUNS).map(|index| inputs::random(problem, rng, 1..=[4, 6, 9][index % 3])).collect()
}

pub fn is_answer(numbers: &[i64], sample: &Sample) -> bool {
    numbers.iter().copied().eq(sample.answer.iter().map(|&jumps| i64::from(jumps)))
}

/// The program's numbers for a run of one case, as many as its answer has.
pub fn printed(run: &Run, reading: Reading) -> Option<Vec<i64>> {
    let (output, count) =
        (run.has_ended_well().then_some(&run.exit.stdout)?, run.sample().answer.len());
    if reading != Reading::Whole {
        let numbers = numbers_in(output);
        let surplus = numbers.len().checked_sub(count)?;
        return Some(
            numbers[if reading == Reading::Last { surplus } else { 0 }..][..count].to_vec(),
        );
    }
    let [words, expected] =
        [output, &run.test.expected].map(|text| Vec::from_iter(text.split_whitespace()));
    let mut numbers = Vec::new();
    for (word, expected) in words.iter().zip(&expected) {
        match expected.parse::<i64>() {
            Ok(_) => numbers.push(word.parse().ok()?),
            Err(_) if word == expected => {}
            Err(_) => return None,
        }
    }
    (words.len() == expected.len()).then_some(numbers)
}

/// The whole numbers in a text, less those that end a short name such as `e4`.
fn numbers_in(text: &str) -> Vec<i64> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '.');
    let number = |word: &str| {
        let digits = word.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let number = digits.trim_end_matches(|c: char| !c.is_ascii_digit());
        number
            .strip_suffix(".0")
            .unwrap_or(number)
            .parse()
            .ok()
            .filter(|_| word.len() - digits.len() != 1)
    };
    words.filter_map(number).collect()
}
