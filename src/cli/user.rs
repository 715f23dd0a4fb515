//! The person who waits for `stress`: what they are told on the way, and the keys that they press.

use std::env;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use crate::cli::failure::{self, Failure};
use crate::cli::progress::{Progress, Watch};
use crate::cli::signals::Held;
use crate::debug::repair::MAX_CANDIDATES;
use crate::debug::stress::Event;
use crate::executor::{self, Observer, System};
use crate::judge::Error;
use crate::judge::messages::errors;
use crate::judge::source::Language;

pub struct User<'a> {
    pub progress: &'a Progress,
    /// We pass on Ctrl-C and its kin, which the programs' own groups do not get.
    pub signals: &'a Held,
    /// If the program is one of a class, whose progress is counted in rows.
    in_class: Option<InClass<'a>>,
    /// What has been said of the program so far.
    warnings: Mutex<Vec<String>>,
    /// Whether the progress is counted in runs.
    counts_runs: AtomicBool,
}

#[derive(Clone, Copy)]
pub struct InClass<'a> {
    pub name: &'a str,
    /// The rows of the class that have no mark yet.
    pub unmarked: &'a AtomicUsize,
}

impl<'a> User<'a> {
    pub fn new(progress: &'a Progress, signals: &'a Held, in_class: Option<InClass<'a>>) -> Self {
        Self {
            progress,
            signals,
            in_class,
            warnings: Mutex::default(),
            counts_runs: AtomicBool::new(true),
        }
    }

    pub fn warnings(&self) -> Vec<String> {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn warn(&self, text: impl Display) {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner).push(text.to_string());
        self.progress.aside(|| match self.in_class {
            Some(in_class) => failure::warn(format!("{}: {text}", in_class.name)),
            None => failure::warn(text),
        });
    }

    pub fn observe(&self, event: Event, tests: usize) {
        let (progress, tests) = (self.progress, Some(tests as u64));
        match event {
            Event::Warning(warning) => self.warn(warning),
            _ if self.in_class.is_some() => {}
            Event::Testing { is_sanitized: false } => progress.counting("tests", tests),
            Event::Testing { is_sanitized: true } => {
                progress.counting("tests with sanitizers", tests)
            }
            Event::Shrinking => progress.counting("runs to shrink a failing input", None),
            Event::Explaining => progress.counting("runs to find the cause", None),
            Event::Repairing { tried } => {
                if self.counts_runs.swap(false, Relaxed) {
                    progress.counting("small changes", Some(MAX_CANDIDATES as u64));
                }
                progress.set_position(tried as u64);
            }
            Event::Proving => {
                self.counts_runs.store(true, Relaxed);
                progress.counting("runs to prove a change", None);
            }
        }
    }
}

impl Observer for User<'_> {
    fn ran(&self) {
        if self.in_class.is_none() && self.counts_runs.load(Relaxed) {
            self.progress.add(1);
        }
    }

    fn programs(&self) -> usize {
        self.in_class.map_or(1, |in_class| in_class.unmarked.load(Relaxed))
    }

    fn is_interrupted(&self) -> bool {
        self.signals.pause_if_asked(|pause| executor::while_paused(pause));
        self.signals.has_caught()
    }
}

/// `source` is the file that the user named, if the program is no command.
pub fn explained(error: Error, source: Option<&Path>) -> Failure {
    let name = source.unwrap_or(Path::new("the program")).display();
    let not_built = Failure::new(format!("{name} does not build"));
    let failure = Failure::new(&error);
    match error {
        Error::NotBuilt { message, hint } => hint
            .iter()
            .fold(not_built.with_quote(&errors::first_errors(&message)), Failure::with_hint),
        Error::MissingModule { complaint, hint } => {
            not_built.with_quote(&complaint).with_hint(hint)
        }
        Error::Python2 { complaint } => {
            Failure::new(format!("{name} is written in Python 2, which Python 3 cannot run"))
                .with_quote(&complaint)
                .with_hint(
                    "install python2 or name it with --tool, or rewrite the program in Python 3",
                )
        }
        Error::ToolFailed { message, hint, .. } => {
            hint.iter().fold(failure.with_quote(&message), Failure::with_hint)
        }
        Error::CannotRun { program, .. } if Language::of(&program).is_some() => {
            failure.with_hint(format!(
                "this is a source file, so drop the `--`: knightpath stress {}",
                word(&program)
            ))
        }
        Error::CannotRun { .. } if source.is_none() => failure.with_hint(
            "no shell is used: write ./name for a program here, and each argument as its own word",
        ),
        Error::Scratch(_) => failure.with_hint(format!(
            "make room in {}, or name another folder in the variable {}",
            env::temp_dir().display(),
            if cfg!(windows) { "TMP" } else { "TMPDIR" }
        )),
        Error::ReferenceFailed { input, stderr, .. } => {
            failure.with_quote(&format!("{}{}", quoted("Its input:", &input), quoted("Its stderr:", &stderr)))
                .with_hint("mend the reference, or narrow the problem's file if that input is not a lawful one")
        }
        Error::StoppedByBox { complaint } => failure.with_quote(&complaint).with_hint(
            "a judge has none of your files; if yours allows what the program does, add --unconfined",
        ),
        Error::OtherProblem { other, .. } => {
            failure.with_hint(format!("if that is its problem, give --problem {other}"))
        }
        Error::OnlyDefines { .. } => failure.with_hint(
            "add lines that read the standard input, call it and print the answer",
        ),
        Error::Interrupted => Failure::Interrupted,
        Error::CannotRun { .. }
        | Error::CannotJudge(_)
        | Error::MissingTool { .. }
        | Error::Unreadable { .. } => failure,
    }
}

/// The start of a text below a title, or nothing if it is empty.
fn quoted(title: &str, text: &str) -> String {
    const LINES: usize = 12;
    const WIDTH: usize = 100;
    let lines =
        text.lines().take(LINES).map(|line| String::from_iter(line.chars().take(WIDTH)) + "\n");
    let more = if text.lines().count() > LINES { "[..]\n" } else { "" };
    if text.trim().is_empty() {
        String::new()
    } else {
        format!("{title}\n{}{more}", String::from_iter(lines))
    }
}

/// Does the work with a progress bar, and lets it clean up after Ctrl-C.
pub fn attended<T>(work: impl FnOnce(&User<'_>) -> Result<T, Failure>) -> Result<T, Failure> {
    let watch = Watch::start();
    let signals = Held::new();
    let user = User::new(&watch, &signals, None);
    let done = work(&user);
    if user.is_interrupted() {
        signals.forget_caught();
        return Err(Failure::Interrupted);
    }
    done
}

/// Real paths of the folders that hold the user's files and the class's.
pub fn private_folders<'a>(
    arguments: &[PathBuf],
    sources: impl IntoIterator<Item = &'a Path>,
) -> Vec<PathBuf> {
    let entries = sources.into_iter().flat_map(Path::canonicalize);
    let beside_sources = entries.filter_map(|entry| Some(entry.parent()?.to_owned()));
    let usual = [env::current_dir().ok(), env::home_dir(), Some(env::temp_dir())];
    let folders =
        arguments.iter().cloned().chain(usual.into_iter().flatten()).chain(beside_sources);
    let real = folders.flat_map(|path| path.canonicalize()).filter(|path| path.is_dir());
    let mut real = Vec::from_iter(real);
    real.sort();
    real.dedup();
    real
}

pub fn language_of(source: &Path) -> Result<Language, Failure> {
    Language::of(source).ok_or_else(|| {
        Failure::of_file(source.display(), "this is not a source file of a known language").with_hint(format!(
            "a source ends in {}; put any other program after `--`, as in: knightpath stress -- {}",
            Language::all_extensions(),
            word(source)
        ))
    })
}

fn word(path: &Path) -> String {
    System::HERE.shell_word(&path.to_string_lossy())
}
