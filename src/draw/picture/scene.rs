//! Where everything goes, in pixels from the map's top left corner.

use super::ground::{self, Axis};
use super::palette::{self, Colour};
use crate::{Drawing, Square};

/// The most pixels along the map, and along one square.
const LONGEST: u32 = 1050;
const LARGEST_SQUARE: u32 = 44;
/// From this many pixels a square has room for grid lines and a number.
const ROOMY: f32 = 20.0;

pub(super) type Point = (f32, f32);

pub(super) enum Shape {
    Line {
        points: Vec<Point>,
        width: f32,
        colour: Colour,
    },
    /// With a pale rim, to stand out on any ground.
    Spot {
        centre: Point,
        radius: f32,
        colour: Colour,
        is_round: bool,
    },
}

pub(super) struct Scene {
    pub(super) axes: [Axis; 2],
    pub(super) blocks: Vec<Colour>,
    /// From the bottom up.
    pub(super) shapes: Vec<Shape>,
}

impl Scene {
    pub(super) fn new(drawing: &Drawing<'_>, most_blocks: u32) -> Self {
        let sides = [drawing.board.columns(), drawing.board.rows()];
        let longest = sides[0].max(sides[1]);
        let axes = sides.map(|squares| {
            let to_scale = match LONGEST / longest {
                0 => squares * LONGEST / longest,
                pitch => squares * pitch.min(LARGEST_SQUARE),
            };
            // A very thin map is stretched, or it would vanish.
            let pixels = to_scale.max(LARGEST_SQUARE.next_multiple_of(squares.min(LARGEST_SQUARE)));
            Axis {
                squares,
                pixels,
                blocks: squares.div_ceil(squares.div_ceil(pixels.min(most_blocks))),
            }
        });
        let mut scene = Self { axes, blocks: ground::blocks(drawing, axes), shapes: Vec::new() };
        if scene.is_roomy() {
            scene.add_grid();
        }
        scene.add_route(drawing);
        scene.add_ends(drawing);
        scene
    }

    pub(super) fn size(&self) -> Point {
        (self.axes[0].pixels as f32, self.axes[1].pixels as f32)
    }

    /// The shorter side of a square.
    pub(super) fn pitch(&self) -> f32 {
        self.axes[0].pitch().min(self.axes[1].pitch())
    }

    pub(super) fn is_roomy(&self) -> bool {
        self.pitch() >= ROOMY
    }

    pub(super) fn centre(&self, square: Square) -> Point {
        (self.axes[0].centre(square.x), self.axes[1].centre(square.y))
    }

    fn add_grid(&mut self) {
        let ([across, down], (width, height)) = (self.axes, self.size());
        let edges = |axis: Axis| (0..=axis.squares).map(move |edge| edge as f32 * axis.pitch());
        let lines = edges(across).map(|x| vec![(x, 0.0), (x, height)]);
        let lines = lines.chain(edges(down).map(|y| vec![(0.0, y), (width, y)]));
        self.shapes.extend(lines.map(|points| Shape::Line {
            points,
            width: 1.0,
            colour: palette::GRID,
        }));
    }

    fn add_route(&mut self, drawing: &Drawing<'_>) {
        /// Short pieces keep a route of millions of jumps within what viewers can draw.
        const PIECE: usize = 500;
        let width = (self.pitch() / 10.0).max(2.5);
        let on_board = drawing.route.iter().filter(|&&square| drawing.board.contains(square));
        let mut points: Vec<Point> = on_board.map(|&square| self.centre(square)).collect();
        points.dedup_by(|next, last| (next.0 - last.0).hypot(next.1 - last.1) < width);
        for (width, colour) in [(width + 2.0, palette::PAPER), (width, palette::ROUTE)] {
            for first in (0..points.len().saturating_sub(1)).step_by(PIECE) {
                let points = points[first..].iter().copied().take(PIECE + 1).collect();
                self.shapes.push(Shape::Line { points, width, colour });
            }
        }
        if self.pitch() >= 5.0 {
            let radius = self.pitch() * if self.is_roomy() { 0.36 } else { 0.55 };
            let spot = |centre: Point| Shape::Spot {
                centre,
                radius,
                colour: palette::ROUTE,
                is_round: true,
            };
            self.shapes.extend(points.into_iter().map(spot));
        }
    }

    /// Starts are round and goals are square.
    fn add_ends(&mut self, drawing: &Drawing<'_>) {
        let radius = (self.pitch() * 0.4).max(8.0);
        for (squares, route_end, colour) in [
            (drawing.goals, drawing.route.last(), palette::GOAL),
            (drawing.starts, drawing.route.first(), palette::START),
        ] {
            let route_end = route_end.filter(|end| !squares.contains(end));
            for &square in squares.iter().chain(route_end).filter(|&&at| drawing.board.contains(at))
            {
                let (centre, is_round) = (self.centre(square), colour == palette::START);
                self.shapes.push(Shape::Spot { centre, radius, colour, is_round });
            }
        }
    }
}
