//! Turns a source file into a command, with the tools on the `PATH`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;

use super::error::Error;
use super::languages::{self, Language};
use super::process::{self, Limits, Onlooker, Output};
use super::sanitizer;
use crate::contest::run::Ending;

/// Far more than a judge allows a compiler. They are for a source that never finishes building.
const LIMITS: Limits<'_> = Limits {
    time: Duration::from_secs(120),
    memory: 8 << 30,
    output: 32 << 20,
    files: 4 << 30,
    folder: None,
};

/// How to start a program.
#[derive(Clone)]
pub struct Launch {
    pub command: Vec<OsString>,
    pub environment: &'static [(&'static str, &'static str)],
}

/// A program that is ready to run.
pub struct Built {
    pub plain: Launch,
    pub sanitized: Option<Launch>,
    /// `None` for a command that the user gave, which runs in the current folder.
    pub source: Option<PathBuf>,
    pub warnings: Vec<String>,
    /// The builds vanish with it.
    _folder: Option<TempDir>,
}

/// One build of a source.
#[derive(Clone, Copy)]
pub struct Builder<'a> {
    pub language: &'static Language,
    pub source: &'a Path,
    pub tool: &'a Path,
    pub folder: &'a Path,
    is_sanitized: bool,
    onlooker: &'a dyn Onlooker,
}

impl Built {
    pub fn of_command(command: Vec<OsString>) -> Self {
        let plain = Launch { command, environment: &[] };
        Self { plain, sanitized: None, source: None, warnings: Vec::new(), _folder: None }
    }

    pub fn of_source(path: &Path, onlooker: &dyn Onlooker) -> Result<Self, Error> {
        let language = languages::of(path).ok_or_else(|| Error::UnknownLanguage(path.into()))?;
        let source = fs::File::open(path).and_then(|_| std::path::absolute(path));
        let source = source.map_err(|error| Error::File { path: path.into(), error })?;
        let (tool, scratch) = (find(language, language.tools)?, tempfile::tempdir()?);
        let (folder, is_sanitized) = (scratch.path(), false);
        let builder =
            Builder { language, source: &source, tool: &tool, folder, is_sanitized, onlooker };
        let sanitize = || (language.build)(&Builder { is_sanitized: true, ..builder }).ok();
        let (plain, sanitized) = thread::scope(|scope| {
            let sanitized = language.has_sanitizers.then(|| scope.spawn(sanitize));
            ((language.build)(&builder), sanitized.and_then(|thread| thread.join().ok()?))
        });
        let mut warnings = Vec::new();
        if language.has_sanitizers && sanitized.is_none() {
            let tool = tool.display();
            warnings.push(format!(
                "{tool} cannot build with sanitizers, so memory errors may go unseen"
            ));
        }
        Ok(Self {
            plain: plain?,
            sanitized,
            source: Some(source),
            warnings,
            _folder: Some(scratch),
        })
    }
}

/// The first of the tools that is on the `PATH`.
pub fn find(language: &Language, tools: &'static [&'static str]) -> Result<PathBuf, Error> {
    let found = tools.iter().find_map(|name| std::path::absolute(which::which(name).ok()?).ok());
    found.ok_or(Error::MissingTool { language: language.name, tools })
}

impl Builder<'_> {
    /// The tool with the language's flags, after some arguments of its own.
    pub fn command(&self, arguments: &[&Path]) -> Command {
        let mut command = Command::new(self.tool);
        command.args(arguments).args(self.language.flags).current_dir(self.folder);
        // A compiler that is killed leaves its temporary files behind.
        command.env("TMPDIR", self.folder).stdin(Stdio::null());
        command
    }

    /// Returns what the tool printed.
    pub fn run(&self, command: Command) -> Result<String, Error> {
        let exit = process::run(command, Output::Both, LIMITS, self.onlooker)?;
        if exit.ending == Ending::Normal { Ok(exit.stdout) } else { Err(self.failure(exit.stdout)) }
    }

    pub fn failure(&self, message: String) -> Error {
        Error::Build { path: self.source.into(), message }
    }

    /// Tries each dialect in turn. If none builds, the first one's complaint stands.
    pub fn compiled(&self) -> Result<Launch, Error> {
        let (name, flags, environment): (_, &[&str], &[_]) = match self.is_sanitized {
            true => ("sanitized", sanitizer::FLAGS, sanitizer::ENVIRONMENT),
            false => ("solution", &[], &[]),
        };
        let program = self.folder.join(name).with_extension(std::env::consts::EXE_EXTENSION);
        let mut attempts = self.language.dialects.iter().map(|&dialect| {
            let mut command = self.command(&[self.source, "-o".as_ref(), &program]);
            command.args(flags).args(dialect);
            self.run(command)
        });
        if let Some(Err(complaint)) = attempts.next() {
            attempts.find_map(Result::ok).ok_or(complaint)?;
        }
        enlarge_stack();
        Ok(Launch { command: vec![program.into()], environment })
    }

    pub fn python(&self) -> Result<Launch, Error> {
        // Asking for the real interpreter spares every run the start-up of a version manager's wrapper.
        const CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
        let printed = self.run(self.command(&["-c".as_ref(), CHECK.as_ref(), self.source]))?;
        let python = Some(Path::new(printed.trim())).filter(|real| real.is_file());
        let command = vec![python.unwrap_or(self.tool).into(), self.source.into()];
        Ok(Launch { command, environment: &[("PYTHONDONTWRITEBYTECODE", "1")] })
    }
}

/// Judges give a program about as much stack as memory. Ours inherit this limit.
fn enlarge_stack() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        const STACK: u64 = 256 << 20;
        let limit = getrlimit(Resource::Stack);
        let current = Some(limit.maximum.map_or(STACK, |most| most.min(STACK)));
        // With the usual stack, only a very deep recursion fares worse.
        let _ = setrlimit(Resource::Stack, Rlimit { current, ..limit });
    }
}
