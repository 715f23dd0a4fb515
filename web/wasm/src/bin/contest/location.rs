//! Where the mistake is, as the page shows it.

use knightpath::debug::{repair, report};
use serde::Serialize;
use tsify::Tsify;

#[derive(Tsify, Serialize)]
pub struct Location {
    /// It does not give the change away.
    sentence: Option<String>,
    /// The lines to mark.
    lines: Vec<u32>,
    /// Empty if there is no repair.
    changes: Vec<ChangedLine>,
}

#[derive(Tsify, Serialize)]
pub struct ChangedLine {
    line: u32,
    old: String,
    new: String,
}

impl From<repair::Location> for Location {
    fn from(location: repair::Location) -> Self {
        let sentence = report::location(&location, false);
        let Some(repair) = location.repair else {
            let lines = Vec::from_iter(location.line.map(|line| line.number));
            return Self { sentence, lines, changes: Vec::new() };
        };
        let lines = repair.changes.iter().map(|change| change.number).collect();
        let changes = repair.changes.into_iter().map(ChangedLine::from).collect();
        Self { sentence, lines, changes }
    }
}

impl From<repair::ChangedLine> for ChangedLine {
    fn from(repair::ChangedLine { number, old, new }: repair::ChangedLine) -> Self {
        Self { line: number, old, new }
    }
}
