//! As near as a piece can get to a square that it cannot reach.

use super::flood::{Flood, Keep, Options};
use super::plan::Planner;
use super::question::{Outcome, Question};
use super::side::{BySide, Side};
use super::walk;
use crate::board::layout::Plane;
use crate::board::{Error, Route, Square, memory};

/// The question's one goal is `target`.
pub(super) fn route_towards(
    planner: &mut Planner,
    question: &Question<'_>,
    target: Square,
) -> Result<Option<Route>, Error> {
    if let Some(route) = planner.shortest(question, Keep::Routes)?.route {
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

/// All the seen squares that are at the least straight-line distance from `target`.
fn nearest_seen(flood: &Flood, target: Square) -> Result<Vec<Square>, Error> {
    let squared = |dx: u32, dy: u32| u64::from(dx).pow(2) + u64::from(dy).pow(2);
    let distance = |at: Square| squared(at.x.abs_diff(target.x), at.y.abs_diff(target.y));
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
