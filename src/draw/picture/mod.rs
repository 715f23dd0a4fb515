//! A drawing becomes a [`Scene`](scene::Scene) of plain shapes, which both formats paint.

mod ground;
mod palette;
mod png;
mod scene;
mod svg;

use std::io::{self, Write};

use super::Drawing;

impl Drawing<'_> {
    /// Writes an SVG picture with axes, jump numbers and a legend. A large map is scaled down.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_svg(&self, mut out: impl Write) -> io::Result<()> {
        writeln!(out, "{}", svg::document(self))
    }

    /// Writes a PNG picture, without text. A large map is scaled down.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_png(&self, mut out: impl Write) -> io::Result<()> {
        out.write_all(&png::encode(self)?)
    }
}
