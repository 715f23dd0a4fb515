//! Where the answer stands in a program's output.

use crate::judge::run::Run;
use crate::problem::{Printed, Problem};

/// Which numbers of an output are taken for the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AnswerPosition {
    /// The output must have the right wording.
    Whole,
    /// The output has a route, and is right but for its spaces.
    AnySpacing,
    Last,
    First,
}

impl AnswerPosition {
    /// The program's numbers for a run of one case, as many as its answer has.
    pub fn numbers(self, problem: &Problem, run: &Run) -> Option<Vec<Printed>> {
        let output =
            (run.has_ended_well() && run.test.has_known_answers()).then_some(&run.exit.stdout)?;
        if self == Self::Whole {
            return problem.numbers_in(run.case(), output);
        } else if self == Self::AnySpacing {
            return problem
                .jumps_of_a_route(run.case(), output, false)
                .map(|jumps| vec![jumps]);
        }
        // `None` stands for the statement's words for no route.
        let parts = problem.around_no_route(run.case(), output);
        let numbers = Vec::from_iter(
            parts
                .iter()
                .map(|part| Vec::from_iter(numbers_anywhere(part).into_iter().map(Some))),
        );
        let numbers = numbers.join(&None);
        let answer = &run.case().answer;
        let surplus = numbers.len().checked_sub(answer.len())?;
        let taken = &numbers[if self == Self::Last { surplus } else { 0 }..];
        let meaning = |nth: usize| {
            taken[nth].map_or(Printed::NoRoute, |it| problem.meaning(it, run.case(), nth))
        };
        Some((0..answer.len()).map(meaning).collect())
    }

    /// Whether each number is the right one plus this.
    pub fn is_off_by(self, problem: &Problem, run: &Run, offset: i64) -> bool {
        let shifted = run
            .case()
            .answer
            .iter()
            .map(|&jumps| Printed::from(jumps).plus(offset));
        self.numbers(problem, run)
            .is_some_and(|numbers| numbers.into_iter().eq(shifted))
    }
}

/// The whole numbers in a text, less those that end a short name such as `e4`.
fn numbers_anywhere(text: &str) -> Vec<i64> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '.');
    let number = |word: &str| {
        let digits = word.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let number = digits.trim_end_matches(|c: char| !c.is_ascii_digit());
        let is_name = word.len() - digits.len() == 1;
        number
            .strip_suffix(".0")
            .unwrap_or(number)
            .parse()
            .ok()
            .filter(|_| !is_name)
    };
    words.filter_map(number).collect()
}
