//! The two ends of a route.

use std::ops::{Index, IndexMut};

use super::geometry::Corner;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum End {
    Start,
    Goal,
}

/// One value for each end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ends<T> {
    pub start: T,
    pub goal: T,
}

/// How a problem's input says where an end is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    /// By its numbers or its chess name, or in a list.
    Given,
    /// By a character of the map.
    Marked,
    Fixed(Corner),
    /// A table has no goal. A problem that only a reference answers may lack either end.
    Absent,
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Start, Self::Goal];

    pub fn other(self) -> Self {
        match self {
            Self::Start => Self::Goal,
            Self::Goal => Self::Start,
        }
    }
}

impl<T> Index<End> for Ends<T> {
    type Output = T;

    fn index(&self, end: End) -> &T {
        match end {
            End::Start => &self.start,
            End::Goal => &self.goal,
        }
    }
}

impl<T> IndexMut<End> for Ends<T> {
    fn index_mut(&mut self, end: End) -> &mut T {
        match end {
            End::Start => &mut self.start,
            End::Goal => &mut self.goal,
        }
    }
}

impl Placement {
    pub fn corner(self) -> Option<Corner> {
        match self {
            Self::Fixed(corner) => Some(corner),
            _ => None,
        }
    }

    pub fn is_fixed(self) -> bool {
        self.corner().is_some()
    }
}

impl Ends<Placement> {
    /// How many of the two are always in a corner.
    pub fn fixed_count(self) -> usize {
        usize::from(self.start.is_fixed()) + usize::from(self.goal.is_fixed())
    }
}
