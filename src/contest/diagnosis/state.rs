//! Faults that need a certain kind of case, or a case before.

use super::inquiry::{ENOUGH, FEWEST, Inquiry};
use crate::contest::fault::Fault;
use crate::contest::inputs;
use crate::contest::program::{Run, Verdict};
use crate::contest::sample::Sample;
use crate::run::error::Error;

/// For a failure that needs several cases.
pub fn stale_state(inquiry: &mut Inquiry<'_, '_>) -> Result<bool, Error> {
    let (failure, cases) = (inquiry.failure, inquiry.failure.test.samples.len());
    let wrong = failure.difference().map_or(cases - 1, |difference| difference.case);
    let near =
        failure.test.samples[..=wrong].iter().rev().chain(&failure.test.samples[wrong + 1..]);
    if inquiry.run_all(near.take(ENOUGH).cloned())?.iter().any(Run::failed) {
        inquiry.find(format!(
            "It fails on these {cases} cases, and in another way on one of them alone."
        ));
        return Ok(false);
    }
    let words = |text: &str| text.split_whitespace().count();
    let (printed, due) = (words(&failure.exit.stdout), words(&failure.test.expected));
    let is_same_but_for_gaps = failure
        .exit
        .stdout
        .split_whitespace()
        .flat_map(str::chars)
        .eq(failure.test.expected.split_whitespace().flat_map(str::chars));
    match failure.verdict {
        Verdict::Timeout if cases > ENOUGH => inquiry.name(Fault::TooSlow, format!("It is right on a case alone, but runs out of time on {cases} of them.")),
        Verdict::WrongAnswer if is_same_but_for_gaps => inquiry.name(Fault::ExtraOutput, "Its answers are right, but nothing parts one from the next.".to_owned()),
        Verdict::WrongAnswer if printed != due && words(&failure.test.expected) == cases * printed => {
            inquiry.find(format!("It is right on each case alone, but answers only one of {cases}."));
            inquiry.diagnosis.advice = Some("Check that it loops over all the cases, and goes on after an answer.".to_owned());
            Ok(false)
        }
        // A long run of cases may as well overflow an array that holds them.
        _ if cases > ENOUGH => {
            inquiry.find(format!("It is right on a case alone, but fails once there are {cases} of them."));
            inquiry.diagnosis.advice = Some("Check the size of whatever holds the cases, and what grows from one to the next.".to_owned());
            Ok(false)
        }
        _ => inquiry.name(Fault::StaleState, format!("It is right on each of these {cases} cases alone, and wrong on case {} after another.", wrong + 1)),
    }
}

/// A program that is wrong only where the start is the goal, or only where there is no route.
pub fn special_cases(inquiry: &mut Inquiry<'_, '_>) -> Result<bool, Error> {
    const KINDS: [(Fault, i32, &str); 2] = [
        (Fault::SameSquare, 0, "the start is the goal"),
        (Fault::NoRoute, -1, "there is no route"),
    ];
    if inquiry.failures().any(|run| wrong_answers(inquiry, run).iter().any(|&right| right > 0)) {
        return Ok(false);
    }
    let pool = inputs::pool(inquiry.problem, &mut inquiry.rng);
    for (_, right, _) in KINDS {
        inquiry.run_all(
            pool.iter().filter(|sample| sample.answer.contains(&right)).take(2 * FEWEST).cloned(),
        )?;
    }
    let wrong = Vec::from_iter(inquiry.failures().flat_map(|run| wrong_answers(inquiry, run)));
    let count = |right: i32| wrong.iter().filter(|&&other| other == right).count();
    if wrong.iter().any(|&right| right > 0)
        || KINDS.iter().any(|&(_, right, _)| (1..FEWEST).contains(&count(right)))
    {
        return Ok(false);
    }
    let kinds = Vec::from_iter(KINDS.into_iter().filter(|&(_, right, _)| count(right) > 0));
    inquiry.diagnosis.suspects.extend(kinds.iter().map(|kind| kind.0));
    let places = Vec::from_iter(kinds.iter().map(|kind| kind.2)).join(" or ");
    inquiry.find(format!("In {} runs, it is wrong only where {places}.", inquiry.runs.len()));
    Ok(!kinds.is_empty())
}

/// The right numbers that a failing run got wrong. Of a table without numbers, the least counts.
fn wrong_answers(inquiry: &Inquiry<'_, '_>, run: &Run) -> Vec<i32> {
    let Sample { answer, .. } = run.sample();
    match inquiry.printed(run) {
        Some(numbers) => answer
            .iter()
            .zip(numbers)
            .filter(|&(&right, got)| i64::from(right) != got)
            .map(|(&right, _)| right)
            .collect(),
        None if answer.len() > 1 && !answer.contains(&-1) => vec![run.sample().jumps()],
        None => Vec::from_iter(answer.iter().copied().min()),
    }
}
