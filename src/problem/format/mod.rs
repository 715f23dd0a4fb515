//! The inputs and outputs of a problem as text.
//!
//! ```text
//! input      reads and writes a case; `input_list` does its obstacles and its goals
//! printed    finds the numbers in a program's output
//! route      writes a route, and reads a program's
//! answer     writes a case's answer
//! words      takes an input apart; `strict` is its mode for `validate`
//! template   the text around the values; `list` and `legend` are for lists and maps
//! ```

pub(super) mod answer;
pub(super) mod input;
pub(super) mod input_list;
pub(super) mod legend;
pub(super) mod list;
pub(super) mod printed;
pub(super) mod route;
pub(super) mod strict;
pub(super) mod template;
pub(super) mod words;
