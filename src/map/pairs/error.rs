use std::io;

/// Why text could not be read as pairs of squares. `Display` gives the line and the cause.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct PairError {
    pub(super) line: u64,
    pub(super) cause: String,
    pub(super) io: Option<io::Error>,
}

impl PairError {
    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The failure of the input itself, if that is the cause.
    pub fn io_error(&self) -> Option<&io::Error> {
        self.io.as_ref()
    }
}
