//! The one place where findings become sentences, for the terminal, JSON and the page alike.

mod failure;
mod faults;
mod findings;

use std::fmt;

pub use self::failure::{Comparison, headline};
pub use self::faults::behaviour;

use super::diagnosis::{self, Finding};
use super::fault::Fault;
use super::problem::Problem;
use super::stress::Warning;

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

impl Explanation {
    pub fn new(problem: &Problem, findings: &[Finding]) -> Self {
        let suspects = diagnosis::suspects(findings);
        let mut advice = Vec::from_iter(suspects.iter().filter_map(|&fault| faults::advice(fault)));
        // A sanitizer's line is better than any guess.
        if !suspects.contains(&Fault::OutOfBounds) {
            advice.extend(findings.iter().filter_map(findings::advice));
        }
        let sentences = findings.iter().flat_map(|finding| findings::sentences(finding, problem));
        Self { findings: sentences.collect(), suspects, advice }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stalled => f.write_str(
                "one run timed out, but passed when it was tried again alone; the machine may be busy",
            ),
            Self::MissingReturn { line } => write!(
                f,
                "a function{} ends without returning its value; that does no harm here, but may on a judge",
                line.map(|line| format!(" at line {line}")).unwrap_or_default()
            ),
            Self::Crlf => f.write_str(
                "it fails if lines end in CRLF, as in some judges' tests; read words, or skip any white space, and not one character",
            ),
            Self::VoidMain { line } => write!(
                f,
                "line {line} leaves the exit code to chance, and a judge wants 0; write `int main`"
            ),
            Self::SanitizersCannotStart(complaint) => write!(
                f,
                "the sanitizers cannot start, so memory errors may go unseen: {}",
                complaint.as_deref().unwrap_or("it says nothing")
            ),
        }
    }
}
