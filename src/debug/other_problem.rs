//! A program that is tested on the wrong problem. It fails everything, and that says nothing about it.

use std::collections::HashMap;

use fastrand::Rng;

use super::diagnosis::Finding;
use super::program::Program;
use crate::inputs;
use crate::judge::Error;
use crate::judge::run::Run;
use crate::problem::Problem;
use crate::problem::built_in;
use crate::problem::sample::Test;

/// Of so many tests, a few may pass by luck, or fail for a mistake in a program that is for their problem.
const TESTS: usize = 12;
const FEW: usize = 3;

/// The built-in problem that the program answers, if it fails nearly everything of its own.
pub fn find(
    program: &Program<'_>,
    findings: &[Finding],
) -> Result<Option<&'static Problem>, Error> {
    let program = program.hurried_if(true);
    if shows_it_solves_its_own(findings) || !mostly(&program, Run::failed)? {
        return Ok(None);
    }
    for problem in built_in::all().filter(|other| other.names != program.problem.names) {
        let judge = &program.judge.for_problem(problem);
        match mostly(&Program { judge, problem, ..program.clone() }, |run| !run.failed()) {
            Ok(true) => return Ok(Some(problem)),
            Err(error) if error.is_fatal() => return Err(error),
            Ok(false) | Err(_) => {}
        }
    }
    Ok(None)
}

/// A teacher's problem may differ from a built-in one only in its wording, or in the order of its sides.
fn shows_it_solves_its_own(findings: &[Finding]) -> bool {
    let is_near_miss = |finding: &Finding| {
        matches!(
            finding,
            Finding::ActsLike { .. } | Finding::UsesFiles(_) | Finding::ExitCode { .. }
        )
    };
    findings.iter().any(is_near_miss) || findings.iter().all(Finding::is_other_text)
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

/// Small ones with a route. No output is the right one for more than a few, so a constant cannot pass them.
fn telling_tests(problem: &Problem) -> impl Iterator<Item = Test> {
    let mut rng = Rng::with_seed(0);
    let mut uses = HashMap::<String, usize>::new();
    let is_rare = move |test: &Test| {
        let count = uses.entry(test.expected.clone()).or_default();
        *count += 1;
        *count <= FEW || !problem.has_output()
    };
    let samples = (0..5 * TESTS).map(move |_| inputs::random(problem, &mut rng, 3..=9));
    let with_route = samples.filter(|sample| sample.jumps() > 0 || problem.lacks_an_end());
    with_route.map(|sample| Test::alone(problem, sample)).filter(is_rare).take(TESTS)
}
