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
    // The user's keys.
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
    // Before Linux 6.2, Landlock lets any file be emptied.
    libc::SYS_truncate,
];

/// Memory that is shared with others or outlasts the run. No filter can be built for a system of 32
/// bits, and some of those lack these calls.
#[cfg(target_pointer_width = "64")]
const SHARING: &[libc::c_long] = &[
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_shmget,
    libc::SYS_shmat,
];
#[cfg(not(target_pointer_width = "64"))]
const SHARING: &[libc::c_long] = &[];

/// Landlock lets these change any file's permissions, owner, times and attributes, and a filter
/// cannot tell whose file it is. Copying a file calls them, so for a program they succeed and do
/// nothing. A linker needs the first.
const IGNORED_FOR_PROGRAMS: &[libc::c_long] = &[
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
    /// From now on, a refused call of this thread's, or of what it starts, fails with "Operation
    /// not permitted".
    pub fn apply(self) -> io::Result<()> {
        let mut filters = vec![refusals(self.group_id).and_then(|it| compile(it, libc::EPERM))];
        if !self.is_tool {
            let ignored = IGNORED_FOR_PROGRAMS.iter().chain(OLDER_FORMS);
            filters.push(compile(
                ignored.map(|&call| (call, Vec::new())).collect(),
                0,
            ));
        }
        filters.into_iter().try_for_each(|filter| {
            seccompiler::apply_filter(&filter.map_err(io::Error::other)?).map_err(io::Error::other)
        })
    }
}

/// A call matches if any of its rules does, or if it has none.
type Calls = Vec<(libc::c_long, Vec<SeccompRule>)>;

fn refusals(group_id: u32) -> Result<Calls, BackendError> {
    /// The bits of a socket's type that are no flags.
    const SOCKET_KIND: u64 = 0xf;
    let when = |argument: u8, comparison: SeccompCmpOp, value: u64| {
        let condition =
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)?;
        SeccompRule::new(vec![condition])
    };
    // Opening a file only to read it, but with `O_TRUNC`, is the other way to empty it.
    let empties = |flags_argument: u8| {
        let mask = (libc::O_ACCMODE | libc::O_TRUNC) as u64;
        when(
            flags_argument,
            SeccompCmpOp::MaskedEq(mask),
            libc::O_TRUNC as u64,
        )
    };
    // Either of a pair of datagram sockets can send to any other socket. A local raw one is the
    // same.
    let unbound_pairs = vec![
        when(0, SeccompCmpOp::Ne, libc::AF_UNIX as u64)?,
        when(
            1,
            SeccompCmpOp::MaskedEq(SOCKET_KIND),
            libc::SOCK_DGRAM as u64,
        )?,
        when(
            1,
            SeccompCmpOp::MaskedEq(SOCKET_KIND),
            libc::SOCK_RAW as u64,
        )?,
    ];
    let mut calls = vec![
        (
            libc::SYS_setpgid,
            vec![when(1, SeccompCmpOp::Ne, group_id.into())?],
        ),
        // The limits of another process, such as ours.
        (libc::SYS_prlimit64, vec![when(0, SeccompCmpOp::Ne, 0)?]),
        (libc::SYS_socketpair, unbound_pairs),
        (libc::SYS_openat, vec![empties(2)?]),
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_open, vec![empties(1)?]),
    ];
    calls.extend(
        REFUSED
            .iter()
            .chain(SHARING)
            .map(|&call| (call, Vec::new())),
    );
    Ok(calls)
}

/// The calls are not made, and give this error. With 0, they seem to have succeeded.
fn compile(calls: Calls, error_number: i32) -> Result<BpfProgram, BackendError> {
    // A call's number is narrower on a system of 32 bits.
    #[allow(clippy::useless_conversion)]
    let rules = BTreeMap::from_iter(
        calls
            .into_iter()
            .map(|(call, rules)| (i64::from(call), rules)),
    );
    let action = SeccompAction::Errno(error_number as u32);
    let architecture = std::env::consts::ARCH.try_into()?;
    SeccompFilter::new(rules, SeccompAction::Allow, action, architecture)?.try_into()
}
