//! The default problem differs from the others only in the command's released input and output.
//!
//! `solve` and `audit` read its maps with the tolerant reader, in any size. Its report speaks of
//! maps and lists a short route, and its JSON has the expected answer as a number.

use crate::problem::{Problem, built_in};

pub fn is_cow(problem: &Problem) -> bool {
    problem.built_in_names().contains(&built_in::DEFAULT_NAME)
}
