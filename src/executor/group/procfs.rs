//! A look at a process and its descendants, on Linux.

use std::fs;
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};

use super::Look;

pub fn look(id: u32) -> Look {
    let mut look = Look::default();
    look.add(id);
    look
}

impl Look {
    /// A process that cannot be read has just ended.
    fn add(&mut self, id: u32) -> Option<()> {
        // As proc(5) numbers them, less the two up to the name: its own and its dead children's
        // times, and its pages.
        const TIMES: std::ops::Range<usize> = 11..15;
        const THREADS: usize = 17;
        const PAGES: usize = 21;
        let fields = stat(&format!("/proc/{id}"))?;
        let number = |nth: usize| fields.get(nth)?.parse::<u64>().ok();
        let tick = Duration::from_secs(1) / clock_ticks_per_second() as u32;
        let page = page_size() as u64;
        self.cpu += tick * TIMES.filter_map(number).sum::<u64>() as u32;
        self.memory += page * number(PAGES)?;
        self.wants_a_core |= fields[0] == "R" || number(THREADS)? > 1 && has_running_thread(id);
        let children = fs::read_to_string(format!("/proc/{id}/task/{id}/children")).ok()?;
        for child in children.split_whitespace().flat_map(str::parse) {
            self.add(child);
        }
        Some(())
    }
}

fn has_running_thread(id: u32) -> bool {
    let mut threads = fs::read_dir(format!("/proc/{id}/task"))
        .into_iter()
        .flatten()
        .flatten();
    threads.any(|thread| stat(&thread.path().to_string_lossy()).is_some_and(|all| all[0] == "R"))
}

/// The fields after the name, which may hold anything. The first is the state.
fn stat(folder: &str) -> Option<Vec<String>> {
    let bytes = fs::read(format!("{folder}/stat")).ok()?;
    Some(
        String::from_utf8_lossy(&bytes)
            .rsplit_once(") ")?
            .1
            .split(' ')
            .map(Into::into)
            .collect(),
    )
}

/// A child's peak starts as our own.
pub fn inherited_peak() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status
        .split_whitespace()
        .skip_while(|&word| word != "VmHWM:")
        .nth(1);
    peak.and_then(|kibibytes| kibibytes.parse::<u64>().ok())
        .unwrap_or(0)
        << 10
}
