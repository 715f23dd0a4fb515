//! Which tiles a flood may enter.

use super::octagon::Octagon;
use crate::board::Square;
use crate::board::layout::{Layout, TILE};

#[derive(Clone, Copy)]
pub(super) enum Scope {
    Everywhere,
    /// The tiles along the straight line between two squares.
    Corridor(Square, Square),
    /// The tiles that a route of at most this many jumps could use.
    AtMost(u32),
}

/// Where a flood's front was at some level.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub(super) level: u32,
    pub(super) front: Octagon,
}

impl Outline {
    /// A lower bound on any route that crosses both fronts.
    #[inline]
    pub(super) fn route_through(self, other: Self) -> u64 {
        u64::from(self.level) + u64::from(other.level) + u64::from(self.front.jumps_to(other.front))
    }
}

/// How far, in squares, a corridor reaches beyond the tiles that its line crosses.
const CORRIDOR_MARGIN: i64 = 8;

impl Scope {
    /// Whether a flood that first reaches `tile` at `level` should enter it.
    #[inline]
    pub(super) fn admits(self, layout: Layout, tile: usize, level: u32, other: Outline) -> bool {
        match self {
            Self::Everywhere => true,
            Self::Corridor(from, to) => is_near_line(layout.corner(tile, 0), from, to),
            Self::AtMost(jumps) => {
                let here = Outline { level, front: Octagon::of_tile(layout, tile) };
                here.route_through(other) <= jumps.into()
            }
        }
    }
}

fn is_near_line((left, top): (i32, i32), from: Square, to: Square) -> bool {
    let half = TILE as i64 / 2;
    let reach = half + CORRIDOR_MARGIN;
    let (x, y) =
        (i64::from(left) + half - i64::from(from.x), i64::from(top) + half - i64::from(from.y));
    let (dx, dy) = (i64::from(to.x) - i64::from(from.x), i64::from(to.y) - i64::from(from.y));
    let beside = |at: i64, end: i64| (end.min(0) - reach..=end.max(0) + reach).contains(&at);
    beside(x, dx) && beside(y, dy) && (x * dy - y * dx).abs() <= reach * (dx.abs() + dy.abs())
}
