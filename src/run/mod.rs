//! The [judge](crate::contest::judge) on this computer, whose runs are processes. Nothing here prints.
//!
//! ```text
//! languages   a table of what each language needs; `system` has what differs on Linux, macOS and Windows
//! build       a source file -> a launch, which says how to start the program
//!             `compiled`, `java` and `scripts` have the ways of each kind
//! process     one launch, run once as a `group` under a `meter`
//! judge       tests -> runs, on several cores
//! ```

pub mod build;
mod compiled;
mod error;
mod executor;
mod group;
mod java;
pub mod languages;
mod meter;
mod process;
pub mod scripts;
mod system;

pub use error::Error;
pub use executor::{NativeJudge, Rules};
pub use group::while_paused;
pub use process::Observer;
pub use system::System;
