//! What was seen, as data. [`report`](crate::debug::report) has the sentence for each.

use std::time::Duration;

use crate::inputs::fault::Fault;
use crate::inputs::variation::Variation;
use crate::judge::Files;
use crate::judge::messages::warnings::CompilerWarning;
use crate::judge::run::{BadAccess, Usage};
use crate::judge::source::Line;
use crate::problem::case::Point;
use crate::problem::route_check::{BadStep, Flaw};

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Flaky,
    BadAccess(BadAccess),
    RightWithoutSanitizers {
        /// On every input, and not only on the one that is shown.
        is_always: bool,
    },
    TimedOut(Usage),
    RunsOnCPython,
    Warned(CompilerWarning),
    MissingReturn {
        line: Option<Line>,
    },
    ExitCode {
        failures: usize,
    },

    UsesFiles(Files),
    MakesFile(String),
    LacksFile,
    OtherText {
        example: String,
    },
    Wording {
        due: String,
        got: Option<String>,
    },

    /// No input tells these models apart.
    ActsLike {
        models: Vec<Vec<Variation>>,
        faults: Vec<Fault>,
        runs: usize,
    },
    WrongOnlyWhere {
        faults: Vec<Fault>,
        runs: usize,
    },
    InventsRoutes,
    WrongOnObstacles {
        due: String,
    },
    /// With the squares or the move of that step, as the output has them, and the fewest jumps.
    BadStep {
        step: BadStep,
        entries: Vec<String>,
        fewest: i32,
    },
    /// With the flaw that they all have, if that says more.
    MisprintsRoutes {
        flaw: Option<Flaw>,
        failures: usize,
    },
    CuredBy(Cure),
    TakesDetours {
        failures: usize,
    },

    OutOfStack {
        size: Point,
    },
    Hangs {
        is_always: bool,
    },
    OutOfMemory {
        peak: u64,
    },
    Slow {
        cases: usize,
        timings: Vec<Timing>,
        growth: Option<Growth>,
    },
    SlowWithGoals {
        goals: usize,
    },
    Wraps {
        got: i64,
        right: i64,
        bits: u32,
    },
    FailsFromAnswer {
        passed: i32,
        failed: i32,
        is_limit_of_a_type: bool,
    },
    FailsFromSide {
        passed: Vec<(Dimension, i32)>,
        is_only_cause: bool,
    },
    FailsFromSquares {
        passed: i64,
        failed: i64,
    },

    FailsAloneToo {
        cases: usize,
    },
    FailsOnMany {
        cases: usize,
    },
    AnswersRunTogether,
    AnswersOneCase {
        cases: usize,
        is_the_first: bool,
    },
    WrongAfterAnother {
        cases: usize,
        /// Unless only a reference knows the answers.
        wrong: Option<usize>,
    },

    Tally {
        failures: usize,
        runs: usize,
        habit: Option<Habit>,
    },
}

/// A change to a map that hides just one fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cure {
    MadeSquare,
    WallOnEitherSide,
    WallAround,
    OneRoute,
}

/// One crossing of an open, square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub side: i32,
    pub time: Duration,
    pub is_cut_short: bool,
}

/// How the time follows the number of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Linear,
    Polynomial,
    Exponential,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dimension {
    Rows,
    Columns,
    Both,
}

/// What a program does whatever its input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Habit {
    Crashes,
    PrintsNothing,
    Floods,
    Prints(String),
    IsOffBy(i64),
}

impl Finding {
    pub fn is_slow_but_linear(&self) -> bool {
        matches!(self, Self::Slow { growth: Some(Growth::Linear), .. })
    }

    pub fn is_other_text(&self) -> bool {
        matches!(self, Self::OtherText { .. } | Self::Wording { .. })
    }

    pub fn bad_step(&self) -> Option<&BadStep> {
        if let Self::BadStep { step, .. } = self { Some(step) } else { None }
    }

    /// The line that it is about.
    pub fn line(&self) -> Option<&Line> {
        match self {
            Self::BadAccess(BadAccess { line, .. }) | Self::MissingReturn { line } => line.as_ref(),
            Self::Warned(warning) => Some(&warning.line),
            _ => None,
        }
    }

    /// Whether it says all that there is to say, with a name or without.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::ExitCode { .. }) || !self.faults().is_empty()
    }

    /// The faults that this names, likeliest first.
    pub fn faults(&self) -> Vec<Fault> {
        vec![match self {
            Self::ActsLike { faults, .. } | Self::WrongOnlyWhere { faults, .. } => {
                return faults.clone();
            }
            Self::BadAccess(_) => Fault::OutOfBounds,
            Self::MissingReturn { .. } => Fault::MissingReturn,
            Self::UsesFiles(_) | Self::MakesFile(_) | Self::LacksFile => Fault::UsesFiles,
            Self::OtherText { .. } | Self::Wording { .. } | Self::AnswersRunTogether => {
                Fault::ExtraOutput
            }
            Self::CuredBy(Cure::MadeSquare) => Fault::SwappedSize,
            Self::CuredBy(Cure::WallOnEitherSide) => Fault::WrapsAround,
            Self::CuredBy(Cure::WallAround) => Fault::LeavesMap,
            Self::CuredBy(Cure::OneRoute) | Self::TakesDetours { .. } => Fault::NotShortest,
            Self::MisprintsRoutes { .. } => Fault::WrongRoute,
            Self::OutOfStack { .. } => Fault::DeepRecursion,
            Self::Hangs { .. } => Fault::NeverEnds,
            Self::OutOfMemory { .. } => Fault::TooMuchMemory,
            Self::Slow { .. } | Self::SlowWithGoals { .. } => Fault::TooSlow,
            Self::Wraps { .. } | Self::FailsFromAnswer { is_limit_of_a_type: true, .. } => {
                Fault::NumberOverflow
            }
            Self::FailsFromSide { is_only_cause: true, .. } => Fault::SmallArray,
            Self::FailsFromSquares { .. } => Fault::SmallQueue,
            Self::AnswersOneCase { is_the_first: true, .. } => Fault::OneCaseOnly,
            Self::WrongAfterAnother { .. } => Fault::StaleState,
            Self::Tally { failures, runs, .. } if failures == runs => Fault::AlwaysFails,
            _ => return Vec::new(),
        }]
    }
}

/// The faults that the findings name, likeliest first.
pub fn suspects(findings: &[Finding]) -> Vec<Fault> {
    let mut faults = Vec::from_iter(findings.iter().flat_map(Finding::faults));
    if faults.len() > 1 {
        faults.retain(|&fault| fault != Fault::AlwaysFails);
    }
    // What changes the answer comes before what only surrounds it, and an exact name before a sanitizer's.
    faults.sort_by_key(|fault| match fault {
        Fault::ExtraOutput => 1,
        Fault::OutOfBounds => 2,
        _ => 0,
    });
    faults
}

/// Whether every answer was right, and only a sanitizer objects.
pub fn has_right_answers(findings: &[Finding]) -> bool {
    findings.contains(&Finding::RightWithoutSanitizers { is_always: true })
}
