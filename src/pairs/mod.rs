//! Pairs of squares: plain lines, or a Moving AI scenario.

mod clean;
mod columns;
mod error;
mod lines;
mod named;
mod parser;
mod preamble;
mod reader;
mod scenario;
mod sheet;
mod surface;
mod tokens;

pub use error::PairError;
#[cfg(feature = "cli")]
pub(crate) use lines::{PairLines, Step};
#[cfg(feature = "cli")]
pub(crate) use named::Named;
pub use reader::PairReader;
#[cfg(feature = "cli")]
pub(crate) use surface::{Pair, Surface, square};
