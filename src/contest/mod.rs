//! The contest around the problem: its rules, its usual faults, and other people's programs.

pub mod case;
pub mod cases;
pub mod diagnosis;
pub mod fault;
pub mod program;
pub mod shrink;
pub mod strict;
pub mod suite;
pub mod variation;

/// The longest side that the statement allows.
pub const MAX_SIDE: i32 = 150;
