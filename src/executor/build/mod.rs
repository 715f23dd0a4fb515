//! Turns a program's files into a command, with a tool of this computer.

mod compiled;
mod java;
mod portability;
mod scripts;
mod temporary;

use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

use super::process::{Launch, Runner, ToolOutput};
use super::system::System;
use super::tool::Tool;
use super::warm::WarmStart;
use crate::judge::Error;
use crate::judge::executor::{Build, BuildRequest, OUR_FOLDER};
use crate::judge::source::{Language, SourceFile};

/// How to start a program that was built.
#[derive(Default)]
pub struct Executable {
    pub plain: Launch,
    pub sanitized: Option<Launch>,
    pub warm: Option<WarmStart>,
    /// The files that each run needs in its folder.
    pub scripts: Vec<SourceFile>,
}

/// One build, in a folder of its own.
pub struct Builder<'a> {
    pub request: &'a BuildRequest<'a>,
    pub tool: &'a Tool,
    pub runner: &'a Runner<'a>,
    pub folder: &'a Path,
}

impl Builder<'_> {
    /// The executable means nothing unless the build is accepted, and more than a check.
    pub fn build(&self) -> Result<(Build, Executable), Error> {
        fs::create_dir_all(self.folder.join(OUR_FOLDER))?;
        let mut sources = portability::as_on_linux(System::HERE, self.request.sources);
        if self.runner.sandbox.is_some() {
            temporary::keep_in_own_folder(&mut sources);
        }
        let sources = &sources;
        write_files(self.folder, &sources.files)?;
        let builder = &Builder {
            request: &BuildRequest {
                sources,
                ..*self.request
            },
            ..*self
        };
        let (mut build, executable) = match sources.language {
            Language::C | Language::Cpp => compiled::c_or_cpp(builder)?,
            Language::Rust => compiled::rust(builder)?,
            Language::Java => java::build(builder)?,
            Language::Python => scripts::python(builder)?,
            Language::JavaScript => scripts::node(builder)?,
        };
        build.printed = without_folder(&build.printed, self.folder);
        Ok((build, executable))
    }

    fn run_tool(&self, arguments: &[&str]) -> Result<ToolOutput, Error> {
        self.runner
            .run_tool(&self.tool.launch(arguments), self.folder)
    }
}

impl From<ToolOutput> for Build {
    fn from(reply: ToolOutput) -> Self {
        let ToolOutput {
            is_success,
            is_cut_short,
            printed,
        } = reply;
        Self {
            is_accepted: is_success,
            is_cut_short,
            printed,
            ..Self::default()
        }
    }
}

pub fn write_files(folder: &Path, files: &[SourceFile]) -> io::Result<()> {
    for file in files {
        let path = folder.join(&file.name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, &file.bytes)?;
    }
    Ok(())
}

/// A message with files named from the folder, whose own name is long and differs each time.
pub fn without_folder(message: &str, folder: &Path) -> String {
    message.replace(&*folder.join("").to_string_lossy(), "")
}

/// The launch with a server's words before its last, which names the program.
fn served_by(launch: &Launch, server: impl IntoIterator<Item = OsString>) -> Launch {
    let mut served = launch.clone();
    let last = served.words.len() - 1;
    served.words.splice(last..last, server);
    served
}

/// A file's name as a tool's argument, where it must not be taken for an option.
fn argument(file: &SourceFile) -> String {
    let start = if file.name.starts_with(['-', '@', '+']) {
        "./"
    } else {
        ""
    };
    format!("{start}{}", file.name)
}
