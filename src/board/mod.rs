//! The vocabulary: squares, pieces, boards and results. It imports nothing else of the crate.

mod builder;
mod bulk;
pub(crate) mod error;
mod field;
mod grid;
mod jump;
mod jump_set;
pub(crate) mod layout;
mod limits;
mod line;
pub(crate) mod memory;
mod parse_error;
mod piece;
mod puzzle;
mod route;
mod square;
#[cfg(feature = "serde")]
mod stored;

pub(crate) use builder::Builder;
pub use error::Error;
pub use field::Field;
pub use grid::Board;
pub(crate) use jump::{Jump, Step};
pub(crate) use line::Line;
pub use parse_error::ParseError;
#[cfg(feature = "generate")]
pub(crate) use piece::KNIGHT_JUMPS;
pub use piece::Piece;
pub use puzzle::Puzzle;
pub use route::Route;
pub use square::{Coords, Square};
