//! A look at a process on macOS. Its descendants are seen only in its account.

use std::time::Duration;

use proc_pidinfo::{Pid, ProcTaskInfo, proc_pidinfo};

use super::Look;

/// The kernel counts in ticks, of which Apple silicon has 24 million a second.
const NANOSECONDS_PER_TICK: f64 = if cfg!(target_arch = "aarch64") {
    125.0 / 3.0
} else {
    1.0
};

pub fn look(id: u32) -> Look {
    let Ok(Some(task)) = proc_pidinfo::<ProcTaskInfo>(Pid(id)) else {
        return Look::default();
    };
    Look {
        cpu: Duration::from_nanos(task.pti_total_user + task.pti_total_system)
            .mul_f64(NANOSECONDS_PER_TICK),
        memory: task.pti_resident_size,
        wants_a_core: task.pti_numrunning > 0,
    }
}

/// A child's peak starts from nothing.
pub fn inherited_peak() -> u64 {
    0
}
