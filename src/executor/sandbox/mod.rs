//! Confines a compiler or a program to its box. `docs/confinement.md` says what holds on which
//! system.
//!
//! Each system's `Sandbox` is made from what may be read, and starts a command with one folder that
//! it may write.

#[cfg(target_os = "linux")]
mod launcher;
#[cfg(any(target_os = "linux", target_os = "macos"))]
mod readable;
#[cfg(target_os = "linux")]
mod seccomp;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(
    not(any(target_os = "linux", target_os = "macos")),
    path = "unsupported.rs"
)]
mod system;

use std::path::Path;
use std::process::Command;

pub use system::{Sandbox, can_confine};

/// Nothing of the user's environment is left but the `PATH`.
pub fn clean_environment(command: &mut Command, folder: &Path) {
    command
        .env_clear()
        .env("HOME", folder)
        .env("TMPDIR", folder)
        .env("LANG", "C.UTF-8");
    command.envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
}
