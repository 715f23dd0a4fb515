//! A failure, and what the same program does on small cases.

use std::iter;

use fastrand::Rng;

use super::position::AnswerPosition;
use super::program::Program;
use crate::inputs;
use crate::judge::Error;
use crate::judge::run::{Ending, Run};
use crate::problem::{Case, Printed, Problem, SolvedCase};

/// The small cases that are run before anything is suspected. An interpreter takes about a second
/// over them.
pub const SURVEY_RUNS: usize = 60;
/// If so many small cases all run out of time or memory, the rest would only take as long.
const FIRST_FEW: usize = 8;
/// The runs of a kind that a suspect must explain: fewer could agree by chance.
pub const MIN_RUNS: usize = 4;
/// The runs of a kind that are sought, where more can be had.
pub const ENOUGH_RUNS: usize = 16;

/// A detector that needs more runs gathers them in a clone of its own.
#[derive(Clone)]
pub struct Evidence<'a> {
    pub program: Program<'a>,
    pub problem: &'a Problem,
    /// The one to explain, which has one case.
    pub failure: &'a Run,
    /// A sanitized build's run on the same input.
    pub traced: Option<&'a Run>,
    /// Runs on one small case each.
    pub runs: Vec<Run>,
    pub position: AnswerPosition,
    pub rng: Rng,
}

impl<'a> Evidence<'a> {
    pub fn survey(
        program: &Program<'a>,
        failure: &'a Run,
        traced: Option<&'a Run>,
        seed: u64,
    ) -> Result<Self, Error> {
        let program = program.with_short_limit_if(failure.timed_out());
        let mut rng = Rng::with_seed(!seed);
        let mut first = inputs::small(program.problem, &mut rng, SURVEY_RUNS);
        let rest = first.split_off(FIRST_FEW);
        let problem = program.problem;
        let runs = Vec::new();
        let position = AnswerPosition::Whole;
        let mut evidence = Self {
            program,
            problem,
            failure,
            traced,
            runs,
            position,
            rng,
        };
        if !evidence.gather(first)?.iter().all(Run::is_exhausted) {
            evidence.gather(rest)?;
        }
        Ok(evidence)
    }

    /// Adds a run for each case, and returns those.
    pub fn gather(&mut self, cases: Vec<SolvedCase>) -> Result<&[Run], Error> {
        let known = self.runs.len();
        let runs = self.program.run_all(cases)?;
        self.program = self
            .program
            .with_short_limit_if(runs.iter().any(Run::timed_out));
        self.runs.extend(runs);
        Ok(&self.runs[known..])
    }

    /// Whether the program fails a case. `None` if it is not valid.
    pub fn fails(&self, case: Case) -> Result<Option<bool>, Error> {
        Ok(self.program.run_case(case)?.map(|run| self.is_wrong(&run)))
    }

    /// A failure that is more than the other text already accounted for.
    pub fn is_wrong(&self, run: &Run) -> bool {
        if self.position == AnswerPosition::Whole {
            return run.failed();
        }
        // Enough of that text ends a run before its answer.
        let is_flooded = run.exit.ending == Ending::TooMuchOutput;
        run.failed() && !is_flooded && !self.position.is_off_by(self.problem, run, 0)
    }

    /// The one to explain comes first.
    pub fn all_runs(&self) -> impl Iterator<Item = &Run> {
        iter::once(self.failure).chain(&self.runs)
    }

    pub fn failures(&self) -> impl Iterator<Item = &Run> {
        self.all_runs().filter(|run| self.is_wrong(run))
    }

    pub fn has_constant_output(&self) -> bool {
        self.runs
            .iter()
            .all(|run| run.exit.stdout.trim() == self.failure.exit.stdout.trim())
    }

    pub fn printed(&self, run: &Run) -> Option<Vec<Printed>> {
        self.position.numbers(self.problem, run)
    }

    /// The jumps printed, if they could be a route's. The rest is how programs say "no route".
    pub fn jumps(&self, run: &Run) -> Option<i64> {
        let [Printed::Jumps(jumps)] = self.printed(run)?[..] else {
            return None;
        };
        (1..=run.case().size.area())
            .contains(&jumps)
            .then_some(jumps)
    }

    /// Whether it printed the length of a longer route.
    pub fn is_detour(&self, run: &Run) -> bool {
        self.excess(run)
            .is_some_and(|excess| excess > 0 && self.could_differ_by(excess))
    }

    /// By how many jumps its route is too long, if it has one and there is one.
    pub fn excess(&self, run: &Run) -> Option<i64> {
        Some(self.jumps(run)? - i64::from(run.case().jumps()?))
    }

    /// Whether two routes between the same squares could differ by so many jumps.
    pub fn could_differ_by(&self, jumps: i64) -> bool {
        jumps % 2 == 0 || !self.problem.keeps_parity()
    }

    /// How much too high its first number is.
    pub fn offset(&self, run: &Run) -> Option<i64> {
        let printed = *self.printed(run)?.first()?;
        Some(
            printed
                .number()
                .saturating_sub(Printed::from(run.case().answer[0]).number()),
        )
    }
}
