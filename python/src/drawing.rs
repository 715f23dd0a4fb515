use std::path::PathBuf;
use std::sync::Arc;

use knightpath::cli::Picture;
use knightpath::{Board, Coords, Field, Route, Square};
use pyo3::prelude::*;

use crate::convert::{self, invalid};
use crate::text::{self, Text};

/// A board with results laid over it, from `Board.draw`. A notebook shows it, and `str` draws it as text.
#[pyclass(module = "knightpath", frozen)]
pub struct Drawing {
    pub board: Arc<Board>,
    pub ends: [Vec<Square>; 2],
    pub route: Option<Route>,
    pub field: Option<Field>,
    pub highlights: Vec<Square>,
    pub caption: Option<String>,
    pub is_animated: bool,
}

impl Drawing {
    pub fn of(board: Arc<Board>, ends: [Vec<Square>; 2]) -> Self {
        Self {
            board,
            ends,
            route: None,
            field: None,
            highlights: Vec::new(),
            caption: None,
            is_animated: false,
        }
    }

    fn layers(&self) -> knightpath::Drawing<'_> {
        let drawing = knightpath::Drawing::new(&self.board).coords(Coords::Screen);
        let drawing = drawing.ends(&self.ends[0], &self.ends[1]).highlight(&self.highlights);
        let drawing = self
            .caption
            .iter()
            .fold(drawing, |drawing, caption| drawing.highlight_caption(caption));
        self.route.iter().fold(
            self.field.iter().fold(drawing, knightpath::Drawing::field),
            knightpath::Drawing::route,
        )
    }
}

#[pymethods]
impl Drawing {
    /// Writes the picture to a file whose name ends in `.svg` or `.png`. A PNG is an animation's last frame.
    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        let picture = Picture::at(path.clone()).map_err(invalid)?;
        let saved = py.detach(|| picture.write(&self.layers(), self.is_animated, || ()));
        saved.map_err(|error| convert::of_file(&path, error))
    }

    pub fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        let mut svg = Vec::new();
        py.detach(|| match self.is_animated {
            true => self.layers().write_animation(&mut svg),
            false => self.layers().write_svg(&mut svg),
        })?;
        String::from_utf8(svg).map_err(invalid)
    }

    fn __str__<'py>(&self, py: Python<'py>) -> PyResult<Text<'py>> {
        text::of(py, &self.layers())
    }
}
