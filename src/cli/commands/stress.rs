use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use crate::cli::failure::{self, Failure, Status, shell_word};
use crate::cli::progress::{Progress, Watch};
use crate::cli::signals::Held;
use crate::cli::{output, save, values, verdict};
use crate::contest::problem::Problem;
use crate::contest::program::{Observer, Program};
use crate::contest::stress::{Outcome, Stress};
use crate::run::build as source;
use crate::run::error::Error;
use crate::run::process::{Files, Launch};

/// Each job is a running program, so a slip of the finger must not start thousands.
const MOST_JOBS: usize = 64;

#[derive(clap::Args)]
#[command(
    override_usage = "knightpath stress [OPTIONS] <SOURCE>\n       knightpath stress [OPTIONS] -- <COMMAND>...",
    after_help = "\
The program gets one input in each run. Exits with 1 if it fails on any.

Examples:
  knightpath stress solution.cpp
  knightpath stress --problem poj1915 --save failing.txt solution.py
  knightpath stress -- ./solution"
)]
pub struct Args {
    /// A .c, .cpp, .cc, .rs, .java or .py file to build and run
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// The problem that the program solves
    #[arg(long, value_name = "NAME", default_value = "cow", value_parser = values::problem)]
    problem: &'static Problem,
    /// Which inputs to try
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value = "400")]
    cases: NonZeroUsize,
    /// The time limit for each run
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// Runs at once [default: one for each core with SOURCE, 1 with COMMAND]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// The files that the program reads and writes; `-` is the standard stream
    #[arg(long, value_name = "IN,OUT", allow_hyphen_values = true, value_parser = files)]
    files: Option<Files>,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// A program and its arguments, in place of SOURCE; no shell is used
    #[arg(value_name = "COMMAND", last = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("write a number of seconds above 0, such as 0.5")
}

fn files(text: &str) -> Result<Files, &'static str> {
    let is_name =
        |name: &str| !["", ".", ".."].contains(&name) && !name.contains(['/', '\\', ':', ',']);
    let names = text
        .split_once(',')
        .filter(|&(input, output)| is_name(input) && is_name(output) && input != output);
    let (input, output) =
        names.ok_or("write two different file names without folders, such as cow.in,cow.out")?;
    let [input, output] = [input, output].map(|name| (name != "-").then(|| name.to_owned()));
    Ok(Files { input, output })
}

/// The person at the terminal. Ctrl-C ends the runs in hand, since the programs' own groups do not get it.
struct User<'a> {
    progress: &'a Progress,
    signals: Held,
}

impl Observer for User<'_> {
    fn stage(&self, things: &str, total: Option<u64>) {
        self.progress.counting(things, total);
    }

    fn ran(&self) {
        self.progress.add(1);
    }

    fn warn(&self, text: &str) {
        self.progress.aside(|| failure::warn(text));
    }

    fn is_interrupted(&self) -> bool {
        self.signals.has_caught()
    }
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let watch = Watch::start();
    let user = User { progress: &watch, signals: Held::new() };
    let outcome = investigate(args, &user);
    if user.is_interrupted() {
        user.signals.forget_caught();
        return Err(Failure::Interrupted);
    }
    drop(user);
    drop(watch);
    let outcome = outcome.map_err(explained)?;
    let (status, saved) = match (&outcome, &args.save) {
        (Outcome::Passed { .. }, _) => (Status::Answered, Ok(())),
        (Outcome::Failed(_), None) => (Status::FaultFound, Ok(())),
        (Outcome::Failed(found), Some(path)) => {
            (Status::FaultFound, save::save(path, found.0.test.input.as_bytes()))
        }
    };
    // The report is printed even if the input cannot be saved, and the input saved even if no one reads on.
    let report = verdict::Report {
        problem: args.problem,
        outcome: &outcome,
        timeout: args.timeout,
        is_saved: args.save.is_some(),
    };
    output::print_verdict(status, |out| {
        if args.json { report.write_json(out) } else { report.write_text(out) }
    })?;
    match saved {
        Ok(()) | Err(Failure::ClosedPipe) => Ok(status),
        Err(failure) => Err(failure),
    }
}

fn investigate(args: &Args, user: &User<'_>) -> Result<Outcome, Error> {
    user.progress.busy("building");
    let built = args.source.as_deref().map(source::build).transpose()?;
    let with_files = |launch: &Launch| {
        args.files.clone().map_or(launch.clone(), |files| launch.with_files(files))
    };
    let command = Launch { command: args.command.clone(), environment: &[], files: None };
    let cores = built.as_ref().and_then(|_| thread::available_parallelism().ok());
    let jobs = args.jobs.or(cores).map_or(1, NonZeroUsize::get).min(MOST_JOBS);
    let launch = with_files(built.as_ref().map_or(&command, |built| &built.plain));
    let plain =
        Program::new(args.problem, launch, args.source.as_deref(), args.timeout, jobs, user);
    let sanitized =
        built.as_ref().and_then(|built| built.sanitized.as_ref()).and_then(|sanitized| {
            sanitized
                .as_ref()
                .inspect_err(|cause| user.warn(&format!("{cause}, so memory errors may go unseen")))
                .ok()
        });
    let sanitized = sanitized.map(|launch| plain.sanitized(with_files(launch)));
    Stress { plain, sanitized, seed: args.seed, count: args.cases.get() }.run()
}

fn explained(error: Error) -> Failure {
    let (failure, word) =
        (Failure::new(&error), |path: &PathBuf| shell_word(&path.to_string_lossy()));
    match &error {
        Error::Spawn { program, .. } if source::is_source(program) => {
            failure.with_hint(format!("this is a source file, so drop the `--`: knightpath stress {}", word(program)))
        }
        Error::Spawn { .. } => failure.with_hint("no shell is used: write ./name for a program here, and each argument as its own word"),
        Error::UnknownLanguage(path) => {
            failure.with_hint(format!("a source ends in .c, .cpp, .cc, .rs, .java or .py; put any other program after `--`, as in: knightpath stress -- {}", word(path)))
        }
        Error::Build { message, .. } => failure.with_quote(message),
        Error::Interrupted => Failure::Interrupted,
        Error::File { .. } | Error::MissingTool { .. } => failure,
    }
}
