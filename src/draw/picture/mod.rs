//! A drawing becomes a [`Scene`](scene::Scene) of plain shapes, which both formats paint.
//!
//! Size and memory follow the pixels, never the squares, marks or jumps.

mod axis;
mod font;
mod ground;
mod labels;
mod legend;
mod marks;
mod palette;
mod png;
mod scene;
mod shape;
mod svg;
mod view;
mod walls;

use std::io::{self, Write};

pub use self::palette::heat_shades;
use super::drawing::Drawing;

impl Drawing<'_> {
    /// Writes an SVG picture with axes, jump numbers and a legend. A large map is scaled down.
    /// Needs the feature `pictures`.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_svg(&self, out: impl Write) -> io::Result<()> {
        svg::write(self, false, out)
    }

    /// Writes the same picture as a PNG. Its font has Latin, Greek and Cyrillic letters.
    /// Needs the feature `pictures`.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_png(&self, mut out: impl Write) -> io::Result<()> {
        out.write_all(&png::encode(self)?)
    }

    /// Writes an SVG that shows the [`field`](Self::field) spread level by level, and then the
    /// route.
    ///
    /// It loops, and plays in a browser or an `<img>` without a script. Past 32 levels, a frame
    /// shows several. A viewer that cannot animate shows the last frame. Needs the feature
    /// `pictures`.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_animation(&self, out: impl Write) -> io::Result<()> {
        svg::write(self, true, out)
    }
}
