//! The time and memory that a running program has used.
//!
//! Its *time* is what it spends on a core or asleep. Waiting for a core does not count, so a busy
//! machine convicts no one.

use std::time::{Duration, Instant};

use super::group::Look;
use crate::judge::run::Usage;

/// A longer gap between two looks means that we were paused or kept waiting ourselves.
const MAX_GAP: Duration = Duration::from_millis(50);

pub struct Meter {
    start: Instant,
    last_look: Instant,
    cpu: Duration,
    asleep: Duration,
    memory: u64,
}

impl Meter {
    pub fn start() -> Self {
        let start = Instant::now();
        Self {
            start,
            last_look: start,
            cpu: Duration::ZERO,
            asleep: Duration::ZERO,
            memory: 0,
        }
    }

    pub fn read(&mut self, look: Look) -> Usage {
        let now = Instant::now();
        if !look.wants_a_core {
            self.asleep += MAX_GAP.min(now - self.last_look);
        }
        self.last_look = now;
        self.cpu = self.cpu.max(look.cpu);
        self.memory = self.memory.max(look.memory);
        self.usage()
    }

    /// The system's account is exact where our looks are rough.
    pub fn close(mut self, cpu: Duration, peak_memory: u64) -> Usage {
        self.cpu = self.cpu.max(cpu);
        self.memory = self.memory.max(peak_memory);
        self.usage()
    }

    fn usage(&self) -> Usage {
        // Several threads may use more CPU time than has passed.
        let time = self.start.elapsed().min(self.cpu + self.asleep);
        Usage {
            time,
            cpu: Some(self.cpu),
            memory: self.memory,
        }
    }
}
