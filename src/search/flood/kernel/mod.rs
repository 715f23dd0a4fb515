//! One level of one side's front: the only part of a flood that differs by piece.
//!
//! | Kernel | For | Visits |
//! |---|---|---|
//! | [`knight`] | the knight | planes of the board itself |
//! | [`rays`] | a piece with many legs | planes of strips, along each line of legs |
//! | [`general`] | any other piece | planes of strips |

mod contract;
mod gains;
mod general;
mod knight;
mod obstacles;
mod rays;
mod shift;
mod shifts;
mod spills;
mod steps;

pub(crate) use contract::Kernel;
pub(crate) use gains::Gains;
pub(crate) use general::General;
pub(crate) use knight::Knight;
pub(crate) use rays::Rays;
