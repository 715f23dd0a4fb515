use std::{fmt, io};

/// Why text could not be read as pairs of squares. `Display` gives the line and the cause.
#[derive(Debug)]
pub struct PairError {
    pub(super) line: u64,
    pub(super) cause: Cause,
}

#[derive(Debug)]
pub(super) enum Cause {
    Io(io::Error),
    Text(String),
}

impl PairError {
    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The failure of the input itself, if that is the cause.
    pub fn io_error(&self) -> Option<&io::Error> {
        if let Cause::Io(error) = &self.cause { Some(error) } else { None }
    }
}

impl fmt::Display for PairError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Cause::Io(error) => write!(f, "line {}: {error}", self.line),
            Cause::Text(text) => write!(f, "line {}: {text}", self.line),
        }
    }
}

impl std::error::Error for PairError {}
