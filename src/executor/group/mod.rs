//! A process with all that it starts, which are measured, ended and paused together.

#[cfg(unix)]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(target_os = "macos"), path = "procfs.rs")]
mod peek;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::process::ExitStatus;
use std::time::Duration;

#[cfg(target_os = "linux")]
pub use system::Placeholder;
pub use system::{Group, while_paused};

/// A group at one moment. What cannot be read is 0, so it then looks asleep, and all of its time
/// counts.
#[derive(Default)]
pub struct Look {
    pub cpu: Duration,
    /// In bytes.
    pub memory: u64,
    pub wants_a_core: bool,
}

/// The system's account of a process that has ended.
pub struct Account {
    pub status: ExitStatus,
    pub cpu: Duration,
    /// In bytes, or 0 if it is not known.
    pub peak_memory: u64,
}
