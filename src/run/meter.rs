//! The time and memory that a running program has used.
//!
//! Its *time* is what it spends on a core or asleep. Waiting for a core does not count, so a busy
//! machine convicts no one. Where the system has no `/proc`, all of its time looks asleep, and so counts.

use std::fs;
use std::time::{Duration, Instant};

use super::group::Account;
use crate::contest::run::Usage;

/// A longer gap between two looks means that we were paused or kept waiting ourselves.
const LONGEST_GAP: Duration = Duration::from_millis(50);

pub struct Meter {
    id: u32,
    start: Instant,
    last_look: Instant,
    cpu: Duration,
    asleep: Duration,
    memory: u64,
}

/// A process and its descendants at one moment.
#[derive(Default)]
struct Look {
    cpu: Duration,
    memory: u64,
    wants_a_core: bool,
}

impl Meter {
    pub fn start(id: u32) -> Self {
        let (start, (cpu, asleep, memory)) = (Instant::now(), Default::default());
        Self { id, start, last_look: start, cpu, asleep, memory }
    }

    pub fn read(&mut self) -> Usage {
        let (now, mut look) = (Instant::now(), Look::default());
        look.add(self.id);
        if !look.wants_a_core {
            self.asleep += LONGEST_GAP.min(now - self.last_look);
        }
        self.last_look = now;
        (self.cpu, self.memory) = (self.cpu.max(look.cpu), self.memory.max(look.memory));
        self.usage()
    }

    /// The account is exact where our looks are rough.
    pub fn close(mut self, account: &Account) -> Usage {
        self.cpu = self.cpu.max(account.cpu);
        if account.peak_memory > own_peak_memory() {
            self.memory = self.memory.max(account.peak_memory);
        }
        self.usage()
    }

    fn usage(&self) -> Usage {
        // Several threads may use more CPU time than has passed.
        let time = self.start.elapsed().min(self.cpu + self.asleep);
        Usage { time, cpu: Some(self.cpu).filter(|_| cfg!(unix)), memory: self.memory }
    }
}

impl Look {
    /// A process that cannot be read has just ended.
    fn add(&mut self, id: u32) -> Option<()> {
        // As proc(5) numbers them, less the two up to the name: its own and its dead children's times, and its pages.
        const TIMES: std::ops::Range<usize> = 11..15;
        const THREADS: usize = 17;
        const PAGES: usize = 21;
        let fields = stat(&format!("/proc/{id}"))?;
        let number = |nth: usize| fields.get(nth)?.parse::<u64>().ok();
        let (tick, page) = tick_and_page();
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
    let mut threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    threads.any(|thread| stat(&thread.path().to_string_lossy()).is_some_and(|all| all[0] == "R"))
}

/// The fields after the name, which may hold anything. The first is the state.
fn stat(folder: &str) -> Option<Vec<String>> {
    let bytes = fs::read(format!("{folder}/stat")).ok()?;
    Some(String::from_utf8_lossy(&bytes).rsplit_once(") ")?.1.split(' ').map(Into::into).collect())
}

fn own_peak_memory() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
    peak.and_then(|kibibytes| kibibytes.parse::<u64>().ok()).unwrap_or(0) << 10
}

#[cfg(unix)]
fn tick_and_page() -> (Duration, u64) {
    use rustix::param::{clock_ticks_per_second, page_size};
    (Duration::from_secs(1) / clock_ticks_per_second() as u32, page_size() as u64)
}

#[cfg(not(unix))]
fn tick_and_page() -> (Duration, u64) {
    Default::default()
}
