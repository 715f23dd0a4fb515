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
}

impl Fault {
    pub const ALL: [Self; 9] = [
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
        }
    }

    /// Where to look in the program.
    pub fn advice(self) -> &'static str {
        match self {
            Self::SwappedSize => {
                "The first line gives columns, then rows. Check the reading and the bounds."
            }
            Self::IgnoresObstacles => {
                "The cow may not land on `*`. Check the test for an obstacle."
            }
            Self::MissingMove => {
                "Check that the table has eight different jumps, and that the loop takes them all."
            }
            Self::SkipsEdge => {
                "Check the bounds for `>` in place of `>=`, and whether squares count from 0 or 1."
            }
            Self::LeavesMap => "Check all four bounds before a square is used.",
            Self::WrapsAround => {
                "Check the column and the row separately. In Python, index -1 is the last."
            }
            Self::BlockedLeg => {
                "The cow jumps over anything. Only the square she lands on must be free."
            }
            Self::CountsSquares => "The answer counts jumps, so the cow's own square is at 0.",
            Self::NotShortest => "Search breadth first: take squares from the front of a queue.",
        }
    }
}
