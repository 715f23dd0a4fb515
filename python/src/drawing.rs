use std::path::PathBuf;
use std::sync::Arc;

use knightpath::{Board, Coords, Field, Route, Square};
use pyo3::prelude::*;

use crate::convert::{self, invalid};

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

    fn bytes(&self, is_png: bool) -> std::io::Result<Vec<u8>> {
        let (layers, mut bytes) = (self.layers(), Vec::new());
        match (is_png, self.is_animated) {
            (true, _) => layers.write_png(&mut bytes),
            (_, true) => layers.write_animation(&mut bytes),
            _ => layers.write_svg(&mut bytes),
        }
        .map(|()| bytes)
    }
}

#[pymethods]
impl Drawing {
    /// Writes the picture to a file whose name ends in `.svg` or `.png`. A PNG is an animation's last frame.
    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        let is =
            |format: &str| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(format));
        if !is("svg") && !is("png") {
            return Err(invalid("the name must end in .svg or .png"));
        }
        let saved =
            py.detach(|| knightpath::cli::write_whole(&path, &self.bytes(is("png"))?, || ()));
        saved.map_err(|error| convert::of_file(&path, error))
    }

    pub fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        String::from_utf8(py.detach(|| self.bytes(false))?).map_err(invalid)
    }

    fn __str__(&self) -> String {
        self.layers().to_string()
    }
}
