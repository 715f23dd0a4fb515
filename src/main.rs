//! The `knightpath` command.
#![forbid(unsafe_code)]

use std::process::ExitCode;

fn main() -> ExitCode {
    knightpath::cli::main(std::env::args_os().collect()).into()
}
