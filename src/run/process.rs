//! Runs a command once, whatever it does.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::error::Error;

/// How much of the end of stderr is kept.
const MOST_STDERR: usize = 16 << 10;

/// The files that a program reads and writes in place of standard input and output.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Files {
    pub input: Option<String>,
    pub output: Option<String>,
}

#[derive(Clone)]
pub struct Launch {
    pub command: Vec<OsString>,
    pub environment: &'static [(&'static str, &'static str)],
    /// If set, each run has a scratch folder.
    pub files: Option<Files>,
}

#[derive(Clone)]
pub struct Exit {
    /// `None` if the program had to be killed.
    pub status: Option<ExitStatus>,
    /// The start of it.
    pub stdout: String,
    /// The end of it.
    pub stderr: String,
    pub is_flooded: bool,
    pub time: Duration,
    /// A file that it made in its scratch folder, other than its output.
    pub stray_file: Option<String>,
}

/// When a run is cut short.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub time: Duration,
    pub output: usize,
    pub is_interrupted: &'a dyn Fn() -> bool,
}

impl Launch {
    /// The same in scratch folders. Arguments that name files here are made absolute, to be found from there.
    pub fn with_files(&self, files: Files) -> Self {
        let is_its_own = |word: &OsString| {
            [&files.input, &files.output].into_iter().flatten().any(|name| word == name.as_str())
        };
        let absolute = |(index, word): (usize, &OsString)| {
            // A bare name of a program is looked up on the PATH.
            let is_path =
                Path::new(word).exists() && (index > 0 || Path::new(word).components().count() > 1);
            std::path::absolute(word)
                .ok()
                .filter(|_| is_path && !is_its_own(word))
                .map_or(word.clone(), Into::into)
        };
        Self {
            command: self.command.iter().enumerate().map(absolute).collect(),
            files: Some(files.clone()),
            ..*self
        }
    }

    pub fn run(&self, input: &str, limits: Limits<'_>) -> Result<Exit, Error> {
        let folder = self
            .files
            .as_ref()
            .map(|_| tempfile::tempdir())
            .transpose()
            .map_err(Error::of_scratch)?;
        let files = self.files.clone().unwrap_or_default();
        let path = |name: &Option<String>| Some(folder.as_ref()?.path().join(name.as_ref()?));
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .envs(self.environment.iter().copied())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command.stdin(stdin(input, path(&files.input).as_deref()).map_err(Error::of_scratch)?);
        if let Some(folder) = &folder {
            command.current_dir(folder);
        }
        let failure = |error| Error::Spawn { program: self.command[0].clone().into(), error };
        let output = path(&files.output);
        let mut exit = watch(&mut *spawn(command).map_err(failure)?, limits, output.as_deref())
            .map_err(failure)?;
        if (limits.is_interrupted)() {
            return Err(Error::Interrupted);
        }
        let names = folder.iter().flat_map(|folder| folder.path().read_dir()).flatten().flatten();
        let is_stray = |name: &String| {
            ![&files.input, &files.output].contains(&&Some(name.clone()))
                && !name.starts_with("core")
                && !name.starts_with("hs_err")
        };
        exit.stray_file =
            names.filter_map(|entry| entry.file_name().into_string().ok()).filter(is_stray).min();
        Ok(exit)
    }
}

/// A file, unlike a pipe, cannot block us when the program does not read it.
fn stdin(input: &str, named: Option<&Path>) -> io::Result<Stdio> {
    if let Some(path) = named {
        return fs::write(path, input).map(|()| Stdio::null());
    }
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file.into())
}

fn spawn(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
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
    let is_flooded = stdout.len() >= limits.output;
    let [stdout, stderr] =
        [stdout, stderr.finish()].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Exit { status, stdout, stderr, is_flooded, time, stray_file: None })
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
