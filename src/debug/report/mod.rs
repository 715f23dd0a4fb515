//! The one place where findings become sentences, for the terminal, JSON and the page alike.

mod failure;
mod faults;
mod findings;
mod location;
mod routes;

pub use self::failure::{Comparison, headline};
pub use self::faults::behaviour;
pub use self::location::location;

use super::diagnosis::{self, Finding};
use crate::inputs::fault::Fault;
use crate::problem::Problem;

/// A diagnosis in words.
#[derive(Default)]
pub struct Explanation {
    /// What was seen.
    pub findings: Vec<String>,
    /// Likeliest first.
    pub suspects: Vec<Fault>,
    /// Where to look in the program.
    pub advice: Vec<&'static str>,
}

/// The sentence that says which problem a report is about.
pub fn tested_problem(problem: &Problem) -> String {
    match problem.title.lines().next() {
        Some(title) => format!("Problem: {}, {title}.", problem.short_name()),
        None => format!("Problem: {}.", problem.short_name()),
    }
}

/// One plain sentence for the likeliest cause.
pub fn summary(problem: &Problem, findings: &[Finding]) -> String {
    if diagnosis::has_right_answers(findings) {
        return "Every answer was right, but it has undefined behaviour.".into();
    }
    let Some(&suspect) = diagnosis::suspects(findings).first() else {
        return "It fails on the input below.".into();
    };
    let behaviours = findings.iter().find_map(|finding| match finding {
        Finding::ActsLike { models, faults, .. } if faults.contains(&suspect) => {
            Some(faults::behaviours(models, problem))
        }
        _ => None,
    });
    match behaviours.as_deref() {
        Some([only]) => format!("It {only}."),
        _ => format!("It {}.", faults::symptom(suspect)),
    }
}

impl Explanation {
    pub fn new(problem: &Problem, findings: &[Finding]) -> Self {
        let suspects = diagnosis::suspects(findings);
        let mut advised = suspects.clone();
        if findings.contains(&Finding::InventsRoutes) {
            // It does what the usual advice says already.
            advised.retain(|&fault| fault != Fault::NoRoute);
        }
        let mut advice =
            Vec::from_iter(advised.into_iter().filter_map(|fault| faults::advice(fault, problem)));
        // A sanitizer's line is better than any guess.
        if !suspects.contains(&Fault::OutOfBounds) {
            advice.extend(findings.iter().filter_map(|it| findings::advice(it, problem)));
        }
        let mut sentences = Vec::new();
        for (nth, finding) in findings.iter().enumerate() {
            sentences.extend(findings::sentences(finding, problem));
            // Otherwise a program that fails every input would be said to pass some.
            if finding.is_other_text() && nth + 1 < findings.len() {
                sentences.push("The rest is about its answers, with that text left aside.".into());
            }
        }
        Self { findings: sentences, suspects, advice }
    }
}
