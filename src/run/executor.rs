//! Runs a built program on tests, one at a time or several at once.

use std::fs::{self, File};
use std::io::{Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::build::{Built, Launch};
use super::error::Error;
use super::process::{self, Limits, Observer, Output};
use super::{java, languages};
use crate::contest::judge::{CompilerWarning, Files, Halt, Judge, OnRun, Terms};
use crate::contest::messages::sanitizer;
use crate::contest::run::{Ending, Exit, Run};
use crate::contest::sample::Test;
use crate::threads;

/// A sanitized build takes this many times the time and the memory, at worst.
const SANITIZED_LEEWAY: u32 = 5;
/// Twice the most output that is read.
const MAX_FILES: u64 = 64 << 20;
/// A hurried run gets this, and a few times what the program takes to start.
const HURRIED_TIME: Duration = Duration::from_millis(100);
/// How much of a compiled program is searched for the names of files.
const MAX_TEXT_BYTES: u64 = 8 << 20;

/// What the user asks of the runs.
#[derive(Clone, Copy)]
pub struct Rules {
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
    pub jobs: usize,
}

pub struct NativeJudge<'a> {
    built: Built,
    rules: Rules,
    observer: &'a dyn Observer,
    /// In microseconds: the quickest run that ended by itself, which is about the time it takes to start.
    start_up: AtomicU64,
}

impl<'a> NativeJudge<'a> {
    pub fn new(built: Built, rules: Rules, observer: &'a dyn Observer) -> Self {
        Self { built, rules, observer, start_up: u64::MAX.into() }
    }

    fn time_limit(&self, terms: &Terms) -> Duration {
        let start_up = match self.start_up.load(Relaxed) {
            u64::MAX => HURRIED_TIME,
            micros => Duration::from_micros(micros),
        };
        let hurried = self.rules.time.min(3 * start_up + HURRIED_TIME);
        if terms.is_hurried { hurried } else { self.rules.time }
    }

    fn execute(&self, test: &Test, terms: &Terms) -> Result<Exit, Error> {
        let sanitized = self.built.sanitized.as_ref().filter(|_| terms.is_sanitized);
        let has_folder = self.built.source.is_some() || terms.files.is_some();
        let (folder, files) = (has_folder.then(tempfile::tempdir), terms.files.clone());
        let (folder, files) = (folder.transpose()?, files.unwrap_or_default());
        let folder = folder.as_ref().map(|folder| folder.path());
        let path = |name: &Option<String>| Some(folder?.join(name.as_ref()?));
        let mut command = command(sanitized.unwrap_or(&self.built.plain), folder, &files);
        command.stdin(stdin(&test.input, path(&files.input).as_deref())?);
        let leeway = if terms.is_sanitized { SANITIZED_LEEWAY } else { 1 };
        let time = self.time_limit(terms).saturating_mul(leeway);
        let (memory, output) =
            (self.rules.memory.saturating_mul(leeway.into()), test.max_output_bytes() as u64);
        let limits = Limits { time, memory, output, files: MAX_FILES, folder };
        let output_file = path(&files.output);
        let output = output_file.as_deref().map_or(Output::Stdout, Output::File);
        let mut exit = process::run(command, output, limits, self.observer)?;
        exit.stray_file = folder.and_then(|folder| stray_file(folder, &files));
        if let Ending::Crash(_) = exit.ending {
            let source = self.built.source.as_deref();
            let load_error =
                source.and_then(|source| (languages::of(source)?.load_error)(source, &exit));
            if let Some(error) = load_error.or_else(|| java::failure_to_start(&exit)) {
                return Err(error);
            } else if let Some(ending) = sanitizer::ending(&exit.stderr, source) {
                exit.ending = ending;
            }
        }
        Ok(exit)
    }
}

impl Judge for NativeJudge<'_> {
    fn run(&self, test: Test, terms: &Terms) -> Result<Run, Halt> {
        let exit = self.execute(&test, terms)?;
        if exit.ending != Ending::OutOfTime {
            self.start_up.fetch_min(exit.usage.time.as_micros() as u64, Relaxed);
        }
        self.observer.ran();
        Ok(Run::new(test, terms, exit))
    }

    fn run_each(
        &self,
        tests: &mut (dyn Iterator<Item = Test> + Send),
        terms: &Terms,
        on_run: &mut OnRun<'_>,
    ) -> Result<(), Halt> {
        let on_run = Mutex::new(on_run);
        let jobs = self.rules.jobs.div_ceil(self.observer.programs());
        // The work stops with `None` when no more runs are wanted.
        let shared = threads::share(&mut vec![(); jobs], tests.enumerate(), |(), (nth, test)| {
            let run = self.run(test, terms).map_err(Some)?;
            let flow = on_run.lock().unwrap_or_else(PoisonError::into_inner)(nth, run);
            flow.continue_value().ok_or(None)
        });
        shared.err().flatten().map_or(Ok(()), Err)
    }

    fn has_sanitizers(&self) -> bool {
        self.built.sanitized.is_some()
    }

    fn is_cpython(&self) -> bool {
        let program = Path::new(&self.built.plain.command[0]);
        // An installation of PyPy may call its program `python` too.
        let real = program.canonicalize().unwrap_or_else(|_| program.into());
        real.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"python"))
    }

    fn warnings(&self) -> &[CompilerWarning] {
        &self.built.warnings
    }

    fn text(&self) -> String {
        let words = self.built.plain.command.iter().map(Path::new);
        let paths = self.built.source.as_deref().map_or(words.collect(), |source| vec![source]);
        let mut bytes = Vec::new();
        for path in paths.into_iter().filter(|path| path.is_file()) {
            // What cannot be read names no files.
            let _ =
                File::open(path).and_then(|file| file.take(MAX_TEXT_BYTES).read_to_end(&mut bytes));
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

/// For a scratch folder, words that name files here are made absolute, to be found from there.
fn command(launch: &Launch, folder: Option<&Path>, files: &Files) -> Command {
    let mut words = launch.command.iter().map(Path::new).enumerate().map(|(index, word)| {
        // A bare name of a program is looked up on the PATH.
        let is_path = word.exists() && (index > 0 || word.components().count() > 1);
        let must_move = folder.is_some() && is_path && !files.include(&word.to_string_lossy());
        std::path::absolute(word).ok().filter(|_| must_move).unwrap_or_else(|| word.into())
    });
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).envs(launch.environment.iter().copied());
    if let Some(folder) = folder {
        command.current_dir(folder);
    }
    command
}

/// A file, unlike a pipe, cannot block us when the program does not read it.
fn stdin(input: &str, named: Option<&Path>) -> std::io::Result<Stdio> {
    if let Some(path) = named {
        return fs::write(path, input).map(|()| Stdio::null());
    }
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file.into())
}

/// The dumps of a crash are not the program's own files.
fn stray_file(folder: &Path, files: &Files) -> Option<String> {
    let names = folder.read_dir().ok()?.flatten().flat_map(|entry| entry.file_name().into_string());
    let is_dump = |name: &str| name.starts_with("core") || name.starts_with("hs_err");
    names.filter(|name| !files.include(name) && !is_dump(name)).min()
}
