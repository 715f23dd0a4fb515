mod marking;
mod testing;

use std::ffi::OsString;
use std::num::{NonZeroU32, NonZeroUsize};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use encoding_rs::Encoding;
use same_file::is_same_file;

use self::testing::{Context, Tested, investigate};
use crate::cli::class::is_zip;
use crate::cli::failure::{Failure, Status};
use crate::cli::location::{Hint, write_location};
use crate::cli::reference::with_reference;
use crate::cli::user::{User, attended, explained, language_of, private_folders};
use crate::cli::verdict::{Object, Report};
use crate::cli::{output, save, values};
use crate::debug::stress::{DEFAULT_SEED, DEFAULT_TESTS, Outcome};
use crate::executor::gather::{self, Neighbours, ProgramFiles};
use crate::executor::{self, Setup};
use crate::inputs::Plan;
use crate::judge::Files;
use crate::judge::limits::Overrides;
use crate::problem::Problem;

/// Each job is a running program, so a slip of the finger must not start thousands.
const MAX_JOBS: usize = 64;

#[derive(clap::Args)]
#[command(
    override_usage = "knightpath stress [OPTIONS] <SOURCE>...\n       knightpath stress [OPTIONS] -- <COMMAND>...",
    after_help = "\
The program gets one input in each run. Exits with 1 if it fails on any.
With several sources, a folder or a zip, each gets a row in one table.

Examples:
  knightpath stress solution.cpp
  knightpath stress --problem poj1915 --save failing.txt solution.py
  knightpath stress download.zip --csv marks.csv --feedback feedback
  knightpath stress -- ./solution"
)]
pub struct Args {
    /// A .c, .cpp, .cc, .rs, .java, .py or .js file to build and run, or a folder or a zip of them
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,
    /// The problem that the program solves: a name or a .toml file
    #[arg(long, value_name = "NAME", default_value = "cow", value_parser = values::problem)]
    problem: &'static Problem,
    /// A source whose outputs are the right ones, in place of our search's
    #[arg(long, value_name = "SOURCE")]
    reference: Option<PathBuf>,
    /// The compiler or interpreter for SOURCE, with the judge's flags: 'g++ -std=c++11'
    #[arg(long, value_name = "COMMAND", value_parser = tool, conflicts_with = "command")]
    tool: Option<Tool>,
    /// Which inputs to try
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value = DEFAULT_TESTS.to_string())]
    cases: NonZeroUsize,
    /// The time limit for each run; waiting for a core does not count [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// The memory limit for each run [default: the problem's]
    #[arg(long, value_name = "MIB")]
    memory: Option<NonZeroU32>,
    /// Runs at once [default: one for each core with SOURCE, 1 with COMMAND]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// The files that the program reads and writes; `-` is the standard stream [default: the problem's]
    #[arg(long, value_name = "IN,OUT", allow_hyphen_values = true)]
    files: Option<Files>,
    /// How much to give away [default: change, or cause for a class]
    #[arg(long, value_name = "LEVEL")]
    hint: Option<Hint>,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// In a class, only the programs handed in under this file name; it may be repeated
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    only: Vec<String>,
    /// The code page of a zip's names that are not UTF-8, such as gbk, big5, euc-kr or shift_jis
    #[arg(long, value_name = "NAME", value_parser = code_page, conflicts_with = "command")]
    encoding: Option<&'static Encoding>,
    /// Score a class on these .in files and their .out or .ans [default: the problem's suite]
    #[arg(long, value_name = "DIR", conflicts_with = "command")]
    tests: Option<PathBuf>,
    /// Write a class's marks and scores to this new file
    #[arg(long, value_name = "FILE", conflicts_with = "command")]
    csv: Option<PathBuf>,
    /// A sheet that Moodle or Canvas exported; --csv then writes it with the grades filled in
    #[arg(long, value_name = "SHEET", requires = "csv")]
    gradebook: Option<PathBuf>,
    /// That sheet's column for the grades
    #[arg(long, value_name = "NAME", default_value = "Grade", requires = "gradebook")]
    column: String,
    /// Write each student's own report into this folder
    #[arg(long, value_name = "DIR", conflicts_with = "command")]
    feedback: Option<PathBuf>,
    /// Run sources with your own rights, files and network
    #[arg(long)]
    unconfined: bool,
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

fn code_page(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label(label.as_bytes()).filter(|encoding| encoding.is_ascii_compatible()).ok_or(
        "write a code page's WHATWG label, such as gbk, big5, euc-kr, shift_jis or windows-1252",
    )
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("write a number of seconds above 0, such as 0.5")
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let has_class_options = !args.only.is_empty() || args.is_scored() || args.feedback.is_some();
    attended(|user| match &args.sources[..] {
        [] => test_one(args, None, user),
        [source] if !source.is_dir() && !is_zip(source) && !has_class_options => {
            let program = ProgramFiles::of_source(source, language_of(source)?, Neighbours::Own);
            test_one(args, Some(&program), user)
        }
        _ => marking::test_class(args, user),
    })
}

/// Without a program's files, it tests the command.
fn test_one(
    args: &Args,
    program: Option<&ProgramFiles>,
    user: &User<'_>,
) -> Result<Status, Failure> {
    let source = program.map(|program| program.entry.as_path());
    if let Some(path) = &args.save {
        let words = args.command.iter().map(Path::new);
        check_save(path, words.chain(program.into_iter().flat_map(ProgramFiles::paths)))?;
    }
    let hint = args.hint.unwrap_or(Hint::Change);
    in_context(args, program.as_slice(), user, &mut |context| {
        user.progress.busy("building");
        let mut saved = Ok(());
        let mut printed = Ok(());
        // The report is printed even if the input cannot be saved, and the input saved even if no one reads on.
        let mut on_outcome = |Tested { outcome, timeout, .. }: &Tested| {
            if let (Outcome::Failed { run, .. }, Some(path)) = (outcome, &args.save) {
                saved = save::save(path, run.test.input.as_bytes());
            }
            let whereabouts = match args.save {
                Some(_) => "It is in the file of --save.",
                None => "Add --save FILE to keep it.",
            };
            let report = Report { problem: args.problem, outcome, timeout: *timeout, whereabouts };
            if !args.json {
                printed = output::print(user.progress, |out| report.write_text(out));
            }
            if printed.is_ok() { hint.search() } else { ControlFlow::Break(()) }
        };
        let Tested { outcome, location, .. } = investigate(context, program, user, &mut on_outcome)
            .map_err(|error| explained(error, source))?;
        let printed = printed.and_then(|()| {
            output::print(user.progress, |out| match args.json {
                true => {
                    let object = Object::new(args.problem, &outcome).located(&location, hint);
                    output::write_json(out, &Object { warnings: user.warnings(), ..object })
                }
                false => write_location(out, &location, hint),
            })
        });
        // The exit code stands whether or not anyone reads on.
        for result in [printed, saved] {
            match result {
                Ok(()) | Err(Failure::ClosedPipe) => {}
                Err(failure) => return Err(failure),
            }
        }
        Ok(match outcome {
            Outcome::Passed(_) => Status::Answered,
            Outcome::Failed { .. } => Status::FaultFound,
        })
    })
}

/// In `--save *.py`, the shell makes the first source the file to write.
fn check_save<'a>(path: &Path, mut in_use: impl Iterator<Item = &'a Path>) -> Result<(), Failure> {
    if !path.is_file() {
        return Ok(());
    }
    let target = path.canonicalize().unwrap_or_default();
    let is_same = |other: &Path| other.is_file() && is_same_file(path, other).unwrap_or(false);
    let what = if gather::is_code(path) || gather::is_code(&target) {
        "a source"
    } else if values::is_problem_file(path) {
        "a problem file"
    } else if in_use.any(is_same) {
        "a file of the program"
    } else {
        return Ok(());
    };
    Err(Failure::of_file(path.display(), format!("this is {what}, which --save never replaces"))
        .with_hint(
            "name a file for the failing input first, as in: --save failing.txt solution.py",
        ))
}

/// Sets up what all the programs share, and does the work.
fn in_context(
    args: &Args,
    programs: &[&ProgramFiles],
    user: &User<'_>,
    work: &mut dyn FnMut(&Context<'_>) -> Result<Status, Failure>,
) -> Result<Status, Failure> {
    let source = args.reference.as_deref();
    let entries = programs.iter().map(|program| program.entry.as_path()).chain(source);
    let archives = args.sources.iter().map(PathBuf::as_path).filter(|path| is_zip(path));
    let folders = Vec::from_iter(args.sources.iter().chain(&args.tests).cloned());
    let private_folders =
        &private_folders(&folders, entries.chain(archives).chain(args.gradebook.as_deref()));
    let is_confined = !args.unconfined && executor::can_confine();
    let setup = Setup { tool: None, is_confined, private_folders };
    let mut plan = Plan::new(args.seed, args.cases.get());
    if programs.len() > 1 {
        user.progress.busy("making the inputs");
        plan.keep(args.problem);
    }
    with_reference(source, args.problem, args.files(), &setup, user, &mut |reference| {
        let (plan, scored_tests) = (&plan, None);
        work(&Context { args, plan, scored_tests, private_folders, is_confined, reference })
    })
}

impl Args {
    fn is_scored(&self) -> bool {
        self.tests.is_some() || self.csv.is_some()
    }

    fn files(&self) -> Option<Files> {
        self.files.clone().or_else(|| self.problem.files.clone())
    }

    fn overrides(&self) -> Overrides {
        let memory_bytes = self.memory.map(|mib| u64::from(mib.get()) << 20);
        Overrides { time: self.timeout, memory_bytes }
    }

    /// A command runs in the current folder, where its runs might get in each other's way.
    fn jobs(&self) -> usize {
        let cores = thread::available_parallelism().ok().filter(|_| self.command.is_empty());
        self.jobs.or(cores).map_or(1, NonZeroUsize::get).min(MAX_JOBS)
    }
}
