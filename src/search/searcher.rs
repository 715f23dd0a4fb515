use std::fmt;

use fearless_simd::Level;

use super::knight::Knight;
use super::wave::patch::Patch;
use super::wave::{Plan, Wave};
use super::{Answer, Batch, Outcome, RouteCount, count, trace, turn_ends};
use crate::board::{Board, Field, Piece, Route, Square};
use crate::board::{Error, memory};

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
/// is for the nearest pair. An end on an obstacle has no route, not even to itself.
///
/// # Errors
///
/// Every search fails with [`Error::OffMap`] if an end is off the board, and with
/// [`Error::OutOfMemory`] if its memory cannot be had. The searcher stays usable.
pub struct Searcher {
    piece: Piece,
    plan: Plan,
    simd: Level,
    knight: Knight,
    waves: [Wave; 2],
}

impl Searcher {
    /// A searcher for the knight.
    pub fn new() -> Self {
        Self::for_piece(Piece::knight())
    }

    /// A searcher for any piece.
    pub fn for_piece(piece: Piece) -> Self {
        Self::on_level(piece, Level::new())
    }

    pub(super) fn on_level(piece: Piece, simd: Level) -> Self {
        let plan = Plan::new(&piece);
        Self { piece, plan, simd, knight: Knight::default(), waves: Default::default() }
    }

    /// The piece that this searcher moves.
    pub fn piece(&self) -> &Piece {
        &self.piece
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
        Ok(match self.search(board, [from.as_ref(), to.as_ref()], false)? {
            Answer::Found { jumps, .. } => Some(jumps),
            Answer::Separated { .. } => None,
        })
    }

    /// A shortest route, or `None` if there is none.
    ///
    /// Which of several it is depends only on the question and the release, never on the CPU.
    pub fn route(
        &mut self,
        board: &Board,
        from: impl AsRef<[Square]>,
        to: impl AsRef<[Square]>,
    ) -> Result<Option<Route>, Error> {
        Ok(match self.search(board, [from.as_ref(), to.as_ref()], true)? {
            Answer::Found { route, .. } => route,
            Answer::Separated { .. } => None,
        })
    }

    /// The exact number of shortest routes, over all the nearest pairs of ends.
    pub fn count(
        &mut self,
        board: &Board,
        from: impl AsRef<[Square]>,
        to: impl AsRef<[Square]>,
    ) -> Result<RouteCount, Error> {
        match self.reach_goals(board, from.as_ref(), to.as_ref())? {
            Some(back) => back.count_routes(),
            None => Ok(RouteCount::none()),
        }
    }

    /// Every square on some shortest route, ends included, in reading order. Empty if there is no route.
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
        match self.reach_goals(board, from.as_ref(), to.as_ref())? {
            Some(back) => back.route_squares(),
            None => Ok(Vec::new()),
        }
    }

    /// The jumps from `from` to every square, or to those at most `within` jumps away.
    pub fn field(
        &mut self,
        board: &Board,
        from: impl AsRef<[Square]>,
        within: Option<u32>,
    ) -> Result<Field, Error> {
        let (from, within) = (from.as_ref(), within.unwrap_or(u32::MAX));
        check_all(board, from)?;
        let mut field = Field::around(board, from, within.saturating_mul(self.piece.reach()))?;
        self.spread(board, from, within, |patch, level| {
            patch.squares().for_each(|square| field.set(square, level));
            Ok(())
        })?;
        Ok(field)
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
        check_all(board, from.as_ref())?;
        let mut range = Vec::new();
        self.spread(board, from.as_ref(), jumps, |patch, level| {
            patch.squares().try_for_each(|square| memory::push(&mut range, (square, level)))
        })?;
        Ok(range)
    }

    /// Starts a run of distance queries on a board that does not change meanwhile.
    pub fn batch<'a>(&'a mut self, board: &'a Board) -> Batch<'a> {
        Batch::new(self, board)
    }

    pub(super) fn search(
        &mut self,
        board: &Board,
        ends: [&[Square]; 2],
        want_route: bool,
    ) -> Result<Answer, Error> {
        ends.iter().try_for_each(|squares| check_all(board, squares))?;
        match ends {
            [&[from], &[to]] if self.piece.is_knight() => {
                self.knight.search(self.simd, board, [from, to], want_route)
            }
            _ => self.meet(board, ends, want_route)?.answer(want_route, |at, levels| {
                trace(at, levels, &self.plan.jumps, |end, square, level| {
                    self.waves[end].saw_at(board, square, level)
                })
            }),
        }
    }

    /// Sends a wave from each end until they meet.
    fn meet(
        &mut self,
        board: &Board,
        ends: [&[Square]; 2],
        keep_levels: bool,
    ) -> Result<Outcome, Error> {
        for (wave, squares) in self.waves.iter_mut().zip(ends) {
            wave.start(board, squares, keep_levels)?;
            wave.warm_up(board);
        }
        let mut end = 0;
        loop {
            let (wave, other) = (&self.waves[end], &self.waves[1 - end]);
            if let Some(at) = wave.meeting(board, other) {
                return Ok(Outcome::Met { at, levels: self.waves.each_ref().map(Wave::level) });
            } else if wave.front().is_empty() {
                return Ok(Outcome::Separated { smaller: end, work: wave.work() });
            } else if wave.work() >= turn_ends(other.work()) {
                end = 1 - end;
            }
            self.waves[end].advance(self.simd, board, &self.plan)?;
        }
    }

    /// Shows `visit` each patch of each level up to `last`.
    pub(super) fn spread(
        &mut self,
        board: &Board,
        from: &[Square],
        last: u32,
        mut visit: impl FnMut(&Patch, u32) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let wave = &mut self.waves[0];
        wave.start(board, from, false)?;
        loop {
            wave.front().iter().try_for_each(|patch| visit(patch, wave.level()))?;
            if wave.front().is_empty() || wave.level() == last {
                return Ok(());
            }
            wave.advance(self.simd, board, &self.plan)?;
        }
    }

    /// Sends a wave as far as the nearest goals, ready to be walked back.
    fn reach_goals<'a>(
        &'a mut self,
        board: &'a Board,
        from: &[Square],
        goals: &'a [Square],
    ) -> Result<Option<count::WayBack<'a>>, Error> {
        // The search from both ends is the cheap way to learn that there is no route.
        let Some(distance) = self.distance(board, from, goals)? else { return Ok(None) };
        let wave = &mut self.waves[0];
        wave.start(board, from, true)?;
        while wave.level() < distance {
            wave.advance(self.simd, board, &self.plan)?;
        }
        Ok(Some(count::WayBack { board, wave, jumps: &self.plan.jumps, goals }))
    }
}

fn check_all(board: &Board, squares: &[Square]) -> Result<(), Error> {
    squares.iter().try_for_each(|&square| board.check(square))
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").field("piece", &self.piece).finish_non_exhaustive()
    }
}
