//! Putting off Ctrl-C and its kin while there is something to clean up.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
const PAUSING: &[c_int] = &[consts::SIGTSTP];
#[cfg(not(unix))]
const PAUSING: &[c_int] = &[];

#[derive(Default)]
struct Catcher {
    is_idle: Arc<AtomicBool>,
    /// The signal that has arrived, or 0.
    caught: Arc<AtomicUsize>,
    /// The same for Ctrl-Z.
    pause: Arc<AtomicUsize>,
}

static CATCHER: LazyLock<Catcher> = LazyLock::new(|| {
    let catcher = Catcher {
        is_idle: Arc::new(AtomicBool::new(true)),
        ..Catcher::default()
    };
    // If a handler is refused, the signal ends us at once, as it always did.
    for signal in heeded_signals() {
        let place = if PAUSING.contains(&signal) {
            &catcher.pause
        } else {
            &catcher.caught
        };
        let _ = flag::register_usize(signal, Arc::clone(place), signal as usize);
        let _ = flag::register_conditional_default(signal, Arc::clone(&catcher.is_idle));
    }
    // With a handler, a file over the size limit is an error like a full disk.
    #[cfg(unix)]
    let _ = flag::register(consts::SIGXFSZ, Arc::default());
    catcher
});

/// While this lives a signal is only noted. Dropping the last one lets the signal end the process.
pub struct Held {
    is_outermost: bool,
}

impl Held {
    pub fn new() -> Self {
        Self {
            is_outermost: CATCHER.is_idle.swap(false, SeqCst),
        }
    }

    pub fn has_caught(&self) -> bool {
        CATCHER.caught.load(SeqCst) != 0
    }

    /// After Ctrl-Z, gives `around` a function that stops this process until the user resumes it.
    pub fn pause_if_asked(&self, around: impl FnOnce(&dyn Fn())) {
        if let signal @ 1.. = CATCHER.pause.swap(0, SeqCst) {
            around(&|| drop(low_level::emulate_default_handler(signal as c_int)));
        }
    }

    /// For a caller that ends the process in its own way.
    pub fn forget_caught(&self) {
        CATCHER.caught.store(0, SeqCst);
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        if !self.is_outermost {
            return;
        }
        CATCHER.is_idle.store(true, SeqCst);
        self.pause_if_asked(|pause| pause());
        if self.has_caught() {
            let _ = low_level::emulate_default_handler(CATCHER.caught.load(SeqCst) as c_int);
        }
    }
}

/// A signal that was ignored when we started, as under `nohup`, stays so.
fn heeded_signals() -> impl Iterator<Item = c_int> {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status
        .lines()
        .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    #[cfg(unix)]
    let hang_up = (ignored.is_some() || !is_hang_up_ignored()).then_some(consts::SIGHUP);
    #[cfg(not(unix))]
    let hang_up = None;
    let signals = consts::TERM_SIGNALS
        .iter()
        .chain(PAUSING)
        .copied()
        .chain(hang_up);
    signals.filter(move |signal| ignored.unwrap_or(0) >> (signal - 1) & 1 == 0)
}

/// For a system with no `/proc`. A child inherits what is ignored, so we ask one to hang itself up.
#[cfg(unix)]
fn is_hang_up_ignored() -> bool {
    let status = std::process::Command::new("/bin/sh")
        .args(["-c", "kill -HUP $$"])
        .status();
    status.is_ok_and(|status| status.success())
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::process::Command;

    /// The test runs itself again, with the signal ignored and with it heeded.
    #[test]
    fn a_child_shows_whether_a_hang_up_is_ignored() {
        if let Ok(option) = std::env::var("HANG_UP") {
            return assert_eq!(super::is_hang_up_ignored(), option.contains("ignore"));
        }
        for option in ["--ignore-signal=HUP", "--default-signal=HUP"] {
            let mut again = Command::new("env");
            again
                .arg(option)
                .arg(std::env::current_exe().unwrap())
                .arg("a_hang_up_is_ignored");
            let printed = again.env("HANG_UP", option).output().unwrap().stdout;
            assert!(
                String::from_utf8_lossy(&printed).contains("ok. 1 passed"),
                "{option}"
            );
        }
    }
}
