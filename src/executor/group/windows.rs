//! A job object. Windows kills its processes when its handle closes, so none outlives us, however
//! we end.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, ChildStderr, Command};
use std::time::{Duration, Instant};

use wait4::Wait4;
use win32job::utils::get_process_memory_info;
use win32job::{ExtendedLimitInfo, Job};
use winwrap::raw::um::errhandlingapi::SetErrorMode;
use winwrap::winapi::um::winbase::{SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX};

use super::{Account, Look};

/// Windows does not say whether a job waits for a core, so one that gets none for so long is taken
/// to sleep.
const MAX_WAIT: Duration = Duration::from_millis(250);

pub struct Group {
    child: Child,
    job: Job,
    /// Its CPU time, and since when that has stood.
    progress: (Duration, Instant),
}

/// Windows has no key that pauses a command.
pub fn while_paused(pause: impl FnOnce()) {
    pause();
}

impl Group {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        // A child inherits this. Otherwise Windows Error Reporting holds a crash for seconds, as if
        // it slept.
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let child = command.spawn()?;
        // It fails if the process has ended already.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok(Self {
            child,
            job,
            progress: (Duration::ZERO, Instant::now()),
        })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn take_stderr(&mut self) -> Option<ChildStderr> {
        self.child.stderr.take()
    }

    /// The time is the whole job's, and the memory is its first process's.
    pub fn look(&mut self) -> Look {
        let account = self.job.query_basic_and_io_accounting_info();
        let cpu = account.map_or(Duration::ZERO, |it| {
            it.total_user_time + it.total_kernel_time
        });
        if cpu > self.progress.0 {
            self.progress = (cpu, Instant::now());
        }
        let counters = get_process_memory_info(self.child.as_raw_handle() as isize);
        let memory = counters.map_or(0, |it| it.peak_working_set_size as u64);
        Look {
            cpu,
            memory,
            wants_a_core: self.progress.1.elapsed() < MAX_WAIT,
        }
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    /// Kills whatever is left.
    pub fn finish(mut self) -> io::Result<Account> {
        let _ = self.child.kill();
        drop(self.job);
        let wait4::ResUse { status, rusage } = self.child.wait4()?;
        Ok(Account {
            status,
            cpu: rusage.utime + rusage.stime,
            peak_memory: rusage.maxrss,
        })
    }
}
