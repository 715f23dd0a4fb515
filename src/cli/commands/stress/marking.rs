//! The test of a class: its options, and the mark that each program gets.

use std::io::{self, Write};

use super::testing::{Context, Tested, investigate};
use super::{Args, in_context};
use crate::cli::class::{
    self, CsvFile, Feedback, Gradebook, Mark, NameDecoder, Outputs, Roster, Row, ScoredTests,
    Sheet, Table, Wishes,
};
use crate::cli::failure::{Failure, Status};
use crate::cli::location::{Hint, write_location};
use crate::cli::user::User;
use crate::cli::verdict::{Object, Report, is_small};
use crate::debug::stress::Outcome;
use crate::executor;
use crate::judge::source::Language;

pub fn test_class(args: &Args, user: &User<'_>) -> Result<Status, Failure> {
    let sheet = args.gradebook.as_deref().map(|it| Sheet::open(it, &args.column)).transpose()?;
    let site = sheet.as_ref().map(|sheet| sheet.site);
    let wishes = Wishes { only: &args.only, names: NameDecoder::new(args.encoding), site };
    let roster = Roster::new(&args.sources, wishes, user)?;
    check(args, &roster)?;
    let mut gradebook = sheet.as_ref().map(|it| Gradebook::new(it, &roster.rows)).transpose()?;
    let mut csv = args.csv.as_deref().map(CsvFile::new).transpose()?;
    let scored = match &args.tests {
        Some(folder) => Some(user.progress.aside(|| ScoredTests::of_folder(args.problem, folder))?),
        None => args.is_scored().then(|| ScoredTests::of_suite(args.problem, args.seed)),
    };
    let (rows, scored) = (&roster.rows, scored.as_ref());
    let status = in_context(args, &Vec::from_iter(roster.programs()), user, &mut |context| {
        let feedback = args.feedback.as_deref().map(|folder| {
            user.progress
                .aside(|| Feedback::new(folder, rows, gradebook.as_ref(), context.private_folders))
        });
        let outputs = Outputs {
            table: (!args.json)
                .then(|| Table::new(args.problem, rows, scored.map(|it| it.tests.len()))),
            feedback: feedback.transpose()?,
            csv: csv.take(),
            gradebook: gradebook.take(),
        };
        let context = &Context { scored_tests: scored.map(|it| &it.tests[..]), ..*context };
        class::mark_all(rows, outputs, args.jobs(), user, &|row, user| {
            mark(context, scored, row, user)
        })
    })?;
    Ok(if roster.is_incomplete { Status::FaultFound } else { status })
}

fn check(args: &Args, roster: &Roster<'_>) -> Result<(), Failure> {
    let is_used = |language: &&Language| roster.programs().any(|it| it.language == **language);
    let names = Vec::from_iter(Language::ALL.iter().filter(is_used).map(Language::to_string));
    let is_others_code = roster.programs().count() > usize::from(!roster.has_downloads());
    if args.tool.is_some() && names.len() > 1 {
        let cause =
            format!("--tool is for one language, and these sources are in {}", names.join(" and "));
        Err(Failure::new(cause)
            .with_hint("name the sources of one language at a time, or add --only"))
    } else if args.save.is_some() {
        let hint = "--feedback and --json have each program's failing input";
        Err(Failure::new("--save is for one source, and not for a class").with_hint(hint))
    } else if is_others_code && !args.unconfined && !executor::can_confine() {
        let cause = "this system cannot confine a class's programs, so they could read and change your files";
        let hint =
            "use an account or a virtual machine that holds nothing of value, and add --unconfined";
        Err(Failure::new(cause).with_hint(hint))
    } else {
        Ok(())
    }
}

fn mark(
    context: &Context<'_>,
    scored: Option<&ScoredTests>,
    row: &Row,
    user: &User<'_>,
) -> Result<Mark, Failure> {
    let args = context.args;
    let hint = args.hint.unwrap_or(Hint::Cause);
    let program = match &row.program {
        Ok(program) => program,
        Err(reason) => return Ok(Mark::of_nothing(args.problem, reason, row, scored)),
    };
    let tested = match investigate(context, Some(program), user, &mut |_| hint.search()) {
        Ok(tested) => tested,
        Err(error) => return Mark::of_error(args.problem, error, row, scored),
    };
    let Tested { outcome, location, score, .. } = &tested;
    let first_failure = score.and_then(|score| score.first_failure);
    if let (Outcome::Passed(_), Some(scored), Some(nth)) = (outcome, scored, first_failure) {
        user.warn(format!("it is right on every generated input, but fails {}", scored.names[nth]));
    }
    let mut report = Vec::new();
    if args.feedback.is_some() {
        write_report(&mut report, args, &tested, hint)?;
    }
    Ok(Mark {
        object: Object::new(args.problem, outcome).located(location, hint),
        report: String::from_utf8_lossy(&report).into_owned(),
        score: *score,
    })
}

/// A student cannot add `--save`, so a large input follows the report.
fn write_report(out: &mut Vec<u8>, args: &Args, tested: &Tested, hint: Hint) -> io::Result<()> {
    let Tested { outcome, timeout, location, .. } = tested;
    let whereabouts = "It follows this report.";
    Report { problem: args.problem, outcome, timeout: *timeout, whereabouts }.write_text(out)?;
    write_location(out, location, hint)?;
    match outcome {
        Outcome::Failed { run, .. } if !is_small(&run.test.input) => {
            write!(out, "\nThe input:\n\n{}", run.test.input)
        }
        _ => Ok(()),
    }
}
