//! Text to and from boards. `docs/formats.md` states what is read and what is refused.
//!
//! ```text
//! cursor   bytes -> characters, each with its line and column
//! title    \
//! header    > the parts of a map, recognised by looking ahead
//! row      /
//! plain    clean rows in bulk
//! body     rows -> a board and its marks
//! reader   one map after another
//! ```

mod body;
mod cursor;
mod error;
mod glyph;
mod header;
mod parse;
mod plain;
mod reader;
mod row;
#[cfg(test)]
mod tests;
mod title;
mod warning;
mod write;

pub use body::Marks;
pub use error::{ReadError, ReadErrorKind};
pub use reader::Reader;
pub use warning::{Warning, WarningKind};
