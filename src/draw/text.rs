//! The statement's picture.

use std::fmt::{self, Write};
use std::ops::Range;

use super::drawing::Drawing;
use crate::board::{Coords, Square};

const LETTERS: usize = 26;
/// Labels are worked out for about this many squares at a time, so memory does not follow the
/// route.
const BAND: u32 = 1 << 18;

#[derive(Clone, Copy)]
enum Label {
    Mark(char),
    /// A square of the route, after so many jumps.
    Step(u32),
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (columns, pitch) = (self.board.columns(), self.pitch());
        let (band, mut labels) = (BAND.div_ceil(columns).min(self.board.rows()), Vec::new());
        let margin = digits(self.board.rows()).max(2) + 1;
        for y in 0..self.board.rows() {
            if y % band == 0 {
                labels = self.labels(y..y + band);
            }
            let mut line = format!("{:margin$} |", self.row_number(y));
            let edge = line.len();
            for x in 0..self.board.columns() {
                let square = Square::new(x, y);
                let label = match labels[(y % band * columns + x) as usize] {
                    Some(Label::Mark(mark)) => mark.to_string(),
                    Some(Label::Step(jumps)) if self.route.len() > LETTERS => jumps.to_string(),
                    Some(Label::Step(jumps)) => char::from(b'A' + jumps as u8).to_string(),
                    None => self.ground(square),
                };
                let arrow = if self.route.first() == Some(&square) {
                    ">"
                } else {
                    ""
                };
                let room = edge + (x as usize + 1) * pitch - line.len();
                write!(line, "{:>room$}", format!("{arrow}{label}"))?;
                if self.route.last() == Some(&square) {
                    line.push('<');
                }
            }
            writeln!(f, "{line}")?;
        }
        self.write_axis(f, margin, pitch)
    }
}

impl Drawing<'_> {
    /// What is drawn over the ground in some rows. Later layers win.
    fn labels(&self, rows: Range<u32>) -> Vec<Option<Label>> {
        let [start, goal] = if self.route.is_empty() {
            ['K', 'H']
        } else {
            ['k', 'h']
        };
        let layers = [
            (self.highlights, '+'),
            (self.goals, goal),
            (self.starts, start),
        ];
        let marks = layers
            .into_iter()
            .flat_map(|(squares, mark)| squares.iter().map(move |at| (at, Label::Mark(mark))));
        let columns = self.board.columns();
        let mut labels = vec![None; rows.len() * columns as usize];
        for (at, label) in marks.chain(self.route.iter().zip((0..).map(Label::Step))) {
            if at.x < columns && rows.contains(&at.y) {
                labels[((at.y - rows.start) * columns + at.x) as usize] = Some(label);
            }
        }
        labels
    }

    fn ground(&self, square: Square) -> String {
        match self.jumps_to(square) {
            Some(jumps) => jumps.to_string(),
            None if self.board.is_open(square) => ".".to_owned(),
            None => "*".to_owned(),
        }
    }

    /// The characters from one column to the next.
    fn pitch(&self) -> usize {
        let numbered = if self.route.len() > LETTERS {
            self.route.len() as u32 - 1
        } else {
            0
        };
        let farthest = self.farthest().unwrap_or(0);
        // The arrows of `D<` and `>A` would need the same gap.
        let arrows_meet = matches!(self.route, [start, .., goal] if goal.offset((1, 0)) == *start);
        digits(numbered.max(farthest)) + 1 + usize::from(arrows_meet)
    }

    /// Column numbers are written downwards, a digit to a line.
    fn write_axis(&self, f: &mut fmt::Formatter<'_>, margin: usize, pitch: usize) -> fmt::Result {
        let columns = self.board.columns();
        let has_origin = self.coords == Coords::Statement;
        let origin = if has_origin { "0" } else { " " };
        writeln!(
            f,
            "{origin:>margin$} {}",
            "-".repeat(columns as usize * pitch + 2)
        )?;
        for place in (0..digits(self.column_number(columns - 1)) as u32).rev() {
            write!(
                f,
                "{:margin$} {}",
                "",
                if place == 0 { origin } else { " " }
            )?;
            for x in 0..columns {
                match self.column_number(x) / 10u32.pow(place) {
                    0 if place > 0 => write!(f, "{:pitch$}", "")?,
                    number => write!(f, "{:pitch$}", number % 10)?,
                }
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

fn digits(number: u32) -> usize {
    number.max(1).ilog10() as usize + 1
}
