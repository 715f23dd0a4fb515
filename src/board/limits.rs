//! The limits, apart from their types so that an error can name them.

pub(super) const MAX_SIDE: u32 = 1 << 20;
pub(super) const MAX_SQUARES: u64 = 1 << 32;
pub(super) const MAX_LEAP: u32 = 255;
