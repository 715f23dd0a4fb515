//! A route as text or JSON.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::output;
use crate::board::{Coords, Route, Square};
use crate::draw::Drawing;

/// The most columns that are drawn as text.
pub const WIDEST: u32 = 80;

pub struct RouteReport<'a> {
    pub route: Option<&'a Route>,
    /// Those on any shortest route, if they were asked for.
    pub squares: Option<&'a [Square]>,
    pub coords: Coords,
    pub rows: u32,
}

/// Squares as the user numbers them.
struct Numbered<'a>(&'a [Square], &'a RouteReport<'a>);

impl Numbered<'_> {
    fn iter(&self) -> impl Iterator<Item = (u32, u32)> {
        self.0
            .iter()
            .map(|&square| self.1.coords.numbers(square, self.1.rows))
    }

    fn write_line(&self, out: &mut impl Write, between: &str) -> io::Result<()> {
        for (index, (x, y)) in self.iter().enumerate() {
            write!(out, "{}{x},{y}", if index == 0 { "" } else { between })?;
        }
        writeln!(out)
    }
}

impl Serialize for Numbered<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl RouteReport<'_> {
    pub fn write_text(&self, out: &mut impl Write, drawing: Option<Drawing<'_>>) -> io::Result<()> {
        if let Some(drawing) = drawing {
            writeln!(out, "{drawing}")?;
        }
        let Some(route) = self.route else {
            return writeln!(out, "There is no route.");
        };
        write!(
            out,
            "{} jump{}: ",
            route.jumps(),
            if route.jumps() == 1 { "" } else { "s" }
        )?;
        self.write_squares(out)?;
        let Some(squares) = self.squares else {
            return Ok(());
        };
        let verb = if squares.len() == 1 {
            "square lies"
        } else {
            "squares lie"
        };
        write!(out, "{} {verb} on a shortest route", squares.len())?;
        match drawing {
            Some(_) => writeln!(out, "; + marks those off this one."),
            None => write!(out, ": ").and_then(|()| Numbered(squares, self).write_line(out, " ")),
        }
    }

    /// The route alone, on one line.
    pub fn write_squares(&self, out: &mut impl Write) -> io::Result<()> {
        Numbered(self.route.map_or(&[], Route::squares), self).write_line(out, " -> ")
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Object<'a> {
            jumps: Option<u32>,
            route: Option<Numbered<'a>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            squares: Option<Numbered<'a>>,
        }
        let route = self.route.map(|route| Numbered(route.squares(), self));
        let squares = self.squares.map(|squares| Numbered(squares, self));
        output::write_json(
            out,
            &Object {
                jumps: self.route.map(Route::jumps),
                route,
                squares,
            },
        )
    }
}
