//! The small changes that are tried on a source.
//!
//! `kind` lists the kinds of change, and `ranking` orders their edits by what is known of the
//! cause. `code` is a source with the statements and conditions that `structure` finds, and with the
//! `fields` of its strings. Each other file proposes the edits of some kinds.

mod bounds;
mod clues;
pub mod code;
mod conditions;
mod edit;
mod fields;
mod input;
mod jumps;
mod kind;
mod names;
mod numbers;
mod output;
mod ranking;
mod rows;
mod same_square;
mod statements;
mod structure;
mod text;
mod words;

pub use self::clues::{Clues, INPUT, OUTPUT};
pub use self::edit::Edit;
pub use self::input::rest_of_a_line;
pub use self::kind::Mutation;
pub use self::ranking::{Focus, Region, ranked_edits};
pub use self::rows::shared_rows;
