//! The `knightpath` command.
#![forbid(unsafe_code)]

mod args;
mod commands;
mod contest;
mod failure;
mod input;
mod output;
mod pairs;
mod progress;
mod question;
mod values;

use std::process::ExitCode;

use args::Command;
use failure::Failure;

/// The exit codes, which scripts rely on.
#[derive(Clone, Copy)]
enum Status {
    Answered = 0,
    FaultFound = 1,
    Failed = 2,
    /// testlib's code for a refused file.
    Invalid = 3,
    /// What a shell reports for Ctrl-C.
    Interrupted = 130,
}

fn main() -> ExitCode {
    let status = args::parse().and_then(run).unwrap_or_else(Failure::report);
    ExitCode::from(status as u8)
}

fn run(command: Command) -> Result<Status, Failure> {
    match command {
        Command::Solve(args) => commands::solve::run(&args)?,
        Command::Route(args) => commands::route::run(&args)?,
        Command::Count(args) => commands::count::run(&args)?,
        Command::Field(args) => commands::field::run(&args)?,
        Command::Query(args) => commands::query::run(&args)?,
        Command::Generate(args) => commands::generate::run(&args)?,
        Command::Completions(args) => commands::completions::run(&args)?,
        Command::Validate(args) => return commands::validate::run(&args),
        Command::Audit(args) => return commands::audit::run(&args),
        Command::Stress(args) => return commands::stress::run(&args),
    }
    Ok(Status::Answered)
}
