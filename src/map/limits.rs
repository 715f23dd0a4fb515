//! What keeps endless input from being read for ever.

/// Room for the longest row, in full-width characters with full-width separators.
pub(crate) const MAX_LOOKAHEAD: usize = 16 << 20;
pub(crate) const MAX_TITLE_LINES: u32 = 100;
