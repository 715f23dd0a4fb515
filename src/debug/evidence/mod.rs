//! The runs that a finding rests on, and the experiments that detectors share.

pub mod cure;
pub mod growth;
mod position;
mod program;
mod survey;
pub mod threshold;

pub use self::position::AnswerPosition;
pub use self::program::Program;
pub use self::survey::{ENOUGH_RUNS, Evidence, MIN_RUNS};
