use crate::board::{Board, Coords, Field, Route, Square};
use crate::search::Routes;

/// A board with results laid over it. `Display` draws it as the contest statement does.
///
/// ```
/// use knightpath::{Drawing, Puzzle, Searcher};
///
/// let puzzle: Puzzle = "5 2  K*..H  ...*.".parse()?;
/// let route = Searcher::new().route(puzzle.board(), puzzle.starts(), puzzle.goals())?.unwrap();
/// assert_eq!(Drawing::new(puzzle.board()).route(&route).to_string(), "  \
///   2 |>A * . . C<
///   1 | . . B * .
///   0 ------------
///     0 1 2 3 4 5
/// ");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Squares that are off the board are left out. The look may change between releases.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Drawing<'a> {
    pub(super) board: &'a Board,
    pub(super) coords: Coords,
    pub(super) starts: &'a [Square],
    pub(super) goals: &'a [Square],
    pub(super) route: &'a [Square],
    /// Whether a route was sought, and none found.
    #[cfg_attr(not(feature = "pictures"), allow(dead_code))]
    pub(super) lacks_route: bool,
    pub(super) highlights: &'a [Square],
    /// The routes whose squares the highlights are.
    #[cfg_attr(not(feature = "pictures"), allow(dead_code))]
    pub(super) routes: Option<&'a Routes>,
    pub(super) field: Option<&'a Field>,
    #[cfg_attr(not(feature = "pictures"), allow(dead_code))]
    pub(super) caption: &'a str,
}

impl<'a> Drawing<'a> {
    /// The board alone, with the statement's axes.
    pub fn new(board: &'a Board) -> Self {
        let (coords, caption) = (Coords::default(), "highlighted");
        Self {
            board,
            coords,
            starts: &[],
            goals: &[],
            route: &[],
            lacks_route: false,
            highlights: &[],
            routes: None,
            field: None,
            caption,
        }
    }

    /// Numbers the axes another way.
    pub fn coords(self, coords: Coords) -> Self {
        Self { coords, ..self }
    }

    /// Marks starts and goals. In text they are `K` and `H`, or `k` and `h` beside a route.
    pub fn ends(self, starts: &'a [Square], goals: &'a [Square]) -> Self {
        Self {
            starts,
            goals,
            ..self
        }
    }

    /// Adds a route. In text its squares are lettered, or past 26 numbered by jump.
    pub fn route(self, route: &'a Route) -> Self {
        self.route_through(route.squares())
    }

    /// Adds any squares as a route, be it legal or not. With none, a picture says that there is no
    /// route.
    pub fn route_through(self, route: &'a [Square]) -> Self {
        Self {
            route,
            lacks_route: route.is_empty(),
            ..self
        }
    }

    /// Highlights some squares. In text they are `+`.
    pub fn highlight(self, highlights: &'a [Square]) -> Self {
        Self { highlights, ..self }
    }

    /// Highlights the squares of all shortest routes. A picture with room for it shows their jumps.
    /// For the command and the page, and no part of the API.
    #[doc(hidden)]
    pub fn all_routes(self, routes: &'a Routes, squares: &'a [Square]) -> Self {
        Self {
            routes: Some(routes),
            ..self
                .highlight(squares)
                .highlight_caption("on a shortest route")
        }
    }

    /// Sets what a picture's legend calls the highlights, in up to 100 characters.
    /// The default is "highlighted".
    pub fn highlight_caption(self, caption: &'a str) -> Self {
        Self { caption, ..self }
    }

    /// Adds distances: numbers in text, a heat map in pictures.
    pub fn field(self, field: &'a Field) -> Self {
        Self {
            field: Some(field),
            ..self
        }
    }

    /// The field's distance to a square, if there is a field and it reaches there.
    pub(super) fn jumps_to(&self, square: Square) -> Option<u32> {
        self.field?.get(square)
    }

    pub(super) fn farthest(&self) -> Option<u32> {
        self.field?.farthest()
    }

    /// The number of column `x` on the axis.
    pub(super) fn column_number(&self, x: u32) -> u32 {
        self.coords.numbers(Square::new(x, 0), self.board.rows()).0
    }

    pub(super) fn row_number(&self, y: u32) -> u32 {
        self.coords.numbers(Square::new(0, y), self.board.rows()).1
    }
}
