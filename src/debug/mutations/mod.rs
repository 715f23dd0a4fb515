//! The small changes that are tried on a source.
//!
//! `kind` lists the kinds of change, and `ranking` orders their edits by what is known of the
//! cause. `code` finds a source's statements and conditions. Each other file proposes the edits of
//! some kinds.

mod clues;
pub mod code;
mod conditions;
mod edit;
mod jumps;
mod kind;
mod names;
mod numbers;
mod ranking;
mod statements;
mod text;
mod words;

pub use self::clues::Clues;
pub use self::edit::Edit;
pub use self::kind::Mutation;
pub use self::ranking::{Focus, Region, ranked_edits};
