//! A process group.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStderr, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
use wait4::Wait4;

use super::{Account, Look, peek};

pub struct Group(Child);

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
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        let mut groups = running();
        let child = command.process_group(0).spawn()?;
        groups.push(Pid::from_child(&child));
        Ok(Self(child))
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn take_stderr(&mut self) -> Option<ChildStderr> {
        self.0.stderr.take()
    }

    pub fn look(&mut self) -> Look {
        peek::look(self.id())
    }

    /// The first process is not reaped, so that its number stays the group's.
    pub fn has_ended(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(&self.0)), options)?.is_some())
    }

    /// Kills whatever is left.
    pub fn finish(mut self) -> io::Result<Account> {
        let id = Pid::from_child(&self.0);
        signal(&[id], Signal::KILL);
        running().retain(|&other| other != id);
        // The first process may have left its group.
        let _ = self.0.kill();
        let wait4::ResUse { status, rusage } = self.0.wait4()?;
        let peak_memory = if rusage.maxrss > peek::inherited_peak() { rusage.maxrss } else { 0 };
        Ok(Account { status, cpu: rusage.utime + rusage.stime, peak_memory })
    }
}
