//! One level of one side's front: the only part of a flood that differs by piece.
//!
//! | Kernel | For | Visits |
//! |---|---|---|
//! | [`knight`] | the knight | planes of the board itself |
//! | [`rays`] | a piece with many legs | planes of strips, along each line of legs |
//! | [`shifts`] | a wide front of any other piece | planes of strips |
//! | [`queue`] | a thin front of any other piece | single squares of strips |
//!
//! [`general`] switches between the last two as a front widens and narrows.

mod contract;
mod gains;
mod general;
mod knight;
mod obstacles;
mod queue;
mod rays;
mod shift;
mod shifts;

pub(crate) use contract::Kernel;
pub(crate) use gains::Gains;
pub(crate) use general::General;
pub(crate) use knight::Knight;
pub(crate) use rays::Rays;
