use std::io::Write;

use clap_complete::Shell;

use crate::cli::failure::Failure;
use crate::cli::{args, output};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(knightpath completions bash)
  knightpath completions fish | source")]
pub struct Args {
    /// The shell to complete in
    shell: Shell,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    // The generator panics if its output fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut args::definition(), "knightpath", &mut script);
    output::print(|out| out.write_all(&script))
}
