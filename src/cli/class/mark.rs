//! What one row of a class has come to.

use std::path::Path;

use super::row::Row;
use super::scoring::ScoredTests;
use crate::cli::failure::Failure;
use crate::cli::user::explained;
use crate::cli::verdict::Object;
use crate::debug::report::tested_problem;
use crate::debug::score::Score;
use crate::judge::Error;
use crate::judge::messages::errors;
use crate::problem::Problem;

pub const NO_CAUSE: &str = "no known cause";

#[derive(Default)]
pub struct Mark {
    pub object: Object,
    /// What `stress` would print for this program alone, but for its warnings.
    pub report: String,
    /// `None` if no score was asked for, or if this computer could not test the program.
    pub score: Option<Score>,
}

impl Mark {
    /// Work that we could not open gets no score.
    pub fn of_nothing(
        problem: &Problem,
        reason: &str,
        row: &Row,
        scored: Option<&ScoredTests>,
    ) -> Self {
        let findings = vec![reason.to_owned()];
        Self {
            object: Object::without_failure(problem, Object::NOTHING_TO_MARK, findings),
            report: format!("There was nothing to mark: {reason}.\n{}\n", tested_problem(problem)),
            score: scored.filter(|_| !row.is_incomplete).map(zero),
        }
    }

    /// For a source that could not be tested, unless what stopped it would stop the others too.
    pub fn of_error(
        problem: &Problem,
        error: Error,
        row: &Row,
        scored: Option<&ScoredTests>,
    ) -> Result<Self, Failure> {
        let source = row.source.as_deref().map(Path::new);
        let findings = match &error {
            _ if error.is_fatal() => return Err(explained(error, source)),
            Error::NotBuilt { message, hint } => {
                [errors::gist(message).to_owned()].into_iter().chain(hint.clone()).collect()
            }
            Error::MissingModule { complaint, hint } => vec![complaint.clone(), (*hint).to_owned()],
            Error::StoppedByBox { complaint } => vec![error.to_string(), complaint.clone()],
            Error::Unreadable { error, .. } | Error::CannotRun { error, .. } => {
                vec![error.to_string()]
            }
            Error::ToolFailed { hint, .. } => {
                [error.to_string()].into_iter().chain(hint.map(String::from)).collect()
            }
            _ => vec![error.to_string()],
        };
        let is_its_own_fault = error.is_its_own_fault();
        let verdict = match error {
            Error::StoppedByBox { .. }
            | Error::OtherProblem { .. }
            | Error::OnlyDefines { .. }
            | Error::CannotJudge(_)
            | Error::CannotRun { .. } => Object::NOT_JUDGED,
            _ => Object::NOT_BUILT,
        };
        let report = match is_its_own_fault {
            true => explained(error, source.and_then(Path::file_name).map(Path::new)).to_text(),
            false => format!("It could not be tested: {}.\n", findings[0]),
        };
        Ok(Self {
            object: Object::without_failure(problem, verdict, findings),
            report: format!("{report}{}\n", tested_problem(problem)),
            score: scored.filter(|_| is_its_own_fault).map(zero),
        })
    }

    /// The known faults, or the reason why it was not run. It is empty if it passed.
    pub fn cause(&self) -> String {
        match self.object.verdict {
            Object::PASSED => String::new(),
            Object::NOT_BUILT | Object::NOT_JUDGED | Object::NOTHING_TO_MARK => {
                self.object.findings[0].clone()
            }
            _ if self.object.suspects.is_empty() => NO_CAUSE.to_owned(),
            _ => self.object.suspects.join(" and "),
        }
    }

    pub fn has_full_score(&self) -> bool {
        self.score.is_none_or(|score| score.passed == score.tests)
    }
}

fn zero(scored: &ScoredTests) -> Score {
    Score { passed: 0, tests: scored.tests.len(), first_failure: None }
}
