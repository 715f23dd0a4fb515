//! A process group.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStderr, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
use wait4::Wait4;

use super::{Account, Look, peek};

pub struct Group {
    child: Child,
    id: Pid,
    /// It is free for another run once this one is over.
    _placeholder: Option<Placeholder>,
}

/// A group that is made ahead of its run, for a command that is not allowed to make one.
///
/// Its only member is a process that has ended and is never waited for, so it outlasts any signal.
pub struct Placeholder(Pid);

static FREE_PLACEHOLDERS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

#[cfg(target_os = "linux")]
impl Placeholder {
    pub fn take() -> io::Result<Self> {
        if let Some(id) = FREE_PLACEHOLDERS
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .pop()
        {
            return Ok(Self(id));
        }
        let leader = Command::new("/bin/sh")
            .args(["-c", ":"])
            .process_group(0)
            .spawn()?;
        Ok(Self(Pid::from_child(&leader)))
    }

    pub fn group_id(&self) -> u32 {
        self.0.as_raw_pid() as u32
    }
}

impl Drop for Placeholder {
    fn drop(&mut self) {
        FREE_PLACEHOLDERS
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(self.0);
    }
}

/// The groups that are running. None starts or ends while this is held.
fn running() -> MutexGuard<'static, Vec<Pid>> {
    static RUNNING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A signal fails only if nothing is left to get it.
fn signal(groups: &[Pid], signal: Signal) {
    for &group in groups {
        let _ = kill_process_group(group, signal);
    }
}

/// Every group stands still for as long as `pause` takes.
pub fn while_paused(pause: impl FnOnce()) {
    let groups = running();
    signal(&groups, Signal::STOP);
    pause();
    signal(&groups, Signal::CONT);
}

impl Group {
    pub fn spawn(command: Command) -> io::Result<Self> {
        Self::spawn_in(command, None)
    }

    pub fn spawn_in(mut command: Command, placeholder: Option<Placeholder>) -> io::Result<Self> {
        let existing = placeholder.as_ref().map(|placeholder| placeholder.0);
        let mut groups = running();
        let child = command.process_group(Pid::as_raw(existing)).spawn()?;
        let id = existing.unwrap_or_else(|| Pid::from_child(&child));
        groups.push(id);
        Ok(Self {
            child,
            id,
            _placeholder: placeholder,
        })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn take_stderr(&mut self) -> Option<ChildStderr> {
        self.child.stderr.take()
    }

    pub fn look(&mut self) -> Look {
        peek::look(self.id())
    }

    /// The first process is not reaped, so that its number stays the group's.
    pub fn has_ended(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?;
        // macOS also tells of a child that Ctrl-Z has stopped, though we did not ask.
        Ok(status.is_some_and(|status| status.exited() || status.killed() || status.dumped()))
    }

    /// Kills whatever is left.
    pub fn finish(mut self) -> io::Result<Account> {
        signal(&[self.id], Signal::KILL);
        running().retain(|&other| other != self.id);
        // The first process may have left its group.
        let _ = self.child.kill();
        let wait4::ResUse { status, rusage } = self.child.wait4()?;
        let peak_memory = if rusage.maxrss > peek::inherited_peak() {
            rusage.maxrss
        } else {
            0
        };
        Ok(Account {
            status,
            cpu: rusage.utime + rusage.stime,
            peak_memory,
        })
    }
}
