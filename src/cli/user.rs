//! The person who waits for `stress`: what they are told on the way, and the keys that they press.

use std::fmt::Display;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::cli::failure::{self, Failure};
use crate::cli::progress::Progress;
use crate::cli::signals::Held;
use crate::contest::judge::Halt;
use crate::contest::messages::errors;
use crate::contest::stress::Event;
use crate::run::build::Built;
use crate::run::{self, Error, Observer, System, languages};

pub struct User<'a> {
    pub progress: &'a Progress,
    /// We pass on Ctrl-C and its kin, which the programs' own groups do not get.
    pub signals: &'a Held,
    /// If the program is one of a class, whose progress is counted in sources.
    pub student: Option<Student<'a>>,
}

#[derive(Clone, Copy)]
pub struct Student<'a> {
    pub name: &'a str,
    /// The sources of the class that have no mark yet.
    pub unmarked: &'a AtomicUsize,
}

impl User<'_> {
    pub fn note(&self, text: impl Display) {
        self.progress.aside(|| failure::note(self.about_the_program(text)));
    }

    pub fn warn(&self, text: impl Display) {
        self.progress.aside(|| failure::warn(self.about_the_program(text)));
    }

    fn about_the_program(&self, text: impl Display) -> String {
        self.student.map_or_else(|| text.to_string(), |student| format!("{}: {text}", student.name))
    }

    pub fn hear_of(&self, built: &Built) {
        if let Some(dialect) = built.dialect {
            self.note(format!("built with {dialect}, the newest dialect that accepts it; check that your judge has that one"));
        }
        if built.lacks_sanitizers {
            self.warn("the compiler cannot build with sanitizers, so memory errors may go unseen");
        }
    }

    pub fn observe(&self, event: Event, tests: usize) {
        let (progress, tests) = (self.progress, Some(tests as u64));
        match event {
            Event::Warning(warning) => self.warn(warning),
            _ if self.student.is_some() => {}
            Event::Testing { is_sanitized: false } => progress.counting("tests", tests),
            Event::Testing { is_sanitized: true } => {
                progress.counting("tests with sanitizers", tests)
            }
            Event::Shrinking => progress.counting("runs to shrink a failing input", None),
            Event::Explaining => progress.counting("runs to find the cause", None),
        }
    }
}

impl Observer for User<'_> {
    fn ran(&self) {
        if self.student.is_none() {
            self.progress.add(1);
        }
    }

    fn programs(&self) -> usize {
        self.student.map_or(1, |student| student.unmarked.load(Relaxed))
    }

    fn is_interrupted(&self) -> bool {
        self.signals.pause_if_asked(|pause| run::while_paused(pause));
        self.signals.has_caught()
    }
}

pub fn explained(halt: Halt) -> Failure {
    let failure = Failure::new(&halt);
    let Some(error) = halt.downcast_ref() else { return failure };
    let word = |path: &Path| System::HERE.shell_word(&path.to_string_lossy());
    match error {
        Error::Spawn { program, .. } if languages::of(program).is_some() => failure.with_hint(
            format!("this is a source file, so drop the `--`: knightpath stress {}", word(program)),
        ),
        Error::Spawn { .. } => failure.with_hint(
            "no shell is used: write ./name for a program here, and each argument as its own word",
        ),
        Error::UnknownLanguage(path) => failure.with_hint(format!(
            "a source ends in {}; put any other program after `--`, as in: knightpath stress -- {}",
            languages::ENDINGS,
            word(path)
        )),
        Error::Build { message, hint, .. } => {
            hint.iter().fold(failure.with_quote(&errors::first_errors(message)), Failure::with_hint)
        }
        Error::Python2 { message, .. } => failure.with_quote(message).with_hint(
            "install python2 or name it with --tool, or rewrite the program in Python 3",
        ),
        Error::Tool { message, .. } => failure.with_quote(message),
        Error::Interrupted => Failure::Interrupted,
        Error::File { .. } | Error::Scratch(_) | Error::MissingTool { .. } => failure,
    }
}
