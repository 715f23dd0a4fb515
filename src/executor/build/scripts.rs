//! Python and JavaScript. Each run gets its own copy of the files, so it may write beside them.

use std::fs;

use super::{Builder, Executable, argument, served_by};
use crate::executor::system::System;
use crate::executor::warm::{NODE_SERVER, PYTHON_SERVER, WarmStart};
use crate::judge::Error;
use crate::judge::executor::{Build, BuildKind, OUR_FOLDER, ToolKind};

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
    if cfg!(target_os = "linux") && builder.tool.kind == ToolKind::CPython {
        executable.warm = Some(WarmStart {
            launch: served_by(&executable.plain, ["-c".into(), PYTHON_SERVER.into()]),
            forks: true,
        });
    }
    Ok((build, executable))
}

pub fn node(builder: &Builder<'_>) -> Result<(Build, Executable), Error> {
    // Node takes the nearest one above a file, and a stranger's would change how the file is read.
    fs::write(builder.folder.with_file_name("package.json"), "{}")?;
    // A draft that does not parse fails its first run, which is quicker than a check.
    let is_draft = matches!(builder.request.kind, BuildKind::Draft { .. });
    for file in builder.request.sources.files.iter().filter(|_| !is_draft) {
        let reply = builder.run_tool(&["--check", &argument(file)])?;
        if !reply.is_success {
            return Ok((reply.into(), Executable::default()));
        }
    }
    let mut executable = executable(builder, System::HERE.node_flags());
    let server = builder.folder.join(OUR_FOLDER).join("server.cjs");
    fs::write(&server, NODE_SERVER)?;
    executable.warm = Some(WarmStart {
        launch: served_by(&executable.plain, [server.into()]),
        forks: false,
    });
    Ok((Build::accepted(), executable))
}

/// The user's flags come after these, and so win.
fn executable(builder: &Builder<'_>, flags: &[&str]) -> Executable {
    let sources = builder.request.sources;
    let mut plain = builder.tool.launch([argument(sources.entry())]);
    plain.words.splice(1..1, flags.iter().map(Into::into));
    Executable {
        plain,
        sanitized: None,
        warm: None,
        scripts: sources.files.clone(),
    }
}
