//! States what a failing program was seen to do, and names its fault or stays silent.
//!
//! A wrong name is worse than none. So the *evidence* is the failure and a *survey* of small random
//! cases, and a name must explain all of it. Each *step* tries one kind of explanation, with any further
//! runs that it needs, and leaves the evidence as it was. The first finding that names a fault stands.

mod cures;
mod detours;
mod endings;
mod evidence;
mod files;
mod finding;
mod growth;
mod habits;
mod ladder;
mod limits;
mod models;
mod output;
mod resources;
mod routes;
mod sequence;
mod special;
pub(super) mod warnings;

pub use self::finding::{
    Cure, Dimension, Finding, Growth, Habit, Timing, has_right_answers, suspects,
};
pub(super) use self::routes::bad_step;

use self::evidence::Evidence;
use super::program::Program;
use crate::inputs::fault::Fault;
use crate::judge::Error;
use crate::judge::run::Run;

/// What a step returns.
type Found = Result<Option<Finding>, Error>;
type Step = fn(&Evidence<'_>) -> Found;

/// The surest explanations come first.
const STEPS: &[Step] = &[
    files::uses_files,
    endings::exit_code,
    resources::deep_recursion,
    routes::always_alike,
    models::modelled,
    special::special_cases,
    cures::cured,
    resources::too_slow,
    resources::never_ends,
    limits::wrapped_number,
    limits::long_answers,
    limits::small_array,
    limits::small_queue,
    routes::right_length,
    habits::tally,
];

/// Those that need no knowledge of what an answer means, for answers that only a reference knows.
const REFERENCE_STEPS: &[Step] = &[
    files::uses_files,
    endings::exit_code,
    output::around_the_references,
    resources::deep_recursion,
    resources::too_slow,
    resources::never_ends,
    limits::small_array,
    habits::tally,
];

/// A sanitized build fails only where it is stopped, so its answers say nothing.
const SANITIZED_STEPS: &[Step] = &[limits::long_answers, limits::small_array, limits::small_queue];

/// `traced` is a sanitized build's run on the same input as the failure.
pub(super) fn diagnose(
    program: &Program<'_>,
    failure: &Run,
    traced: Option<&Run>,
    seed: u64,
) -> Result<Vec<Finding>, Error> {
    let Some(missing_return) = traced.and_then(endings::missing_return) else {
        return by_steps(program, failure, traced, seed);
    };
    // Anything may follow a missing return, or nothing. Only a model can show that there is another cause.
    let mut findings = by_steps(program, failure, traced, seed)?;
    if !findings.iter().any(|finding| matches!(finding, Finding::ActsLike { .. })) {
        return Ok(vec![missing_return]);
    }
    if !failure.has_ended_well() {
        findings.push(missing_return);
    }
    Ok(findings)
}

fn by_steps(
    program: &Program<'_>,
    failure: &Run,
    traced: Option<&Run>,
    seed: u64,
) -> Result<Vec<Finding>, Error> {
    let Some(alone) = sequence::of_one_case(program, failure)? else {
        return Ok(vec![sequence::explain(program, failure)?]);
    };
    let mut evidence = Evidence::survey(program, &alone, traced, seed)?;
    let mut findings = Vec::new();
    // Other text may hide another fault, so the steps read past it.
    if let Some((position, finding)) = output::other_text(&evidence) {
        evidence.position = position;
        findings.push(finding);
    }
    if evidence.failures().next().is_none() {
        return Ok(findings);
    }
    let has_known_answers = evidence.all_runs().all(|run| run.test.has_known_answers());
    let steps: &[Step] = match (program.terms.is_sanitized, has_known_answers) {
        (false, true) => STEPS,
        (false, false) => REFERENCE_STEPS,
        (true, true) => SANITIZED_STEPS,
        (true, false) => &[limits::small_array],
    };
    for step in steps {
        let Some(finding) = step(&evidence)? else { continue };
        let is_final = finding.is_final();
        if let Finding::FailsFromSquares { .. } = finding {
            // It has been shown that the sides alone do not matter.
            findings.retain(|earlier| !matches!(earlier, Finding::FailsFromSide { .. }));
        }
        findings.push(finding);
        if is_final {
            break;
        }
    }
    if suspects(&findings).contains(&Fault::NoRoute) {
        findings.extend(special::without_a_route(&evidence));
    }
    Ok(findings)
}

pub(super) fn fails_small_cases(program: &Program<'_>, seed: u64) -> Result<bool, Error> {
    /// A fault of logic shows on one of so many, and sanitized runs are slow.
    const RUNS: usize = 20;
    let samples = crate::inputs::small(program.problem, &mut fastrand::Rng::with_seed(seed), RUNS);
    Ok(program.run_all(samples)?.iter().any(Run::failed))
}
