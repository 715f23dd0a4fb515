//! The contest problems: their rules, their usual faults, and other people's programs. Nothing here prints.
//!
//! ```text
//! problems/    one file for each: how a case is read, written, bounded and answered
//! cases        valid tests, from tiny to hostile
//! source       a source file -> a command; `process` runs it once, and `program` judges its runs
//! stress       finds a failure; `shrink` makes it small, and `diagnosis` explains it
//! model        what a program with known faults would print
//! ```

pub mod case;
pub mod diagnosis;
pub mod fault;
pub mod inputs;
pub mod model;
pub mod problem;
pub mod problems;
pub mod program;
pub mod sample;
mod shrink;
pub mod solver;
pub mod stress;
pub mod variation;
