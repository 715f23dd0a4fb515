//! The map as a grid of coloured blocks: one for each square, or fewer if it is scaled down.

use super::axis::Axis;
use super::palette::{self, Colour};
use super::walls;
use crate::board::Square;
use crate::draw::drawing::Drawing;

/// However few squares a field reaches somewhere, such as a thin lane, half of the blocks there
/// show it.
const MOST_GREY: f32 = 0.5;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Block {
    /// Open, an obstacle, or a blend of the two.
    pub(super) plain: Colour,
    /// The shade of its farthest square, if the field reaches it and it does not stand for
    /// obstacles.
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
        down.samples(y)
            .flat_map(move |y| across.samples(x).map(move |x| Square::new(x, y)))
    };
    let mut blocks = Vec::with_capacity(across.blocks as usize * down.blocks as usize);
    let walls = walls::thin(drawing.board, [across, down]);
    blocks.extend(
        places
            .zip(walls)
            .map(|(place, is_wall)| block(drawing, place, squares(place), is_wall)),
    );
    for square in drawing
        .highlights
        .iter()
        .filter(|&&square| drawing.board.contains(square))
    {
        blocks[down.block_of(square.y) * across.blocks as usize + across.block_of(square.x)]
            .is_highlighted = true;
    }
    blocks
}

fn block(
    drawing: &Drawing<'_>,
    place: (u32, u32),
    squares: impl Iterator<Item = Square>,
    is_wall: bool,
) -> Block {
    let (mut all, mut obstacles, mut farthest) = (0u16, 0, None);
    for square in squares {
        all += 1;
        obstacles += u16::from(!drawing.board.is_open(square));
        farthest = farthest.max(drawing.jumps_to(square));
    }
    let share = f32::from(obstacles) / f32::from(all);
    // Grey mixed into heat would read as another distance, so that share of the blocks is all grey
    // instead.
    let is_obstacle = is_wall || farthest.is_some() && share.min(MOST_GREY) > dither(place);
    let obstacle = palette::obstacle(drawing.field.is_some());
    let shade = farthest.zip(drawing.farthest()).filter(|_| !is_obstacle);
    Block {
        plain: if is_obstacle {
            obstacle
        } else {
            palette::shaded(palette::OPEN, obstacle, share)
        },
        shade: shade.map(|(jumps, range)| palette::shade(jumps, range) as u8),
        is_highlighted: false,
    }
}

/// From 0 to 1, evenly spread over any patch of blocks. The constants are those of M. Roberts's R2
/// sequence.
fn dither((x, y): (u32, u32)) -> f32 {
    (x as f32 * 0.754_877_7 + y as f32 * 0.569_840_3).fract()
}
