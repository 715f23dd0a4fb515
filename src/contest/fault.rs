//! The known faults. Their names are part of the interface.

#[derive(Clone, Copy, PartialEq, Eq)]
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
        self.name_and_advice().0
    }

    /// Where to look in the program. It is empty where only the findings can say.
    pub fn advice(self) -> &'static str {
        self.name_and_advice().1
    }

    fn name_and_advice(self) -> (&'static str, &'static str) {
        match self {
            Self::SwappedSize => (
                "swapped-size",
                "Check which number of the input is the columns and which the rows, in the reading and in the bounds.",
            ),
            Self::IgnoresObstacles => (
                "ignores-obstacles",
                "The piece may not land on an obstacle. Check the test for one.",
            ),
            Self::MissingMove => (
                "missing-move",
                "Check that the table has eight different jumps, and that the loop takes them all.",
            ),
            Self::SkipsEdge => (
                "skips-edge",
                "Check the bounds for `>` in place of `>=`, and whether squares count from 0 or 1.",
            ),
            Self::LeavesMap => ("leaves-map", "Check all four bounds before a square is used."),
            Self::WrapsAround => (
                "wraps-around",
                "Check the column and the row separately. In Python, index -1 is the last.",
            ),
            Self::BlockedLeg => (
                "blocked-leg",
                "The piece jumps over anything. Only the square it lands on must be free.",
            ),
            Self::CountsSquares => {
                ("counts-squares", "The answer counts jumps, so the start's own square is at 0.")
            }
            Self::NotShortest => {
                ("not-shortest", "Search breadth first: take squares from the front of a queue.")
            }
            Self::OneTooFew => ("one-too-few", "The last jump, onto the goal, counts too."),
            Self::WrongMoves => (
                "wrong-moves",
                "Check the table of jumps: both orders of the two numbers, each with all four signs.",
            ),
            Self::ExtraOutput => (
                "extra-output",
                "Print the answer in the statement's wording and nothing else. Debugging output belongs on stderr.",
            ),
            Self::UsesFiles => (
                "uses-files",
                "If your judge uses standard input and output, remove the files. If it wants them, give --files IN,OUT.",
            ),
            Self::SmallArray => (
                "small-array",
                "Size each array for the statement's largest map, with room for counting from 1 and for a string's end.",
            ),
            Self::SmallQueue => (
                "small-queue",
                "The queue needs a place for every square, and each square must be marked as it enters.",
            ),
            Self::NumberOverflow => {
                ("number-overflow", "Keep distances in a wider type, such as `int`.")
            }
            Self::DeepRecursion => {
                ("deep-recursion", "Search with a queue in a loop, not by recursion.")
            }
            Self::TooSlow => (
                "too-slow",
                "Mark a square when it enters the queue, so that it enters once, and look marks up in an array.",
            ),
            Self::OutOfBounds => {
                ("out-of-bounds", "Check each index against its bounds before it is used.")
            }
            Self::StaleState => {
                ("stale-state", "Clear the marks, the distances and the queue before each case.")
            }
            Self::SameSquare => ("same-square", "When the start is the goal, the answer is 0."),
            Self::NoRoute => {
                ("no-route", "When the search ends without reaching a square, its answer is -1.")
            }
            Self::AlwaysFails => ("always-fails", ""),
        }
    }
}
