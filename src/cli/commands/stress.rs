use std::ffi::OsString;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use crate::cli::failure::{self, Failure, Status};
use crate::cli::progress::Watch;
use crate::cli::signals::Held;
use crate::cli::user::{User, explained};
use crate::cli::{output, save, values, verdict};
use crate::contest::judge::{Files, Halt};
use crate::contest::problem::Problem;
use crate::contest::stress::{Outcome, Stress};
use crate::run::build::{Built, Order};
use crate::run::{Error, NativeJudge, Onlooker, Rules, scripts};

/// Each job is a running program, so a slip of the finger must not start thousands.
const MOST_JOBS: usize = 64;
/// In MiB: what few judges exceed, and what most allow.
const DEFAULT_MEMORY: u32 = 1024;
const USUAL_MEMORY: u64 = 256;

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
    /// A .c, .cpp, .cc, .rs, .java, .py or .js file to build and run
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// The problem that the program solves
    #[arg(long, value_name = "NAME", default_value = "cow", value_parser = values::problem)]
    problem: &'static Problem,
    /// The compiler or interpreter for SOURCE, with the judge's flags: 'g++ -std=c++11'
    #[arg(long, value_name = "COMMAND", value_parser = tool, conflicts_with = "command")]
    tool: Option<Tool>,
    /// Which inputs to try
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value = "400")]
    cases: NonZeroUsize,
    /// The time limit for each run; waiting for a core does not count
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// The memory limit for each run [default: 1024, with a warning above 256]
    #[arg(long, value_name = "MIB")]
    memory: Option<NonZeroU32>,
    /// Runs at once [default: one for each core with SOURCE, 1 with COMMAND]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// The files that the program reads and writes; `-` is the standard stream
    #[arg(long, value_name = "IN,OUT", allow_hyphen_values = true)]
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

/// A program and its flags.
#[derive(Clone)]
struct Tool(Vec<String>);

fn tool(text: &str) -> Result<Tool, &'static str> {
    // On Windows a backslash parts folders, and escapes nothing.
    let words = shell_words::split(&text.replace(std::path::MAIN_SEPARATOR, "/"));
    words
        .ok()
        .filter(|words| !words.is_empty())
        .map(Tool)
        .ok_or("write a program and its flags, with any quotes closed")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("write a number of seconds above 0, such as 0.5")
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
    let peak = match &outcome {
        Outcome::Passed(pass) => pass.peak_memory.div_ceil(1 << 20),
        Outcome::Failed { run, .. } if run.is_out_of_memory() => 0,
        Outcome::Failed { run, .. } => run.exit.usage.memory.div_ceil(1 << 20),
    };
    if peak > USUAL_MEMORY && args.memory.is_none() {
        let advice = "give your judge's limit with --memory";
        failure::warn(format!(
            "it uses {peak} MiB of memory, and many judges allow {USUAL_MEMORY}; {advice}"
        ));
    }
    let (status, saved) = match (&outcome, &args.save) {
        (Outcome::Passed(_), _) => (Status::Answered, Ok(())),
        (Outcome::Failed { .. }, None) => (Status::FaultFound, Ok(())),
        (Outcome::Failed { run, .. }, Some(path)) => {
            (Status::FaultFound, save::save(path, run.test.input.as_bytes()))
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

fn investigate(args: &Args, user: &User<'_>) -> Result<Outcome, Halt> {
    let halt = match test_with(args, args.tool.as_ref().map(|tool| &tool.0[..]), user) {
        Err(halt) if args.tool.is_none() => halt,
        tested => return tested,
    };
    let is_python_2 = matches!(halt.downcast_ref(), Some(Error::Python2 { .. }));
    let Some(python) = is_python_2.then(scripts::python_2).flatten() else { return Err(halt) };
    user.note(format!("{halt}; trying {python}, so check that your judge has Python 2"));
    test_with(args, Some(&[python.to_owned()]), user)
}

fn test_with(args: &Args, tool: Option<&[String]>, user: &User<'_>) -> Result<Outcome, Halt> {
    let memory = u64::from(args.memory.map_or(DEFAULT_MEMORY, NonZeroU32::get)) << 20;
    let scratch = tempfile::tempdir().map_err(Error::Scratch)?;
    user.progress.busy("building");
    let (built, cores) = match &args.source {
        Some(source) => {
            let order = Order { source, tool, memory, folder: scratch.path(), onlooker: user };
            (Built::of_source(order)?, thread::available_parallelism().ok())
        }
        None => (Built::of_command(args.command.clone()), None),
    };
    user.hear_of(&built);
    let jobs = args.jobs.or(cores).map_or(1, NonZeroUsize::get).min(MOST_JOBS);
    let judge = &NativeJudge::new(built, Rules { time: args.timeout, memory, jobs }, user);
    let (problem, files, seed, count) =
        (args.problem, args.files.clone(), args.seed, args.cases.get());
    Stress { judge, problem, files, seed, count, observe: &|event| user.observe(event, count) }
        .run()
}
