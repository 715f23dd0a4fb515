//! Languages that compile to a program of this machine, in whichever dialect accepts the source.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::Path;
use std::sync::Mutex;

use super::build::{Builder, Built, Launch};
use super::error::Error;
use super::system::System;
use crate::contest::messages::{sanitizer, warnings};
use crate::threads;

/// Needs no library, so it works where the sanitizers do not, as with MinGW.
const CHECKS: &[&str] = &["-c", "-O1", "-fsanitize=bounds,return", "-D_GLIBCXX_ASSERTIONS"];

pub fn build(builder: &Builder<'_>) -> Result<Built, Error> {
    // It is found only if the compiler has none of its own.
    let supplied = builder.order.folder.join("supplied");
    fs::create_dir_all(supplied.join("bits"))?;
    fs::write(supplied.join("bits/stdc++.h"), include_str!("../contest/judge/stdc++.h"))?;
    let mut flags = System::HERE.link_flags();
    flags.extend(["-idirafter", "supplied"].map(String::from));
    in_any_dialect(&Compiler { builder, flags }, "-O2", None)
}

/// Without a flag, `rustc` takes the oldest edition, which no judge does.
pub fn build_rust(builder: &Builder<'_>) -> Result<Built, Error> {
    let has_edition = builder.own_flags.iter().any(|flag| flag.starts_with("--edition"));
    let version = match System::HERE {
        System::Windows => builder.run_tool(&["-vV".as_ref()]).unwrap_or_default(),
        _ => String::new(),
    };
    let flags = Vec::from_iter(System::HERE.rust_link_flag(&version));
    in_any_dialect(&Compiler { builder, flags }, "-O", (!has_edition).then_some("--edition=2021"))
}

/// A builder, with the flags that each of its runs takes on this system.
struct Compiler<'a> {
    builder: &'a Builder<'a>,
    flags: Vec<String>,
}

impl Compiler<'_> {
    fn run(&self, inputs: &[&Path], flags: &[&str]) -> Result<String, Error> {
        let flags = flags.iter().copied().chain(self.flags.iter().map(String::as_str));
        let arguments = inputs.iter().map(|input| input.as_os_str()).chain(flags.map(OsStr::new));
        self.builder.run_tool(&Vec::from_iter(arguments))
    }

    /// Returns the program's command, and what the compiler printed.
    fn make(
        &self,
        name: &str,
        inputs: &[&Path],
        flags: &[&str],
    ) -> Result<(Vec<OsString>, String), Error> {
        let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
        let printed = self.run(inputs, &[&["-o", &file], flags].concat())?;
        Ok((vec![self.builder.order.folder.join(file).into()], printed))
    }

    /// With the sanitizers, or else with the compiler's checks alone.
    fn make_sanitized(&self, dialect: &[&str]) -> Result<Vec<OsString>, Error> {
        let source = [&*self.builder.source];
        let checked = |_| {
            self.run(&source, &[CHECKS, dialect, &["-o", "checked.o"]].concat())?;
            fs::write(self.builder.order.folder.join("checks.c"), include_str!("checks.c"))?;
            self.make("sanitized", &["checked.o", "checks.c"].map(Path::new), &["-w"])
        };
        let made = self.make("sanitized", &source, &[sanitizer::FLAGS, dialect].concat());
        made.or_else(checked).map(|(command, _)| command)
    }
}

/// If no dialect builds the source, the usual one's complaint stands.
fn in_any_dialect(
    compiler: &Compiler<'_>,
    optimise: &str,
    usual: Option<&str>,
) -> Result<Built, Error> {
    let builder = compiler.builder;
    let is_optimised = builder.own_flags.iter().any(|flag| flag.starts_with("-O"));
    let optimise = (!is_optimised).then_some(optimise);
    let complaint = match compile(compiler, optimise, usual) {
        Err(complaint @ Error::Build { .. }) if builder.order.tool.is_none() => complaint,
        built => return built,
    };
    let Some(dialect) = newest_that_accepts(compiler) else { return Err(complaint) };
    let built = compile(compiler, optimise, Some(dialect)).map_err(|_| complaint)?;
    Ok(Built { dialect: Some(dialect), ..built })
}

/// Only checks the source, in two dialects at a time.
fn newest_that_accepts(compiler: &Compiler<'_>) -> Option<&'static str> {
    let builder = compiler.builder;
    let (dialects, accepting) = (builder.language.dialects, Mutex::new(Vec::new()));
    let _ = threads::share(&mut [(); 2], 0..dialects.len(), |(), nth| {
        if compiler.run(&[&builder.source], &[builder.language.check_only, dialects[nth]]).is_err()
        {
            return Ok(());
        }
        accepting.lock().map_err(drop)?.push(nth);
        // The older ones need not be tried.
        Err(())
    });
    accepting.into_inner().ok()?.into_iter().min().map(|nth| dialects[nth])
}

/// Makes the plain build and the sanitized one side by side.
fn compile(
    compiler: &Compiler<'_>,
    optimise: Option<&str>,
    dialect: Option<&str>,
) -> Result<Built, Error> {
    let (builder, dialect) = (compiler.builder, dialect.as_slice());
    let has_sanitizers = builder.language.has_sanitizers;
    // More warnings must not fail a build that the user's own flags allow.
    let is_strict = builder.own_flags.iter().any(|flag| flag == "-Werror");
    let warn = if has_sanitizers && !is_strict { warnings::FLAGS } else { &[] };
    let (plain, sanitized) = std::thread::scope(|scope| {
        let sanitized = has_sanitizers.then(|| scope.spawn(|| compiler.make_sanitized(dialect)));
        (
            compiler.make(
                "solution",
                &[&builder.source],
                &[optimise.as_slice(), warn, dialect].concat(),
            ),
            sanitized.and_then(|thread| thread.join().ok()?.ok()),
        )
    });
    let sanitized =
        sanitized.map(|command| Launch { command, environment: sanitizer::ENVIRONMENT });
    let lacks_sanitizers = has_sanitizers && sanitized.is_none();
    let (command, printed) = plain?;
    let warnings = warnings::of_source(&builder.source, &printed);
    Ok(Built { sanitized, lacks_sanitizers, warnings, ..Built::of_command(command) })
}
