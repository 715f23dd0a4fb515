//! A failure that needs several cases in one input.

use super::evidence::ENOUGH;
use super::finding::Finding;
use crate::contest::judge::Halt;
use crate::contest::program::Program;
use crate::contest::run::{Run, Verdict};

/// A fault that needs more cases than this is one of quantity, such as a short array that holds them.
const MANY_CASES: usize = 16;

pub fn explain(program: &Program<'_>, failure: &Run) -> Result<Finding, Halt> {
    let (samples, cases) = (&failure.test.samples, failure.test.samples.len());
    let wrong = failure.difference().map_or(cases - 1, |difference| difference.case);
    let near = samples[..=wrong].iter().rev().chain(&samples[wrong + 1..]).take(ENOUGH);
    let alone = program.hurried_if(failure.timed_out()).run_all(near.cloned().collect())?;
    let [printed, due] = [&failure.exit.stdout, &failure.test.expected]
        .map(|text| Vec::from_iter(text.split_whitespace()));
    Ok(match failure.verdict {
        _ if alone.iter().any(Run::failed) => Finding::FailsAloneToo { cases },
        Verdict::Timeout if cases > MANY_CASES => Finding::SlowOnMany { cases },
        Verdict::WrongAnswer if printed.concat() == due.concat() => Finding::AnswersRunTogether,
        Verdict::WrongAnswer if due.len() == cases * printed.len() => {
            Finding::AnswersOneCase { cases }
        }
        _ if cases > MANY_CASES || failure.is_out_of_memory() => Finding::FailsOnMany { cases },
        _ => Finding::WrongAfterAnother { cases, wrong },
    })
}
