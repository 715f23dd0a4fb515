//! Finds an input on which a program fails, and explains that.

pub mod diagnosis;
mod other_problem;
mod program;
pub mod repair;
pub mod report;
pub mod score;
pub mod shrink;
pub mod stress;
