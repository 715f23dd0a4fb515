//! Pairs from a spreadsheet: columns that a header names, and cells that hold an error.

use super::tokens;

/// The usual names of the start's `X` and `Y` and the goal's, in lower case and without punctuation.
const NAMES: [[&str; 4]; 8] = [
    ["x1", "y1", "x2", "y2"],
    ["x0", "y0", "x1", "y1"],
    ["startx", "starty", "goalx", "goaly"],
    ["startx", "starty", "endx", "endy"],
    ["fromx", "fromy", "tox", "toy"],
    ["xstart", "ystart", "xend", "yend"],
    ["sx", "sy", "gx", "gy"],
    ["sx", "sy", "ex", "ey"],
];
const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

/// Where a table has the four numbers of a pair.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    /// `None` if spaces part the cells.
    separator: Option<char>,
    count: usize,
    places: [usize; 4],
}

impl Columns {
    pub(super) fn named_by(header: &str) -> Option<Self> {
        let separator = SEPARATORS.into_iter().find(|&separator| header.contains(separator));
        let name = |cell: &str| {
            tokens::plain(cell).to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
        };
        let names = Vec::from_iter(cells(header, separator).map(name));
        let place = |wanted: &str| names.iter().position(|name| name == wanted);
        let places = NAMES
            .iter()
            .find_map(|[a, b, c, d]| Some([place(a)?, place(b)?, place(c)?, place(d)?]))?;
        Some(Self { separator, count: names.len(), places })
    }

    pub(super) fn has_others(self) -> bool {
        self.count > self.places.len()
    }

    pub(super) fn are_in_order(self) -> bool {
        self.places.is_sorted()
    }

    /// The pair of a row, as a plain line. `None` if it has too few cells or too many.
    pub(super) fn select(self, row: &str) -> Option<String> {
        let cells = Vec::from_iter(cells(row, self.separator));
        let is_too_long = cells.iter().skip(self.count).any(|cell| !cell.trim().is_empty());
        let selected = self
            .places
            .iter()
            .map(|&place| cells.get(place).copied().filter(|cell| !cell.trim().is_empty()));
        Option::<Vec<_>>::from_iter(selected).filter(|_| !is_too_long).map(|cells| cells.join(" "))
    }
}

/// A separator between quotes is part of its cell.
fn cells(line: &str, separator: Option<char>) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let parts = move |character: char| {
        is_quoted ^= character == '"';
        !is_quoted
            && separator.map_or(character.is_whitespace(), |separator| character == separator)
    };
    line.split(parts).filter(move |cell| separator.is_some() || !cell.is_empty())
}

/// The cell, such as `#N/A` or `#DIV/0!`, that would be taken for the start of a comment. It takes a plain line.
pub(super) fn error_in(line: &str) -> Option<&str> {
    let rest = &line[line.find('#')?..];
    let cell = rest.split(|c| c == ' ' || SEPARATORS.contains(&c)).next()?;
    // Other languages have their own words, in the same shapes.
    let is_shaped = cell.ends_with(['!', '?']) || cell.contains('/') || cell == "#NV";
    let is_capitals = cell.contains(char::is_uppercase)
        && !rest.contains(|c: char| c.is_lowercase() && !('a'..='h').contains(&c));
    (is_shaped && is_capitals || cell == "#N/A").then_some(cell)
}
