//! Reads and writes the inputs and outputs of a problem.

pub(in crate::problem) mod answer;
pub(in crate::problem) mod input;
pub(in crate::problem) mod legend;
pub(in crate::problem) mod list;
pub(in crate::problem) mod printed;
pub(in crate::problem) mod route;
pub(in crate::problem) mod strict;
pub(in crate::problem) mod template;
pub(in crate::problem) mod words;
