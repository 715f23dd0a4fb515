//! The map as a grid of coloured blocks: one for each square, or fewer if it is scaled down.

use super::palette::{self, Colour};
use crate::board::Square;
use crate::draw::drawing::Drawing;

/// A block looks at no more than about this many squares each way.
const SAMPLES: usize = 8;

/// How one side of the map is divided.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub(super) squares: u32,
    pub(super) blocks: u32,
    pub(super) pixels: u32,
}

impl Axis {
    /// The size of a square, in pixels.
    pub(super) fn pitch(self) -> f32 {
        self.pixels as f32 / self.squares as f32
    }

    pub(super) fn centre(self, square: u32) -> f32 {
        (square as f32 + 0.5) * self.pitch()
    }

    fn block_of(self, square: u32) -> usize {
        (u64::from(square) * u64::from(self.blocks) / u64::from(self.squares)) as usize
    }

    fn samples(self, block: u32) -> impl Iterator<Item = u32> {
        let first = |block: u32| {
            (u64::from(block) * u64::from(self.squares)).div_ceil(self.blocks.into()) as u32
        };
        let squares = first(block)..first(block + 1);
        squares.clone().step_by(squares.len().div_ceil(SAMPLES))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Block {
    /// Open, an obstacle, or a blend of the two.
    pub(super) plain: Colour,
    /// The shade of its farthest square, if the field reaches it.
    pub(super) shade: Option<u8>,
    pub(super) is_highlighted: bool,
}

impl Block {
    pub(super) fn colour(self) -> Colour {
        match self.shade {
            _ if self.is_highlighted => palette::HIGHLIGHT,
            Some(shade) => palette::heat(shade.into()),
            None => self.plain,
        }
    }
}

/// In reading order.
pub(super) fn blocks(drawing: &Drawing<'_>, [across, down]: [Axis; 2]) -> Vec<Block> {
    let places = (0..down.blocks).flat_map(|y| (0..across.blocks).map(move |x| (x, y)));
    let squares = |(x, y): (u32, u32)| {
        down.samples(y).flat_map(move |y| across.samples(x).map(move |x| Square::new(x, y)))
    };
    let mut blocks = Vec::with_capacity(across.blocks as usize * down.blocks as usize);
    blocks.extend(places.map(|place| block(drawing, squares(place))));
    for square in drawing.highlights.iter().filter(|&&square| drawing.board.contains(square)) {
        blocks[down.block_of(square.y) * across.blocks as usize + across.block_of(square.x)]
            .is_highlighted = true;
    }
    blocks
}

fn block(drawing: &Drawing<'_>, squares: impl Iterator<Item = Square>) -> Block {
    let (mut all, mut obstacles, mut farthest) = (0u16, 0, None);
    for square in squares {
        all += 1;
        obstacles += u16::from(!drawing.board.is_open(square));
        farthest = farthest.max(drawing.jumps_to(square));
    }
    let obstacle = palette::obstacle(drawing.field.is_some());
    Block {
        plain: palette::shaded(palette::OPEN, obstacle, f32::from(obstacles) / f32::from(all)),
        shade: farthest
            .zip(drawing.farthest())
            .map(|(jumps, range)| palette::shade(jumps, range) as u8),
        is_highlighted: false,
    }
}
