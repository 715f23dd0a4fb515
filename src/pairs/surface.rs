//! Where the squares of pairs lie: on a map, or on the endless board.

use super::named::{Named, Numbers};
use crate::board::{Board, Coords, Square};

/// The endless board's numbers go no further than this, either way.
const FARTHEST: u64 = 10u64.pow(18);

/// A column and a row. On a map they are those of a [`Square`], and on the endless board as typed.
pub(crate) type Place = (i64, i64);
/// A start and a goal.
pub(crate) type Pair = (Place, Place);

/// Takes a place on a map.
#[inline(always)]
pub(crate) fn square((x, y): Place) -> Square {
    Square::new(x as u32, y as u32)
}

#[derive(Clone, Copy)]
pub(crate) struct Surface {
    /// The columns and rows, unless it has no edges.
    pub(crate) size: Option<(u32, u32)>,
    pub(crate) coords: Coords,
}

impl Surface {
    pub(crate) fn of(board: &Board, coords: Coords) -> Self {
        Self {
            size: Some((board.columns(), board.rows())),
            coords,
        }
    }

    #[inline(always)]
    pub(super) fn find(self, Numbers { x, y, coords }: Numbers) -> Option<Place> {
        let coords = coords.unwrap_or(self.coords);
        let Some((columns, rows)) = self.size else {
            let is_near = x.unsigned_abs().max(y.unsigned_abs()) <= FARTHEST;
            return (is_near && coords == self.coords).then_some((x, y));
        };
        let square = coords.square((u32::try_from(x).ok()?, u32::try_from(y).ok()?), rows)?;
        (square.x < columns).then_some((square.x.into(), square.y.into()))
    }

    /// The square's place, or a sentence that says why it has none.
    pub(crate) fn place(self, named: &Named) -> Result<Place, String> {
        let coords = named.numbers.coords.unwrap_or(self.coords);
        let origin = match coords {
            Coords::Screen => "0 at the top left",
            Coords::Statement => "1 at the bottom left",
        };
        self.find(named.numbers).ok_or_else(|| match self.size {
            Some((columns, rows)) => format!(
                "{named} is off the {columns} x {rows} map, whose squares count from {origin}"
            ),
            None if coords == self.coords => {
                format!("{named} is beyond the limit of 10^18 either way")
            }
            None => format!(
                "{named} counts from the bottom, which an endless board in screen coordinates \
                 lacks"
            ),
        })
    }
}
