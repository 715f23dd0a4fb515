//! Windows, and any other system on which we cannot confine a program.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::executor::group::Group;

pub fn can_confine() -> bool {
    false
}

/// There is never one.
pub enum Sandbox {}

impl Sandbox {
    pub fn new(_: &[PathBuf], _: &[PathBuf]) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn wrap(&self, _: Command, _: &Path) -> Command {
        match *self {}
    }

    pub fn spawn(&self, _: Command, _: &Path, _: &[&File], _: bool) -> io::Result<Group> {
        match *self {}
    }
}
