//! The baseline for a piece that slides: a queue search that walks along each line.

use knightpath::Piece;

use crate::pieces::Step;
use crate::pieces::{Fixed, King};
use crate::queue::Grid;

pub const RANGE: i32 = 149;
pub const ROOK: [Step; 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];
pub const QUEEN: [Step; 8] = King::JUMPS;

/// One jump for each length along each line, with the squares between as its legs.
pub fn piece(lines: &[Step]) -> Piece {
    let jumps = lines.iter().flat_map(|&(dx, dy)| {
        let line = Vec::from_iter((1..=RANGE).map(|nth| (nth * dx, nth * dy)));
        (0..line.len()).map(move |last| Piece::jump(line[last], &line[..last]).unwrap())
    });
    jumps.reduce(|all, one| all.combined_with(&one)).unwrap()
}

#[derive(Default)]
pub struct SliderQueue {
    /// Each square's jumps plus one: 0 for an obstacle, and the most if it is not reached.
    levels: Vec<u16>,
    queue: Vec<u32>,
    /// How many squares the last search reached.
    reached: usize,
}

impl SliderQueue {
    /// A line ends at a square that was reached no later than its start, as that one slides on.
    /// Every call must have the same grid.
    pub fn distance<const N: usize>(
        &mut self,
        grid: &Grid,
        lines: [Step; N],
        [from, to]: [u32; 2],
    ) -> Option<u32> {
        let Self {
            levels,
            queue,
            reached,
        } = self;
        // After a short search, it is quicker to clear only what that touched.
        if *reached > 0 && *reached < levels.len() / 32 {
            queue[..*reached]
                .iter()
                .for_each(|&at| levels[at as usize] = u16::MAX);
        } else {
            levels.clear();
            levels.extend(grid.open.iter().map(|&open| u16::from(open) * u16::MAX));
        }
        queue.resize(grid.open.len() + 1, 0);
        (levels[from as usize], queue[0]) = (1, from);
        let (lines, mut next, mut len) = (grid.offsets(lines), 0, 1);
        while next < len && levels[to as usize] == u16::MAX {
            let level = levels[queue[next] as usize];
            for line in lines {
                let mut at = queue[next];
                for _ in 0..RANGE {
                    at = at.wrapping_add_signed(line);
                    let before = levels[at as usize];
                    if before <= level {
                        break;
                    }
                    (levels[at as usize], queue[len]) = (level + 1, at);
                    len += usize::from(before == u16::MAX);
                }
            }
            next += 1;
        }
        *reached = len;
        Some(levels[to as usize])
            .filter(|&level| level != u16::MAX)
            .map(|level| level as u32 - 1)
    }
}
