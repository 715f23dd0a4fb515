use std::io::Write;
use std::path::PathBuf;

use crate::cli::failure::{self, Failure, Status, printable};
use crate::cli::input::{self, Input};
use crate::cli::output;
use crate::contest::problem::strict::{self, Breach, MAX_BYTES};

/// One wrong setting of an editor can spoil every line.
const MAX_WARNINGS_SHOWN: usize = 200;

#[derive(clap::Args)]
#[command(after_help = "\
Exits with 0 if all files are valid and 3 if one is not, as a testlib validator does.

Examples:
  knightpath validate tests/01.in
  knightpath validate tests")]
pub struct Args {
    /// Test inputs, or folders of .in files; standard input if absent or `-`
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let mut tests = input::tests(&args.files)?;
    let are_named = tests.len() > 1 || tests != args.files;
    if tests.is_empty() {
        tests.push(input::STDIN.into());
    }
    let mut status = Status::Answered;
    for test in tests {
        let input = Input::open(Some(&test), "a map")?;
        let name = input.name.clone();
        let breaches = strict::check(&input.bytes(MAX_BYTES + 1)?);
        for Breach { line, cause } in breaches.iter().take(MAX_WARNINGS_SHOWN) {
            failure::error(format!("{name}: line {line}: {cause}"));
        }
        if breaches.len() > MAX_WARNINGS_SHOWN {
            failure::note("more breaches follow");
        }
        let label = if are_named { format!("{}: ", printable(&name)) } else { String::new() };
        status = output::print_verdict(
            if breaches.is_empty() { status } else { Status::Invalid },
            |out| match breaches.first() {
                Some(first) => writeln!(out, "{label}invalid from line {}", first.line),
                None => writeln!(out, "{label}valid"),
            },
        )?;
    }
    Ok(status)
}
