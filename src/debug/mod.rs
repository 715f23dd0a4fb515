//! The debugger: it finds an input on which a program fails, explains that, and looks for a repair.
//!
//! ```text
//! session     does all of this for one program, with the user's `settings`
//! report      what came of it
//! repair      finds a small change with which the program passes
//! replay      recovers the program's own search, and finds where that goes wrong
//! original    the program that was tested, of which changed copies are built
//! explain     makes the failure small with `shrink`, and has `detect` name its cause
//! stress      finds a failure; `score` counts the tests of a fixed set that pass
//! faults      each known fault: how it is detected, its advice and its likely repairs
//! evidence    the runs and experiments that a `finding` rests on
//! mutations   the kinds of change to a source
//! ```

mod compiler_warnings;
mod detect;
mod evidence;
mod explain;
mod faults;
mod finding;
mod mutations;
mod original;
mod other_problem;
mod repair;
mod replay;
mod report;
mod score;
mod session;
mod settings;
mod shrink;
mod stress;
#[cfg(test)]
mod tests;
mod verdict;

pub use self::faults::describe_variation;
pub use self::finding::{Fact, Finding, Remark};
pub use self::repair::{ChangedLine, FirstFix, Location, MAX_CANDIDATES};
pub use self::replay::{Departure, DepartureKind, Mark, Replay};
pub use self::report::{Comparison, Diagnosis, Outcome, Picture, Report, describe_problem};
pub use self::score::Score;
pub use self::session::Session;
pub use self::settings::{DEFAULT_SEED, DEFAULT_TESTS, Event, Hint, Settings};
pub use self::stress::Pass;
pub use self::verdict::Verdict;
