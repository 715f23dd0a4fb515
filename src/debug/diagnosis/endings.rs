//! Programs whose fault is in how a function ends: without its value, or with an exit code.

use super::Found;
use super::evidence::Evidence;
use super::finding::Finding;
use crate::judge::run::{Ending, Run};

pub fn missing_return(traced: &Run) -> Option<Finding> {
    let Ending::MissingReturn { line } = &traced.exit.ending else { return None };
    Some(Finding::MissingReturn { line: line.clone() })
}

/// An exception or a signal after the answer is a crash like any other.
pub fn exit_code(evidence: &Evidence<'_>) -> Found {
    let is_only_the_code = |run: &Run| {
        matches!(&run.exit.ending, Ending::Crash(how) if how.starts_with("exit"))
            && run.exit.stderr.is_empty()
            && run.test.accepts(&run.exit.stdout)
    };
    let failures = evidence.failures().count();
    Ok(evidence.failures().all(is_only_the_code).then_some(Finding::ExitCode { failures }))
}
