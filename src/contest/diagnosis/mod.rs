//! States what a failing program was seen to do, and names its fault or stays silent.
//!
//! A wrong name is worse than none, so each name must explain every run that was made:
//!
//! ```text
//! files     it wants files, and is right or at least answers once it has them
//! state     it is right on each case alone
//! output    the right numbers are there, among other text
//! models    a working model of one fault, or of two, foretells its outputs
//! cures     a change to the map that hides just one fault cures every failure
//! limits    it is right up to some size, answer or time
//! ```

mod cures;
mod files;
mod inquiry;
mod limits;
mod models;
mod output;
mod result;
mod state;
mod steps;

pub use result::Diagnosis;
pub use steps::{diagnose, diagnose_memory_error, fails_small_cases};
