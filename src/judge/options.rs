//! How one run is made.

use std::time::Duration;

use crate::problem::Files;

#[derive(Clone, Default)]
pub struct RunOptions {
    pub is_sanitized: bool,
    /// The program is known to hang, so it gets much less than the time limit.
    pub has_short_limit: bool,
    /// In place of the program's own limit, for a run that gives no verdict.
    pub time_limit: Option<Duration>,
    /// How much of the end of stderr is kept, if not the usual.
    pub stderr_bytes: Option<usize>,
    /// If set, the run has a scratch folder with these files.
    pub files: Option<Files>,
    /// What the program takes to start, if that is known before its first run.
    pub start_up: Option<Duration>,
    /// Which of the programs in a bundle to run. It gets this number as its argument.
    pub variant: Option<usize>,
    /// The executor may reuse a runtime that has started, which is nearly the same and much
    /// quicker.
    pub may_be_warm: bool,
}
