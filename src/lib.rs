//! x
#![forbid(unsafe_code)]

#[cfg(test)]
extern crate self as knightpath;

mod board;
mod error;
#[cfg(feature = "generate")]
mod generate;
mod memory;
mod search;

pub use board::{Board, Coords, Piece, Puzzle, Route, Square};
pub use error::Error;
#[cfg(feature = "generate")]
pub use generate::{Terrain, generate};
pub use search::{Batch, Field, RouteCount, Searcher, instruction_set};
