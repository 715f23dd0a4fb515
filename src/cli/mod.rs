//! The `knightpath` command: arguments, reports and all terminal I/O.
//!
//! It is public only for the binary and the Python package, and is no part of the API.

mod args;
mod commands;
mod cow;
mod explain;
mod failure;
mod feed;
mod hint;
mod input;
mod marks;
mod monitor;
mod output;
mod picture;
mod progress;
mod question;
mod reference;
mod report;
mod route_report;
mod save;
mod signals;
mod values;

use std::ffi::OsString;

use args::Command;
use failure::{Failure, Status};
pub use picture::Picture;

/// Runs a command line, whose first word is the program's name. Returns the exit code.
pub fn main(words: Vec<OsString>) -> u8 {
    args::parse(words)
        .and_then(run)
        .unwrap_or_else(Failure::report) as u8
}

fn run(command: Command) -> Result<Status, Failure> {
    match command {
        Command::Solve(args) => commands::solve::run(&args)?,
        Command::Route(args) => commands::route::run(&args)?,
        Command::Count(args) => commands::count::run(&args)?,
        Command::Field(args) => commands::field::run(&args)?,
        Command::Query(args) => commands::query::run(&args)?,
        Command::Generate(args) => commands::generate::run(&args)?,
        Command::Completions(args) => commands::completions::run(&args, args::definition())?,
        Command::Validate(args) => return commands::validate::run(&args),
        Command::Audit(args) => return commands::audit::run(&args),
        Command::Stress(args) => return commands::stress::run(&args),
    }
    Ok(Status::Answered)
}
