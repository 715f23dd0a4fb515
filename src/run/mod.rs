//! Building and running other people's programs.

pub mod build;
pub mod error;
pub mod process;
pub mod sanitizer;
