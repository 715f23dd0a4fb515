//! Runs a command once, whatever it does.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{ChildStderr, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use super::error::Error;
use super::group::Group;
use super::meter::Meter;
use super::system::System;
use crate::contest::run::{Ending, Exit, Usage};

/// How much of the end of stderr is kept.
const KEPT_STDERR: usize = 16 << 10;
/// We look at a run ever less often, between these intervals.
const QUICKEST_LOOK: Duration = Duration::from_micros(200);
const SLOWEST_LOOK: Duration = Duration::from_millis(5);
/// The time limits that a run may take to fill its memory.
const FILLING_LEEWAY: f64 = 4.0;

/// Whoever waits for the builds and the runs.
pub trait Observer: Sync {
    fn ran(&self);
    /// The programs that are still to be tested, this one included. They share the jobs.
    fn programs(&self) -> usize;
    /// It is asked often, and may take its time to answer while everything is paused.
    fn is_interrupted(&self) -> bool;
}

/// When a run is cut short.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub time: Duration,
    /// These three are in bytes. The last is for any one file, and for all of the `folder`'s together.
    pub memory: u64,
    pub output: u64,
    pub files: u64,
    pub folder: Option<&'a Path>,
}

impl Limits<'_> {
    /// Whether a run is on course to pass the memory limit soon. It is then watched past its time,
    /// or else the speed of the machine's memory would decide between two verdicts.
    fn is_being_filled(&self, usage: Usage) -> bool {
        let filled = usage.memory as f64 / self.memory as f64;
        usage.time.div_duration_f64(self.time) < FILLING_LEEWAY * filled
    }
}

/// Where the text that is wanted of a command goes.
#[derive(Clone, Copy)]
pub enum Output<'a> {
    Stdout,
    /// Standard output and stderr together, as a compiler's.
    Both,
    File(&'a Path),
}

pub fn run(
    mut command: Command,
    output: Output<'_>,
    limits: Limits<'_>,
    observer: &dyn Observer,
) -> Result<Exit, Error> {
    if observer.is_interrupted() {
        return Err(Error::Interrupted);
    }
    let program = PathBuf::from(command.get_program());
    // Unlike a pipe, a file never blocks the writer, and no stray child can hold it open.
    let stdout = tempfile::Builder::new().append(true).tempfile()?;
    let stream = || stdout.as_file().try_clone().map(Stdio::from);
    let stderr = if let Output::Both = output { stream()? } else { Stdio::piped() };
    command.stdout(stream()?).stderr(stderr);
    let output = if let Output::File(path) = output { path } else { stdout.path() };

    let mut group = Group::spawn(command).map_err(|error| Error::Spawn { program, error })?;
    limit_files(group.id(), limits.files);
    let (mut meter, stderr) = (Meter::start(), group.take_stderr().map(tail));
    let is_late = Cell::new(false);
    let breach = |usage: Usage| {
        is_late.set(is_late.get() || usage.time > limits.time);
        if length(output) >= limits.output {
            Some(Ending::TooMuchOutput)
        } else if usage.memory > limits.memory {
            Some(Ending::OutOfMemory { limit: limits.memory })
        } else if limits.folder.is_some_and(|folder| length_of_all(folder) >= limits.files) {
            Some(Ending::FilesTooLarge { limit: limits.files })
        } else {
            (is_late.get() && !limits.is_being_filled(usage)).then_some(Ending::OutOfTime)
        }
    };
    let cut_short = watch(&mut group, &mut meter, breach, observer);
    let account = group.finish()?;
    let usage = meter.close(&account);
    // A run that ended between two looks is given the benefit of the time.
    let ending = cut_short?.or_else(|| breach(Usage { time: Duration::ZERO, ..usage }));
    let ending = ending.or(is_late.get().then_some(Ending::OutOfTime));
    let ending = ending.unwrap_or_else(|| ending_of(account.status, limits.files));
    let stderr = stderr.transpose()?.map(|finish| finish()).unwrap_or_default();
    Ok(Exit { ending, stdout: start_of(output, limits.output), stderr, usage, stray_file: None })
}

/// Waits until the program ends, or breaches a limit.
fn watch(
    group: &mut Group,
    meter: &mut Meter,
    breach: impl Fn(Usage) -> Option<Ending>,
    observer: &dyn Observer,
) -> Result<Option<Ending>, Error> {
    let mut interval = QUICKEST_LOOK;
    while !observer.is_interrupted() {
        let usage = meter.read(group.look());
        if group.has_ended()? {
            return Ok(None);
        } else if let Some(ending) = breach(usage) {
            return Ok(Some(ending));
        }
        thread::sleep(interval);
        interval = SLOWEST_LOOK.min(interval + interval / 16);
    }
    Err(Error::Interrupted)
}

/// This reaches files outside the scratch folder too, and spares a crash its core dump.
#[cfg(target_os = "linux")]
fn limit_files(id: u32, most: u64) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    for (resource, most) in [(Resource::Fsize, Some(most)), (Resource::Core, Some(0))] {
        // It fails if the program has ended, or has a lower limit already.
        let _ =
            prlimit(Pid::from_raw(id as i32), resource, Rlimit { current: most, maximum: most });
    }
}

#[cfg(not(target_os = "linux"))]
fn limit_files(_: u32, _: u64) {}

fn ending_of(status: ExitStatus, most_files: u64) -> Ending {
    let named = status.code().and_then(|code| System::HERE.crash_named(code));
    match named.map_or_else(|| status.to_string(), str::to_owned) {
        _ if status.success() => Ending::Normal,
        how if how.contains("SIGXFSZ") => Ending::FilesTooLarge { limit: most_files },
        how => Ending::Crash(how),
    }
}

fn length_of_all(folder: &Path) -> u64 {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let lengths = entries.map(|entry| match entry.metadata() {
        Ok(about) if about.is_dir() => length_of_all(&entry.path()),
        about => about.map_or(0, |about| about.len()),
    });
    lengths.sum()
}

/// A program that made no file has printed nothing.
fn length(path: &Path) -> u64 {
    path.metadata().map_or(0, |about| about.len())
}

fn start_of(path: &Path, most: u64) -> String {
    let mut bytes = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Drains stderr, which may be endless and is no fault. The function returned gives its end.
fn tail(mut pipe: ChildStderr) -> io::Result<impl FnOnce() -> String> {
    let ((ending, ended), bytes) = (mpsc::channel::<()>(), Arc::new(Mutex::new(Vec::new())));
    let shared = Arc::clone(&bytes);
    thread::Builder::new().spawn(move || {
        let (mut buffer, _ending) = ([0; KEPT_STDERR], ending);
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            let mut kept = shared.lock().unwrap_or_else(PoisonError::into_inner);
            let surplus = (kept.len() + count).saturating_sub(KEPT_STDERR);
            kept.drain(..surplus);
            kept.extend(&buffer[..count]);
        }
    })?;
    Ok(move || {
        // The wait is bounded, because a process that left the group may hold the pipe for ever.
        let _ = ended.recv_timeout(Duration::from_secs(1));
        String::from_utf8_lossy(&bytes.lock().unwrap_or_else(PoisonError::into_inner)).into_owned()
    })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    struct Nobody;

    impl Observer for Nobody {
        fn programs(&self) -> usize {
            1
        }

        fn ran(&self) {}

        fn is_interrupted(&self) -> bool {
            false
        }
    }

    #[test]
    fn a_run_that_fills_its_memory_is_watched_past_its_time_and_gains_nothing_by_that() {
        let (time, memory) = (Duration::from_millis(300), 24 << 20);
        let limits = Limits { time, memory, output: 1000, files: 1000, folder: None };
        // `tail` holds over half of the memory until its output is read.
        let ending_after = |deed: &str| {
            let script = format!("head -c 12M /dev/zero | tail -c 12M | (sleep 0.4; {deed})");
            let mut command = Command::new("sh");
            command.args(["-c", &script]);
            run(command, Output::Stdout, limits, &Nobody).unwrap().ending
        };
        assert!(ending_after("tail /dev/zero") == Ending::OutOfMemory { limit: memory });
        assert!(ending_after("true") == Ending::OutOfTime);
    }
}
