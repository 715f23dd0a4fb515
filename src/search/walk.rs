//! Routes, by walking back through a search's levels.
//!
//! A side saw each square from one a level nearer to its ends. The other side's piece, which
//! makes the same jumps in reverse, finds those.

use std::hint::select_unpredictable;

use super::count::RouteCount;
use super::explored::Explored;
use super::flood::Flood;
use super::question::Question;
use super::side::{BySide, Side};
use super::tally::Counter;
use crate::board::{Error, Line, Route, Square, memory};

/// No named piece has more jumps.
const FEW: usize = 8;

/// The squares from which `side` could see `square`.
#[inline]
fn candidates(question: &Question<'_>, side: Side, square: Square) -> impl Iterator<Item = Square> {
    let landings =
        question.rules.pieces[side.other()].landings(square, move |leg| question.is_clear(leg));
    landings.filter(move |&from| question.board.contains(from))
}

/// One route, built outwards from where the sides met. Each choice is for the square nearest to the
/// straight line.
pub(super) fn route(
    search: &impl Explored,
    question: &Question<'_>,
    levels: BySide<u32>,
) -> Result<Route, Error> {
    let mut squares = Vec::new();
    let jumps = levels[Side::Forward] + levels[Side::Backward];
    memory::make_room(&mut squares, jumps as usize + 1)?;
    let ends = match question.ends.0.map(Square::lone) {
        [Some(from), Some(to)] => [from, to],
        // Any route shows a pair of ends that are nearest.
        _ => {
            follow(
                search,
                question,
                levels,
                question.ends.0.map(|ends| ends[0]),
                &mut squares,
            );
            [squares[0], squares[squares.len() - 1]]
        }
    };
    follow(search, question, levels, ends, &mut squares);
    Ok(Route::new(squares))
}

/// Fills `squares` with the route that keeps nearest to the line between two squares.
fn follow(
    search: &impl Explored,
    question: &Question<'_>,
    levels: BySide<u32>,
    line: [Square; 2],
    squares: &mut Vec<Square>,
) {
    let jumps = levels[Side::Forward] + levels[Side::Backward];
    let line = Line::new(line, jumps);
    let mut meeting = (u64::MAX, Square::new(0, 0));
    search.each_meeting(question, |at| {
        meeting = meeting.min((line.deviation(levels[Side::Forward], at), at))
    });
    squares.clear();
    squares.push(meeting.1);
    let has_few_jumps = question.rules.pieces[Side::Forward].jumps().len() <= FEW;
    for side in Side::BOTH {
        let mut square = meeting.1;
        for level in (0..levels[side]).rev() {
            let steps = if side == Side::Forward {
                level
            } else {
                jumps - level
            };
            let options = candidates(question, side, square);
            let deviation = |&from: &Square| line.deviation(steps, from);
            let is_nearer = |&from: &Square| search.saw_at(question, side, from, level);
            let nearer = if has_few_jumps {
                best_of_few(options, deviation, is_nearer)
            } else {
                options.filter(is_nearer).min_by_key(deviation)
            };
            square = nearer.expect("a square is seen from one a level nearer");
            squares.push(square);
        }
        if side == Side::Forward {
            squares.reverse();
        }
    }
}

/// As `filter` and then `min_by_key`, but it tests the best squares first, and so mostly just one.
#[inline]
fn best_of_few(
    squares: impl Iterator<Item = Square>,
    deviation: impl Fn(&Square) -> u64,
    passes: impl Fn(&Square) -> bool,
) -> Option<Square> {
    let mut untested = [(u64::MAX, Square::new(0, 0)); FEW];
    // A `for` loop would make a call for each square that the filters let through.
    squares
        .enumerate()
        .for_each(|(nth, square)| untested[nth] = (deviation(&square), square));
    loop {
        let mut least = (u64::MAX, FEW);
        for (nth, &(deviation, _)) in untested.iter().enumerate() {
            least = select_unpredictable(deviation < least.0, (deviation, nth), least);
        }
        let (deviation, square) = untested.get_mut(least.1)?;
        if passes(square) {
            return Some(*square);
        }
        *deviation = u64::MAX;
    }
}

/// A flood from the starts that stopped at the nearest goals.
///
/// Walking back from those meets just the squares on a shortest route, a level at a time.
#[derive(Clone, Copy)]
pub(super) struct WayBack<'a> {
    pub(super) flood: &'a Flood,
    pub(super) question: &'a Question<'a>,
    pub(super) jumps: u32,
}

/// A jump between two levels: the nearer square, and the farther one's position in its level.
pub(super) type Link = (Square, u32);

/// The links of each square in turn.
pub(super) fn by_square(links: &[Link]) -> impl Iterator<Item = &[Link]> {
    links.chunk_by(|a, b| a.0 == b.0)
}

impl WayBack<'_> {
    /// `check` is called at each level, and may end the count.
    pub(super) fn count<E: From<Error>>(
        self,
        mut check: impl FnMut() -> Result<(), E>,
    ) -> Result<RouteCount, E> {
        let goals = self.nearest_goals()?;
        let mut counter = Counter::new(goals.len())?;
        self.walk(goals, |links| {
            counter.add_level(
                by_square(links).map(|links| links.iter().map(|link| link.1 as usize)),
            )?;
            check()
        })?;
        Ok(RouteCount::new(self.jumps, counter.total()))
    }

    pub(super) fn squares(self) -> Result<Vec<Square>, Error> {
        let mut squares = self.nearest_goals()?;
        self.walk(self.nearest_goals()?, |links| {
            push_squares(&mut squares, links)
        })?;
        Ok(in_reading_order(squares))
    }

    pub(super) fn nearest_goals(self) -> Result<Vec<Square>, Error> {
        let goals = self.question.usable(Side::Backward);
        let mut goals = memory::collect(goals.filter(|&goal| {
            self.flood
                .saw_at(self.question, Side::Forward, goal, self.jumps)
        }))?;
        goals.sort_unstable();
        goals.dedup();
        Ok(goals)
    }

    /// Shows `visit` the links into each level, from the goals back to the starts, sorted by
    /// square.
    pub(super) fn walk<E: From<Error>>(
        self,
        mut squares: Vec<Square>,
        mut visit: impl FnMut(&[Link]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut links = Vec::new();
        for level in (0..self.jumps).rev() {
            links.clear();
            for (position, &square) in (0..).zip(&squares) {
                let candidates = candidates(self.question, Side::Forward, square);
                for from in candidates
                    .filter(|&from| self.flood.saw_at(self.question, Side::Forward, from, level))
                {
                    memory::push(&mut links, (from, position))?;
                }
            }
            assert!(
                !links.is_empty(),
                "a square is seen from one a level nearer"
            );
            links.sort_unstable_by_key(|&(square, _)| {
                u64::from(square.x) << 32 | u64::from(square.y)
            });
            visit(&links)?;
            squares.clear();
            push_squares(&mut squares, &links)?;
        }
        Ok(())
    }
}

pub(super) fn push_squares(squares: &mut Vec<Square>, links: &[Link]) -> Result<(), Error> {
    by_square(links).try_for_each(|links| memory::push(squares, links[0].0))
}

pub(super) fn in_reading_order(mut squares: Vec<Square>) -> Vec<Square> {
    squares.sort_unstable_by_key(|square| (square.y, square.x));
    squares
}
