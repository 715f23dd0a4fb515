use std::io;
use std::path::PathBuf;

use super::source::Language;

/// Why a program got no verdict. Its failures on tests are verdicts, and not errors.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it does not build")]
    NotBuilt {
        message: String,
        hint: Option<String>,
    },
    #[error("it imports a module that is missing")]
    MissingModule {
        complaint: String,
        hint: &'static str,
    },
    #[error("it is written in Python 2")]
    Python2 { complaint: String },
    #[error("{language} needs {tools}, which is not on the PATH")]
    MissingTool { language: Language, tools: String },
    #[error("{name} cannot start, which is no fault of the program")]
    ToolFailed {
        name: String,
        message: String,
        hint: Option<&'static str>,
    },
    #[error("the reference {what}, so nothing can be judged")]
    ReferenceFailed {
        what: String,
        input: String,
        stderr: String,
    },
    /// The program met a way in which the executor differs from a real judge.
    #[error("{0}")]
    CannotJudge(String),
    /// With the program's own words for it, or else the call that it makes.
    #[error("it wants something outside the box that it is confined to, so it gets no verdict")]
    StoppedByBox { complaint: String },
    #[error("it fails the inputs of {tested}, but answers those of {other}, so it gets no verdict")]
    OtherProblem { tested: String, other: &'static str },
    #[error(
        "it only defines `{}`, which nothing calls, so it has no answers to {problem} and gets no verdict",
        names.join("`, `")
    )]
    OnlyDefines { names: Vec<String>, problem: String },
    #[error("cannot run {}: {error}", program.display())]
    CannotRun { program: PathBuf, error: io::Error },
    #[error("{}: {error}", path.display())]
    Unreadable { path: PathBuf, error: io::Error },
    #[error("the folder for temporary files cannot be used, which is no fault of the program: {0}")]
    Scratch(#[from] io::Error),
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    pub const ONLY_DEFINES_HINT: &str =
        "add lines that read the standard input, call it and print the answer";

    /// Whether it would stop any other program too.
    pub fn is_fatal(&self) -> bool {
        matches!(
            self,
            Self::Interrupted | Self::Scratch(_) | Self::ReferenceFailed { .. }
        )
    }

    /// Whether the program would fail like this on any judge, and so has earned a score of 0.
    pub fn is_its_own_fault(&self) -> bool {
        matches!(self, Self::NotBuilt { .. } | Self::MissingModule { .. })
    }
}
