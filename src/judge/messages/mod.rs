//! What compilers and runtimes print, read in the same way for every judge.

pub mod errors;
pub mod exception;
pub mod python;
pub mod sanitizer;
pub mod warnings;
