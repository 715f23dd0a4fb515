//! The one case that is replayed, with what the program itself did on it.

use std::time::Duration;

use crate::debug::evidence::Program;
use crate::judge::Error;
use crate::judge::run::Run;
use crate::problem::Test;

/// A copy is several times slower than its program, so one that needs longer than this is not run.
const MAX_TIME: Duration = Duration::from_millis(150);
/// For a program that has never ended by itself.
const USUAL_START_UP: Duration = Duration::from_millis(50);

pub struct Subject {
    pub run: Run,
    /// From 1, if the input has several.
    pub case_number: Option<usize>,
    pub start_up: Duration,
}

impl Subject {
    /// The first case that is wrong in this run, or else its first. `None` if that has no board to
    /// show, or goes otherwise by itself.
    pub fn of(program: &Program<'_>, whole: &Run) -> Result<Option<Self>, Error> {
        let problem = program.problem;
        if !problem.has_far_edges() || !whole.test.has_known_answers() {
            return Ok(None);
        }
        let cases = &whole.test.cases;
        let nth = whole.difference().map_or(0, |difference| difference.case);
        let run = if cases.len() > 1 {
            let program = program.with_short_limit_if(whole.timed_out());
            program.run(&Test::alone(problem, cases[nth].clone()))?
        } else if whole.bad_access().is_some() {
            // The copy is built without sanitizers.
            program.run(&whole.test)?
        } else {
            whole.clone()
        };
        let start_up = program.judge.start_up().unwrap_or(USUAL_START_UP);
        let is_alike = cases.len() == 1 || run.result == whole.result;
        let is_quick = run.is_exhausted() || run.exit.usage.time <= start_up + MAX_TIME;
        Ok((is_alike && is_quick).then(|| Self {
            run,
            case_number: (cases.len() > 1).then_some(nth + 1),
            start_up,
        }))
    }

    /// Whether a copy's run is the same as the program's.
    pub fn is_matched_by(&self, copy: &Run) -> bool {
        let (own, printed) = (&self.run, &copy.exit.stdout);
        match own.is_exhausted() {
            true => copy.is_exhausted() && own.exit.stdout.starts_with(printed),
            false => copy.result == own.result && own.exit.stdout == *printed,
        }
    }
}
