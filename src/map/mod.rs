//! Text to and from boards and pairs. `docs/formats.md` states what is read and what is refused.
//!
//! ```text
//! text        bytes -> characters, for pairs and problems too
//! source      bytes, as they arrive
//! cursor      a place, and a look at what follows it; `blank` moves it past what is no map
//! alphabet    which characters are cells: the format's own, and the user's `cells`
//! title       \
//! header       \
//! moving_ai     > the parts of a map, recognised by looking ahead
//! row          /
//! plain       clean rows in bulk
//! body        rows -> a board and its marks
//! maps        one map after another; `reader` is its public face
//! ```
//!
//! `first_row`, `digits` and `spacing` weigh the doubtful cases, and `hint`, `survey` and `layouts`
//! explain a refusal.

mod alphabet;
mod blank;
mod body;
mod cells;
mod cursor;
mod digits;
mod error;
mod error_kind;
pub(crate) mod excerpt;
mod first_row;
mod form;
pub(crate) mod glyph;
mod header;
mod hint;
mod layouts;
pub(crate) mod limits;
mod maps;
mod moving_ai;
mod parse;
mod plain;
mod reader;
mod row;
pub(crate) mod source;
mod spacing;
mod survey;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod title;
pub(crate) mod warning;
mod write;

pub use body::Marks;
pub use cells::Cells;
pub use error::ReadError;
pub use error_kind::ReadErrorKind;
pub use reader::Reader;
pub use warning::{Warning, WarningKind};
