//! The end of the report of `stress`: the line to look at, and a change that passes.

use std::io::{self, Write};
use std::ops::ControlFlow;

use serde::Serialize;

use crate::cli::failure::printable;
use crate::debug::repair::{ChangedLine, Location};
use crate::debug::report;

/// How much of a mistake to give away. Each level adds to the one before.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Hint {
    Cause,
    Line,
    Change,
}

/// A changed line as JSON has it.
#[derive(Serialize)]
pub struct Change {
    line: u32,
    old: String,
    new: String,
}

impl Hint {
    /// Whether to go on from the cause to the search for a line.
    pub fn search(self) -> ControlFlow<()> {
        if self == Self::Cause { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// The changed lines, if they may be shown.
    pub fn changes(self, location: &Location) -> Option<&[ChangedLine]> {
        location.repair.as_ref().filter(|_| self == Self::Change).map(|repair| &repair.changes[..])
    }
}

impl From<&ChangedLine> for Change {
    fn from(changed: &ChangedLine) -> Self {
        Self { line: changed.number, old: changed.old.clone(), new: changed.new.clone() }
    }
}

pub fn write_location(out: &mut impl Write, location: &Location, hint: Hint) -> io::Result<()> {
    let changes = hint.changes(location);
    let Some(sentence) = report::location(location, changes.is_some()) else { return Ok(()) };
    writeln!(out, "\n{}", printable(&sentence))?;
    let changes = changes.unwrap_or_default();
    let width = changes.last().map_or(0, |last| last.number.to_string().len());
    for ChangedLine { number, old, new } in changes {
        let shown = |line: &str| printable(&line.trim().replace('\t', " "));
        writeln!(out, "{number:width$} - {}", shown(old))?;
        if !new.is_empty() {
            writeln!(out, "{number:width$} + {}", shown(new))?;
        }
    }
    Ok(())
}
