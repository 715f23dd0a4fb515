use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use crate::{Coords, Drawing};
use serde_json::json;

use crate::cli::failure::{self, Failure, Status, printable};
use crate::cli::output;
use crate::cli::progress::Watch;
use crate::cli::report::{Report, WIDEST};
use crate::cli::save;
use crate::cli::signals::Held;
use crate::contest::diagnosis::{self, Suspect};
use crate::contest::program::{Program, Run, Verdict};
use crate::contest::{cases, shrink};

#[derive(clap::Args)]
#[command(after_help = "\
The program gets one map on standard input in each run. Exits with 1 if it fails on any.

Examples:
  knightpath stress -- ./solution
  knightpath stress --save failing.txt -- python3 solution.py")]
pub struct Args {
    /// Which maps to try
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many maps to try
    #[arg(long, value_name = "N", default_value = "400")]
    cases: NonZeroUsize,
    /// The time limit for each run
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// Write the failing map to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The program and its arguments; no shell is used
    #[arg(value_name = "COMMAND", required = true, last = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("write a number of seconds above 0, such as 0.5")
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let Some((run, suspects)) = investigate(args)? else {
        output::print_verdict(Status::Answered, |out| match args.json {
            true => write_json(out, None, &[]),
            false => writeln!(out, "Passed: the program is right on all {} maps.", args.cases),
        })?;
        return Ok(Status::Answered);
    };
    // The report is printed even if the map cannot be saved, and the map saved even if no one reads on.
    let saved = args.save.as_ref().map(|path| save::save(path, run.case.to_string().as_bytes()));
    output::print_verdict(Status::FaultFound, |out| match args.json {
        true => write_json(out, Some(&run), &suspects),
        false => write_text(out, &run, args.timeout).and_then(|()| write_suspects(out, &suspects)),
    })?;
    if saved.transpose()?.is_none() && !args.json && run.case.board().columns() > WIDEST {
        failure::note(
            "add --save FILE to keep this map; `knightpath route FILE -o route.svg` draws it",
        );
    }
    Ok(Status::FaultFound)
}

/// The first failure, shrunk, with its likely causes.
fn investigate(args: &Args) -> Result<Option<(Run, Vec<Suspect>)>, Failure> {
    let watch = Watch::start();
    let held = Held::new();
    let mut program = Program::new(&args.command, args.timeout, &watch, &held);
    watch.counting("maps", Some(args.cases.get() as u64));
    for case in cases::for_stress(args.seed, args.cases.get()) {
        let run = program.judge(case)?;
        if run.failed() {
            watch.counting("runs to shrink a failing map", None);
            let run = shrink::shrink(&mut program, run)?;
            watch.counting("runs to find the cause", None);
            let suspects = diagnosis::diagnose(&mut program, &run, args.seed)?;
            return Ok(Some((run, suspects)));
        }
    }
    Ok(None)
}

fn write_json(out: &mut impl Write, failure: Option<&Run>, suspects: &[Suspect]) -> io::Result<()> {
    let verdict = match failure.map_or(Verdict::Passed, |run| run.verdict) {
        Verdict::Passed => "passed",
        Verdict::WrongAnswer => "wrong-answer",
        Verdict::Crash => "crash",
        Verdict::Timeout => "timeout",
    };
    writeln!(
        out,
        r#"{{"verdict":"{verdict}","map":{},"expected":{},"got":{},"suspects":{}}}"#,
        json!(failure.map(|run| run.case.to_string())),
        json!(failure.map(|run| run.case.jumps())),
        json!(failure.map(|run| &run.stdout)),
        json!(Vec::from_iter(suspects.iter().map(|suspect| suspect.fault.name()))),
    )
}

fn write_text(out: &mut impl Write, run: &Run, timeout: Duration) -> io::Result<()> {
    match (run.verdict, run.status) {
        (Verdict::Crash, Some(status)) => write!(out, "Crash ({status})")?,
        (Verdict::Timeout, _) => write!(out, "Time-out after {} s", timeout.as_secs_f64())?,
        _ => write!(out, "Wrong answer")?,
    }
    writeln!(out, " on this map:\n\n{}", run.case)?;
    writeln!(out, "expected: {}", run.case.jumps())?;
    write_excerpt(out, "got:", &run.stdout)?;
    if run.verdict == Verdict::Crash && !run.stderr.trim().is_empty() {
        write_excerpt(out, "stderr:", &run.stderr)?;
    }
    writeln!(out)?;
    let (board, route) = (run.case.board(), run.case.route());
    let drawing = (board.columns() <= WIDEST).then(|| Drawing::new(board).route(route));
    Report { route: Some(route), squares: None, coords: Coords::Statement, rows: board.rows() }
        .write_text(out, drawing)
}

/// The last lines, since that is where an answer or an exception is.
fn write_excerpt(out: &mut impl Write, label: &str, text: &str) -> io::Result<()> {
    const LINES: usize = 8;
    const WIDTH: usize = 120;
    let mut lines: Vec<&str> = text.trim().lines().collect();
    if lines.is_empty() {
        lines.push("(nothing)");
    } else if lines.len() > LINES {
        lines.splice(..=lines.len() - LINES, ["[..]"]);
    }
    for (index, line) in lines.into_iter().enumerate() {
        let shown: String = line.chars().take(WIDTH).collect();
        let cut = if shown.len() < line.len() { "[..]" } else { "" };
        writeln!(out, "{:9} {}{cut}", if index == 0 { label } else { "" }, printable(&shown))?;
    }
    Ok(())
}

fn write_suspects(out: &mut impl Write, suspects: &[Suspect]) -> io::Result<()> {
    let Some(first) = suspects.first() else {
        return writeln!(
            out,
            "\nNo known fault explains this. Check array sizes, number types and stray output."
        );
    };
    let names = Vec::from_iter(suspects.iter().map(|suspect| suspect.fault.name()));
    writeln!(out, "\nLikely cause: {}", names.join(" and "))?;
    writeln!(out, "It acts like a program that {}.", first.behaviour)?;
    suspects.iter().try_for_each(|suspect| writeln!(out, "{}", suspect.fault.advice()))
}
