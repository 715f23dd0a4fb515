//! A picture's file, whose name says its format. The bindings save theirs here too.

use std::io;
use std::path::PathBuf;

use super::failure::Failure;
use super::save;
use super::signals::Held;
use crate::draw::Drawing;

#[derive(Clone)]
pub struct Picture {
    path: PathBuf,
    is_svg: bool,
}

impl Picture {
    pub fn at(path: PathBuf) -> Result<Self, &'static str> {
        match path
            .extension()
            .unwrap_or_default()
            .to_ascii_lowercase()
            .to_str()
        {
            Some(format @ ("svg" | "png")) => Ok(Self {
                is_svg: format == "svg",
                path,
            }),
            _ => Err("the name must end in .svg or .png"),
        }
    }

    /// A PNG is an animation's last frame. What `hold` returns is kept while there is a draft.
    pub fn write<T>(
        &self,
        drawing: &Drawing<'_>,
        is_animated: bool,
        hold: impl Fn() -> T,
    ) -> io::Result<()> {
        let mut content = Vec::new();
        match (self.is_svg, is_animated) {
            (true, true) => drawing.write_animation(&mut content)?,
            (true, false) => drawing.write_svg(&mut content)?,
            (false, _) => drawing.write_png(&mut content)?,
        }
        save::write_whole(&self.path, &content, hold)
    }

    pub(super) fn check(&self, is_animated: bool) -> Result<(), Failure> {
        if is_animated && !self.is_svg {
            return Err(Failure::new(
                "--animate writes SVG only, so the name must end in .svg",
            ));
        }
        Ok(())
    }

    pub(super) fn save(&self, drawing: &Drawing<'_>, is_animated: bool) -> Result<(), Failure> {
        save::reported(&self.path, self.write(drawing, is_animated, Held::new))
    }
}
