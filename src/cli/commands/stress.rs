use std::collections::BTreeSet;
use std::ffi::OsString;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use crate::cli::failure::{Failure, Status};
use crate::cli::progress::Watch;
use crate::cli::signals::Held;
use crate::cli::user::{User, explained};
use crate::cli::verdict::{Object, Report};
use crate::cli::{class, output, save, values};
use crate::contest::judge::{Files, Halt};
use crate::contest::problem::Problem;
use crate::contest::stress::{Outcome, Stress};
use crate::run::build::{Built, Order};
use crate::run::{Error, NativeJudge, Observer, Rules, languages, scripts};

/// Each job is a running program, so a slip of the finger must not start thousands.
const MAX_JOBS: usize = 64;
/// In MiB: what few judges exceed, and what most allow.
const DEFAULT_MEMORY: u32 = 1024;
const USUAL_MEMORY: u64 = 256;

#[derive(clap::Args)]
#[command(
    override_usage = "knightpath stress [OPTIONS] <SOURCE>...\n       knightpath stress [OPTIONS] -- <COMMAND>...",
    after_help = "\
The program gets one input in each run. Exits with 1 if it fails on any.
With several sources or a folder, each gets a row in one table.

Examples:
  knightpath stress solution.cpp
  knightpath stress --problem poj1915 --save failing.txt solution.py
  knightpath stress submissions
  knightpath stress -- ./solution"
)]
pub struct Args {
    /// A .c, .cpp, .cc, .rs, .java, .py or .js file to build and run, or a folder of them
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,
    /// The problem that the program solves: a name or a .toml file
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
    /// Print one JSON object for each program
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
    match &args.sources[..] {
        [] => test_one(args, None),
        [source] if !source.is_dir() => test_one(args, Some(source)),
        paths => test_class(args, &class::sources(paths)?),
    }
}

fn test_one(args: &Args, source: Option<&Path>) -> Result<Status, Failure> {
    let outcome = attended(|user| {
        user.progress.busy("building");
        investigate(args, source, user).map_err(explained)
    })?;
    let (status, saved) = match (&outcome, &args.save) {
        (Outcome::Passed(_), _) => (Status::Answered, Ok(())),
        (Outcome::Failed { .. }, None) => (Status::FaultFound, Ok(())),
        (Outcome::Failed { run, .. }, Some(path)) => {
            (Status::FaultFound, save::save(path, run.test.input.as_bytes()))
        }
    };
    // The report is printed even if the input cannot be saved, and the input saved even if no one reads on.
    let (problem, outcome) = (args.problem, &outcome);
    let report = Report { problem, outcome, timeout: args.timeout, is_saved: args.save.is_some() };
    output::print_verdict(status, |out| match args.json {
        true => output::write_json(out, &Object::new(problem, outcome)),
        false => report.write_text(out),
    })?;
    match saved {
        Ok(()) | Err(Failure::ClosedPipe) => Ok(status),
        Err(failure) => Err(failure),
    }
}

fn test_class(args: &Args, sources: &[PathBuf]) -> Result<Status, Failure> {
    let names = sources.iter().filter_map(|source| Some(languages::of(source)?.name));
    let names = Vec::from_iter(BTreeSet::from_iter(names));
    if args.tool.is_some() && names.len() > 1 {
        let cause =
            format!("--tool is for one language, and these sources are in {}", names.join(" and "));
        return Err(Failure::new(cause).with_hint("name the sources of one language at a time"));
    } else if args.save.is_some() {
        let hint = "with --json, each source's line has its failing input";
        return Err(Failure::new("--save is for one source, and not for a class").with_hint(hint));
    }
    attended(|user| {
        class::mark(sources, (args.jobs(), args.json), user, |source, user| {
            Ok(Object::new(args.problem, &investigate(args, Some(source), user)?))
        })
    })
}

/// Does the work with a progress bar, and lets it clean up after Ctrl-C.
fn attended<T>(work: impl FnOnce(&User<'_>) -> Result<T, Failure>) -> Result<T, Failure> {
    let (watch, signals) = (Watch::start(), Held::new());
    let user = User { progress: &watch, signals: &signals, student: None };
    let done = work(&user);
    if user.is_interrupted() {
        signals.forget_caught();
        return Err(Failure::Interrupted);
    }
    done
}

fn investigate(args: &Args, source: Option<&Path>, user: &User<'_>) -> Result<Outcome, Halt> {
    let outcome = match test_with(args, source, args.tool.as_ref().map(|tool| &tool.0[..]), user) {
        Err(halt) if args.tool.is_none() => {
            let is_python_2 = matches!(halt.downcast_ref(), Some(Error::Python2 { .. }));
            let Some(python) = is_python_2.then(scripts::python_2).flatten() else {
                return Err(halt);
            };
            user.note(format!("{halt}; trying {python}, so check that your judge has Python 2"));
            test_with(args, source, Some(&[python.to_owned()]), user)?
        }
        tested => tested?,
    };
    let peak = match &outcome {
        Outcome::Passed(pass) => pass.peak_memory.div_ceil(1 << 20),
        Outcome::Failed { run, .. } if run.is_out_of_memory() => 0,
        Outcome::Failed { run, .. } => run.exit.usage.memory.div_ceil(1 << 20),
    };
    if peak > USUAL_MEMORY && args.memory.is_none() {
        let advice = "give your judge's limit with --memory";
        user.warn(format!(
            "it uses {peak} MiB of memory, and many judges allow {USUAL_MEMORY}; {advice}"
        ));
    }
    Ok(outcome)
}

fn test_with(
    args: &Args,
    source: Option<&Path>,
    tool: Option<&[String]>,
    user: &User<'_>,
) -> Result<Outcome, Halt> {
    let memory = u64::from(args.memory.map_or(DEFAULT_MEMORY, NonZeroU32::get)) << 20;
    let scratch = tempfile::tempdir().map_err(Error::Scratch)?;
    let built = match source {
        Some(source) => Built::of_source(Order {
            source,
            tool,
            memory,
            folder: scratch.path(),
            observer: user,
        })?,
        None => Built::of_command(args.command.clone()),
    };
    user.hear_of(&built);
    let rules = Rules { time: args.timeout, memory, jobs: args.jobs() };
    let judge = &NativeJudge::new(built, rules, user);
    let (problem, files, seed, count) =
        (args.problem, args.files.clone(), args.seed, args.cases.get());
    Stress { judge, problem, files, seed, count, observe: &|event| user.observe(event, count) }
        .run()
}

impl Args {
    /// A command runs in the current folder, where its runs might get in each other's way.
    fn jobs(&self) -> usize {
        let cores = thread::available_parallelism().ok().filter(|_| self.command.is_empty());
        self.jobs.or(cores).map_or(1, NonZeroUsize::get).min(MAX_JOBS)
    }
}
