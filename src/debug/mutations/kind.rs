//! The kinds of change. A fault lists those that usually mend it.

use super::clues::Clues;
use super::edit::Edit;
use super::{
    bounds, conditions, input, jumps, names, numbers, output, rows, same_square, statements, text,
    words,
};

#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum Mutation {
    Strictness,
    Opposite,
    QueueEnd,
    WiderType,
    ReturnType,
    JumpTable,
    NearbyNumber,
    FirstDistance,
    MirroredLoopStart,
    DropOne,
    AddOne,
    LargerSize,
    SwapNames,
    OtherName,
    OtherSquare,
    IndexLast,
    BoundsFirst,
    DropClause,
    Negate,
    AddBound,
    AddAllBounds,
    RewriteBounds,
    BoundsFromZero,
    AddObstacleTest,
    AdmitGoal,
    DropStatement,
    StandardStreams,
    LineParts,
    Flush,
    DropDump,
    KeepOneOutput,
    Stop,
    ExitCode,
    StartOnGoal,
    RowsOneByOne,
    Clear,
    Mark,
    Pop,
    Character,
    Wording,
}

/// Lists every edit of one kind that a source allows.
type Propose = fn(&Clues<'_>) -> Vec<Edit>;

impl Mutation {
    /// What proposes its edits, and how common its kind of mistake is against the others.
    pub fn proposer_and_share(self) -> (Propose, f64) {
        match self {
            Self::Strictness => (words::strictness, 12.0),
            Self::Opposite => (words::opposites, 8.0),
            Self::QueueEnd => (words::queue_ends, 2.0),
            Self::WiderType => (words::wider_types, 0.2),
            Self::ReturnType => (words::return_types, 0.5),
            Self::JumpTable => (jumps::table_entries, 20.0),
            Self::NearbyNumber => (numbers::neighbours, 10.0),
            Self::FirstDistance => (numbers::first_distance, 4.0),
            Self::MirroredLoopStart => (numbers::mirrored_start, 0.5),
            Self::DropOne => (numbers::without_one, 3.0),
            Self::AddOne => (numbers::with_one, 4.0),
            Self::LargerSize => (numbers::sizes, 2.0),
            Self::SwapNames => (names::exchanged, 6.0),
            Self::OtherName => (names::replaced, 10.0),
            Self::OtherSquare => (names::other_square, 1.0),
            Self::IndexLast => (conditions::index_last, 1.0),
            Self::BoundsFirst => (conditions::bounds_first, 1.0),
            Self::DropClause => (conditions::without_clause, 1.0),
            Self::Negate => (conditions::negated, 1.0),
            Self::AddBound => (conditions::other_bound, 1.0),
            Self::AddAllBounds => (bounds::added, 4.0),
            Self::RewriteBounds => (bounds::rewritten, 0.3),
            Self::BoundsFromZero => (bounds::from_zero, 1.0),
            Self::AdmitGoal => (conditions::goal_admitted, 0.5),
            Self::AddObstacleTest => (conditions::obstacle_test, 0.2),
            Self::DropStatement => (statements::deleted, 3.0),
            Self::StandardStreams => (input::standard_streams, 4.0),
            Self::LineParts => (input::line_parts, 3.0),
            Self::Flush => (output::flushed, 0.1),
            Self::DropDump => (output::without_dump, 2.0),
            Self::KeepOneOutput => (output::one_output, 0.5),
            Self::Stop => (output::stopped, 0.2),
            Self::ExitCode => (output::exit_code, 0.1),
            Self::StartOnGoal => (same_square::start_on_goal, 0.2),
            Self::RowsOneByOne => (rows::one_by_one, 4.0),
            Self::Clear => (statements::cleared, 0.5),
            Self::Mark => (statements::marked, 1.0),
            Self::Pop => (statements::popped, 1.0),
            Self::Character => (text::characters, 3.0),
            Self::Wording => (text::wording, 0.5),
        }
    }
}
