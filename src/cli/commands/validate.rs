use std::io::Write;
use std::path::PathBuf;

use crate::cli::failure::{self, Failure, Status, printable};
use crate::cli::input::{self, Input};
use crate::cli::{output, values};
use crate::problem::{InputError, MAX_VIOLATIONS, Problem, built_in};

#[derive(clap::Args)]
#[command(after_help = "\
Exits with 0 if all files are valid and 3 if one is not, as a testlib validator does.

Examples:
  knightpath validate tests/01.in
  knightpath validate --problem uva439 tests")]
pub struct Args {
    /// Test inputs, or folders of .in files; standard input if absent or `-`
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The problem whose statement they must obey: a name or a .toml file
    #[arg(long, value_name = "NAME", default_value = built_in::DEFAULT_NAME, value_parser = values::problem)]
    problem: &'static Problem,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let mut tests = input::tests(&args.files)?;
    let are_named = tests.len() > 1 || tests != args.files;
    if tests.is_empty() {
        tests.push(input::STDIN.into());
    }
    let mut status = Status::Answered;
    for test in tests {
        let input = Input::open(Some(&test), "a test")?;
        let name = input.name.clone();
        let violations = match input.within_limit()? {
            Some(bytes) => args.problem.violations(&bytes),
            None => vec![InputError {
                line: 1,
                cause: input::over_the_limit(),
            }],
        };
        for violation in violations.iter().take(MAX_VIOLATIONS) {
            failure::error(format!("{name}: {violation}"));
        }
        if violations.len() > MAX_VIOLATIONS {
            failure::note("more breaches follow");
        }
        let label = if are_named {
            format!("{}: ", printable(&name))
        } else {
            String::new()
        };
        status = output::print_verdict(
            if violations.is_empty() {
                status
            } else {
                Status::Invalid
            },
            |out| match violations.first() {
                Some(first) => writeln!(out, "{label}invalid from line {}", first.line),
                None => writeln!(out, "{label}valid"),
            },
        )?;
    }
    Ok(status)
}
