//! Threads that are under a seccomp filter, and start commands for others.
//!
//! Applying a filter takes longer than a small program's whole run, so each is applied once and its
//! thread is kept.

use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::{io, thread};

use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::seccomp::Policy;
use crate::executor::group::Group;

type Start = Box<dyn FnOnce() -> io::Result<Group> + Send>;

/// A policy names a process group, which serves one run at a time. So a launcher never has two
/// callers.
#[derive(Default)]
struct Launcher {
    mailbox: Mutex<Mailbox>,
    changed: Condvar,
}

#[derive(Default)]
struct Mailbox {
    request: Option<Start>,
    result: Option<io::Result<Group>>,
}

static LAUNCHERS: Mutex<Vec<(Policy, Arc<Launcher>)>> = Mutex::new(Vec::new());

/// Calls `start` on a new thread that is under the policy, so that it may confine that thread
/// further.
pub fn launch(policy: Policy, start: Start) -> io::Result<Group> {
    let launcher = launcher_for(policy)?;
    launcher.post(|mailbox| mailbox.request = Some(start));
    launcher.receive(|mailbox| mailbox.result.take())
}

fn launcher_for(policy: Policy) -> io::Result<Arc<Launcher>> {
    let mut launchers = LAUNCHERS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, launcher)) = launchers.iter().find(|(known, _)| *known == policy) {
        return Ok(Arc::clone(launcher));
    }
    let launcher = Arc::new(Launcher::default());
    let served = Arc::clone(&launcher);
    thread::Builder::new().spawn(move || served.serve(policy))?;
    launchers.push((policy, Arc::clone(&launcher)));
    Ok(launcher)
}

impl Launcher {
    fn serve(&self, policy: Policy) {
        let restricted = restrict_this_thread(policy);
        loop {
            let start = self.receive(|mailbox| mailbox.request.take());
            let result = match &restricted {
                Ok(()) => on_own_thread(start),
                Err(error) => Err(io::Error::other(error.to_string())),
            };
            self.post(|mailbox| mailbox.result = Some(result));
        }
    }

    fn post(&self, put: impl FnOnce(&mut Mailbox)) {
        put(&mut self.mailbox.lock().unwrap_or_else(PoisonError::into_inner));
        self.changed.notify_all();
    }

    fn receive<T>(&self, take: impl Fn(&mut Mailbox) -> Option<T>) -> T {
        let mut mailbox = self.mailbox.lock().unwrap_or_else(PoisonError::into_inner);
        loop {
            if let Some(item) = take(&mut mailbox) {
                return item;
            }
            mailbox = self
                .changed
                .wait(mailbox)
                .unwrap_or_else(PoisonError::into_inner);
        }
    }
}

pub fn restrict_this_thread(policy: Policy) -> io::Result<()> {
    // Root has these, and they would let a program past the rest.
    let none = CapabilitySet::empty();
    set_capabilities(
        None,
        CapabilitySets {
            effective: none,
            permitted: none,
            inheritable: none,
        },
    )?;
    policy.apply()
}

fn on_own_thread(start: Start) -> io::Result<Group> {
    let thread = thread::Builder::new().spawn(start)?;
    thread
        .join()
        .unwrap_or_else(|_| Err(io::Error::other("the thread that starts it failed")))
}
