//! The judge in a browser. It sets the limits and reads the messages; its host runs the program.

use std::path::Path;
use std::time::Duration;

use knightpath::contest::judge::{CompilerWarning, Files, Halt, Judge, Terms};
use knightpath::contest::messages::python::{self, LoadError};
use knightpath::contest::messages::{sanitizer, warnings};
use knightpath::contest::run::{Ending, Exit, Run, Usage};
use knightpath::contest::sample::Test;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Build;

pub const TIME: Duration = Duration::from_secs(2);
const HURRIED_TIME: Duration = Duration::from_millis(100);
const MEMORY: u32 = 1 << 30;
const MOST_FILES: u32 = 64 << 20;

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = r#"
export interface Host {
    run(order: Order): Outcome;
    begin(stage: "testing" | "checking" | "shrinking" | "explaining", runs?: number): void;
}"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;

    #[wasm_bindgen(method)]
    fn run(this: &Host, order: Ts<Order>) -> Ts<Outcome>;

    #[wasm_bindgen(method)]
    pub fn begin(this: &Host, stage: &str, runs: Option<usize>);
}

/// One run. The limits of size are in bytes.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Order {
    input: String,
    /// The files that stand for standard input and output.
    input_file: Option<String>,
    output_file: Option<String>,
    is_sanitized: bool,
    most_seconds: f64,
    most_memory: u32,
    most_output: usize,
    most_files: u32,
}

#[derive(Tsify, Deserialize)]
pub struct Outcome {
    end: End,
    stdout: String,
    stderr: String,
    /// On a judge's machine, as near as can be told.
    seconds: f64,
    memory: u32,
    /// The names of the files in its folder.
    files: Vec<String>,
}

#[derive(Tsify, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum End {
    Normal,
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
    FilesTooLarge,
    Crash(String),
    /// With the way in which the browser differs from a judge.
    Unjudged(String),
}

/// Why there is no verdict.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    #[error("{0}")]
    Unjudged(String),
    #[error("{message}")]
    Unreadable { message: String, hint: Option<&'static str> },
}

pub struct BrowserJudge<'a> {
    build: &'a Build,
    host: &'a Host,
    warnings: Vec<CompilerWarning>,
}

impl<'a> BrowserJudge<'a> {
    pub fn new(build: &'a Build, host: &'a Host) -> Self {
        Self { build, host, warnings: warnings::of_source(Path::new(&build.file), &build.printed) }
    }

    fn ending(&self, end: End, stderr: &str) -> Result<Ending, Stop> {
        Ok(match end {
            End::Normal => Ending::Normal,
            End::OutOfTime => Ending::OutOfTime,
            End::OutOfMemory => Ending::OutOfMemory { limit: MEMORY.into() },
            End::TooMuchOutput => Ending::TooMuchOutput,
            End::FilesTooLarge => Ending::FilesTooLarge { limit: MOST_FILES.into() },
            End::Unjudged(reason) => return Err(Stop::Unjudged(reason)),
            End::Crash(how) if self.is_cpython() => {
                return python_stop(stderr).map_or(Ok(Ending::Crash(how)), Err);
            }
            End::Crash(how) => sanitizer::ending(stderr, Some(Path::new(&self.build.file)))
                .unwrap_or(Ending::Crash(how)),
        })
    }
}

fn python_stop(stderr: &str) -> Option<Stop> {
    Some(match python::load_error(stderr)? {
        LoadError::Unreadable { hint } => Stop::Unreadable { message: stderr.to_owned(), hint },
        LoadError::Python2 { complaint } => Stop::Unjudged(format!(
            "it seems to be in Python 2, and the page has only Python 3 ({complaint})"
        )),
        LoadError::MissingModule { complaint } => Stop::Unjudged(format!(
            "it imports a module that the page lacks, or whose name is misspelt ({complaint})"
        )),
    })
}

impl Judge for BrowserJudge<'_> {
    fn run(&self, test: Test, terms: &Terms) -> Result<Run, Halt> {
        let files: Files = terms.files.clone().unwrap_or_default();
        let order = Order {
            input: test.input.clone(),
            input_file: files.input.clone(),
            output_file: files.output.clone(),
            is_sanitized: terms.is_sanitized,
            most_seconds: if terms.is_hurried { HURRIED_TIME } else { TIME }.as_secs_f64(),
            most_memory: MEMORY,
            most_output: test.max_output_bytes(),
            most_files: MOST_FILES,
        };
        let outcome = order.into_ts().and_then(|order| self.host.run(order).to_rust());
        let Outcome { end, stdout, stderr, seconds, memory, files: made } =
            outcome.map_err(|error| error.to_string())?;
        let exit = Exit {
            ending: self.ending(end, &stderr)?,
            stdout,
            stderr,
            usage: Usage {
                time: Duration::from_secs_f64(seconds),
                cpu: None,
                memory: memory.into(),
            },
            stray_file: made.into_iter().filter(|name| !files.include(name)).min(),
        };
        Ok(Run::new(test, terms, exit))
    }

    fn has_sanitizers(&self) -> bool {
        !self.is_cpython()
    }

    fn is_cpython(&self) -> bool {
        self.build.language == "Python"
    }

    fn warnings(&self) -> &[CompilerWarning] {
        &self.warnings
    }

    fn text(&self) -> String {
        self.build.source.clone()
    }
}
