use super::square::Square;

/// The straight line between two squares, walked in equal steps. It decides among equally short routes.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    from: (f64, f64),
    step: (f64, f64),
}

impl Line {
    #[inline]
    pub(crate) fn new([from, to]: [Square; 2], steps: u32) -> Self {
        let step = |from: u32, to: u32| (f64::from(to) - f64::from(from)) / f64::from(steps.max(1));
        Self {
            from: (from.x.into(), from.y.into()),
            step: (step(from.x, to.x), step(from.y, to.y)),
        }
    }

    /// A number that grows with a square's distance from the place after so many steps.
    ///
    /// Every CPU rounds these operations alike, and the bits of positive floats sort as the floats do.
    #[inline]
    pub(crate) fn miss(self, steps: u32, square: Square) -> u64 {
        let dx = self.from.0 + self.step.0 * f64::from(steps) - f64::from(square.x);
        let dy = self.from.1 + self.step.1 * f64::from(steps) - f64::from(square.y);
        (dx * dx + dy * dy).to_bits()
    }
}
