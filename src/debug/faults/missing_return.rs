//! A C++ function that ends without its value. A sanitizer finds it.

use super::info::{FaultInfo, remarked_line};
use crate::debug::finding::{Fact, Finding};
use crate::debug::mutations::Mutation;
use crate::inputs::Fault;
use crate::judge::messages::warnings::Concern;
use crate::judge::run::{Ending, Run};

pub const MISSING_RETURN: FaultInfo = FaultInfo {
    symptom: "has a function that does not return its value",
    advice: |_| {
        Some(
            "Return a value on every path, or declare the function `void`. With optimisation, \
             anything may happen otherwise.",
        )
    },
    repairs: &[Mutation::ReturnType],
    concern: Some(Concern::Return),
    certain_line: remarked_line,
    ..FaultInfo::DEFAULT
};

/// Anything may follow a missing return, or nothing. So it replaces the other findings, unless a
/// model shows that there is another cause.
pub fn weighed_against(
    mut findings: Vec<Finding>,
    failure: &Run,
    traced: Option<&Run>,
) -> Vec<Finding> {
    let Some(Ending::MissingReturn { line }) = traced.map(|run| &run.exit.ending) else {
        return findings;
    };
    let seen = match line {
        Some(line) => format!("The function at {line} ends without returning its value."),
        None => "A function ends without returning its value.".into(),
    };
    let finding = Finding::new(seen).naming(Fault::MissingReturn).at(
        line.as_ref(),
        "this function ends without returning its value",
    );
    if !findings
        .iter()
        .any(|finding| matches!(finding.fact, Some(Fact::ActsLike { .. })))
    {
        return vec![finding];
    } else if !failure.has_ended_well() {
        findings.push(finding);
    }
    findings
}

#[cfg(test)]
mod tests {
    use crate::debug::tests::*;
    use crate::inputs::Fault;

    #[test]
    fn its_usual_repairs_come_first() {
        check_repair(
            Fault::MissingReturn,
            "cpp",
            "int f() { g(); }",
            "void f() { g(); }",
        );
    }
}
