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
    ReadsInput,
    NoOutput,
    ExitCode,
    BlockedGoal,
    SharedRows,
    CountsVisits,
}

impl Fault {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it says only how a program fails everything, and nothing of its search.
    pub fn hides_the_search(self) -> bool {
        [Self::AlwaysFails, Self::ReadsInput, Self::NoOutput].contains(&self)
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
