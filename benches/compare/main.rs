//! Prints the comparison table of `docs/performance.md`, checking each answer as it is timed.
//!
//! ```text
//! cargo bench -- [--maps FOLDER] [search] [pairs] [process] [memory] [growth]
//! ```

mod maps;
mod peer;
mod process;
mod queue;
#[path = "../../tests/support/random.rs"]
mod random;
mod search;
mod timing;

use std::path::PathBuf;

use clap::{Parser, ValueEnum};

#[derive(Parser)]
struct Args {
    /// The tables to print; all if none is named
    tables: Vec<Table>,
    /// A folder of Moving AI maps for the `pairs` table, in place of seeded ones
    #[arg(long, value_name = "FOLDER")]
    maps: Option<PathBuf>,
    /// Be the queue program, on a file of maps or on a map and its pairs
    #[arg(long, hide = true, num_args = 1..=2)]
    queue: Vec<PathBuf>,
    /// Cargo passes this; `cargo test --benches` does not
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Table {
    Search,
    Pairs,
    Process,
    Memory,
    Growth,
}

fn main() {
    let args = Args::parse();
    if let [map, pairs @ ..] = args.queue.as_slice() {
        return queue::program(map, pairs.first());
    } else if !args.bench {
        return;
    }
    println!("Instruction set: {}", knightpath::instruction_set());
    for table in if args.tables.is_empty() { Table::value_variants() } else { &args.tables } {
        match table {
            Table::Search => search::crossings(),
            Table::Pairs => search::random_pairs(&maps::for_pairs(args.maps.as_deref())),
            Table::Process => process::solving(),
            Table::Memory => process::memory(),
            Table::Growth => search::growth(),
        }
    }
}
