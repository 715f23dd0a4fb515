//! Turns a source file into a command, with the tools of this computer.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::error::Error;
use super::languages::{self, Language};
use super::process::{self, Limits, Observer, Output};
use super::system::{Candidate, System};
use crate::contest::judge::CompilerWarning;
use crate::contest::messages::errors;
use crate::contest::run::Ending;
use crate::map::text;

/// Far more than a judge allows a compiler. They are for a source that never finishes building.
const LIMITS: Limits<'_> = Limits {
    time: Duration::from_secs(120),
    memory: 8 << 30,
    output: 32 << 20,
    files: 4 << 30,
    folder: None,
};
/// Judges take far less.
const LONGEST_SOURCE: u64 = 16 << 20;

/// How to start a program.
#[derive(Clone, Default)]
pub struct Launch {
    pub command: Vec<OsString>,
    pub environment: &'static [(&'static str, &'static str)],
}

/// A program that is ready to run.
#[derive(Default)]
pub struct Built {
    pub plain: Launch,
    pub sanitized: Option<Launch>,
    /// `None` for a command that the user gave, which runs in the current folder.
    pub source: Option<PathBuf>,
    /// The flag of the dialect, if the tool's own did not do.
    pub dialect: Option<&'static str>,
    /// Whether it should have had a sanitized build, and the compiler could not make one.
    pub lacks_sanitizers: bool,
    pub warnings: Vec<CompilerWarning>,
}

/// What the user asks of a build.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub source: &'a Path,
    /// A program and its flags, in place of the language's own choice.
    pub tool: Option<&'a [String]>,
    /// The limit of a run in bytes, for a runtime that must be told.
    pub memory: u64,
    /// The builds are made here, and vanish with it.
    pub folder: &'a Path,
    pub observer: &'a dyn Observer,
}

/// One build of a source.
pub struct Builder<'a> {
    pub order: Order<'a>,
    pub language: &'static Language,
    /// Both are absolute.
    pub source: PathBuf,
    pub tool: PathBuf,
    /// Those that the user gave with the tool, or that it always needs.
    pub own_flags: Vec<String>,
}

impl Built {
    pub fn of_command(command: Vec<OsString>) -> Self {
        Self { plain: Launch { command, environment: &[] }, ..Self::default() }
    }

    pub fn of_source(order: Order<'_>) -> Result<Self, Error> {
        let path = order.source;
        let language = languages::of(path).ok_or_else(|| Error::UnknownLanguage(path.into()))?;
        let source = fs::File::open(path).and_then(|_| std::path::absolute(path));
        let source = source.map_err(|error| Error::File { path: path.into(), error })?;
        let (wanted, own_flags) = match order.tool {
            Some(words) => {
                (vec![Candidate { program: (&words[0]).into(), flags: &[] }], &words[1..])
            }
            None => (System::HERE.candidates(language, |name| std::env::var(name).ok()), &[][..]),
        };
        enlarge_stack();
        let mut failure = None;
        for Candidate { program, flags } in wanted {
            let Some(tool) = find(&program) else { continue };
            let own_flags =
                flags.iter().map(ToString::to_string).chain(own_flags.to_vec()).collect();
            match (language.build)(&Builder {
                order,
                language,
                source: source.clone(),
                tool,
                own_flags,
            }) {
                Ok(built) => return Ok(Self { source: Some(source), ..built }),
                // Windows has stubs, which may hide a tool that works.
                Err(error @ (Error::Tool { .. } | Error::Spawn { .. })) if cfg!(windows) => {
                    failure = failure.or(Some(error));
                }
                Err(error) => return Err(error),
            }
        }
        let tools =
            order.tool.map_or_else(|| language.tools.join(" or "), |words| words[0].clone());
        Err(failure.unwrap_or(Error::MissingTool { language: language.name, tools }))
    }
}

/// A bare name is looked up on the `PATH`.
pub fn find(program: &Path) -> Option<PathBuf> {
    std::path::absolute(which::which(program).ok()?).ok()
}

impl Builder<'_> {
    /// Runs the tool with the user's flags, these arguments and the language's flags. Returns what it printed.
    pub fn run_tool(&self, arguments: &[&OsStr]) -> Result<String, Error> {
        let mut command = Command::new(&self.tool);
        command.args(&self.own_flags).args(arguments).args(self.language.flags);
        if System::HERE == System::Windows {
            // The parts of a GCC find their libraries beside it only by the `PATH`.
            let path = std::env::var_os("PATH").unwrap_or_default();
            let folders =
                self.tool.parent().map(Into::into).into_iter().chain(std::env::split_paths(&path));
            command.envs(std::env::join_paths(folders).map(|path| ("PATH", path)));
        }
        self.run(command)
    }

    pub fn run(&self, mut command: Command) -> Result<String, Error> {
        let folder = self.order.folder;
        // A compiler that is killed leaves its temporary files behind. We read its messages in English.
        command
            .current_dir(folder)
            .env("TMPDIR", folder)
            .env("LANGUAGE", "en")
            .stdin(Stdio::null());
        let exit = process::run(command, Output::Both, LIMITS, self.order.observer)?;
        match exit.ending {
            Ending::Normal => Ok(exit.stdout),
            Ending::OutOfTime | Ending::OutOfMemory { .. } => {
                Err(self.failure("the compiler takes too much time or memory"))
            }
            _ => Err(self.failure(&exit.stdout)),
        }
    }

    /// Files are named without their folders, which are long or ours.
    pub fn failure(&self, printed: &str) -> Error {
        let folders = [self.order.folder, self.source.parent().unwrap_or(self.order.folder)];
        let message = folders
            .iter()
            .filter(|folder| folder.parent().is_some())
            .fold(printed.to_owned(), |text, folder| {
                text.replace(&*folder.join("").to_string_lossy(), "")
            });
        Error::Build {
            path: self.order.source.into(),
            hint: errors::hint(self.language.name, &message),
            message,
        }
    }

    /// The source as text. Bytes that are not UTF-8, as in a comment in an older encoding, are replaced.
    pub fn text(&self) -> Result<String, Error> {
        let mut bytes = Vec::new();
        let read = fs::File::open(&self.source)
            .and_then(|file| text::decoded(file).take(LONGEST_SOURCE).read_to_end(&mut bytes));
        read.map_err(|error| Error::File { path: self.order.source.into(), error })?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

/// Our programs inherit this limit. It is the same for every language, or else one source of a
/// class would change the verdict on another. macOS would refuse it, and Windows has none.
fn enlarge_stack() {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

        use super::system::STACK;
        let limit = getrlimit(Resource::Stack);
        let current = Some(limit.maximum.map_or(STACK, |most| most.min(STACK)));
        // With the usual stack, only a very deep recursion fares worse.
        let _ = setrlimit(Resource::Stack, Rlimit { current, ..limit });
    }
}
