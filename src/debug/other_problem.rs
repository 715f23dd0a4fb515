//! A program that is tested on the wrong problem. It fails everything, and that says nothing about
//! it.

use std::collections::HashMap;

use fastrand::Rng;

use super::evidence::Program;
use super::finding::{Fact, Finding};
use crate::inputs::{self, Fault};
use crate::judge::Error;
use crate::judge::run::Run;
use crate::problem::{Problem, Test, built_in};

/// Of so many tests, a few may pass by luck, or fail for a mistake in a program that is for their
/// problem.
const TESTS: usize = 12;
const FEW: usize = 3;

/// The built-in problem that the program answers, if it fails nearly everything of its own.
pub fn find(
    program: &Program<'_>,
    findings: &[Finding],
) -> Result<Option<&'static Problem>, Error> {
    let program = program.with_short_limit_if(true);
    if shows_it_solves_its_own(findings) || !mostly(&program, Run::failed)? {
        return Ok(None);
    }
    for problem in
        built_in::all().filter(|other| other.built_in_names() != program.problem.built_in_names())
    {
        let judge = &program.judge.for_problem(problem);
        match mostly(&Program::new(judge, program.options.clone()), |run| {
            !run.failed()
        }) {
            Ok(true) => return Ok(Some(problem)),
            Err(error) if error.is_fatal() => return Err(error),
            Ok(false) | Err(_) => {}
        }
    }
    Ok(None)
}

/// A teacher's problem may differ from a built-in one only in its wording, or in the order of its
/// sides.
fn shows_it_solves_its_own(findings: &[Finding]) -> bool {
    let is_near_miss = |finding: &Finding| {
        matches!(
            finding.fact,
            Some(Fact::ActsLike { .. } | Fact::WorksWith(_))
        ) || finding.faults == [Fault::ExitCode]
    };
    findings.iter().any(is_near_miss) || findings.iter().all(|it| it.fact == Some(Fact::OtherText))
}

/// Whether this holds for the first run, and for all but a few of the others.
fn mostly(program: &Program<'_>, holds: fn(&Run) -> bool) -> Result<bool, Error> {
    let (mut runs, mut exceptions) = (0, 0);
    for test in telling_tests(program.problem) {
        runs += 1;
        exceptions += usize::from(!holds(&program.run(&test)?));
        if exceptions > FEW || exceptions == runs {
            return Ok(false);
        }
    }
    Ok(runs > 2 * exceptions)
}

/// Small ones with a route. No output is the right one for more than a few, so a constant cannot
/// pass them.
fn telling_tests(problem: &Problem) -> impl Iterator<Item = Test> {
    let mut rng = Rng::with_seed(0);
    let mut uses = HashMap::<String, usize>::new();
    let is_rare = move |test: &Test| {
        let count = uses.entry(test.expected.clone()).or_default();
        *count += 1;
        *count <= FEW || !problem.has_output()
    };
    let cases = (0..5 * TESTS).map(move |_| inputs::random(problem, &mut rng, 3..=9));
    let with_route = cases.filter(|case| case.has_a_jump() || problem.lacks_an_end());
    with_route
        .map(|case| Test::alone(problem, case))
        .filter(is_rare)
        .take(TESTS)
}
