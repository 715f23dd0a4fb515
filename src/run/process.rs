//! Runs a command once, whatever it does.
//!
//! Its output goes to files. Unlike a pipe, a file never blocks the writer, and no stray child can hold it open.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::error::Error;
use crate::contest::run::{Ending, Exit};

/// How much of the end of stderr is kept.
const KEPT_STDERR: u64 = 16 << 10;
/// Beyond this, stderr is emptied, so that a talkative program cannot fill the disk.
const MOST_STDERR: u64 = 16 << 20;

/// When a run is cut short.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub time: Duration,
    pub output: u64,
    pub is_interrupted: &'a dyn Fn() -> bool,
}

/// With an `output_file`, that is read in place of standard output.
pub fn run(
    mut command: Command,
    limits: Limits<'_>,
    output_file: Option<&Path>,
) -> Result<Exit, Error> {
    let program = PathBuf::from(command.get_program());
    let [stdout, stderr] = [(); 2].map(|()| tempfile::Builder::new().append(true).tempfile());
    let (stdout, stderr) = (stdout?, stderr?);
    command.stdout(stdout.as_file().try_clone()?).stderr(stderr.as_file().try_clone()?);
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let mut child = command.spawn().map_err(|error| Error::Spawn { program, error })?;
    let (output, errors) = (output_file.unwrap_or(stdout.path()), stderr.path());
    let ended = wait(&mut *child, limits, [output, errors]);
    // This ends all that it started, and fails if nothing is left.
    let _ = child.kill();
    let (ending, time) = ended?;
    let stderr = text(errors, length(errors).saturating_sub(KEPT_STDERR), KEPT_STDERR);
    Ok(Exit { ending, stdout: text(output, 0, limits.output), stderr, time, stray_file: None })
}

fn wait(
    child: &mut dyn ChildWrapper,
    limits: Limits<'_>,
    [output, errors]: [&Path; 2],
) -> Result<(Ending, Duration), Error> {
    let start = Instant::now();
    loop {
        // The clock is read first, so that a pause of our own is never held against the program.
        let (time, status) = (start.elapsed(), child.try_wait()?);
        let ending = match status {
            _ if (limits.is_interrupted)() => return Err(Error::Interrupted),
            _ if length(output) >= limits.output => Ending::TooMuchOutput,
            Some(status) if status.success() => Ending::Normal,
            Some(status) => Ending::Crash(status.to_string()),
            None if time > limits.time => Ending::OutOfTime,
            None => {
                if length(errors) > MOST_STDERR {
                    File::create(errors)?;
                }
                thread::sleep(
                    (time / 16).clamp(Duration::from_micros(100), Duration::from_millis(5)),
                );
                continue;
            }
        };
        return Ok((ending, time));
    }
}

/// A program that made no file has printed nothing.
fn length(path: &Path) -> u64 {
    path.metadata().map_or(0, |about| about.len())
}

fn text(path: &Path, from: u64, most: u64) -> String {
    let mut bytes = Vec::new();
    let _: io::Result<_> = File::open(path).and_then(|mut file| {
        file.seek(SeekFrom::Start(from))?;
        file.take(most).read_to_end(&mut bytes)
    });
    String::from_utf8_lossy(&bytes).into_owned()
}
