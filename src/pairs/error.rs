use std::io;

use crate::map::excerpt;

pub(super) const FORMS: &str = "`X Y X Y`, `X,Y X,Y` or `a1 h8`";

/// Why text could not be read as pairs of squares. `Display` gives the line and the cause.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct PairError {
    pub(super) line: u64,
    pub(super) cause: String,
    pub(super) io: Option<io::Error>,
}

impl PairError {
    pub(super) fn new(line: u64, cause: impl Into<String>) -> Self {
        Self {
            line,
            cause: cause.into(),
            io: None,
        }
    }

    pub(super) fn expected(line: u64, form: &str, found: &str) -> Self {
        let start = String::from_iter(found.trim().chars().take(60));
        Self::new(
            line,
            format!("expected {form}, not `{}`", excerpt::escaped(&start)),
        )
    }

    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The failure of the input itself, if that is the cause.
    pub fn io_error(&self) -> Option<&io::Error> {
        self.io.as_ref()
    }
}
