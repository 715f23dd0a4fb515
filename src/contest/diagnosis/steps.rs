//! The order in which explanations are tried, and what is said if none holds.

use fastrand::Rng;

use super::inquiry::{self, Inquiry};
use super::result::Diagnosis;
use super::{cures, files, limits, models, output, state};
use crate::contest::fault::Fault;
use crate::contest::program::{Program, Run, Verdict};
use crate::run::error::Error;

/// `traced` is a sanitized build's run on the same input, whose stderr may say more.
pub fn diagnose(
    program: &Program<'_>,
    failure: &Run,
    traced: Option<&Run>,
    seed: u64,
) -> Result<Diagnosis, Error> {
    let mut inquiry = opened(program, failure, seed)?;
    let is_explained = failure.test.samples.len() > 1
        || files::uses_files(&mut inquiry)?
        || limits::deep_recursion(&mut inquiry, traced)?
        || output::extra_output(&mut inquiry)?
        || models::modelled(&mut inquiry)?
        || state::special_cases(&mut inquiry)?
        || cures::cured(&mut inquiry)?
        || limits::too_slow(&mut inquiry)?
        || limits::too_small(&mut inquiry)?;
    if !is_explained {
        describe(&mut inquiry);
    }
    // What changes the answer comes before what only surrounds it.
    inquiry.diagnosis.suspects.sort_by_key(|&fault| fault == Fault::ExtraOutput);
    if failure.sanitizer_report.is_some() {
        inquiry.diagnosis.add_sanitizer(failure);
    }
    Ok(inquiry.diagnosis)
}

/// For a build that fails only where a sanitizer stops it, so that its answers say nothing.
pub fn diagnose_memory_error(
    program: &Program<'_>,
    failure: &Run,
    seed: u64,
) -> Result<Diagnosis, Error> {
    let mut inquiry = opened(program, failure, seed)?;
    if failure.test.samples.len() == 1 {
        limits::too_small(&mut inquiry)?;
    }
    Ok(inquiry.diagnosis)
}

/// A failure that needs several cases has but one explanation to try. Any other starts with a survey.
fn opened<'a, 'b>(
    program: &'a Program<'b>,
    failure: &'a Run,
    seed: u64,
) -> Result<Inquiry<'a, 'b>, Error> {
    let mut inquiry = Inquiry::new(program, failure, seed);
    if failure.test.samples.len() > 1 {
        state::stale_state(&mut inquiry)?;
    } else {
        inquiry.survey()?;
    }
    Ok(inquiry)
}

pub fn fails_small_cases(program: &Program<'_>, seed: u64) -> Result<bool, Error> {
    let samples = inquiry::unbiased(program.problem, &mut Rng::with_seed(seed));
    Ok(program.probe_all(samples.into_iter().take(20))?.iter().any(Run::failed))
}

/// States what the small cases showed.
fn describe(inquiry: &mut Inquiry<'_, '_>) {
    let (total, failures) =
        (inquiry.runs.len(), inquiry.runs.iter().filter(|run| inquiry.is_wrong(run)).count());
    let all =
        |holds: &dyn Fn(&Run) -> bool| inquiry.runs.iter().chain([inquiry.failure]).all(holds);
    let first = inquiry.failure.exit.stdout.trim();
    let offset = |run: &Run| {
        Some(inquiry.printed(run)?.first()?.saturating_sub(run.sample().answer[0].into()))
    };
    let (finding, advice) = if all(&|run| run.verdict == Verdict::Timeout) {
        (
            Some("It never ends, even on the smallest inputs.".to_owned()),
            Some(
                "Check that each loop ends, and that it does not read on at the end of the input.",
            ),
        )
    } else if all(&|run| run.verdict == Verdict::Crash) {
        (
            Some("It crashes on every input.".to_owned()),
            Some("Run it by hand on this input, and read its error message."),
        )
    } else if all(&|run| run.exit.stdout.trim().is_empty()) {
        (
            Some("It prints nothing on any input.".to_owned()),
            Some("Check how it reads the input, and that it reaches the line that prints."),
        )
    } else if inquiry.failure.exit.is_flooded {
        (
            Some("It prints far more than an answer.".to_owned()),
            Some("Send debugging output to stderr, and check that each loop ends."),
        )
    } else if first.len() <= 20 && all(&|run| run.exit.stdout.trim() == first) {
        (
            Some(format!("It prints `{first}` whatever the input.")),
            Some("Check how it reads the input, and which variable it prints."),
        )
    } else if let Some(by) =
        offset(inquiry.failure).filter(|&by| by != 0 && all(&|run| offset(run) == Some(by)))
    {
        (
            Some(format!(
                "It always prints the answer {} {}.",
                if by > 0 { "plus" } else { "less" },
                by.unsigned_abs()
            )),
            Some("Check the number that the start is given."),
        )
    } else {
        (None, None)
    };
    let tally = match failures {
        0 => format!("It is right on all {total} small inputs that were tried."),
        _ => format!("It fails {failures} of {total} small inputs."),
    };
    inquiry.diagnosis.findings.extend([tally].into_iter().chain(finding));
    inquiry.diagnosis.advice = advice.map(str::to_owned);
    if failures == total {
        inquiry.diagnosis.suspects = vec![Fault::AlwaysFails];
    }
}
