//! A program as a set of source files, and what can be read from their text without a compiler.

pub mod definitions;
mod encoding;
mod files;
pub mod java;
mod language;
pub mod tokens;

pub use self::encoding::decode;
pub use self::files::{Line, SourceFile, Sources};
pub use self::language::Language;
