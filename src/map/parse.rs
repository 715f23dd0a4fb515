//! One map from a string.

use std::str::FromStr;

use super::body::Marks;
use super::error::ReadError;
use super::reader::Reader;
use crate::board::{Board, Puzzle};

/// Reads one map with one start and one goal, as [`Reader::only_map`] does. A warning cannot change
/// the map, and is dropped.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes()).only_map()
    }
}

impl Puzzle {
    /// Reads one map with any number of starts and goals, so whatever `Display` wrote. Warnings are
    /// dropped.
    ///
    /// # Errors
    ///
    /// As for [`Reader::only_map`].
    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        Reader::new(text.as_bytes())
            .starts(Marks::Any)
            .goals(Marks::Any)
            .only_map()
    }
}

/// Reads one map. Any starts and goals are open squares, and warnings are dropped.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Puzzle::from_text(text).map(Puzzle::into_board)
    }
}
