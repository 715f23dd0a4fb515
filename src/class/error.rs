//! What the teacher must hear of their files.

use std::fmt::Display;
use std::path::PathBuf;

use crate::judge;

/// It does not stop the marking.
pub enum Notice {
    Warning(String),
    Note(String),
}

/// Why a class cannot be marked.
pub enum Error {
    Refused {
        cause: String,
        hint: Option<String>,
    },
    /// The teacher named a file that is neither a source nor an archive.
    NotASource(PathBuf),
    Judge(judge::Error),
}

impl Error {
    pub fn new(cause: impl Display) -> Self {
        Self::Refused {
            cause: cause.to_string(),
            hint: None,
        }
    }

    pub fn of_file(name: impl Display, cause: impl Display) -> Self {
        Self::new(format!("{name}: {cause}"))
    }

    pub fn with_hint(mut self, advice: impl Display) -> Self {
        if let Self::Refused { hint, .. } = &mut self {
            *hint = Some(advice.to_string());
        }
        self
    }
}
