/// The knight's fewest jumps between two squares of a board with no edges or obstacles, in constant
/// time.
///
/// Any coordinates will do: the answer always fits.
///
/// ```
/// use knightpath::endless_distance;
///
/// assert_eq!(endless_distance((0, 0), (1, 1)), 2);
/// assert_eq!(endless_distance((-1, 0), (1_000_000_000, 7)), 500_000_002);
/// ```
#[inline]
pub fn endless_distance(from: (i64, i64), to: (i64, i64)) -> u64 {
    let (dx, dy) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
    match (dx.max(dy), dx.min(dy)) {
        // Too near for the jumps that the bound allows.
        (1, 0) => 3,
        (2, 2) => 4,
        (far, near) => {
            // A jump gains at most 2 along an axis and 3 along both, and always changes colour.
            // The sum is divided in parts, since it may not fit.
            let least = far
                .div_ceil(2)
                .max(far / 3 + near / 3 + (far % 3 + near % 3).div_ceil(3));
            least + (least ^ far ^ near) % 2
        }
    }
}
