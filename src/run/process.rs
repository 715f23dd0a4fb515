//! Runs a command once, whatever it does.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::error::Error;
use crate::contest::run::{Ending, Exit};

/// How much of the end of stderr is kept.
const MOST_STDERR: usize = 16 << 10;

/// When a run is cut short.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub time: Duration,
    pub output: usize,
    pub is_interrupted: &'a dyn Fn() -> bool,
}

/// With an `output_file`, that is read in place of standard output.
pub fn run(
    mut command: Command,
    limits: Limits<'_>,
    output_file: Option<&Path>,
) -> Result<Exit, Error> {
    let program = PathBuf::from(command.get_program());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let exit = command.spawn().and_then(|mut child| watch(&mut *child, limits, output_file));
    if (limits.is_interrupted)() {
        return Err(Error::Interrupted);
    }
    exit.map_err(|error| Error::Spawn { program, error })
}

/// Waits for the program, and kills all that it started.
fn watch(
    child: &mut dyn ChildWrapper,
    limits: Limits<'_>,
    output_file: Option<&Path>,
) -> io::Result<Exit> {
    let start = Instant::now();
    let mut wait = || -> io::Result<_> {
        let stdout =
            Capture::start(child.stdout().take(), move |bytes| bytes.truncate(limits.output))?;
        let stderr = Capture::start(child.stderr().take(), |bytes| {
            drop(bytes.drain(..bytes.len().saturating_sub(MOST_STDERR)))
        })?;
        loop {
            // The clock is read first, so that a pause of our own is never held against the program.
            let (time, status) = (start.elapsed(), child.try_wait()?);
            let written = output_file.map_or(stdout.len(), |file| {
                file.metadata().map_or(0, |about| about.len() as usize)
            });
            if status.is_some()
                || written >= limits.output
                || time > limits.time
                || (limits.is_interrupted)()
            {
                return Ok((status, time, stdout, stderr));
            }
            thread::sleep((time / 16).clamp(Duration::from_micros(100), Duration::from_millis(5)));
        }
    };
    let waited = wait();
    // This fails if nothing is left to kill.
    let _ = child.kill();
    let (status, time, stdout, stderr) = waited?;
    let mut stdout = stdout.finish();
    if let Some(file) = output_file {
        stdout.clear();
        // A program that wrote no file has printed nothing.
        let _ = fs::File::open(file)
            .and_then(|file| file.take(limits.output as u64).read_to_end(&mut stdout));
    }
    let ending = match status {
        _ if stdout.len() >= limits.output => Ending::TooMuchOutput,
        None => Ending::OutOfTime,
        Some(status) if status.success() => Ending::Normal,
        Some(status) => Ending::Crash(status.to_string()),
    };
    let [stdout, stderr] =
        [stdout, stderr.finish()].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Exit { ending, stdout, stderr, time, stray_file: None })
}

/// Part of what a pipe carries. All of it is drained, so that the writer never blocks.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Its sender is dropped when the pipe ends.
    ended: Receiver<()>,
}

impl Capture {
    fn start(
        pipe: Option<impl Read + Send + 'static>,
        trim: impl Fn(&mut Vec<u8>) + Send + 'static,
    ) -> io::Result<Self> {
        let mut pipe = pipe.ok_or(io::ErrorKind::BrokenPipe)?;
        let ((ending, ended), bytes) = (mpsc::channel(), Arc::new(Mutex::new(Vec::new())));
        let kept = Arc::clone(&bytes);
        thread::Builder::new().spawn(move || {
            let (mut buffer, _ending) = ([0; 16 << 10], ending);
            while let Ok(count @ 1..) = pipe.read(&mut buffer) {
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend(&buffer[..count]);
                trim(&mut kept);
            }
        })?;
        Ok(Self { bytes, ended })
    }

    fn len(&self) -> usize {
        self.bytes.lock().map_or(0, |bytes| bytes.len())
    }

    /// The wait is bounded, because a process that left the group may hold the pipe for ever.
    fn finish(self) -> Vec<u8> {
        let _ = self.ended.recv_timeout(Duration::from_secs(1));
        std::mem::take(&mut self.bytes.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
