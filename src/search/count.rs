use std::fmt;

use num_bigint::BigUint;

/// The number of shortest routes, however large. `Display` prints it in decimal.
///
/// Counts are ordered by their number, and equal numbers by their jumps.
///
/// ```
/// use knightpath::{Board, Searcher, Square};
///
/// // K . . .
/// // . . a .     one route by a,
/// // . b . .     one by b
/// // . . . H
/// let board = Board::new(4, 4)?;
/// let count = Searcher::new().count(&board, Square::new(0, 0), Square::new(3, 3))?;
/// assert_eq!((count.jumps(), count.to_u128()), (Some(2), Some(2)));
/// assert_eq!(count.to_string(), "2");
/// # Ok::<(), knightpath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RouteCount {
    routes: BigUint,
    jumps: Option<u32>,
}

impl RouteCount {
    pub(super) fn new(jumps: u32, routes: BigUint) -> Self {
        Self {
            jumps: Some(jumps),
            routes,
        }
    }

    pub(super) fn none() -> Self {
        Self {
            jumps: None,
            routes: BigUint::ZERO,
        }
    }

    /// The length of each route counted, or `None` if the count is 0.
    pub fn jumps(&self) -> Option<u32> {
        self.jumps
    }

    /// The count, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.routes).ok()
    }

    /// The count as an unsigned number of at least one byte, lowest byte first.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.routes.to_bytes_le()
    }
}

impl fmt::Display for RouteCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.routes.fmt(f)
    }
}
