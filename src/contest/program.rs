//! Runs someone's program on a case, whatever that program does.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::case::Case;
use crate::cli::failure::Failure;
use crate::cli::progress::Progress;

/// More output than this is a wrong answer, and ends the run.
const MOST_OUTPUT: usize = 16 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    WrongAnswer,
    Crash,
    Timeout,
}

#[derive(Clone)]
pub struct Run {
    pub case: Case,
    pub verdict: Verdict,
    pub stdout: String,
    pub stderr: String,
    /// `None` if the program had to be killed.
    pub status: Option<ExitStatus>,
}

impl Run {
    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Passed
    }

    /// The jumps printed, if they could be a route's. The rest is how programs say "no route".
    pub fn jumps(&self) -> Option<u32> {
        let jumps = self
            .stdout
            .trim()
            .parse()
            .ok()
            .filter(|_| self.status.is_some_and(|status| status.success()));
        jumps.filter(|jumps| (1..=self.case.area() as u32).contains(jumps))
    }
}

pub struct Program<'a> {
    command: &'a [OsString],
    timeout: Duration,
    progress: &'a Progress,
    /// The quickest run that ended by itself, which is about the time it takes to start.
    start_up: Option<Duration>,
    held: &'a crate::cli::signals::Held,
    has_timed_out: bool,
}

impl<'a> Program<'a> {
    /// From here on Ctrl-C ends the run in hand, since the program's own group does not get it.
    pub fn new(
        command: &'a [OsString],
        timeout: Duration,
        progress: &'a Progress,
        held: &'a crate::cli::signals::Held,
    ) -> Self {
        Self { command, timeout, progress, held, start_up: None, has_timed_out: false }
    }

    /// A run with the full time limit.
    pub fn judge(&mut self, case: Case) -> Result<Run, Failure> {
        self.run(case, self.timeout)
    }

    /// One of many exploring runs. A program that is known to hang gets less time for them.
    pub fn probe(&mut self, case: Case) -> Result<Run, Failure> {
        let enough =
            3 * self.start_up.unwrap_or(Duration::from_millis(100)) + Duration::from_millis(100);
        self.run(case, if self.has_timed_out { enough.min(self.timeout) } else { self.timeout })
    }

    fn run(&mut self, case: Case, limit: Duration) -> Result<Run, Failure> {
        let input =
            input_file(&case).map_err(|error| Failure::of_file("a temporary file", error))?;
        let mut child = self.spawn(input)?;
        let start = Instant::now();
        let watched = watch(&mut *child, start, limit, self.held);
        let (status, [stdout, stderr]) =
            watched.map_err(|error| Failure::of_file(self.command[0].display(), error))?;
        if self.held.has_caught() {
            self.held.forget_caught();
            return Err(Failure::Interrupted);
        }
        let verdict = match status {
            _ if stdout.len() >= MOST_OUTPUT => Verdict::WrongAnswer,
            None => Verdict::Timeout,
            Some(status) if !status.success() => Verdict::Crash,
            Some(_) if stdout.trim_ascii() == case.jumps().to_string().as_bytes() => {
                Verdict::Passed
            }
            Some(_) => Verdict::WrongAnswer,
        };
        self.has_timed_out |= verdict == Verdict::Timeout;
        self.start_up = self.start_up.into_iter().chain(status.map(|_| start.elapsed())).min();
        self.progress.add(1);
        let [stdout, stderr] =
            [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Ok(Run { case, verdict, stdout, stderr, status })
    }

    fn spawn(&self, input: File) -> Result<Box<dyn ChildWrapper>, Failure> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map_err(|error| {
            Failure::new(format!("cannot run {}: {error}", self.command[0].display()))
                .with_hint("no shell is used: write ./name for a program here, and each argument as its own word")
        })
    }
}

/// A file, unlike a pipe, cannot block us when the program does not read it.
fn input_file(case: &Case) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(case.to_string().as_bytes())?;
    file.rewind()?;
    Ok(file)
}

/// Waits for the program, kills all that it started, and returns its two outputs.
fn watch(
    child: &mut dyn ChildWrapper,
    start: Instant,
    limit: Duration,
    held: &crate::cli::signals::Held,
) -> io::Result<(Option<ExitStatus>, [Vec<u8>; 2])> {
    let mut wait = || -> io::Result<_> {
        let mut outputs =
            [Capture::start(child.stdout().take())?, Capture::start(child.stderr().take())?];
        loop {
            let (status, elapsed) = (child.try_wait()?, start.elapsed());
            outputs[0].collect(Duration::ZERO);
            let is_flooded = outputs[0].bytes.len() >= MOST_OUTPUT;
            if status.is_some() || is_flooded || elapsed > limit || held.has_caught() {
                return Ok((status, outputs));
            }
            thread::sleep(
                (elapsed / 8).clamp(Duration::from_micros(100), Duration::from_millis(5)),
            );
        }
    };
    let waited = wait();
    // This fails if nothing is left to kill.
    let _ = child.kill();
    let (status, outputs) = waited?;
    Ok((status, outputs.map(Capture::finish)))
}

/// The start of what a pipe carries. The rest is drained, so that the writer never blocks.
struct Capture {
    chunks: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
}

impl Capture {
    fn start(pipe: Option<impl Read + Send + 'static>) -> io::Result<Self> {
        let mut pipe = pipe.ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, chunks) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let (mut buffer, mut room) = ([0; 4096], MOST_OUTPUT);
            while let Ok(count @ 1..) = pipe.read(&mut buffer) {
                let kept = count.min(room);
                room -= kept;
                if kept > 0 && sender.send(buffer[..kept].to_vec()).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self { chunks, bytes: Vec::new() })
    }

    fn collect(&mut self, patience: Duration) {
        while let Ok(chunk) = self.chunks.recv_timeout(patience) {
            self.bytes.extend(chunk);
        }
    }

    /// The wait is bounded, because a process that left the group may hold the pipe for ever.
    fn finish(mut self) -> Vec<u8> {
        self.collect(Duration::from_millis(500));
        self.bytes
    }
}
