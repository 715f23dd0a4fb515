//! One file for each problem. `docs/problems.md` gives their judges and formats.

mod cow;
mod cses_grid;
mod cses_queries;
mod knightjump;
mod lilypad;
mod nakanj;
mod p1443;
mod poj1915;
mod uva439;

use super::problem::Problem;
pub use cow::COW;

pub static ALL: [&Problem; 9] = [
    &COW,
    &poj1915::POJ1915,
    &uva439::UVA439,
    &nakanj::NAKANJ,
    &p1443::P1443,
    &knightjump::KNIGHTJUMP,
    &cses_grid::CSES_GRID,
    &cses_queries::CSES_QUERIES,
    &lilypad::LILYPAD,
];

pub fn named(name: &str) -> Option<&'static Problem> {
    ALL.into_iter()
        .find(|problem| problem.names.iter().any(|known| known.eq_ignore_ascii_case(name)))
}

pub fn is_cow(problem: &Problem) -> bool {
    problem.name() == COW.name()
}

/// The other problems that this is an input of, or if it `is_cut` the start of one.
pub fn fitting(text: &[u8], is_cut: bool) -> impl Iterator<Item = &'static Problem> {
    ALL.into_iter().filter(|problem| !is_cow(problem)).filter(move |problem| {
        let mut cases = 0;
        let read = problem.read_all(text, |_| cases += 1);
        cases > 0 && read.is_ok() || is_cut && cases > 1000
    })
}
