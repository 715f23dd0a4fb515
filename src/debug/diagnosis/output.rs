//! The answer among other text, or in the wrong wording.

use std::cmp::Reverse;

use super::Found;
use super::evidence::{Evidence, MIN_RUNS};
use super::finding::Finding;
use crate::judge::run::Run;
use crate::problem::Problem;
use crate::problem::output::words;

/// The characters of a line that a finding quotes.
const MAX_EXAMPLE_CHARS: usize = 60;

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
    pub fn numbers(self, problem: &Problem, run: &Run) -> Option<Vec<i64>> {
        let output =
            (run.has_ended_well() && run.test.has_known_answers()).then_some(&run.exit.stdout)?;
        if self == Self::Whole {
            return problem.numbers_in(run.sample(), output);
        } else if self == Self::AnySpacing {
            return problem.jumps_of_a_route(run.sample(), output, false).map(|jumps| vec![jumps]);
        }
        // `None` stands for the statement's words for no route.
        let parts = problem.around_no_route(run.sample(), output);
        let numbers = Vec::from_iter(
            parts.iter().map(|part| Vec::from_iter(numbers_anywhere(part).into_iter().map(Some))),
        );
        let numbers = numbers.join(&None);
        let answer = &run.sample().answer;
        let surplus = numbers.len().checked_sub(answer.len())?;
        let taken = &numbers[if self == Self::Last { surplus } else { 0 }..];
        let meaning =
            |nth: usize| taken[nth].map_or(-1, |it| problem.meaning(it, run.sample(), nth));
        Some((0..answer.len()).map(meaning).collect())
    }

    /// Whether each number is the right one plus this.
    pub fn is_off_by(self, problem: &Problem, run: &Run, offset: i64) -> bool {
        let shifted = run.sample().answer.iter().map(|&jumps| i64::from(jumps) + offset);
        self.numbers(problem, run).is_some_and(|numbers| numbers.into_iter().eq(shifted))
    }
}

/// Where the answer stands in the output, if it is not the whole of it.
pub fn other_text(evidence: &Evidence<'_>) -> Option<(AnswerPosition, Finding)> {
    let wordy = Vec::from_iter(evidence.all_runs().filter(|run| {
        run.has_ended_well()
            && run.failed()
            && !run.exit.stdout.trim().is_empty()
            && AnswerPosition::Whole.numbers(evidence.problem, run).is_none()
    }));
    let is_usual = wordy.len() > evidence.runs.len() / 2;
    let hits = |position: AnswerPosition, offset: i64| {
        let hits = Vec::from_iter(
            wordy.iter().filter(|run| position.is_off_by(evidence.problem, run, offset)),
        );
        if position == AnswerPosition::AnySpacing {
            return if evidence.problem.route.is_some() { hits.len() } else { 0 };
        }
        // A constant in a prompt is no answer.
        let varies = hits.iter().any(|run| run.sample().answer != hits[0].sample().answer);
        if varies || !is_usual { hits.len() } else { 0 }
    };
    // The number may also be off by one, which a later step will name.
    let positions = [0, 1, -1].into_iter().flat_map(|offset| {
        [AnswerPosition::AnySpacing, AnswerPosition::Last, AnswerPosition::First]
            .map(|position| (hits(position, offset), position))
    });
    let (hits, position) = positions.min_by_key(|&(hits, _)| Reverse(hits))?;
    // Under text that is always there, a second fault may spoil most answers.
    let needed = if is_usual { wordy.len().div_ceil(4) } else { wordy.len() };
    if hits < needed.max(MIN_RUNS) {
        return None;
    }
    Some((position, first_odd_text(wordy[0])))
}

/// Each wrong output is all of a reference's, with other text before it or after it.
pub fn around_the_references(evidence: &Evidence<'_>) -> Found {
    /// The other text, if that is all that is wrong. More numbers could as well be a wrong answer.
    fn other_text(run: &Run) -> Option<&str> {
        let (printed, due) = (run.exit.stdout.trim(), run.test.expected.trim());
        let other = printed.strip_suffix(due).or(printed.strip_prefix(due))?;
        let has_a_word =
            words(other).any(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 1);
        (run.has_ended_well() && !due.is_empty() && has_a_word).then_some(other.trim())
    }
    let is_always = evidence.all_runs().all(|run| other_text(run).is_some());
    let line =
        other_text(evidence.failure).filter(|_| is_always).and_then(|text| text.lines().next());
    Ok(line
        .map(|line| Finding::OtherText { example: line.chars().take(MAX_EXAMPLE_CHARS).collect() }))
}

/// The first word that is not the statement's. If no word is due there, its whole line.
fn first_odd_text(run: &Run) -> Finding {
    let cut = |text: &str| text.trim().chars().take(MAX_EXAMPLE_CHARS).collect();
    let is_number = |word: &str| word.parse::<i64>().is_ok();
    // A number before the answer, such as the case's, is part of the wording.
    let is_answer = |nth: usize, due: &str| nth >= run.test.words_before_answer && is_number(due);
    let mut due = words(&run.test.expected).enumerate();
    for line in run.exit.stdout.lines() {
        for word in words(line) {
            match due.next() {
                Some((nth, due)) if word == due || is_number(word) && is_answer(nth, due) => {}
                Some((nth, due))
                    if !is_answer(nth, due) && (is_number(word) || !is_number(due)) =>
                {
                    return Finding::Wording { due: due.to_owned(), got: Some(cut(word)) };
                }
                _ => return Finding::OtherText { example: cut(line) },
            }
        }
    }
    Finding::Wording { due: due.next().unwrap_or_default().1.to_owned(), got: None }
}

/// The whole numbers in a text, less those that end a short name such as `e4`.
fn numbers_anywhere(text: &str) -> Vec<i64> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '.');
    let number = |word: &str| {
        let digits = word.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let number = digits.trim_end_matches(|c: char| !c.is_ascii_digit());
        let is_name = word.len() - digits.len() == 1;
        number.strip_suffix(".0").unwrap_or(number).parse().ok().filter(|_| !is_name)
    };
    words.filter_map(number).collect()
}
