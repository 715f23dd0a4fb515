//! Languages that compile to a program of this machine.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::{fs, thread};

use super::{Builder, Executable, argument};
use crate::executor::process::{Launch, ToolOutput};
use crate::executor::system::System;
use crate::judge::Error;
use crate::judge::Warning;
use crate::judge::executor::{Build, BuildKind, OUR_FOLDER, ToolKind};
use crate::judge::messages::sanitizer;

/// These need no library, so they work where the sanitizers do not, as with MinGW.
const INDEX_CHECKS: [&str; 3] = ["-O1", "-fsanitize=bounds,return", "-D_GLIBCXX_ASSERTIONS"];

pub fn c_or_cpp(builder: &Builder<'_>) -> Result<(Build, Executable), Error> {
    let compiler = CCompiler::new(builder);
    let build = match builder.request.kind {
        BuildKind::Check => compiler.run(&compiler.units, &["-fsyntax-only"])?.into(),
        BuildKind::Program => both_builds(&compiler)?,
        BuildKind::Draft {
            is_sanitized: false,
        } => compiler.link("solution", &compiler.units, &[])?.into(),
        BuildKind::Draft { is_sanitized: true } => {
            let flags = [sanitizer::FLAGS, &["-O0"]].concat();
            let mut build = compiler.link_sanitized(&flags)?;
            build.is_accepted = build.is_accepted || compiler.build_with_index_checks()?;
            Build {
                has_sanitizers: true,
                ..build
            }
        }
    };
    let executable = Executable {
        plain: launch(builder, "solution"),
        sanitized: build
            .has_sanitizers
            .then(|| sanitized_launch(builder, "sanitized")),
        warm: None,
        scripts: Vec::new(),
    };
    Ok((build, executable))
}

/// Makes the plain build and the sanitized one side by side.
fn both_builds(compiler: &CCompiler<'_>) -> Result<Build, Error> {
    let (plain, sanitized) = thread::scope(|scope| {
        let sanitized = thread::Builder::new().spawn_scoped(scope, || compiler.build_sanitized());
        let plain = compiler.link("solution", &compiler.units, &[]);
        (plain, sanitized.map(|thread| thread.join()))
    });
    let mut build = Build::from(plain?);
    let warning = sanitized?.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
    build.has_sanitizers = warning != Some(Warning::NoSanitizers);
    build.warnings.extend(warning);
    Ok(build)
}

pub fn rust(builder: &Builder<'_>) -> Result<(Build, Executable), Error> {
    let version = match System::HERE {
        System::Windows => builder.run_tool(&["-vV"])?.printed,
        _ => String::new(),
    };
    let link_flag = System::HERE.rust_link_flag(&version);
    let entry = argument(builder.request.sources.entry());
    let output = program_file("solution");
    let mut arguments = vec![
        &entry,
        "-o",
        &output,
        "--crate-name=solution",
        "--cap-lints=allow",
    ];
    arguments.extend(
        builder
            .request
            .flags
            .iter()
            .chain(&link_flag)
            .map(String::as_str),
    );
    // A check is a whole build too. For `--emit=metadata`, rustc moves a file to another folder,
    // which Landlock forbids before Linux 5.19.
    let executable = Executable {
        plain: launch(builder, "solution"),
        ..Executable::default()
    };
    Ok((builder.run_tool(&arguments)?.into(), executable))
}

fn program_file(name: &str) -> String {
    format!("{OUR_FOLDER}/{name}{EXE_SUFFIX}")
}

fn launch(builder: &Builder<'_>, name: &str) -> Launch {
    let program = builder.folder.join(program_file(name));
    Launch {
        words: vec![program.into()],
        variables: builder.tool.variables.clone(),
    }
}

fn sanitized_launch(builder: &Builder<'_>, name: &str) -> Launch {
    let mut launch = launch(builder, name);
    launch
        .variables
        .push(("ASAN_OPTIONS".into(), sanitizer::ASAN_OPTIONS.into()));
    launch
}

struct CCompiler<'a> {
    builder: &'a Builder<'a>,
    /// The files that are compiled on their own.
    units: Vec<String>,
    /// Those of each run of the compiler.
    flags: Vec<String>,
}

impl<'a> CCompiler<'a> {
    fn new(builder: &'a Builder<'a>) -> Self {
        let files = &builder.request.sources.files;
        let mut flags = builder.request.flags.to_vec();
        // A project may keep its headers in a folder of their own.
        for file in files
            .iter()
            .filter(|file| !file.name.starts_with(OUR_FOLDER))
        {
            let folder = file.name.rsplit_once('/').map_or(".", |(folder, _)| folder);
            let flag = format!("-iquote{folder}");
            if !flags.contains(&flag) {
                flags.push(flag);
            }
        }
        let units = files
            .iter()
            .filter(|file| !file.is_included)
            .map(argument)
            .collect();
        Self {
            builder,
            units,
            flags,
        }
    }

    /// Where two flags conflict, those given here win.
    fn run(&self, inputs: &[String], flags: &[&str]) -> Result<ToolOutput, Error> {
        let mut arguments = Vec::from_iter(inputs.iter().chain(&self.flags).map(String::as_str));
        arguments.extend(flags);
        self.builder.run_tool(&arguments)
    }

    fn link(&self, name: &str, inputs: &[String], flags: &[&str]) -> Result<ToolOutput, Error> {
        let output = program_file(name);
        let link_flags = System::HERE.link_flags();
        let mut all = vec!["-o", &output, "-lm"];
        all.extend(flags);
        all.extend(link_flags.iter().map(String::as_str));
        self.run(inputs, &all)
    }

    fn link_sanitized(&self, flags: &[&str]) -> Result<Build, Error> {
        match self.can_sanitizers_start()? {
            true => Ok(self.link("sanitized", &self.units, flags)?.into()),
            false => Ok(Build::default()),
        }
    }

    /// On some versions of macOS, every program with the address sanitizer hangs before its `main`
    /// (llvm/llvm-project#200447). So an empty one is tried, once for each compiler.
    fn can_sanitizers_start(&self) -> Result<bool, Error> {
        static KNOWN: Mutex<BTreeMap<PathBuf, bool>> = Mutex::new(BTreeMap::new());
        let Builder {
            tool,
            runner,
            folder,
            request,
        } = *self.builder;
        if tool.kind != ToolKind::Clang && System::HERE != System::MacOs {
            return Ok(true);
        }
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&can_start) = known.get(&tool.program) {
            return Ok(can_start);
        }
        let empty = format!(
            "{OUR_FOLDER}/empty.{}",
            request.sources.language.extensions()[0]
        );
        fs::write(folder.join(&empty), "int main(void) { return 0; }\n")?;
        // If this does not link, the program's own build will show whether that matters.
        let can_start = !self.link("empty", &[empty], sanitizer::FLAGS)?.is_success
            || runner.starts_in_time(&sanitized_launch(self.builder, "empty"), folder)?;
        known.insert(tool.program.clone(), can_start);
        Ok(can_start)
    }

    /// Returns a warning if the sanitizers are not all there.
    fn build_sanitized(&self) -> Result<Option<Warning>, Error> {
        Ok(if self.link_sanitized(sanitizer::FLAGS)?.is_accepted {
            None
        } else if self.build_with_index_checks()? {
            Some(Warning::NoAddressSanitizer)
        } else {
            Some(Warning::NoSanitizers)
        })
    }

    /// Each file is compiled apart, since linking with these flags would want the missing library.
    fn build_with_index_checks(&self) -> Result<bool, Error> {
        let mut inputs = Vec::new();
        for (index, unit) in self.units.iter().enumerate() {
            let object = format!("{OUR_FOLDER}/{index}.o");
            let flags = [&["-c", "-o", &object], &INDEX_CHECKS[..]].concat();
            if !self.run(std::slice::from_ref(unit), &flags)?.is_success {
                return Ok(false);
            }
            inputs.push(object);
        }
        let handlers = format!("{OUR_FOLDER}/checks.c");
        fs::write(
            self.builder.folder.join(&handlers),
            include_str!("checks.c"),
        )?;
        inputs.push(handlers);
        Ok(self.link("sanitized", &inputs, &["-w"])?.is_success)
    }
}
