use std::io::Write;

use crate::cli::failure::Failure;
use crate::cli::output;
use crate::cli::question::{Goal, OneMap};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  knightpath count map.txt
  knightpath count --empty 8x8 --from a1 --to h8")]
pub struct Args {
    #[command(flatten)]
    map: OneMap,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let (_, count) = args.map.answer(Goal::Needed, |searcher, puzzle| {
        searcher.count(puzzle.board(), puzzle.starts(), puzzle.goals())
    })?;
    output::print(|out| {
        if args.map.options.json {
            writeln!(
                out,
                r#"{{"jumps":{},"routes":"{count}"}}"#,
                output::json_number(count.jumps())
            )
        } else {
            writeln!(out, "{count}")
        }
    })
}
