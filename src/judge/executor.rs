//! What builds and runs a program for the judge: processes, a browser or a test.

use std::time::Duration;

use super::error::Error;
use super::limits::Limits;
use super::run::Exit;
use super::source::Sources;
use super::warning::Warning;
use crate::problem::Files;

/// The folder, among a program's files, for what is ours. No source's name starts with a dot.
pub const OUR_FOLDER: &str = ".judge";

/// Builds and runs one program.
pub trait Executor: Sync {
    fn tool(&self) -> ToolKind;

    /// If the user named the tool, the flags given with it. Each build has them before the
    /// request's.
    fn users_flags(&self) -> Option<&[String]> {
        None
    }

    /// Whether runs are kept from things that a judge may allow, such as sockets.
    fn is_confined(&self) -> bool {
        false
    }

    fn can_reach_users_files(&self) -> bool {
        !self.is_confined()
    }

    /// What it takes to start any program, if that is known before one has run.
    fn start_up(&self) -> Option<Duration> {
        None
    }

    /// Whether the last program that was built has runs that are warm, if they may be.
    fn has_warm_start(&self) -> bool {
        false
    }

    /// Runs use the last program that was built.
    fn build(&mut self, request: &BuildRequest<'_>) -> Result<Build, Error>;

    /// Each run starts clean.
    fn run(&self, request: &RunRequest<'_>) -> Result<Exit, Error>;

    /// The CPU time of all builds and runs so far, or an estimate of it.
    fn cpu_time(&self) -> Duration;

    /// An error if the computer is in a state that could make any program fail, such as a full
    /// disk.
    fn check_health(&self) -> Result<(), Error> {
        Ok(())
    }

    /// Calls `work` once on each of the threads that may run the program at the same time.
    fn in_parallel(&self, work: &(dyn Fn() -> Result<(), Error> + Sync)) -> Result<(), Error> {
        work()
    }
}

/// The compilers and interpreters that the judge treats in a way of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToolKind {
    Clang,
    CPython,
    Other,
}

pub struct BuildRequest<'a> {
    pub sources: &'a Sources,
    /// For the compiler of C, C++ or Rust, or for the JVM.
    pub flags: &'a [String],
    pub kind: BuildKind,
}

/// What a build is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuildKind {
    /// Only whether the compiler accepts the sources is wanted, and no program.
    Check,
    /// A program for both plain and sanitized runs.
    Program,
    /// A program for a few runs of one kind, by a tool that is known to work.
    Draft { is_sanitized: bool },
}

#[derive(Default)]
pub struct Build {
    pub is_accepted: bool,
    /// What the compiler said, with files by their names in the program's folder.
    pub printed: String,
    /// The compiler ran out of time or memory, as it would in any dialect.
    pub is_cut_short: bool,
    pub has_sanitizers: bool,
    pub warnings: Vec<Warning>,
}

impl Build {
    pub fn accepted() -> Self {
        Self {
            is_accepted: true,
            ..Self::default()
        }
    }

    pub fn refused(printed: String) -> Self {
        Self {
            printed,
            ..Self::default()
        }
    }
}

pub struct RunRequest<'a> {
    pub input: &'a str,
    pub files: Option<&'a Files>,
    pub is_sanitized: bool,
    /// As in [`RunOptions`](super::RunOptions).
    pub variant: Option<usize>,
    pub may_be_warm: bool,
    /// As in [`Test::is_small`](crate::problem::Test::is_small).
    pub is_small: bool,
    pub limits: Limits,
}
