//! A runtime that is started once, and then runs the program on one input after another. That takes
//! a tenth of the time of a new one, or less.
//!
//! It is confined and measured as a plain run is. It keeps its folder and its standard output,
//! which are emptied for each run. Each language has a server, which gives every run a clean slate:
//!
//! ```text
//! server.py     forks
//! Server.java   loads the program's classes anew
//! server.cjs    makes a new global scope
//! ```
//!
//! A request comes on the server's standard input: the input's length and the number of a variant
//! or -1, each in four bytes with the highest first, and then the input. The server ends when that
//! pipe closes. It says that it is ready, and later how each run ended, in a report on stderr: a
//! NUL, three numbers, a NUL and a line break. Those are the exit code, and the run's CPU seconds
//! and peak KiB, or 0 where we must measure them. A server that meets something that it cannot
//! imitate just ends, and the program then gets fresh processes.

mod server;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use self::server::{Server, WarmStart};
use super::process::Runner;
use super::scratch::RunFolder;
use crate::judge::Error;
use crate::judge::limits::Limits;

pub const PYTHON_SERVER: &str = include_str!("server.py");
pub const JAVA_SERVER: &str = include_str!("Server.java");
pub const NODE_SERVER: &str = include_str!("server.cjs");

/// The servers of one program that are between runs.
#[derive(Default)]
pub struct Pool {
    /// `None` if the program has no warm start.
    start: Option<WarmStart>,
    idle: Mutex<Vec<Server>>,
    /// A server could not start, or could not run this build.
    has_failed: AtomicBool,
}

impl Pool {
    /// A server reads the program anew for each run, so it may outlast a build.
    pub fn serve(&mut self, start: Option<WarmStart>) {
        if start != self.start {
            self.idle().clear();
        }
        self.start = start;
        self.has_failed.store(false, Relaxed);
    }

    pub fn start(&self) -> Option<&WarmStart> {
        self.start
            .as_ref()
            .filter(|_| !self.has_failed.load(Relaxed))
    }

    /// An idle one, or else a new one in a new folder of `scratch`.
    pub fn take(
        &self,
        runner: &Runner<'_>,
        scratch: &Path,
        limits: Limits,
    ) -> Result<Option<Server>, Error> {
        let Some(start) = self.start() else {
            return Ok(None);
        };
        if let Some(idle) = self.idle().pop() {
            return Ok(Some(idle));
        }
        let server = Server::start(runner, start, RunFolder::new_in(scratch)?, limits)?;
        self.has_failed.fetch_or(server.is_none(), Relaxed);
        Ok(server)
    }

    pub fn put_back(&self, server: Server) {
        if server.is_fit() {
            self.idle().push(server);
        }
    }

    pub fn give_up(&self) {
        self.has_failed.store(true, Relaxed);
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Server>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
