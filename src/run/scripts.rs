//! Python and JavaScript. Only the interpreter knows whether it can load a file, so its first runs say.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use super::build::{Builder, Built, Launch};
use super::error::Error;
use super::system::System;
use crate::contest::messages::python::{self, LoadError};
use crate::contest::run::Exit;

pub fn python(builder: &Builder<'_>) -> Result<Built, Error> {
    // Asking for the real interpreter spares every run the start-up of a version manager's wrapper.
    let printed = builder.run_tool(&["-c", "import sys; print(sys.executable)"].map(AsRef::as_ref));
    let printed = printed.map_err(|error| error.of_tool("python"))?;
    let has_users_flags = builder.order.tool.is_some_and(|words| words.len() > 1);
    let command = match Path::new(printed.trim()) {
        real if real.is_file() && !has_users_flags => vec![real.into(), (&builder.source).into()],
        _ => with_own_flags(builder, &[], &builder.source),
    };
    let plain = Launch { command, environment: &[("PYTHONDONTWRITEBYTECODE", "1")] };
    Ok(Built { plain, ..Built::default() })
}

pub fn python_load_error(source: &Path, exit: &Exit) -> Option<Error> {
    let (path, message) = (source.into(), exit.stderr.clone());
    Some(match python::load_error(&exit.stderr)? {
        LoadError::Python2 { complaint } => Error::Python2 { path, message: complaint.to_owned() },
        LoadError::Unreadable { hint } => {
            Error::Build { path, message, hint: hint.map(Into::into) }
        }
        LoadError::MissingModule { .. } => {
            let hint = "check the name, or install the module if your judge has it";
            Error::Build { path, message, hint: Some(hint.into()) }
        }
    })
}

/// An interpreter of Python 2 that works. A version manager may leave one on the `PATH` that does not.
pub fn python_2() -> Option<&'static str> {
    ["python2", "python2.7", "pypy", "python"].into_iter().find(|name| {
        let mut command = Command::new(name);
        command.args(["-c", "xrange"]).stdin(Stdio::null());
        command.output().is_ok_and(|output| output.status.success())
    })
}

pub fn node(builder: &Builder<'_>) -> Result<Built, Error> {
    builder.run_tool(&["-e", "0"].map(AsRef::as_ref)).map_err(|error| error.of_tool("node"))?;
    // A copy is out of reach of any package.json, which would change how the file is read.
    let copy = builder.order.folder.join(builder.source.file_name().unwrap_or_default());
    fs::write(&copy, builder.text()?)?;
    builder.run_tool(&["--check".as_ref(), copy.as_os_str()])?;
    Ok(Built::of_command(with_own_flags(builder, System::HERE.node_flags(), &copy)))
}

pub fn node_load_error(source: &Path, exit: &Exit) -> Option<Error> {
    let line = exit
        .stderr
        .lines()
        .find(|line| line.contains("Cannot find module") || line.contains("Cannot find package"))?;
    let hint = Some("a judge has only Node's own modules, such as `fs` and `readline`".to_owned());
    Some(Error::Build { path: source.into(), message: line.to_owned(), hint })
}

fn with_own_flags(builder: &Builder<'_>, flags: &[&str], script: &Path) -> Vec<OsString> {
    let flags = flags.iter().copied().chain(builder.own_flags.iter().map(String::as_str));
    [(&builder.tool).into()]
        .into_iter()
        .chain(flags.map(OsString::from))
        .chain([script.into()])
        .collect()
}
