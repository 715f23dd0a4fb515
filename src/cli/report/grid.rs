//! A board as text, with the characters and the numbering of its problem's statement.
//!
//! Our own numbers stand in brackets, since a map's characters may be digits too.

use std::collections::HashMap;

use unicode_width::UnicodeWidthStr;

use crate::problem::{Case, End, Point, Problem};

const GAP: usize = 4;

pub struct Grid<'a> {
    pub problem: &'a Problem,
    pub case: &'a Case,
    pub title: String,
    pub numbers: HashMap<Point, i64>,
    /// It gets a `<`.
    pub pointed: Option<Point>,
}

impl Grid<'_> {
    /// The title, a line for each row, and the names of the columns.
    pub fn lines(&self) -> Vec<String> {
        let (size, numbering) = (self.case.size, self.problem.numbering);
        let mut rows = Vec::from_iter((0..size.rows).map(|y| {
            let cells = (0..size.columns).map(|x| self.cell(Point::new(x, y)));
            let label = format!("{} |", numbering.row(y, size));
            (label, Vec::from_iter(cells))
        }));
        let columns = (0..size.columns).map(|x| numbering.column(x));
        rows.push((String::new(), columns.collect()));
        let margin = rows.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
        let widths = Vec::from_iter((0..size.columns as usize).map(|x| {
            let widths = rows.iter().map(|(_, cells)| cells[x].width());
            widths.max().unwrap_or(0)
        }));
        let lines = rows.iter().map(|(label, cells)| {
            let cells = cells.iter().zip(&widths);
            let cells = Vec::from_iter(cells.map(|(cell, &width)| centred(cell, width)));
            format!("{label:>margin$} {}", cells.join(" "))
        });
        [self.title.clone()].into_iter().chain(lines).collect()
    }

    /// An end keeps its character before its number.
    fn cell(&self, at: Point) -> String {
        let case = self.case;
        let (own, is_end) = match self.problem.legend() {
            Some(legend) => (legend.cell(case, at), legend.is_mark(legend.cell(case, at))),
            None if at == case.start => (self.problem.letter_of(End::Start), true),
            None if case.goals.contains(&at) => (self.problem.letter_of(End::Goal), true),
            None => (if case.is_open(at) { '.' } else { '#' }, false),
        };
        let pointer = if self.pointed == Some(at) { "<" } else { "" };
        match self.numbers.get(&at) {
            Some(number) if is_end || !case.is_open(at) => format!("{own}[{number}]{pointer}"),
            Some(number) => format!("[{number}]{pointer}"),
            None => format!("{own}{pointer}"),
        }
    }
}

fn centred(cell: &str, width: usize) -> String {
    let room = width - cell.width();
    let (left, right) = (room.div_ceil(2), room / 2);
    format!("{:left$}{cell}{:right$}", "", "")
}

/// Grids of one board. `None` if they are wider than this together.
pub fn side_by_side(grids: &[Grid<'_>], max_width: usize) -> Option<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut start = 0;
    for grid in grids {
        let own = grid.lines();
        lines.resize(own.len(), String::new());
        for (line, own) in lines.iter_mut().zip(&own) {
            *line += &" ".repeat(start - line.width());
            *line += own.trim_end();
        }
        start = lines.iter().map(|line| line.width()).max().unwrap_or(0) + GAP;
    }
    (start <= max_width + GAP).then(|| lines.join("\n") + "\n")
}
