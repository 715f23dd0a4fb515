use std::fmt;

use fearless_simd::Level as Isa;

use super::count::RouteCount;
use super::flood::Keep;
use super::plan::Planner;
use super::question::{Question, one_side};
use super::routes::Routes;
use super::rules::Rules;
use super::side::{BySide, Side};
use super::walk::WayBack;
use super::{fill, nearest};
use crate::board::{Board, Error, Field, Piece, Route, Square};

/// Answers questions about one piece, on any boards. Keep it: it reuses its memory.
///
/// ```
/// use knightpath::{Board, Searcher, Square};
///
/// // K . . . H
/// // . . * . .
/// let (from, to) = (Square::new(0, 0), Square::new(4, 0));
/// let mut board = Board::new(5, 2)?;
/// let mut searcher = Searcher::new();
/// assert_eq!(searcher.distance(&board, from, to)?, Some(2));
///
/// board.set_obstacle(Square::new(2, 1), true)?;
/// assert_eq!(searcher.distance(&board, from, to)?, None);
/// # Ok::<(), knightpath::Error>(())
/// ```
///
/// # Ends
///
/// `from` and `to` are each a [`Square`] or a list of them. With several, the answer
/// is for the nearest pair. An end on an obstacle has no route, not even to itself,
/// unless the searcher is made [`with_open_ends`](Self::with_open_ends).
///
/// # Errors
///
/// Every search fails with [`Error::OffMap`] if an end is off the board, and with
/// [`Error::OutOfMemory`] if its memory cannot be had. The searcher stays usable.
pub struct Searcher {
    rules: Rules,
    pub(super) planner: Planner,
    pub(super) has_open_ends: bool,
}

impl Searcher {
    /// A searcher for the knight.
    pub fn new() -> Self {
        Self::for_piece(Piece::knight())
    }

    /// A searcher for any piece.
    pub fn for_piece(piece: Piece) -> Self {
        Self::on_isa(piece, Isa::new())
    }

    pub(super) fn on_isa(piece: Piece, isa: Isa) -> Self {
        let rules = Rules::new(piece);
        Self {
            planner: Planner::new(&rules, isa),
            rules,
            has_open_ends: false,
        }
    }

    /// Sets whether a search may leave its starts and land on its goals though they are obstacles.
    ///
    /// That lets units block each other and still move and be chased, on a board that is only read.
    /// Such an end still stops a leg, as any unit does. Only a lone start does not, since the piece
    /// has left it.
    ///
    /// ```
    /// use knightpath::{Board, Searcher, Square};
    ///
    /// let (cat, mouse) = (Square::new(0, 0), Square::new(2, 1));
    /// let board = Board::from_fn(8, 8, |at| at == cat || at == mouse)?;
    /// assert_eq!(Searcher::new().distance(&board, cat, mouse)?, None);
    /// assert_eq!(Searcher::new().with_open_ends(true).distance(&board, cat, mouse)?, Some(1));
    /// # Ok::<(), knightpath::Error>(())
    /// ```
    #[must_use]
    pub fn with_open_ends(self, has_open_ends: bool) -> Self {
        Self {
            has_open_ends,
            ..self
        }
    }

    /// The piece that this searcher moves.
    pub fn piece(&self) -> &Piece {
        &self.rules.pieces[Side::Forward]
    }

    /// The fewest jumps from `from` to `to`, or `None` if there is no route.
    ///
    /// After one search of a board this size, another of the same kind (one pair of ends,
    /// or several) allocates nothing.
    pub fn distance(
        &mut self,
        board: &Board,
        from: impl AsRef<[Square]>,
        to: impl AsRef<[Square]>,
    ) -> Result<Option<u32>, Error> {
        let (planner, question) = self.ask(board, [from.as_ref(), to.as_ref()])?;
        Ok(planner.shortest(&question, Keep::Nothing)?.outcome.jumps())
    }

    /// A shortest route, or `None` if there is none.
    ///
    /// Of several, it is one near the straight line between its ends. Which one depends only on the
    /// question and the release, never on the CPU.
    pub fn route(
        &mut self,
        board: &Board,
        from: impl AsRef<[Square]>,
        to: impl AsRef<[Square]>,
    ) -> Result<Option<Route>, Error> {
        let (planner, question) = self.ask(board, [from.as_ref(), to.as_ref()])?;
        Ok(planner.shortest(&question, Keep::Routes)?.route)
    }

    /// A shortest route to `target`, or else to the reachable square that is nearest to it.
    ///
    /// Nearest is by straight-line distance, then by fewest jumps; it may be a start itself.
    /// `None` means that no start is open. If some square near the target can be reached, the cost
    /// follows that route, and not the size of the board.
    ///
    /// ```
    /// use knightpath::{Board, Searcher, Square};
    ///
    /// // K . .
    /// // . T x     no jump reaches T, and x is as near as a knight gets
    /// // . . .
    /// let board = Board::new(3, 3)?;
    /// let route = Searcher::new().route_towards(&board, Square::new(0, 0), Square::new(1, 1))?;
    /// assert_eq!(route.unwrap().jumps(), 1);
    /// # Ok::<(), knightpath::Error>(())
    /// ```
    pub fn route_towards(
        &mut self,
        board: &Board,
        from: impl AsRef<[Square]>,
        target: Square,
    ) -> Result<Option<Route>, Error> {
        let (planner, question) = self.ask(board, [from.as_ref(), target.as_ref()])?;
        nearest::route_towards(planner, &question, target)
    }

    /// All shortest routes, from one search: their length, their number, their squares and each in
    /// turn.
    pub fn routes(
        &mut self,
        board: &Board,
        from: impl AsRef<[Square]>,
        to: impl AsRef<[Square]>,
    ) -> Result<Routes, Error> {
        let (planner, question) = self.ask(board, [from.as_ref(), to.as_ref()])?;
        planner
            .all_shortest(&question)?
            .map_or(Ok(Routes::none()), Routes::new)
    }

    /// The exact number of shortest routes, over all the nearest pairs of ends.
    ///
    /// Unlike [`routes`](Self::routes), it keeps only two levels of them at a time.
    pub fn count(
        &mut self,
        board: &Board,
        from: impl AsRef<[Square]>,
        to: impl AsRef<[Square]>,
    ) -> Result<RouteCount, Error> {
        self.count_with_checks(board, from, to, || Ok(()))
    }

    /// As [`count`](Self::count), which can take long. `check` is called often, and can end it with
    /// an error.
    pub fn count_with_checks<E: From<Error>>(
        &mut self,
        board: &Board,
        from: impl AsRef<[Square]>,
        to: impl AsRef<[Square]>,
        check: impl FnMut() -> Result<(), E>,
    ) -> Result<RouteCount, E> {
        let (planner, question) = self.ask(board, [from.as_ref(), to.as_ref()])?;
        planner
            .all_shortest(&question)?
            .map_or(Ok(RouteCount::none()), |back| back.count(check))
    }

    /// Every square on some shortest route, ends included, in reading order. Empty if there is no
    /// route.
    ///
    /// ```
    /// use knightpath::{Board, Searcher, Square};
    ///
    /// // K . . .
    /// // . . o .
    /// // . o . .
    /// // . . . H
    /// let board = Board::new(4, 4)?;
    /// let squares = Searcher::new().route_squares(&board, Square::new(0, 0), Square::new(3, 3))?;
    /// assert_eq!(squares[1..3], [Square::new(2, 1), Square::new(1, 2)]);
    /// # Ok::<(), knightpath::Error>(())
    /// ```
    pub fn route_squares(
        &mut self,
        board: &Board,
        from: impl AsRef<[Square]>,
        to: impl AsRef<[Square]>,
    ) -> Result<Vec<Square>, Error> {
        let (planner, question) = self.ask(board, [from.as_ref(), to.as_ref()])?;
        planner
            .all_shortest(&question)?
            .map_or(Ok(Vec::new()), WayBack::squares)
    }

    /// The jumps from `from` to every square, or to those at most `within` jumps away.
    pub fn field(
        &mut self,
        board: &Board,
        from: impl AsRef<[Square]>,
        within: Option<u32>,
    ) -> Result<Field, Error> {
        let mut field = Field::new(self.piece().clone(), false);
        self.refill(&mut field, board, from, within).map(|()| field)
    }

    /// The jumps from every square to `to`, or from those at most `within` jumps away.
    ///
    /// It differs from [`field`](Self::field) only if some jump cannot be reversed. One such field
    /// gives any number of chasers their [`next_step`](Field::next_step).
    pub fn field_to(
        &mut self,
        board: &Board,
        to: impl AsRef<[Square]>,
        within: Option<u32>,
    ) -> Result<Field, Error> {
        let mut field = Field::new(self.piece().clone(), true);
        self.refill(&mut field, board, to, within).map(|()| field)
    }

    /// Measures a field anew for this searcher's piece: from `origins` or to them, as it was made.
    ///
    /// It allocates nothing if the searcher and the field have done this before, on a board this
    /// size with the same `within`. With a `within`, several origins must also lie no farther
    /// apart. After an error, the field is the old one or an empty one.
    pub fn refill(
        &mut self,
        field: &mut Field,
        board: &Board,
        origins: impl AsRef<[Square]>,
        within: Option<u32>,
    ) -> Result<(), Error> {
        let side = if field.is_to_origins {
            Side::Backward
        } else {
            Side::Forward
        };
        let (planner, question) = self.ask(board, one_side(side, origins.as_ref()))?;
        planner.field(&question, side, within.unwrap_or(u32::MAX), field)
    }

    /// The squares at most `jumps` away, each with its distance, nearest first.
    ///
    /// The cost follows the squares reached, not the size of the board.
    ///
    /// ```
    /// use knightpath::{Board, Searcher, Square};
    ///
    /// // 0 . .
    /// // . . 1
    /// // . 1 .
    /// let board = Board::new(1000, 1000)?;
    /// let range = Searcher::new().within(&board, Square::new(0, 0), 1)?;
    /// assert_eq!(range.len(), 3);
    /// assert!(range.contains(&(Square::new(2, 1), 1)));
    /// # Ok::<(), knightpath::Error>(())
    /// ```
    pub fn within(
        &mut self,
        board: &Board,
        from: impl AsRef<[Square]>,
        jumps: u32,
    ) -> Result<Vec<(Square, u32)>, Error> {
        let (planner, question) = self.ask(board, [from.as_ref(), &[]])?;
        fill::range(&mut planner.flood, &question, jumps)
    }

    /// Checks the ends, and gives the question with the planner that answers it.
    pub(super) fn ask<'a>(
        &'a mut self,
        board: &'a Board,
        ends: [&'a [Square]; 2],
    ) -> Result<(&'a mut Planner, Question<'a>), Error> {
        let question = Question::new(&self.rules, board, BySide(ends), self.has_open_ends)?;
        Ok((&mut self.planner, question))
    }
}

/// The clone has the same piece and options, and takes working memory of its own when it is used.
impl Clone for Searcher {
    fn clone(&self) -> Self {
        Self::on_isa(self.piece().clone(), self.planner.flood.isa)
            .with_open_ends(self.has_open_ends)
    }
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher")
            .field("piece", self.piece())
            .finish_non_exhaustive()
    }
}
