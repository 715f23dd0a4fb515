//! The known faults. Their names are part of the interface.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    SwappedSize,
    IgnoresObstacles,
    MissingMove,
    SkipsEdge,
    LeavesMap,
    WrapsAround,
    BlockedLeg,
    CountsSquares,
    NotShortest,
    OneTooFew,
    WrongMoves,
    ExtraOutput,
    UsesFiles,
    SmallArray,
    SmallQueue,
    NumberOverflow,
    DeepRecursion,
    TooSlow,
    OutOfBounds,
    StaleState,
    SameSquare,
    NoRoute,
    AlwaysFails,
    TooMuchMemory,
    OneCaseOnly,
    MissingReturn,
    NeverEnds,
    WrongRoute,
}

impl Fault {
    /// Those that `audit` reports on.
    pub const AUDITED: [Self; 9] = [
        Self::SwappedSize,
        Self::IgnoresObstacles,
        Self::MissingMove,
        Self::SkipsEdge,
        Self::LeavesMap,
        Self::WrapsAround,
        Self::BlockedLeg,
        Self::CountsSquares,
        Self::NotShortest,
    ];

    /// Those that have working models.
    pub fn modelled() -> impl Iterator<Item = Self> {
        Self::AUDITED.into_iter().chain([Self::OneTooFew, Self::WrongMoves])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::SwappedSize => "swapped-size",
            Self::IgnoresObstacles => "ignores-obstacles",
            Self::MissingMove => "missing-move",
            Self::SkipsEdge => "skips-edge",
            Self::LeavesMap => "leaves-map",
            Self::WrapsAround => "wraps-around",
            Self::BlockedLeg => "blocked-leg",
            Self::CountsSquares => "counts-squares",
            Self::NotShortest => "not-shortest",
            Self::OneTooFew => "one-too-few",
            Self::WrongMoves => "wrong-moves",
            Self::ExtraOutput => "extra-output",
            Self::UsesFiles => "uses-files",
            Self::SmallArray => "small-array",
            Self::SmallQueue => "small-queue",
            Self::NumberOverflow => "number-overflow",
            Self::DeepRecursion => "deep-recursion",
            Self::TooSlow => "too-slow",
            Self::OutOfBounds => "out-of-bounds",
            Self::StaleState => "stale-state",
            Self::SameSquare => "same-square",
            Self::NoRoute => "no-route",
            Self::AlwaysFails => "always-fails",
            Self::TooMuchMemory => "too-much-memory",
            Self::OneCaseOnly => "one-case-only",
            Self::MissingReturn => "missing-return",
            Self::NeverEnds => "never-ends",
            Self::WrongRoute => "wrong-route",
        }
    }
}
