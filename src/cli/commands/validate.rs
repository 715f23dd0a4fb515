use std::io::{Read, Write};
use std::path::PathBuf;

use crate::cli::failure::{self, Failure, Status};
use crate::cli::input::Input;
use crate::cli::output;
use crate::contest::strict::{self, Breach, MOST_BYTES};

/// One wrong setting of an editor can spoil every line.
const MOST_SHOWN: usize = 200;

#[derive(clap::Args)]
#[command(after_help = "\
Exits with 0 if the file is valid and 3 if it is not, as a testlib validator does.

Examples:
  knightpath validate tests/01.in")]
pub struct Args {
    /// The test input; standard input if absent or `-`
    file: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let input = Input::open(args.file.as_deref(), "a map")?;
    let (name, mut text) = (input.name.clone(), Vec::new());
    input
        .take(MOST_BYTES as u64)
        .read_to_end(&mut text)
        .map_err(|error| Failure::of_file(&name, error))?;
    let breaches = strict::check(&text);
    for Breach { line, cause } in breaches.iter().take(MOST_SHOWN) {
        failure::error(format!("{name}: line {line}: {cause}"));
    }
    if breaches.len() > MOST_SHOWN {
        failure::note("more breaches follow");
    }
    output::print(|out| match breaches.first() {
        Some(first) => writeln!(out, "invalid from line {}", first.line),
        None => writeln!(out, "valid"),
    })?;
    Ok(if breaches.is_empty() { Status::Answered } else { Status::Invalid })
}
