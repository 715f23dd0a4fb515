//! The grid, the routes and the ends.

use super::shape::{Cue, Point, Shape};
use super::view::View;
use super::{labels, palette};
use crate::board::Square;

/// Lets through one point for each cell of a grid, since more would only cover each other.
struct PointFilter {
    cell: f32,
    columns: usize,
    is_taken: Vec<bool>,
}

impl PointFilter {
    fn new(view: View<'_>, cell: f32) -> Self {
        let (columns, rows) = (
            (view.size().0 / cell) as usize + 1,
            (view.size().1 / cell) as usize + 1,
        );
        Self {
            cell,
            columns,
            is_taken: vec![false; columns * rows],
        }
    }

    fn cell(&self, (x, y): Point) -> usize {
        (y / self.cell) as usize * self.columns + (x / self.cell) as usize
    }

    fn admits(&mut self, point: Point) -> bool {
        let cell = self.cell(point);
        !std::mem::replace(&mut self.is_taken[cell], true)
    }
}

pub(super) fn grid(view: View<'_>) -> Shape {
    let ([across, down], (width, height)) = (view.axes, view.size());
    let upright = (0..=across.squares)
        .map(|x| x as f32 * across.pitch())
        .map(|x| [(x, 0.0), (x, height)]);
    let level = (0..=down.squares)
        .map(|y| y as f32 * down.pitch())
        .map(|y| [(0.0, y), (width, y)]);
    let points = upright
        .chain(level)
        .flat_map(|[from, to]| [(from, false), (to, true)])
        .collect();
    Shape::Lines {
        points,
        width: 1.0,
        colour: palette::GRID,
    }
}

/// The jumps of all shortest routes, and a numbered spot on each of their squares.
pub(super) fn network(view: View<'_>) -> Vec<Shape> {
    let Some(routes) = view.network() else {
        return Vec::new();
    };
    let line = |(_, jump): (usize, [Square; 2])| {
        [(view.centre(jump[0]), false), (view.centre(jump[1]), true)]
    };
    let points = routes.each_jump().flat_map(line).collect();
    let mut shapes = vec![Shape::Lines {
        points,
        width: 1.2,
        colour: palette::START,
    }];
    let (radius, size) = (0.26 * view.pitch(), 0.85 * labels::fitted(view));
    let mut squares = Vec::from_iter(routes.each_jump().map(|(before, [_, to])| (to, before + 1)));
    squares.sort();
    squares.dedup();
    for (square, jumps) in squares {
        shapes.push(Shape::spot(
            view.centre(square),
            radius,
            palette::HIGHLIGHT,
            true,
        ));
        shapes.push(Shape::centred(
            jumps,
            view.centre(square),
            size,
            palette::INK,
        ));
    }
    shapes
}

pub(super) fn route(view: View<'_>) -> Vec<Shape> {
    /// Short pieces keep a long route within what viewers can draw.
    const PIECE: usize = 500;
    let width = (view.pitch() / 10.0).max(2.5);
    let (mut filter, mut points) = (PointFilter::new(view, width), Vec::new());
    let mut last: Option<(Point, bool)> = None;
    for point in view.centres(view.drawing.route) {
        if last.is_some_and(|(last, _)| filter.cell(last) == filter.cell(point)) {
            continue;
        }
        // A line between two cells that are covered already adds nothing.
        let is_new = filter.admits(point);
        if let Some((from, _)) = last.filter(|&(_, was_new)| is_new || was_new) {
            points.extend(
                points
                    .last()
                    .is_none_or(|&(end, _)| end != from)
                    .then_some((from, false)),
            );
            points.push((point, true));
        }
        last = Some((point, is_new));
    }
    let mut shapes = Vec::new();
    for (width, colour) in [(width + 2.0, palette::PAPER), (width, palette::ROUTE)] {
        for first in (0..points.len().saturating_sub(1)).step_by(PIECE) {
            let points = points[first..].iter().copied().take(PIECE + 1).collect();
            shapes.push(Shape::Lines {
                points,
                width,
                colour,
            });
        }
    }
    if view.pitch() >= 5.0 {
        let radius = view.pitch() * if view.is_roomy() { 0.36 } else { 0.55 };
        shapes.extend(
            view.centres(view.drawing.route)
                .map(|at| Shape::spot(at, radius, palette::ROUTE, true)),
        );
    }
    shapes
}

/// Starts are round and goals are square.
pub(super) fn ends(view: View<'_>) -> impl Iterator<Item = (Cue, Shape)> {
    let (drawing, radius) = (view.drawing, (view.pitch() * 0.4).max(8.0));
    let kinds = [
        (drawing.goals, drawing.route.last(), palette::GOAL),
        (drawing.starts, drawing.route.first(), palette::START),
    ];
    kinds
        .into_iter()
        .flat_map(move |(squares, route_end, colour)| {
            let mut filter = PointFilter::new(view, 1.25 * radius);
            let centres = view
                .centres(route_end.into_iter().chain(squares))
                .filter(move |&at| filter.admits(at));
            centres.map(move |at| {
                (
                    Cue::Always,
                    Shape::spot(at, radius, colour, colour == palette::START),
                )
            })
        })
}
