//! Renders the report of `stress`.

mod drawing;
mod grid;
pub mod json;
mod replay;
pub mod text;
