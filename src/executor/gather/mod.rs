//! Which files make up a program. Nothing else beside it is copied into its box.
//!
//! A program is an *entry* file with the files that it includes or imports, and those that they do.
//! They must lie in the entry's folder or below it, and be code: no source can ask for a table of
//! marks.

mod folder;
mod program;
mod references;
mod roles;

pub use self::folder::Folder;
pub use self::program::{MAX_PROGRAM_BYTES, Neighbours, ProgramFiles, Stop, is_code};
