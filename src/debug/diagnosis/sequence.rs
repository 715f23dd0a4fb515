//! A failure that needs several cases in one input.

use std::time::Duration;

use fastrand::Rng;

use super::evidence::ENOUGH_RUNS;
use super::finding::Finding;
use super::growth::{growth, timings};
use super::habits::constant;
use crate::debug::program::Program;
use crate::inputs;
use crate::judge::Error;
use crate::judge::run::{Difference, Run, Verdict};
use crate::problem::Cases;
use crate::problem::output::{have_same_words, words};
use crate::problem::sample::Test;

/// A fault that needs more cases than this is one of quantity, such as a short array that holds them.
const MANY_CASES: usize = 16;

/// The failure as a run of one case, unless it needs several.
pub fn of_one_case(program: &Program<'_>, failure: &Run) -> Result<Option<Run>, Error> {
    let samples = &failure.test.samples;
    if samples.len() == 1 {
        return Ok(Some(failure.clone()));
    }
    // With a fixed number of cases, the smallest input has one case again and again.
    let is_repeated = matches!(program.problem.cases, Cases::Fixed(_))
        && samples.iter().all(|sample| sample.case == samples[0].case);
    if !is_repeated {
        return Ok(None);
    }
    Ok(Some(program.run(&Test::alone(program.problem, samples[0].clone()))?).filter(Run::failed))
}

pub fn explain(program: &Program<'_>, failure: &Run) -> Result<Finding, Error> {
    let samples = &failure.test.samples;
    let cases = failure.test.samples.len();
    let wrong = failure.difference().map_or(cases - 1, |difference| difference.case);
    let near = samples[..=wrong].iter().rev().chain(&samples[wrong + 1..]).take(ENOUGH_RUNS);
    let alone = program.run_all(near.cloned().collect())?;
    if alone.iter().any(Run::failed) {
        return Ok(Finding::FailsAloneToo { cases });
    } else if let Some(finding) = misnumbered(failure) {
        return Ok(finding);
    }
    let [printed, due] =
        [&failure.exit.stdout, &failure.test.expected].map(|text| Vec::from_iter(words(text)));
    // Otherwise it hangs on a later case, which is another matter.
    let times_add_up = 2 * alone.iter().map(|run| run.exit.usage.time).sum::<Duration>()
        >= failure.exit.usage.time;
    let is_as_long_as_printed = |run: &Run| words(&run.test.expected).count() == printed.len();
    Ok(match failure.verdict {
        Verdict::Timeout if cases > MANY_CASES || times_add_up => {
            let timings = timings(program, Run::failed)?.unwrap_or_default();
            Finding::Slow { cases, growth: growth(&timings), timings }
        }
        Verdict::WrongAnswer if printed.concat() == due.concat() => Finding::AnswersRunTogether,
        Verdict::WrongAnswer
            if alone.iter().any(is_as_long_as_printed) && printed.len() < due.len() =>
        {
            one_answer(program, cases)?
        }
        _ if cases > MANY_CASES || failure.is_out_of_memory() => Finding::FailsOnMany { cases },
        _ => Finding::WrongAfterAnother {
            cases,
            wrong: failure.test.has_known_answers().then_some(wrong),
        },
    })
}

/// Whether a later case is headed as the first is, where the two should differ only in their numbers.
fn misnumbered(failure: &Run) -> Option<Finding> {
    let Difference { case, expected, got, .. } = failure.difference().filter(|it| it.case > 0)?;
    let is_numbered = expected.replacen(&(case + 1).to_string(), "1", 1) == got?;
    let mut heading = words(&failure.test.expected).take(failure.test.words_before_answer);
    (is_numbered && heading.any(|word| Some(word) == got))
        .then(|| Finding::Wording { due: expected.into(), got: got.map(Into::into) })
}

/// For a program that prints one answer for several cases.
fn one_answer(program: &Program<'_>, cases: usize) -> Result<Finding, Error> {
    let mut alone =
        program.run_all(inputs::small(program.problem, &mut Rng::with_seed(0), ENOUGH_RUNS))?;
    let failures = alone.iter().filter(|run| run.failed()).count();
    let output = alone[0].exit.stdout.trim();
    if failures > 0 && alone.iter().all(|run| run.exit.stdout.trim() == output) {
        // Shrinking has only found the case that its one output happens to fit.
        return Ok(Finding::Tally { failures, runs: alone.len(), habit: constant(output) });
    }
    // Shrunk cases tend to have one answer, so two that differ must tell the first from the last.
    alone.dedup_by(|a, b| a.test.expected == b.test.expected);
    let samples = alone.iter().take(2).map(|run| run.sample().clone());
    let run = program.run(&Test::new(program.problem, samples.collect()))?;
    let is_the_first = have_same_words(&run.exit.stdout, &alone[0].exit.stdout);
    Ok(Finding::AnswersOneCase { cases, is_the_first })
}
