//! The system calls that are refused, because Landlock does not cover them, or not on every kernel.

use std::collections::BTreeMap;
use std::io;

use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

/// These have the same number on every architecture, and `libc` lacks them on some.
const SYS_FCHMODAT2: libc::c_long = 452;
const SYS_SETXATTRAT: libc::c_long = 463;
const SYS_REMOVEXATTRAT: libc::c_long = 466;

const REFUSED: &[libc::c_long] = &[
    // The network and local sockets. A ring could make the same calls unseen.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // Leaving the process group, which is how all of a run's processes are ended.
    libc::SYS_setsid,
    // The user's keys, and memory that is shared with others or outlasts the run.
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_shmget,
    libc::SYS_shmat,
    // Before Linux 6.2, Landlock lets any file be emptied.
    libc::SYS_truncate,
];

/// Landlock lets these change any file's permissions, owner, times and attributes. A linker needs the first.
const REFUSED_TO_PROGRAMS: &[libc::c_long] = &[
    libc::SYS_fchmodat,
    libc::SYS_fchmod,
    SYS_FCHMODAT2,
    libc::SYS_fchownat,
    libc::SYS_fchown,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SYS_SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    SYS_REMOVEXATTRAT,
];

/// Older forms of those, which later architectures do not have.
#[cfg(target_arch = "x86_64")]
const OLDER_FORMS: &[libc::c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_FORMS: &[libc::c_long] = &[];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Policy {
    /// The only process group that may be joined.
    pub group_id: u32,
    pub is_tool: bool,
}

impl Policy {
    /// From now on, a refused call of this thread's, or of what it starts, fails with "Operation not permitted".
    pub fn apply(self) -> io::Result<()> {
        let filter = compile(self).map_err(io::Error::other)?;
        seccompiler::apply_filter(&filter).map_err(io::Error::other)
    }
}

fn compile(Policy { group_id, is_tool }: Policy) -> Result<BpfProgram, BackendError> {
    let when = |argument: u8, comparison: SeccompCmpOp, value: u64| {
        let condition =
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)?;
        Ok::<_, BackendError>(vec![SeccompRule::new(vec![condition])?])
    };
    // Opening a file only to read it, but with `O_TRUNC`, is the other way to empty it.
    let empties = |flags_argument: u8| {
        let mask = (libc::O_ACCMODE | libc::O_TRUNC) as u64;
        when(flags_argument, SeccompCmpOp::MaskedEq(mask), libc::O_TRUNC as u64)
    };
    let mut calls = REFUSED.to_vec();
    if !is_tool {
        calls.extend(REFUSED_TO_PROGRAMS.iter().chain(OLDER_FORMS));
    }
    let mut conditions = vec![
        (libc::SYS_setpgid, when(1, SeccompCmpOp::Ne, group_id.into())?),
        // The limits of another process, such as ours.
        (libc::SYS_prlimit64, when(0, SeccompCmpOp::Ne, 0)?),
        (libc::SYS_openat, empties(2)?),
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_open, empties(1)?),
    ];
    conditions.extend(calls.into_iter().map(|call| (call, Vec::new())));
    let mut rules = BTreeMap::new();
    for (call, conditions) in conditions {
        // A call's number is narrower on a system of 32 bits.
        #[allow(clippy::useless_conversion)]
        rules.insert(i64::from(call), conditions);
    }
    let refusal = SeccompAction::Errno(libc::EPERM as u32);
    let architecture = std::env::consts::ARCH.try_into()?;
    SeccompFilter::new(rules, SeccompAction::Allow, refusal, architecture)?.try_into()
}
