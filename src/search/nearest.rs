//! As near as a piece can get to a square that it cannot reach.

use super::flood::{Flood, Keep, Options};
use super::plan::Planner;
use super::question::{Outcome, Question};
use super::side::{BySide, Side};
use super::walk;
use crate::board::layout::Plane;
use crate::board::{Error, Route, Square, memory};

/// A flood over a whole board visits a plane for about 16 squares. The rings may take a quarter of
/// that in searches, and about as much again to be listed.
const SQUARES_PER_WORK: u64 = 64;
const SQUARES_PER_RADIUS_SQUARED: u64 = 512;

/// The question's one goal is `target`.
pub(super) fn route_towards(
    planner: &mut Planner,
    question: &Question<'_>,
    target: Square,
) -> Result<Option<Route>, Error> {
    if let Some(route) = planner.shortest(question, Keep::Routes)?.route {
        return Ok(Some(route));
    }
    if let Some(route) = to_a_ring(planner, question, target)? {
        return Ok(Some(route));
    }
    let flood = &mut planner.flood;
    flood.start_from(question, Side::Forward, u32::MAX, Keep::Nothing)?;
    flood.finish(question)?;
    let nearest = nearest_seen(flood, target)?;
    let starts = memory::collect(question.usable(Side::Forward))?;
    let options = Options::plain(Keep::Routes);
    flood.start(
        question,
        BySide([starts, nearest].map(Vec::into_iter)),
        options,
    )?;
    match flood.finish(question)? {
        Outcome::Met { levels } => walk::route(flood, question, levels).map(Some),
        _ => Ok(None),
    }
}

/// Tries the squares around the target, ring by ring. `None` once that has cost a fair part of a
/// flood over the whole board.
fn to_a_ring(
    planner: &mut Planner,
    question: &Question<'_>,
    target: Square,
) -> Result<Option<Route>, Error> {
    let board = question.board;
    let max_work = planner.work() + board.squares() / SQUARES_PER_WORK;
    let starts = question.ends[Side::Forward];
    let is_usable =
        |&at: &Square| board.is_open(at) || question.has_open_ends && starts.contains(&at);
    let (mut inner, mut radius) = (0_u32, 1_u32);
    while radius <= 2 || u64::from(radius).pow(2) <= board.squares() / SQUARES_PER_RADIUS_SQUARED {
        let band = u64::from(inner).pow(2) + 1..=u64::from(radius).pow(2);
        let offsets = -(radius as i32)..=radius as i32;
        let around =
            (offsets.clone()).flat_map(|dy| offsets.clone().map(move |dx| target.offset((dx, dy))));
        let in_band = around.filter(|&at| board.contains(at) && band.contains(&gap(at, target)));
        let mut squares = memory::collect(in_band.filter(is_usable))?;
        squares.sort_unstable_by_key(|&at| (gap(at, target), at));
        for ring in squares.chunk_by(|&a, &b| gap(a, target) == gap(b, target)) {
            let ends = BySide([starts, ring]);
            let answer = planner.shortest(&Question { ends, ..*question }, Keep::Routes)?;
            if answer.route.is_some() || planner.work() > max_work {
                return Ok(answer.route);
            }
        }
        (inner, radius) = (radius, 2 * radius);
    }
    Ok(None)
}

/// The square of the straight-line distance.
fn gap(from: Square, to: Square) -> u64 {
    squared(from.x.abs_diff(to.x), from.y.abs_diff(to.y))
}

fn squared(dx: u32, dy: u32) -> u64 {
    u64::from(dx).pow(2) + u64::from(dy).pow(2)
}

/// All the seen squares that are at the least straight-line distance from `target`.
fn nearest_seen(flood: &Flood, target: Square) -> Result<Vec<Square>, Error> {
    let distance = |at: Square| gap(at, target);
    let squares = |(plane, seen): (usize, &Plane)| flood.tiling().frame(plane).squares(*seen);
    // One square of each plane gives a distance that rules out all but the planes around the
    // nearest.
    let enough = flood
        .seen(Side::Forward)
        .filter_map(|seen| squares(seen).next())
        .map(distance)
        .min();
    let could_be_nearest = |&(plane, _): &(usize, &Plane)| {
        let ((left, top), side) = flood.tiling().tile_box(plane / 2);
        let gap = |at: u32, first: i32| {
            (at as i32)
                .clamp(first, first + side - 1)
                .abs_diff(at as i32)
        };
        Some(squared(gap(target.x, left), gap(target.y, top))) <= enough
    };
    let candidates = || {
        flood
            .seen(Side::Forward)
            .filter(could_be_nearest)
            .flat_map(squares)
    };
    let least = candidates().map(distance).min();
    memory::collect(candidates().filter(|&at| Some(distance(at)) == least))
}
