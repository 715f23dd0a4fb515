//! x
#![forbid(unsafe_code)]

#[cfg(test)]
extern crate self as knightpath;

mod board;
mod draw;
mod error;
#[cfg(feature = "generate")]
mod generate;
mod map;
mod memory;
mod search;

pub use board::{Board, Coords, Field, Piece, Puzzle, Route, Square};
pub use draw::Drawing;
pub use error::Error;
#[cfg(feature = "generate")]
pub use generate::{Terrain, generate};
pub use map::{Marks, ReadError, ReadErrorKind, Reader, Warning, WarningKind};
pub use search::{Batch, RouteCount, Searcher, instruction_set};
