//! The test of one program: its executor, its judge and their outcome.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Args;
use crate::cli::user::User;
use crate::debug::repair::{Location, Subject};
use crate::debug::score::Score;
use crate::debug::stress::{Event, Outcome, Stress};
use crate::executor::gather::ProgramFiles;
use crate::executor::{self, ProcessExecutor, Setup};
use crate::inputs::Plan;
use crate::judge::reference::Reference;
use crate::judge::{Error, Judge};
use crate::problem::sample::Test;

/// How much of each file in a command is searched for the names of the files that it opens.
const MAX_TEXT_BYTES: u64 = 8 << 20;

/// What the tests of all programs share.
pub struct Context<'a> {
    pub args: &'a Args,
    pub plan: &'a Plan,
    /// If a score is wanted.
    pub scored_tests: Option<&'a [Test]>,
    pub private_folders: &'a [PathBuf],
    pub is_confined: bool,
    pub reference: Option<&'a Reference<'a>>,
}

pub struct Tested {
    pub outcome: Outcome,
    /// The time limit that it was found with.
    pub timeout: Duration,
    pub location: Location,
    pub score: Option<Score>,
}

pub type OnOutcome<'a> = dyn FnMut(&Tested) -> ControlFlow<()> + 'a;

/// `on_outcome` hears of the outcome before the search for its line begins, and may call that off.
pub fn investigate(
    context: &Context<'_>,
    program: Option<&ProgramFiles>,
    user: &User<'_>,
    on_outcome: &mut OnOutcome<'_>,
) -> Result<Tested, Error> {
    let tested = match program {
        Some(program) => test_sources(context, program, user, on_outcome),
        None => test_command(context, user).inspect(|tested| _ = on_outcome(tested)),
    };
    if let Err(Error::NotBuilt { .. } | Error::ToolFailed { .. } | Error::CannotJudge(_)) = tested {
        executor::check_room()?;
    }
    tested
}

fn test_command(context: &Context<'_>, user: &User<'_>) -> Result<Tested, Error> {
    let args = context.args;
    let executor = ProcessExecutor::for_command(args.command.clone(), args.jobs(), user)?;
    let text = text_of_command(&args.command);
    let mut judge = Judge::of_command(&executor, text, args.problem, args.overrides());
    judge.reference = context.reference;
    test(&stress(context, &judge, &|event| user.observe(event, args.cases.get())))
}

fn test_sources(
    context: &Context<'_>,
    program: &ProgramFiles,
    user: &User<'_>,
    on_outcome: &mut OnOutcome<'_>,
) -> Result<Tested, Error> {
    let sources = program.load()?;
    let Context { args, private_folders, is_confined, reference, .. } = *context;
    if !is_confined && !args.unconfined {
        user.warn("this system cannot confine the program, so it runs with your own rights");
    }
    let observe = |event| user.observe(event, args.cases.get());
    let mut test_with = |tool: Option<&[String]>| {
        let setup = Setup { tool, is_confined, private_folders };
        let mut executor =
            ProcessExecutor::for_sources(program.language, &setup, args.jobs(), user)?;
        let mut judge = Judge::build(&mut executor, &sources, args.problem, args.overrides())?;
        judge.reference = reference;
        if !judge.build_warnings.is_empty() {
            // The sanitized build is the larger, and may be all that found no room.
            executor::check_room()?;
        }
        let stress = stress(context, &judge, &observe);
        let mut tested = test(&stress)?;
        if let Some(tests) = context.scored_tests {
            let score = stress.score(tests, &tested.outcome)?;
            if score.passed < score.tests {
                executor::check_room()?;
            }
            tested.score = Some(score);
        }
        if on_outcome(&tested).is_continue()
            && let Outcome::Failed { run, findings } = &tested.outcome
        {
            let subject = Subject::new(&stress, &sources, reference, is_confined);
            tested.location = subject.locate(&mut executor, run, findings);
        }
        Ok(tested)
    };
    match test_with(args.tool.as_ref().map(|tool| &tool.0[..])) {
        Err(error @ Error::Python2 { .. }) if args.tool.is_none() => {
            let Some(python) = executor::python_2() else { return Err(error) };
            user.warn(format!("{error}; trying {python}, so check that your judge has Python 2"));
            test_with(Some(&[python.to_owned()]))
        }
        tested => tested,
    }
}

fn stress<'j, 'a>(
    context: &Context<'a>,
    judge: &'j Judge<'j>,
    observe: &'a dyn Fn(Event),
) -> Stress<'j, 'a> {
    let Context { args, plan, .. } = *context;
    Stress { judge, problem: args.problem, files: args.files(), plan, observe }
}

fn test(stress: &Stress<'_, '_>) -> Result<Tested, Error> {
    let outcome = stress.run()?;
    if let Outcome::Failed { .. } = outcome {
        executor::check_room()?;
    }
    Ok(Tested {
        outcome,
        timeout: stress.judge.allowance.time,
        location: Location::default(),
        score: None,
    })
}

/// The contents of the files that a command names, such as its program or its script.
fn text_of_command(words: &[OsString]) -> String {
    let mut bytes = Vec::new();
    for path in words.iter().map(Path::new).filter(|path| path.is_file()) {
        // What cannot be read names no files.
        let _ = File::open(path).and_then(|file| file.take(MAX_TEXT_BYTES).read_to_end(&mut bytes));
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
