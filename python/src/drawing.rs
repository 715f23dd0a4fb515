use std::path::PathBuf;
use std::sync::Arc;

use knightpath::cli::Picture;
use knightpath::{Board, Coords, Error, Field, Searcher, Square};
use pyo3::prelude::*;

use crate::convert::{self, invalid};
use crate::text::{self, Text};

/// A board with results laid over it, from `Board.draw`. A notebook shows it, and `str` draws it as
/// text.
#[pyclass(module = "knightpath", frozen)]
pub struct Drawing {
    pub board: Arc<Board>,
    pub ends: [Vec<Square>; 2],
    /// It is empty if one was sought and not found.
    pub route: Option<Vec<Square>>,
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

    /// Adds what takes a search and was not given: the route, a field, and a caption that is sure
    /// to be true.
    pub fn complete(&mut self, searcher: &mut Searcher, has_heat: bool) -> Result<(), Error> {
        let (board, [from, to]) = (&*self.board, &self.ends);
        let has_ends = !from.is_empty() && !to.is_empty();
        if has_ends && self.route.is_none() {
            self.route = Some(
                searcher
                    .route(board, from, to)?
                    .map_or(Vec::new(), Vec::from_iter),
            );
        }
        if has_heat || self.is_animated {
            let jumps = self
                .route
                .as_ref()
                .and_then(|route| (route.len() as u32).checked_sub(1));
            self.field = Some(searcher.field(board, from, jumps.filter(|_| !has_heat))?);
        }
        self.highlights
            .sort_unstable_by_key(|square| (square.y, square.x));
        self.highlights.dedup();
        let may_be_routes = has_ends && self.caption.is_none() && !self.highlights.is_empty();
        if may_be_routes && self.highlights == searcher.route_squares(board, from, to)? {
            self.caption = Some("on a shortest route".to_owned());
        }
        Ok(())
    }

    fn layers(&self) -> knightpath::Drawing<'_> {
        let drawing = knightpath::Drawing::new(&self.board).coords(Coords::Screen);
        let drawing = drawing
            .ends(&self.ends[0], &self.ends[1])
            .highlight(&self.highlights);
        let drawing = self.caption.iter().fold(drawing, |drawing, caption| {
            drawing.highlight_caption(caption)
        });
        let drawing = self
            .field
            .as_ref()
            .map_or(drawing, |field| drawing.field(field));
        self.route
            .as_ref()
            .map_or(drawing, |route| drawing.route_through(route))
    }
}

#[pymethods]
impl Drawing {
    /// Writes the picture to a file whose name ends in `.svg` or `.png`. A PNG is an animation's
    /// last frame.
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
