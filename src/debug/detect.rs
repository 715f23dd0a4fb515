//! Says what a failing program was seen to do, and names its fault or stays silent.
//!
//! A wrong name is worse than none. So a name must explain both the failure and what the program
//! does on many small cases. Each detector tries one explanation, and the first that names a fault
//! stands.

use super::compiler_warnings;
use super::evidence::{Evidence, Program};
use super::faults::{
    self, exception, extra_output, missing_return, out_of_bounds, several_cases, too_much_memory,
    too_slow, wrong_route,
};
use super::finding::Finding;
use super::finding::suspects;
use crate::inputs::Fault;
use crate::judge::run::Run;
use crate::judge::{Error, Judge};

/// `traced` is a sanitized build's run on the same input as the failure.
pub fn detect(
    program: &Program<'_>,
    failure: &Run,
    traced: Option<&Run>,
    seed: u64,
) -> Result<Vec<Finding>, Error> {
    let findings = match several_cases::as_one_case(program, failure)? {
        Some(alone) => in_one_case(Evidence::survey(program, &alone, traced, seed)?)?,
        None => vec![several_cases::explain(program, failure)?],
    };
    Ok(missing_return::weighed_against(findings, failure, traced))
}

fn in_one_case(mut evidence: Evidence<'_>) -> Result<Vec<Finding>, Error> {
    let mut findings = Vec::new();
    // Other text may hide another fault, so the detectors read past it.
    if let Some((position, finding)) = extra_output::detect(&evidence) {
        evidence.position = position;
        findings.push(finding);
    }
    if evidence.failures().next().is_none() {
        return Ok(findings);
    }
    for detector in faults::detectors(&evidence) {
        let Some(finding) = detector(&evidence)? else {
            continue;
        };
        let is_conclusive = finding.names_a_fault();
        findings.push(finding);
        if is_conclusive {
            break;
        }
    }
    Ok(findings)
}

/// Chooses the run to show, and adds what that run shows by itself.
pub fn conclude(
    judge: &Judge<'_>,
    failure: Run,
    traced: Option<Run>,
    mut findings: Vec<Finding>,
) -> (Run, Vec<Finding>) {
    let suspects = suspects(&findings);
    // A program that lacks its input works on rubbish, so where it then strays says nothing. One
    // that a sanitizer stops would no longer show its exit code.
    let is_shown_plain =
        suspects.contains(&Fault::UsesFiles) || suspects.contains(&Fault::ExitCode);
    let thrown = |sources| exception::detect(&failure, traced.as_ref(), sources);
    let exception = judge.sources().and_then(thrown);
    let run = traced
        .filter(|traced| traced.failed() && !is_shown_plain)
        .unwrap_or(failure);
    findings.splice(
        ..0,
        wrong_route::bad_step(judge.problem, &run)
            .into_iter()
            .chain(too_slow::time_out(&run))
            .chain(exception.filter(|_| run.bad_access().is_none())),
    );
    findings.extend(too_much_memory::detect(&run, &suspects));
    findings.extend(out_of_bounds::detect(&run));
    findings.extend(compiler_warnings::bearing_on(
        &findings,
        &judge.compiler_warnings,
    ));
    (run, findings)
}
