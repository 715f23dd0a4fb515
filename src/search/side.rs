//! The two sides of a bidirectional search.

use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    /// It spreads from the starts.
    Forward,
    /// It spreads back from the goals.
    Backward,
}

/// One value for each side, the forward one first.
#[derive(Clone, Copy, Default)]
pub(crate) struct BySide<T>(pub(crate) [T; 2]);

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Forward, Self::Backward];

    #[inline(always)]
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }
}

impl<T> BySide<T> {
    #[inline(always)]
    pub(crate) fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self([value(Side::Forward), value(Side::Backward)])
    }

    /// One side to change, and the other to read.
    #[inline(always)]
    pub(crate) fn split(&mut self, side: Side) -> (&mut T, &T) {
        let [forward, backward] = &mut self.0;
        if side == Side::Forward {
            (forward, backward)
        } else {
            (backward, forward)
        }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    #[inline(always)]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
