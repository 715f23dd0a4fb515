//! The command line. Each command's own arguments are in its file.

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use super::commands::{
    audit, completions, count, field, generate, query, route, solve, stress, validate,
};
use super::failure::Failure;

/// A knight's fewest jumps across a map with obstacles
#[derive(Parser)]
#[command(
    name = "knightpath",
    bin_name = "knightpath",
    args_conflicts_with_subcommands = true,
    after_help = "\
Without a command, knightpath runs `solve`.

Examples:
  knightpath map.txt                  the fewest jumps from K to H
  knightpath route map.txt            the same, drawn
  knightpath stress -- ./my-solution  a small map on which a program is wrong"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Args,
}

// Building every command's arguments takes as long as solving a contest map, so only the chosen one
// does.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Print the fewest jumps for each map, or -1
    Solve(solve::Args),
    /// Draw a shortest route
    Route(route::Args),
    /// Count the shortest routes, exactly
    Count(count::Args),
    /// Print the jumps from the start to every square
    Field(field::Args),
    /// Answer many pairs of squares on one map
    Query(query::Args),
    /// Find a small map on which a program is wrong, and the likely cause
    Stress(stress::Args),
    /// Write a seeded map with a route, or a whole test suite
    Generate(generate::Args),
    /// List the known faults that a set of tests fails to expose
    Audit(audit::Args),
    /// Check that a file obeys the contest statement to the byte
    Validate(validate::Args),
    /// Print shell completions
    Completions(completions::Args),
}

pub fn definition() -> clap::Command {
    let version = format!(
        "{} ({})",
        env!("CARGO_PKG_VERSION"),
        crate::search::instruction_set()
    );
    Cli::command().version(version)
}

pub fn parse(mut words: Vec<OsString>) -> Result<Command, Failure> {
    let is_command = |word: &OsString| {
        word.to_str()
            .is_some_and(|word| word == "help" || Command::has_subcommand(word))
    };
    let before_dashes = words.iter().skip(1).take_while(|word| *word != "--");
    // A command's name wins over a file's, even behind options.
    if let Some(position) = before_dashes.into_iter().position(is_command) {
        words[1..=position + 1].rotate_right(1);
    }
    let matches = definition()
        .try_get_matches_from(words)
        .map_err(Failure::Usage)?;
    let cli = Cli::from_arg_matches(&matches).map_err(Failure::Usage)?;
    Ok(cli.command.unwrap_or(Command::Solve(cli.solve)))
}
