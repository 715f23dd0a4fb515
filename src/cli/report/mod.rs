//! Renders the report of `stress`.

mod drawing;
mod grid;
pub mod json;
pub mod text;
