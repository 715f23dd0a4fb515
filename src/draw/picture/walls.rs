//! Straight walls that are thinner than a block, and would vanish from a map that is scaled down.

use std::ops::Range;

use super::axis::Axis;
use crate::board::{Board, Square};

/// Scattered obstacles hardly ever line up for so many squares.
const SHORTEST: u32 = 24;
/// With another wall so many blocks to each side, a wall is part of a pattern. Its full width would
/// bury the rest.
const CROWDED: Range<usize> = 2..6;

/// For each block in reading order: whether to draw all of it as an obstacle, for a wall that
/// crosses it.
pub(super) fn thin(board: &Board, [across, down]: [Axis; 2]) -> Vec<bool> {
    let columns = across.blocks as usize;
    let mut walls = vec![false; columns * down.blocks as usize];
    for y in 0..down.blocks {
        let upright = crossing([across, down], y, |x, y| board.is_open(Square::new(x, y)));
        upright.for_each(|x| walls[y as usize * columns + x] = true);
    }
    for x in 0..across.blocks {
        let level = crossing([down, across], x, |y, x| board.is_open(Square::new(x, y)));
        level.for_each(|y| walls[y * columns + x as usize] = true);
    }
    walls
}

/// The blocks of one row that a wall crosses. For a column, exchange the axes and the arguments of
/// `is_open`.
fn crossing(
    [across, down]: [Axis; 2],
    row: u32,
    is_open: impl Fn(u32, u32) -> bool,
) -> impl Iterator<Item = usize> {
    let own = down.squares_of(row);
    let length = SHORTEST.max(own.len() as u32);
    // It may end in this row, so look each way.
    let stretches = [
        own.start..own.start + length,
        own.end.wrapping_sub(length)..own.end,
    ];
    let is_wall = |x: u32| {
        let is_blocked = |stretch: &Range<u32>| {
            stretch.end <= down.squares
                && !stretch.is_empty()
                && !stretch.clone().any(|y| is_open(x, y))
        };
        stretches.iter().any(is_blocked)
    };
    let blocks = if across.blocks < across.squares {
        across.blocks
    } else {
        0
    };
    let has_wall = Vec::from_iter((0..blocks).map(|block| across.squares_of(block).any(is_wall)));
    (0..has_wall.len()).filter(move |&block| {
        let has_one_at = |other: usize| has_wall.get(other) == Some(&true);
        let before = || CROWDED.map(|gap| block.wrapping_sub(gap)).any(has_one_at);
        let after = || CROWDED.map(|gap| block + gap).any(has_one_at);
        has_wall[block] && !(before() && after())
    })
}
