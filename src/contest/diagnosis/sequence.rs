//! A failure that needs several cases in one input.

use std::time::Duration;

use fastrand::Rng;

use super::evidence::ENOUGH_RUNS;
use super::finding::Finding;
use super::growth::{growth, timings};
use crate::contest::inputs;
use crate::contest::judge::Error;
use crate::contest::output::{have_same_words, words};
use crate::contest::program::Program;
use crate::contest::run::{Run, Verdict};
use crate::contest::sample::Test;

/// A fault that needs more cases than this is one of quantity, such as a short array that holds them.
const MANY_CASES: usize = 16;

pub fn explain(program: &Program<'_>, failure: &Run) -> Result<Finding, Error> {
    let samples = &failure.test.samples;
    let cases = failure.test.samples.len();
    let wrong = failure.difference().map_or(cases - 1, |difference| difference.case);
    let near = samples[..=wrong].iter().rev().chain(&samples[wrong + 1..]).take(ENOUGH_RUNS);
    let alone = program.run_all(near.cloned().collect())?;
    let [printed, due] =
        [&failure.exit.stdout, &failure.test.expected].map(|text| Vec::from_iter(words(text)));
    // Otherwise it hangs on a later case, which is another matter.
    let times_add_up = 2 * alone.iter().map(|run| run.exit.usage.time).sum::<Duration>()
        >= failure.exit.usage.time;
    let is_as_long_as_printed = |answer: &str| words(answer).count() == printed.len();
    Ok(match failure.verdict {
        _ if alone.iter().any(Run::failed) => Finding::FailsAloneToo { cases },
        Verdict::Timeout if cases > MANY_CASES || times_add_up => {
            let timings = timings(program, Run::failed)?.unwrap_or_default();
            Finding::Slow { cases, growth: growth(&timings), timings }
        }
        Verdict::WrongAnswer if printed.concat() == due.concat() => Finding::AnswersRunTogether,
        Verdict::WrongAnswer
            if failure.test.answers().any(is_as_long_as_printed) && printed.len() < due.len() =>
        {
            Finding::AnswersOneCase { cases, is_the_first: answers_the_first(program)? }
        }
        _ if cases > MANY_CASES || failure.is_out_of_memory() => Finding::FailsOnMany { cases },
        _ => Finding::WrongAfterAnother { cases, wrong },
    })
}

/// Shrunk cases tend to have one answer, so two that differ must tell the first from the last.
fn answers_the_first(program: &Program<'_>) -> Result<bool, Error> {
    let mut samples = inputs::small(program.problem, &mut Rng::with_seed(0), ENOUGH_RUNS);
    samples.dedup_by_key(|sample| sample.jumps());
    let due = Test::new(program.problem, samples[..1].to_vec()).expected;
    samples.truncate(2);
    let run = program.run(&Test::new(program.problem, samples))?;
    Ok(have_same_words(&run.exit.stdout, &due))
}
