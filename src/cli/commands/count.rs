use std::io::Write;

use serde::Serialize;

use crate::cli::failure::Failure;
use crate::cli::output;
use crate::cli::question::{Goal, OneMap};
use crate::cli::route_report::RouteReport;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  knightpath count map.txt
  knightpath count --list --empty 8x8 --from a1 --to h8")]
pub struct Args {
    #[command(flatten)]
    map: OneMap,
    /// Print every shortest route, one on a line, in place of their number
    #[arg(long)]
    list: bool,
}

#[derive(Serialize)]
struct Count {
    jumps: Option<u32>,
    /// As text, because it soon passes what JSON readers take for a number.
    routes: String,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let (puzzle, mut searcher, watch) = args.map.read(Goal::Needed, args.list)?;
    let (board, from, to, options) = (
        puzzle.board(),
        puzzle.starts(),
        puzzle.goals(),
        &args.map.options,
    );
    if !args.list {
        watch.busy("counting");
        let count = searcher.count(board, from, to)?;
        let count = Count {
            jumps: count.jumps(),
            routes: count.to_string(),
        };
        return output::print(&watch, |out| {
            if options.json {
                output::write_json(out, &count)
            } else {
                writeln!(out, "{}", count.routes)
            }
        });
    }
    let (mut routes, mut out) = (
        searcher.routes(board, from, to)?.iter(),
        output::stdout_beside(&watch),
    );
    watch.counting("routes", None);
    while let Some(route) = routes.try_next()? {
        let report = RouteReport {
            route: Some(&route),
            squares: None,
            coords: options.coords(),
            rows: board.rows(),
        };
        if options.json {
            report.write_json(&mut out)
        } else {
            report.write_squares(&mut out)
        }?;
        watch.add(1);
    }
    Ok(out.flush()?)
}
