//! What a flood is told: which tiles it may enter, how far it goes, and what it keeps.

use crate::board::Square;
use crate::search::bound::{MaxStep, Octagon};
use crate::search::side::Side;

#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub(crate) scope: Scope,
    /// The one side that moves, or `None` for both in turns.
    pub(crate) only: Option<Side>,
    /// The most levels of both sides together.
    pub(crate) max_jumps: u32,
    pub(crate) keep: Keep,
}

impl Options {
    /// Both sides go everywhere, until they meet or one dies out.
    pub(crate) const fn plain(keep: Keep) -> Self {
        Self {
            scope: Scope::Everywhere,
            only: None,
            max_jumps: u32::MAX,
            keep,
        }
    }
}

/// What a search keeps besides which squares it saw.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    Nothing,
    /// Enough of the levels to walk back.
    Routes,
    Levels,
}

#[derive(Clone, Copy)]
pub(crate) enum Scope {
    Everywhere,
    /// The tiles within `margin` squares of the straight line between two squares.
    Corridor {
        from: Square,
        to: Square,
        margin: u32,
    },
    /// The tiles that a route of at most this many jumps could use.
    AtMost(u32),
}

/// Where one side's front was at some level.
#[derive(Clone, Copy)]
pub(crate) struct FrontBounds {
    pub(crate) level: u32,
    pub(crate) front: Octagon,
}

impl FrontBounds {
    pub(crate) const EMPTY: Self = Self {
        level: 0,
        front: Octagon::EMPTY,
    };

    /// Whether a route of at most `jumps` could cross this front and then the other side's.
    ///
    /// # Why pruning by this is exact
    ///
    /// Take any shortest route R of at most `jumps`, and suppose that nothing of R has been pruned
    /// yet. Then each side has seen R's squares at their true levels, as far as it has come. Until
    /// the sides meet, R therefore has one square in this front, `self.level` jumps from its
    /// end, and a later one in the other front, `other.level` jumps from the other end. The
    /// jumps between those two are at most what is left of `jumps`, and at least the bound
    /// between the octagons. So the test passes, and the flood does not stop early.
    ///
    /// A tile is tested once, at the first level that could land in it. R gets there no sooner, so
    /// the tile's box, taken as a front at that level, passes too. Hence nothing of R is ever
    /// pruned: *all* shortest routes survive, which counting relies on. Other squares may be
    /// seen late or never, but every level is the length of a real route, so no answer is too
    /// small.
    #[inline]
    pub(crate) fn can_join(self, other: Self, max_step: MaxStep, jumps: u32) -> bool {
        let left = jumps
            .checked_sub(self.level)
            .and_then(|left| left.checked_sub(other.level));
        left.is_some_and(|left| max_step.spans(self.front, other.front, left))
    }
}

impl Scope {
    /// Whether a side that first reaches a tile's box at `level` should enter it.
    #[inline]
    pub(crate) fn admits(
        self,
        tile_box: impl FnOnce() -> ((i32, i32), i32),
        level: u32,
        (other, max_step): (FrontBounds, MaxStep),
    ) -> bool {
        match self {
            Self::Everywhere => true,
            Self::Corridor { from, to, margin } => is_near_line(tile_box(), [from, to], margin),
            Self::AtMost(jumps) => FrontBounds {
                level,
                front: Octagon::of_box(tile_box()),
            }
            .can_join(other, max_step, jumps),
        }
    }
}

#[inline]
fn is_near_line(
    ((left, top), side): ((i32, i32), i32),
    [from, to]: [Square; 2],
    margin: u32,
) -> bool {
    let half = i64::from(side / 2);
    let reach = half + i64::from(margin);
    let (x, y) = (
        i64::from(left) + half - i64::from(from.x),
        i64::from(top) + half - i64::from(from.y),
    );
    let (dx, dy) = (
        i64::from(to.x) - i64::from(from.x),
        i64::from(to.y) - i64::from(from.y),
    );
    let beside = |at: i64, end: i64| (end.min(0) - reach..=end.max(0) + reach).contains(&at);
    beside(x, dx) && beside(y, dy) && (x * dy - y * dx).abs() <= reach * (dx.abs() + dy.abs())
}
