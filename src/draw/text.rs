//! The statement's picture.

use std::collections::HashMap;
use std::fmt::{self, Write};

use super::Drawing;
use crate::board::{Coords, Square};

const LETTERS: usize = 26;

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (labels, pitch) = (self.labels(), self.pitch());
        let margin = digits(self.board.rows()).max(2) + 1;
        for y in 0..self.board.rows() {
            let mut line = format!("{:margin$} |", self.row_number(y));
            let edge = line.len();
            for x in 0..self.board.columns() {
                let square = Square::new(x, y);
                let label = labels.get(&square).cloned().unwrap_or_else(|| self.ground(square));
                let arrow = if self.route.first() == Some(&square) { ">" } else { "" };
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
    /// What is drawn over the ground. Later layers win.
    fn labels(&self) -> HashMap<Square, String> {
        let [start, goal] = if self.route.is_empty() { ["K", "H"] } else { ["k", "h"] };
        let mut labels = HashMap::new();
        for (squares, label) in [(self.highlights, "+"), (self.goals, goal), (self.starts, start)] {
            labels.extend(squares.iter().map(|&square| (square, label.to_owned())));
        }
        let step = |jumps: usize| match self.route.len() {
            ..=LETTERS => char::from(b'A' + jumps as u8).to_string(),
            _ => jumps.to_string(),
        };
        labels.extend(self.route.iter().enumerate().map(|(jumps, &square)| (square, step(jumps))));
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
        let numbered = if self.route.len() > LETTERS { self.route.len() as u32 - 1 } else { 0 };
        let farthest = self.farthest().unwrap_or(0);
        // The arrows of `D<` and `>A` would need the same gap.
        let arrows_meet = matches!(self.route, [start, .., goal] if goal.offset((1, 0)) == *start);
        digits(numbered.max(farthest)) + 1 + usize::from(arrows_meet)
    }

    /// Column numbers are written downwards, a digit to a line.
    fn write_axis(&self, f: &mut fmt::Formatter<'_>, margin: usize, pitch: usize) -> fmt::Result {
        let columns = self.board.columns();
        let origin = if self.coords == Coords::Statement { "0" } else { " " };
        writeln!(f, "{origin:>margin$} {}", "-".repeat(columns as usize * pitch + 2))?;
        for place in (0..digits(self.column_number(columns - 1)) as u32).rev() {
            write!(f, "{:margin$} {}", "", if place == 0 { origin } else { " " })?;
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
