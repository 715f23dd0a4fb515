//! A program's stderr, which may be endless and is no fault. Only its end is kept.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::process::ChildStderr;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// A process that left the group may hold the pipe for ever, so the last wait is bounded.
const LAST_WAIT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct StderrTail {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    bytes: VecDeque<u8>,
    is_closed: bool,
}

impl StderrTail {
    /// Drains the pipe on a thread of its own.
    pub fn of(mut pipe: ChildStderr, kept_bytes: usize) -> io::Result<Arc<Self>> {
        let tail = Arc::new(Self::default());
        let shared = Arc::clone(&tail);
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 16 << 10];
            while let Ok(count @ 1..) = pipe.read(&mut buffer) {
                let kept = &mut shared.lock().bytes;
                kept.extend(&buffer[..count]);
                kept.drain(..kept.len().saturating_sub(kept_bytes));
                shared.changed.notify_all();
            }
            shared.lock().is_closed = true;
            shared.changed.notify_all();
        })?;
        Ok(tail)
    }

    /// Waits at most so long for the pipe to close, and returns whether it has.
    pub fn wait_for_close(&self, timeout: Duration) -> bool {
        let waited = self
            .changed
            .wait_timeout_while(self.lock(), timeout, |state| !state.is_closed);
        waited.unwrap_or_else(PoisonError::into_inner).0.is_closed
    }

    /// Waits at most so long for the text to end in a certain way, and then takes all of it.
    pub fn take_once_it_ends_with(&self, ending: &str, timeout: Duration) -> Option<String> {
        let is_whole =
            |state: &mut State| state.bytes.make_contiguous().ends_with(ending.as_bytes());
        let is_pending = |state: &mut State| !is_whole(state) && !state.is_closed;
        let waited = self
            .changed
            .wait_timeout_while(self.lock(), timeout, is_pending);
        let (mut state, _) = waited.unwrap_or_else(PoisonError::into_inner);
        is_whole(&mut state).then(|| {
            String::from_utf8_lossy(std::mem::take(&mut state.bytes).make_contiguous()).into()
        })
    }

    pub fn text(&self) -> String {
        self.wait_for_close(LAST_WAIT);
        String::from_utf8_lossy(self.lock().bytes.make_contiguous()).into_owned()
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
