use std::io::Write;

use clap_complete::Shell;

use crate::cli::failure::Failure;
use crate::cli::output;
use crate::cli::progress::Progress;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(knightpath completions bash)
  knightpath completions fish | source")]
pub struct Args {
    /// The shell to complete in
    shell: Shell,
}

pub fn run(args: &Args, mut definition: clap::Command) -> Result<(), Failure> {
    // The generator panics if its output fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut definition, "knightpath", &mut script);
    output::print(&Progress::default(), |out| out.write_all(&script))
}
