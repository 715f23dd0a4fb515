//! Problem files: what they mean, what is refused, and what holds for any of them.

mod built_in_files;
mod format;
mod format_errors;
mod format_properties;

use knightpath::inputs::load_problem;
use knightpath::problem::{InputError, Problem};

/// How many rounds of random files are tried. `KNIGHTPATH_SEEDS` sets that.
fn rounds() -> u64 {
    std::env::var("KNIGHTPATH_SEEDS").map_or(1, |count| count.parse().unwrap())
}

fn load(bytes: &[u8]) -> Result<Problem, InputError> {
    load_problem("own.toml", bytes)
}

/// One of `tests/inputs/problems`.
fn problem(name: &str) -> Problem {
    load(&std::fs::read(format!("tests/inputs/problems/{name}.toml")).unwrap()).unwrap()
}
