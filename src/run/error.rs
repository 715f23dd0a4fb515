use std::io;
use std::path::PathBuf;

/// Why a program could not be tested. Its own failures are verdicts, not errors.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot run {}: {error}", program.display())]
    Spawn { program: PathBuf, error: io::Error },
    #[error("{}: {error}", path.display())]
    File { path: PathBuf, error: io::Error },
    #[error("a temporary file: {0}")]
    Scratch(#[from] io::Error),
    #[error("{}: this is not a source file of a known language", .0.display())]
    UnknownLanguage(PathBuf),
    #[error("{language} needs {tools}, which is not on the PATH")]
    MissingTool { language: &'static str, tools: String },
    #[error("{name} cannot start, which is no fault of the program")]
    Tool { name: &'static str, message: String },
    #[error("{} does not build", path.display())]
    Build { path: PathBuf, message: String, hint: Option<String> },
    #[error("{} is written in Python 2, which Python 3 cannot run", path.display())]
    Python2 { path: PathBuf, message: String },
    #[error("interrupted")]
    Interrupted,
}

impl Error {
    /// For a step of a build that does not depend on the source.
    pub(super) fn of_tool(self, name: &'static str) -> Self {
        if let Self::Build { message, .. } = self { Self::Tool { name, message } } else { self }
    }
}
