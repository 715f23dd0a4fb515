//! What can still be said when no other fault explains a program.

use super::info::{FaultInfo, remarked_line};
use crate::debug::evidence::Evidence;
use crate::debug::finding::{Detection, Fact, Finding};
use crate::inputs::Fault;
use crate::judge::run::{Ending, Run, TestResult};

pub const ALWAYS_FAILS: FaultInfo = FaultInfo {
    symptom: "fails on every input that was tried",
    certain_line: remarked_line,
    ..FaultInfo::DEFAULT
};

/// The bytes of a constant output that a finding quotes.
const MAX_CONSTANT_BYTES: usize = 20;

pub fn detect(evidence: &Evidence<'_>) -> Detection {
    let failures = evidence
        .runs
        .iter()
        .filter(|run| evidence.is_wrong(run))
        .count();
    let finding = count_of(failures, evidence.runs.len());
    let always = |holds: &dyn Fn(&Run) -> bool| evidence.all_runs().all(holds);
    let output = evidence.failure.exit.stdout.trim();
    let is_constant = evidence.has_constant_output();
    let offset = evidence
        .offset(evidence.failure)
        .filter(|&offset| offset != 0);
    Ok(Some(if evidence.failure.is_exhausted() {
        finding
    } else if always(&|run| run.result == TestResult::Crash) {
        finding.and("It crashes on every input.")
    } else if is_constant && output.is_empty() {
        finding.and("It prints nothing on any input.")
    } else if evidence.failure.exit.ending == Ending::TooMuchOutput {
        finding
            .and("It prints far more than an answer.")
            .with_advice("Send debugging output to stderr, and check that each loop ends.")
    } else if is_constant && output.len() <= MAX_CONSTANT_BYTES {
        with_constant_output(finding, output)
    } else if let Some(offset) = offset.filter(|_| always(&|run| evidence.offset(run) == offset)) {
        let (sign, amount) = (
            if offset > 0 { "plus" } else { "less" },
            offset.unsigned_abs(),
        );
        finding
            .and(format!("It always prints the answer {sign} {amount}."))
            .with_advice("Check the number that the start is given.")
    } else {
        finding
    }))
}

/// How many of the small inputs it fails.
pub fn count_of(failures: usize, runs: usize) -> Finding {
    let finding = Finding::new(match failures {
        0 => format!("It passes {runs} further inputs, all of them small."),
        _ => format!("It fails {failures} of {runs} small inputs."),
    });
    if failures == runs {
        finding.naming(Fault::AlwaysFails)
    } else {
        finding
    }
}

/// Adds the output that it always has, if that is short enough to quote.
pub fn with_constant_output(finding: Finding, output: &str) -> Finding {
    if output.len() > MAX_CONSTANT_BYTES {
        return finding;
    }
    finding
        .and(format!("It prints `{output}` whatever the input."))
        .with_advice("Check how it reads the input, and which variable it prints.")
        .with_fact(Fact::ConstantOutput)
}

#[cfg(test)]
mod tests {
    use crate::debug::tests::*;

    #[test]
    fn it_is_named_on_cow() {
        check_on_cow("always-fails", python, |s| s.read = |_| None, 12);
    }

    #[test]
    fn its_report() {
        check_report(
            python(),
            |s| s.read = |_| None,
            expect![[r#"
            Crash (exit status: 1). It fails on every input that was tried.
            It fails 60 of 60 small inputs.
            It crashes on every input.
            Cause: always-fails
        "#]],
        );
    }
}
