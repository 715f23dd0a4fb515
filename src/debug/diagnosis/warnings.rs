//! Which of the compiler's warnings bear on a failure.

use super::finding::{Finding, suspects};
use crate::inputs::fault::Fault;
use crate::judge::messages::warnings::{CompilerWarning, Concern};

/// The report must still fit a screen.
const MAX_WARNINGS_SHOWN: usize = 3;

/// Where a fault is named, a warning about something else would only mislead.
pub fn bearing_on(findings: &[Finding], warnings: &[CompilerWarning]) -> Vec<Finding> {
    let suspects = suspects(findings);
    let is_exit_code = findings.iter().any(|finding| matches!(finding, Finding::ExitCode { .. }));
    let is_unexplained = !is_exit_code && suspects.iter().all(|&it| it == Fault::AlwaysFails);
    let is_to_the_point = |warning: &&CompilerWarning| match warning.concern {
        Concern::Return => suspects.contains(&Fault::MissingReturn),
        Concern::Main => is_exit_code,
        Concern::Index => suspects.contains(&Fault::OutOfBounds),
        Concern::Overflow => suspects.contains(&Fault::NumberOverflow),
        Concern::Slip => !is_exit_code,
        Concern::Doubt => false,
    };
    let (first, rest): (Vec<_>, Vec<_>) = warnings.iter().partition(is_to_the_point);
    let shown = first.into_iter().chain(rest.into_iter().filter(|_| is_unexplained));
    shown.take(MAX_WARNINGS_SHOWN).cloned().map(Finding::Warned).collect()
}
