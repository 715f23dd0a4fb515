//! The names of the known faults, which are part of the interface. `debug::faults` has the rest.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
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
    pub fn name(self) -> &'static str {
        self.into()
    }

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
        Self::AUDITED
            .into_iter()
            .chain([Self::OneTooFew, Self::WrongMoves])
    }
}
