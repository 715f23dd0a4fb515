//! The first thing that a program's search does and a right one would not.

use crate::judge::source::Line;
use crate::problem::Point;

pub struct Departure {
    pub kind: DepartureKind,
    pub square: Point,
    /// That of the write, of the test that turned the square away, or of a recursive call.
    pub line: Option<Line>,
    /// The marks that there are once it shows.
    pub marks: usize,
}

/// Their names are part of the interface.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum DepartureKind {
    OffBoard,
    Obstacle,
    /// The square is no move from any marked one.
    NoMove,
    Again,
    /// The square is marked before this one.
    OutOfOrder {
        nearer: Point,
        is_recursive: bool,
    },
    WrongDistance {
        stored: i64,
        right: i64,
    },
    /// The square is one move from this one, and is left out.
    Missed {
        from: Point,
        refusal: Option<Refusal>,
    },
    Restarts,
}

/// A test that turned a square away, as the program has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub text: String,
    pub is_true: bool,
}

/// What a comparison with a right search has come to.
pub enum Conclusion {
    Right,
    /// Nothing is wrong with its marks, but they do not show that the whole search is right.
    RightSoFar,
    /// Its answer is right, by another method than a plain breadth-first search.
    OtherMethod,
    Departs(Departure),
}

impl DepartureKind {
    pub fn name(&self) -> &'static str {
        self.into()
    }

    pub fn is_of_another_algorithm(&self) -> bool {
        matches!(
            self,
            Self::Restarts
                | Self::OutOfOrder {
                    is_recursive: true,
                    ..
                }
        )
    }
}

impl Conclusion {
    pub fn departure(&self) -> Option<&Departure> {
        match self {
            Self::Departs(departure) => Some(departure),
            _ => None,
        }
    }
}
