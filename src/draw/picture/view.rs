//! The scale at which a drawing is seen.

use super::axis::Axis;
use super::shape::Point;
use crate::board::Square;
use crate::draw::drawing::Drawing;
use crate::search::Routes;

/// The most pixels along the map, and along one square.
const LONGEST: u32 = 1050;
const LARGEST_SQUARE: u32 = 44;
/// From this many pixels a square has room for grid lines and a number.
const ROOMY: f32 = 20.0;

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) drawing: &'a Drawing<'a>,
    pub(super) axes: [Axis; 2],
}

impl<'a> View<'a> {
    pub(super) fn new(drawing: &'a Drawing<'a>, most_blocks: u32) -> Self {
        let sides = [drawing.board.columns(), drawing.board.rows()];
        let longest = sides[0].max(sides[1]);
        // Obstacles of one pixel would only wash a heat map out.
        let most_blocks = most_blocks.min(if drawing.field.is_some() {
            LONGEST / 2
        } else {
            LONGEST
        });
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
        Self { drawing, axes }
    }

    pub(super) fn size(self) -> Point {
        (self.axes[0].pixels as f32, self.axes[1].pixels as f32)
    }

    /// The shorter side of a square.
    pub(super) fn pitch(self) -> f32 {
        self.axes[0].pitch().min(self.axes[1].pitch())
    }

    pub(super) fn is_roomy(self) -> bool {
        self.pitch() >= ROOMY
    }

    /// All shortest routes, if their jumps can be told apart. Their squares are then spots, and not
    /// filled.
    pub(super) fn network(self) -> Option<&'a Routes> {
        self.drawing.routes.filter(|_| self.is_roomy())
    }

    pub(super) fn centre(self, square: Square) -> Point {
        (self.axes[0].centre(square.x), self.axes[1].centre(square.y))
    }

    /// The centres of those squares that are on the board.
    pub(super) fn centres(
        self,
        squares: impl IntoIterator<Item = &'a Square>,
    ) -> impl Iterator<Item = Point> {
        squares
            .into_iter()
            .filter(move |&&at| self.drawing.board.contains(at))
            .map(move |&at| self.centre(at))
    }
}
