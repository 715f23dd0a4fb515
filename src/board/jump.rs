/// A move of `(dx, dy)` squares: right and down are positive.
pub(crate) type Step = (i32, i32);

/// One way to make a step.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Jump {
    pub(crate) step: Step,
    /// The squares that must be open, as steps from the square left. Sorted and distinct.
    pub(crate) legs: Vec<Step>,
}

impl Jump {
    pub(super) fn new(step: Step, legs: impl IntoIterator<Item = Step>) -> Self {
        // The two ends of a jump are never in its way.
        let mut legs = Vec::from_iter(legs.into_iter().filter(|&leg| leg != (0, 0) && leg != step));
        legs.sort_unstable();
        legs.dedup();
        Self { step, legs }
    }

    /// The same jump seen from its landing: the step undone, and the legs where they were.
    pub(crate) fn reversed(&self) -> Self {
        let (dx, dy) = self.step;
        Self::new((-dx, -dy), self.legs.iter().map(|&(x, y)| (x - dx, y - dy)))
    }

    /// The jump in all eight mirror images, some of which may be equal.
    pub(super) fn mirror_images(&self) -> impl Iterator<Item = Self> {
        (0..8).map(|image: u8| {
            let mirror = |(x, y): Step| {
                let (x, y) = if image & 1 == 0 { (x, y) } else { (y, x) };
                (
                    if image & 2 == 0 { x } else { -x },
                    if image & 4 == 0 { y } else { -y },
                )
            };
            Self::new(mirror(self.step), self.legs.iter().copied().map(mirror))
        })
    }

    /// The most that the step or a leg lies from the square left, along either axis.
    pub(crate) fn reach(&self) -> u32 {
        let length = |&(x, y): &Step| x.unsigned_abs().max(y.unsigned_abs());
        self.legs
            .iter()
            .map(length)
            .fold(length(&self.step), u32::max)
    }

    /// Whether this jump is open wherever `other` is.
    pub(super) fn covers(&self, other: &Self) -> bool {
        self.step == other.step && self.legs.iter().all(|leg| other.legs.contains(leg))
    }
}
