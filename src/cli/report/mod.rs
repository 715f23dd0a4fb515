//! Renders the report of `stress`.

mod drawing;
pub mod json;
pub mod text;
