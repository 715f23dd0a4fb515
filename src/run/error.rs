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
    #[error("{language} needs {}, which is not on the PATH", tools.join(" or "))]
    MissingTool { language: &'static str, tools: &'static [&'static str] },
    #[error("{} does not build", path.display())]
    Build { path: PathBuf, message: String },
    #[error("interrupted")]
    Interrupted,
}
