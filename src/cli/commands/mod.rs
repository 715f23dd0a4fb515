//! One file for each command: its arguments, and what it prints.

pub mod audit;
pub mod completions;
pub mod count;
pub mod field;
pub mod generate;
pub mod query;
pub mod route;
pub mod solve;
mod solve_problem;
pub mod stress;
pub mod validate;
