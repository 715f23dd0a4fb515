use crate::board::Error;

pub(crate) const KNIGHT_JUMPS: [(i32, i32); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// The jumps that a piece can make. The default is the knight.
///
/// ```
/// use knightpath::Piece;
///
/// // x x x
/// // x K x
/// // x x x
/// let king = Piece::leaper(0, 1)?.combined_with(&Piece::leaper(1, 1)?);
/// assert_eq!(king.jumps().len(), 8);
/// # Ok::<(), knightpath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Sorted, distinct, and closed under reversal: searches rely on walking any jump backwards.
    jumps: Vec<(i32, i32)>,
}

impl Piece {
    /// The longest leap along either axis.
    pub const MAX_LEAP: u32 = super::limits::MAX_LEAP;

    /// The chess knight: the 1,2 leaper.
    pub fn knight() -> Self {
        Self { jumps: KNIGHT_JUMPS.to_vec() }
    }

    /// The piece that jumps `a` squares along one axis and `b` along the other, in any direction.
    ///
    /// # Errors
    ///
    /// If both are 0, or either is above [`MAX_LEAP`](Self::MAX_LEAP).
    pub fn leaper(a: u32, b: u32) -> Result<Self, Error> {
        match a.max(b) {
            0 => return Err(Error::ZeroLeap),
            1..=Self::MAX_LEAP => {}
            _ => return Err(Error::LeapTooLong),
        }
        let mirrored = |(x, y): (i32, i32)| [(x, y), (-x, y), (x, -y), (-x, -y)];
        let (a, b) = (a as i32, b as i32);
        Ok(Self::from_jumps([mirrored((a, b)), mirrored((b, a))].concat()))
    }

    /// The piece that has the jumps of both.
    #[must_use]
    pub fn combined_with(&self, other: &Self) -> Self {
        Self::from_jumps([self.jumps.as_slice(), &other.jumps].concat())
    }

    /// Every distinct jump, as `(dx, dy)`.
    pub fn jumps(&self) -> impl ExactSizeIterator<Item = (i32, i32)> + '_ {
        self.jumps.iter().copied()
    }

    pub(crate) fn is_knight(&self) -> bool {
        self.jumps == KNIGHT_JUMPS
    }

    /// The most that one jump moves along an axis.
    pub(crate) fn reach(&self) -> u32 {
        self.jumps().map(|(dx, _)| dx.unsigned_abs()).max().unwrap_or(0)
    }

    fn from_jumps(mut jumps: Vec<(i32, i32)>) -> Self {
        jumps.sort_unstable();
        jumps.dedup();
        Self { jumps }
    }
}

impl Default for Piece {
    fn default() -> Self {
        Self::knight()
    }
}
