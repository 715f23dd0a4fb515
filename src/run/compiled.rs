//! Languages that compile to a program of this machine, in whichever dialect accepts the source.

use std::ffi::OsStr;
use std::sync::Mutex;

use super::build::{self, Builder, Built, Launch};
use super::error::Error;
use crate::contest::messages::{sanitizer, warnings};
use crate::threads;

pub fn build(builder: &Builder<'_>) -> Result<Built, Error> {
    in_any_dialect(builder, "-O2", None)
}

/// Without a flag, `rustc` takes the oldest edition, which no judge does.
pub fn build_rust(builder: &Builder<'_>) -> Result<Built, Error> {
    let has_edition = builder.own_flags().iter().any(|flag| flag.starts_with("--edition"));
    in_any_dialect(builder, "-O", (!has_edition).then_some("--edition=2021"))
}

/// If no dialect builds the source, the usual one's complaint stands.
fn in_any_dialect(
    builder: &Builder<'_>,
    optimise: &str,
    usual: Option<&str>,
) -> Result<Built, Error> {
    let is_optimised = builder.own_flags().iter().any(|flag| flag.starts_with("-O"));
    let optimise = (!is_optimised).then_some(optimise);
    let complaint = match compile(builder, optimise, usual) {
        Err(complaint @ Error::Build { .. }) if builder.order.tool.is_none() => complaint,
        built => return built,
    };
    let Some(dialect) = newest_that_accepts(builder) else { return Err(complaint) };
    let built = compile(builder, optimise, Some(dialect)).map_err(|_| complaint)?;
    Ok(Built { dialect: Some(dialect), ..built })
}

/// Only checks the source, in two dialects at a time.
fn newest_that_accepts(builder: &Builder<'_>) -> Option<&'static str> {
    let (dialects, accepting) = (builder.language.dialects, Mutex::new(Vec::new()));
    let _ = threads::share(&mut [(); 2], 0..dialects.len(), |(), nth| {
        let flags = [builder.language.check_only, dialects[nth]].map(OsStr::new);
        if builder.run_tool(&[builder.source.as_os_str(), flags[0], flags[1]]).is_err() {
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
    builder: &Builder<'_>,
    optimise: Option<&str>,
    dialect: Option<&str>,
) -> Result<Built, Error> {
    let make = |name: &str, flags: &[&str]| {
        let program =
            builder.order.folder.join(name).with_extension(std::env::consts::EXE_EXTENSION);
        let mut arguments = vec![builder.source.as_os_str(), "-o".as_ref(), program.as_os_str()];
        arguments.extend(flags.iter().chain(&dialect).map(OsStr::new));
        builder.run_tool(&arguments).map(|printed| (vec![program.into_os_string()], printed))
    };
    let has_sanitizers = builder.language.has_sanitizers;
    // More warnings must not fail a build that the user's own flags allow.
    let is_strict = builder.own_flags().iter().any(|flag| flag == "-Werror");
    let warn = if has_sanitizers && !is_strict { warnings::FLAGS } else { &[] };
    let (plain, sanitized) = std::thread::scope(|scope| {
        let sanitized = has_sanitizers.then(|| scope.spawn(|| make("sanitized", sanitizer::FLAGS)));
        (
            make("solution", &[optimise.as_slice(), warn].concat()),
            sanitized.and_then(|thread| thread.join().ok()?.ok()),
        )
    });
    build::enlarge_stack();
    let sanitized =
        sanitized.map(|(command, _)| Launch { command, environment: sanitizer::ENVIRONMENT });
    let lacks_sanitizers = has_sanitizers && sanitized.is_none();
    let (command, printed) = plain?;
    let warnings = warnings::of_source(&builder.source, &printed);
    Ok(Built { sanitized, lacks_sanitizers, warnings, ..Built::of_command(command) })
}
