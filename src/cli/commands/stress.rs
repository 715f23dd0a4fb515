use std::ffi::OsString;
use std::fmt::Display;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use crate::cli::failure::{self, Failure, Status, shell_word};
use crate::cli::progress::{Progress, Watch};
use crate::cli::signals::Held;
use crate::cli::{output, save, values, verdict};
use crate::contest::judge::{Files, Halt};
use crate::contest::problem::Problem;
use crate::contest::stress::{Event, Outcome, Stress};
use crate::run::build::Built;
use crate::run::{self, Error, NativeJudge, Onlooker, Rules, languages};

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

/// The person at the terminal. We pass on Ctrl-C and its kin, which the programs' own groups do not get.
struct User<'a> {
    progress: &'a Progress,
    signals: Held,
}

impl User<'_> {
    fn warn(&self, text: impl Display) {
        self.progress.aside(|| failure::warn(text));
    }
}

impl Onlooker for User<'_> {
    fn ran(&self) {
        self.progress.add(1);
    }

    fn is_interrupted(&self) -> bool {
        self.signals.pause_if_asked(|pause| run::while_paused(pause));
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
    user.progress.busy("building");
    let (built, cores) = match &args.source {
        Some(source) => (Built::of_source(source, user)?, thread::available_parallelism().ok()),
        None => (Built::of_command(args.command.clone()), None),
    };
    built.warnings.iter().for_each(|warning| user.warn(warning));
    let jobs = args.jobs.or(cores).map_or(1, NonZeroUsize::get).min(MOST_JOBS);
    let memory = u64::from(args.memory.map_or(DEFAULT_MEMORY, NonZeroU32::get)) << 20;
    let judge = &NativeJudge::new(built, Rules { time: args.timeout, memory, jobs }, user);
    let count = args.cases.get();
    let observe = &|event| match event {
        Event::Testing { is_sanitized } => {
            let things = if is_sanitized { "tests with sanitizers" } else { "tests" };
            user.progress.counting(things, Some(count as u64));
        }
        Event::Shrinking => user.progress.counting("runs to shrink a failing input", None),
        Event::Explaining => user.progress.counting("runs to find the cause", None),
        Event::Warning(warning) => user.warn(warning),
    };
    let (problem, files, seed) = (args.problem, args.files.clone(), args.seed);
    Stress { judge, problem, files, seed, count, observe }.run()
}

fn explained(halt: Halt) -> Failure {
    let failure = Failure::new(&halt);
    let Some(error) = halt.downcast_ref() else { return failure };
    let word = |path: &PathBuf| shell_word(&path.to_string_lossy());
    match error {
        Error::Spawn { program, .. } if languages::of(program).is_some() => {
            failure.with_hint(format!("this is a source file, so drop the `--`: knightpath stress {}", word(program)))
        }
        Error::Spawn { .. } => failure.with_hint("no shell is used: write ./name for a program here, and each argument as its own word"),
        Error::UnknownLanguage(path) => {
            failure.with_hint(format!("a source ends in .c, .cpp, .cc, .rs, .java or .py; put any other program after `--`, as in: knightpath stress -- {}", word(path)))
        }
        Error::Build { message, .. } => failure.with_quote(message),
        Error::Interrupted => Failure::Interrupted,
        Error::File { .. } | Error::Scratch(_) | Error::MissingTool { .. } => failure,
    }
}
