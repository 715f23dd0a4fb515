//! Python and JavaScript. Each run gets its own copy of the files, so it may write beside them.

use std::fs;

use super::{Builder, Executable, argument};
use crate::executor::system::System;
use crate::judge::Error;
use crate::judge::executor::{Build, BuildKind};

/// This only sees that the interpreter starts. Its first runs say whether it can load the files.
pub fn python(builder: &Builder<'_>) -> Result<(Build, Executable), Error> {
    let build = match builder.request.kind {
        BuildKind::Draft { .. } => Build::accepted(),
        BuildKind::Check | BuildKind::Program => builder.run_tool(&["-c", "pass"])?.into(),
    };
    let mut executable = executable(builder, &[]);
    // A judge's Python speaks UTF-8.
    let variables = ["PYTHONDONTWRITEBYTECODE", "PYTHONUTF8"].map(|name| (name.into(), "1".into()));
    executable.plain.variables.extend(variables);
    Ok((build, executable))
}

pub fn node(builder: &Builder<'_>) -> Result<(Build, Executable), Error> {
    // Node takes the nearest one above a file, and a stranger's would change how the file is read.
    fs::write(builder.folder.with_file_name("package.json"), "{}")?;
    for file in &builder.request.sources.files {
        let reply = builder.run_tool(&["--check", &argument(file)])?;
        if !reply.is_success {
            return Ok((reply.into(), Executable::default()));
        }
    }
    Ok((
        Build::accepted(),
        executable(builder, System::HERE.node_flags()),
    ))
}

/// The user's flags come after these, and so win.
fn executable(builder: &Builder<'_>, flags: &[&str]) -> Executable {
    let sources = builder.request.sources;
    let mut plain = builder.tool.launch([argument(sources.entry())]);
    plain.words.splice(1..1, flags.iter().map(Into::into));
    Executable {
        plain,
        sanitized: None,
        scripts: sources.files.clone(),
    }
}
