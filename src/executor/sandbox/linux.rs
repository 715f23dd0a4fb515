//! Landlock confines the files and the signals, and a seccomp filter the rest.
//!
//! Both bind the thread that applies them, and what that thread starts. So a new thread confines
//! itself, starts the command and ends. That needs no `unsafe` and no helper program.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{io, thread};

use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset,
    RulesetAttr, RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, make_bitflags,
};
use rustix::process::{DumpableBehavior, set_dumpable_behavior};

use super::launcher;
use super::readable::readable_paths;
use super::seccomp::Policy;
use crate::executor::group::{Group, Placeholder};

/// What any program may read. The last few are where other package managers keep their libraries.
const SYSTEM_PATHS: [&str; 17] = [
    "/bin",
    "/etc",
    "/lib",
    "/lib32",
    "/lib64",
    "/proc",
    "/sbin",
    "/sys",
    "/usr",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew",
    "/nix/store",
    "/snap",
    "/var/lib/snapd/snap",
];

/// An older kernel enforces the part of this that it knows.
const NEWEST_ABI: ABI = ABI::V6;
const READ: BitFlags<AccessFs> = make_bitflags!(AccessFs::{Execute | ReadFile | ReadDir});
const STREAM: BitFlags<AccessFs> = make_bitflags!(AccessFs::{ReadFile | WriteFile | Truncate});
const WRITE: BitFlags<AccessFs> = make_bitflags!(AccessFs::{
    WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
});
/// We follow no link in a run's folder. A tool may make none, since we write in its folder
/// afterwards.
const WRITE_FOR_PROGRAMS: BitFlags<AccessFs> = make_bitflags!(AccessFs::{MakeSym | MakeFifo});

pub fn can_confine() -> bool {
    static CAN_CONFINE: LazyLock<bool> = LazyLock::new(|| {
        let required = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        let ruleset = required
            .handle_access(AccessFs::from_all(ABI::V1))
            .and_then(Ruleset::create);
        let policy = Policy {
            group_id: 0,
            is_tool: false,
        };
        let trial = thread::Builder::new().spawn(move || launcher::restrict_this_thread(policy));
        ruleset.is_ok() && matches!(trial.map(thread::JoinHandle::join), Ok(Ok(Ok(()))))
    });
    *CAN_CONFINE
}

pub struct Sandbox {
    readable: Vec<PathFd>,
    null_device: File,
}

impl Sandbox {
    pub fn new(readable: &[PathBuf], private: &[PathBuf]) -> io::Result<Self> {
        // For a moment a program is as confined as one of our threads, and could otherwise read our
        // memory.
        set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
        let wanted = [readable, &SYSTEM_PATHS.map(PathBuf::from)].concat();
        let readable = readable_paths(&wanted, private)
            .into_iter()
            .flat_map(PathFd::new);
        Ok(Self {
            readable: readable.collect(),
            null_device: File::open("/dev/null")?,
        })
    }

    pub fn wrap(&self, command: Command, _folder: &Path) -> Command {
        command
    }

    /// The streams may be opened again, as `/dev/stdin` and `/dev/stdout`.
    pub fn spawn(
        &self,
        command: Command,
        folder: &Path,
        streams: &[&File],
        is_tool: bool,
    ) -> io::Result<Group> {
        let access = if is_tool {
            READ | WRITE
        } else {
            READ | WRITE | WRITE_FOR_PROGRAMS
        };
        let own_folder = PathBeneath::new(File::open(folder)?, access);
        let ruleset = self
            .ruleset(own_folder, streams)
            .map_err(io::Error::other)?;
        let placeholder = Placeholder::take()?;
        let policy = Policy {
            group_id: placeholder.group_id(),
            is_tool,
        };
        let start = move || {
            ruleset.restrict_self().map_err(io::Error::other)?;
            Group::spawn_in(command, Some(placeholder))
        };
        launcher::launch(policy, Box::new(start))
    }

    fn ruleset(
        &self,
        own_folder: PathBeneath<File>,
        streams: &[&File],
    ) -> Result<RulesetCreated, RulesetError> {
        let mut ruleset = Ruleset::default()
            .handle_access(AccessFs::from_all(NEWEST_ABI))?
            .scope(Scope::from_all(NEWEST_ABI))?
            .create()?
            .add_rule(own_folder)?;
        for path in &self.readable {
            ruleset = ruleset.add_rule(PathBeneath::new(path, READ))?;
        }
        for file in streams.iter().copied().chain([&self.null_device]) {
            ruleset = ruleset.add_rule(PathBeneath::new(file, STREAM))?;
        }
        Ok(ruleset)
    }
}
