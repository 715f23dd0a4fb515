//! What a picture is made of, in pixels from the map's top left corner.

use super::font;
use super::palette::{self, Colour};

pub(super) type Point = (f32, f32);

pub(super) enum Shape {
    /// Each point says whether a line leads to it from the one before.
    Lines {
        points: Vec<(Point, bool)>,
        width: f32,
        colour: Colour,
    },
    Box {
        centre: Point,
        size: Point,
        rounding: f32,
        colour: Colour,
        rim: Option<Colour>,
    },
    /// `at` is halfway up the digits.
    Text {
        content: String,
        at: Point,
        anchor: Anchor,
        size: f32,
        colour: Colour,
    },
}

#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// When an animation shows a shape.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cue {
    Always,
    /// Along with this shade of the heat.
    Shade(u8),
    /// Once the search is over.
    Result,
}

impl Shape {
    /// With a pale rim, to stand out on any ground.
    pub(super) fn spot(centre: Point, radius: f32, colour: Colour, is_round: bool) -> Self {
        let (size, rounding) = (
            (2.0 * radius, 2.0 * radius),
            if is_round { radius } else { 0.0 },
        );
        Self::Box {
            centre,
            size,
            rounding,
            colour,
            rim: Some(palette::PAPER),
        }
    }

    pub(super) fn centred(content: impl ToString, at: Point, size: f32, colour: Colour) -> Self {
        Self::Text {
            content: content.to_string(),
            at,
            anchor: Anchor::Middle,
            size,
            colour,
        }
    }

    pub(super) fn label(content: impl ToString, at: Point, anchor: Anchor) -> Self {
        Self::Text {
            content: content.to_string(),
            at,
            anchor,
            size: font::SIZE,
            colour: palette::INK,
        }
    }
}
