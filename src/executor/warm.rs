//! A Python that is started once, and forks for each run. That takes a tenth of the time of a new
//! one.
//!
//! It is confined and measured as a plain run is. It keeps its folder and its streams, which are
//! emptied for each run.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use super::group::{Account, Group, Look};
use super::meter::Meter;
use super::process::{self, INTERVAL, Launch, Output, Process, Runner};
use super::scratch::RunFolder;
use super::stderr::StderrTail;
use crate::judge::Error;
use crate::judge::limits::Limits;
use crate::judge::run::{Ending, Exit};

/// A report is a NUL, its text, and this.
const END_OF_REPORT: &str = "\0\n";
const MAX_START_UP: Duration = Duration::from_secs(10);
/// Forks share the order of their sets of strings, which differs from one fresh Python to the next.
const MAX_RUNS: u32 = 50;

/// The Pythons of one program that are between runs.
#[derive(Default)]
pub struct WarmPythons {
    idle: Mutex<Vec<WarmPython>>,
    /// One could not start, as happens with Python 2.
    has_failed: AtomicBool,
}

impl WarmPythons {
    /// An idle one, or else a new one in a new folder of `scratch`.
    pub fn take(
        &self,
        runner: &Runner<'_>,
        launch: &Launch,
        scratch: &Path,
        limits: Limits,
    ) -> Result<Option<WarmPython>, Error> {
        let idle = self
            .idle
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .pop();
        if idle.is_some() || self.has_failed.load(Relaxed) {
            return Ok(idle);
        }
        let python = WarmPython::start(runner, launch, RunFolder::new_in(scratch)?, limits)?;
        self.has_failed.fetch_or(python.is_none(), Relaxed);
        Ok(python)
    }

    pub fn put_back(&self, python: WarmPython) {
        if python.group.is_some() && python.runs < MAX_RUNS {
            self.idle
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .push(python);
        }
    }
}

pub struct WarmPython {
    /// `None` once it has been stopped.
    group: Option<Group>,
    stdin: File,
    stdout: File,
    stderr: Arc<StderrTail>,
    folder: RunFolder,
    runs: u32,
}

impl WarmPython {
    /// `launch` would run the script, whose name is its last word. `None` if this Python cannot do
    /// it.
    fn start(
        runner: &Runner<'_>,
        launch: &Launch,
        folder: RunFolder,
        limits: Limits,
    ) -> Result<Option<Self>, Error> {
        let mut launch = launch.clone();
        let last = launch.words.len() - 1;
        launch
            .words
            .splice(last..last, ["-c".into(), include_str!("warm.py").into()]);
        let process = Process {
            launch: &launch,
            folder: Some(folder.path()),
            input: "",
            output: Output::Stdout,
            limits,
        };
        let (stdin, stdout) = process::streams("")?;
        let mut group = runner.spawn(&process, &stdin, &stdout)?;
        let stderr = group.take_stderr();
        let stderr = stderr.map(|pipe| StderrTail::of(pipe, limits.stderr_bytes));
        let mut python = Self {
            group: Some(group),
            stdin,
            stdout,
            stderr: Arc::default(),
            folder,
            runs: 0,
        };
        python.stderr = stderr.transpose()?.unwrap_or_default();
        let is_ready = python
            .stderr
            .take_once_it_ends_with(END_OF_REPORT, MAX_START_UP)
            .is_some();
        Ok(is_ready.then_some(python))
    }

    /// Its folder, with nothing left of the last run.
    pub fn emptied_folder(&self) -> io::Result<PathBuf> {
        self.folder.empty()?;
        Ok(self.folder.path().into())
    }

    /// The process must be in its folder. `None` if the run has to be made by a new Python.
    pub fn run(
        &mut self,
        runner: &Runner<'_>,
        process: &Process<'_>,
    ) -> Result<Option<Exit>, Error> {
        self.runs += 1;
        refill(&self.stdin, process.input)?;
        refill(&self.stdout, "")?;
        let Some(group) = &mut self.group else {
            return Ok(None);
        };
        let idle = group.look();
        let mut meter = Meter::start();
        let id = Pid::from_raw(group.id() as i32);
        id.map(|id| kill_process(id, Signal::USR1))
            .transpose()
            .map_err(io::Error::from)?;

        let limits = process.limits;
        let written = || process::written(process, &self.stdout);
        let (ending, usage, stderr) = loop {
            if runner.observer.is_interrupted() {
                return Err(Error::Interrupted);
            }
            if let Some(text) = self.stderr.take_once_it_ends_with(END_OF_REPORT, INTERVAL) {
                let Some((stderr, account)) = split_report(&text) else {
                    return Ok(None);
                };
                let usage = meter.close(&account);
                let ending = process::ending_of(account.status, limits.files_bytes);
                break (
                    limits.exceeded(usage, written()).unwrap_or(ending),
                    usage,
                    stderr.into(),
                );
            }
            if group.has_ended()? {
                return Ok(None);
            }
            let look = group.look();
            let usage = meter.read(Look {
                cpu: look.cpu.saturating_sub(idle.cpu),
                memory: look.memory.saturating_sub(idle.memory),
                ..look
            });
            if let Some(ending) = limits.reason_to_stop(usage, written()) {
                break (ending, usage, String::new());
            }
        };
        if !matches!(ending, Ending::Normal | Ending::Crash(_)) {
            self.stop();
        }
        runner.count(usage);
        let stdout = process::read_output(process, &self.stdout)?;
        Ok(Some(Exit {
            ending,
            stdout,
            stderr,
            usage,
            new_files: Vec::new(),
        }))
    }

    fn stop(&mut self) {
        // Nothing more can be done about a process that cannot be waited for.
        let _ = self.group.take().map(Group::finish);
    }
}

impl Drop for WarmPython {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The program's own stderr, and the account of its run.
fn split_report(text: &str) -> Option<(&str, Account)> {
    let (stderr, report) = text.strip_suffix(END_OF_REPORT)?.rsplit_once('\0')?;
    let [status, seconds, kibibytes] = Vec::from_iter(report.split(' '))[..] else {
        return None;
    };
    let account = Account {
        status: ExitStatus::from_raw(status.parse().ok()?),
        cpu: Duration::try_from_secs_f64(seconds.parse().ok()?).ok()?,
        peak_memory: kibibytes.parse::<u64>().ok()? << 10,
    };
    Some((stderr, account))
}

/// The Python has the same open file, and so the same position in it.
fn refill(mut file: &File, text: &str) -> io::Result<()> {
    file.set_len(0)?;
    file.rewind()?;
    file.write_all(text.as_bytes())?;
    file.rewind()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::executor::{Observer, ProcessExecutor, Setup, can_confine};
    use crate::judge::executor::{BuildKind, BuildRequest, Executor, RunRequest};
    use crate::judge::source::{Language, Sources};

    /// Its first line of input says what it does.
    const SCRIPT: &str = "import atexit, os, sys, threading, time
task = input()
print(__name__, sys.argv[1:], sorted(os.listdir()), hasattr(os, 'mark'))
os.mark = True
open('left-behind', 'w').close()
if task == 'echo': print(sys.stdin.read())
if task == 'late':
    atexit.register(print, 'last')
    threading.Timer(0.1, print, ['thread']).start()
    sys.exit()
if task == 'unflushed':
    sys.stdout.flush()
    file = open(1, 'w', closefd=False)
    file.write('kept')
if task == 'exit': sys.exit(3)
if task == 'float': sys.exit(0.0)
if task == 'raise': [][0]
if task == 'spin':
    while True: pass
if task == 'sleep': time.sleep(60)
if task == 'fill':
    held = b'x' * (200 << 20)
    time.sleep(60)
if task == 'flood':
    while True: print('x' * 999)
";

    struct Nobody;

    impl Observer for Nobody {
        fn ran(&self) {}

        fn programs(&self) -> usize {
            1
        }

        fn is_interrupted(&self) -> bool {
            false
        }
    }

    #[test]
    fn a_warm_run_ends_as_a_fresh_one_does_and_knows_nothing_of_the_last() {
        let setup = Setup {
            tool: None,
            is_confined: can_confine(),
            private_folders: &[],
        };
        let Ok(mut executor) = ProcessExecutor::for_sources(Language::Python, &setup, 1, &Nobody)
        else {
            return assert!(std::env::var_os("CI").is_none(), "Python is missing");
        };
        let sources = &Sources::of_one_file(Language::Python, "a.py", SCRIPT);
        let built = executor.build(&BuildRequest {
            sources,
            flags: &[],
            kind: BuildKind::Program,
        });
        assert!(built.is_ok_and(|build| build.is_accepted));

        let limit = 100 << 20;
        for (input, ending) in [
            ("echo\na long line\n", Ending::Normal),
            ("echo\nb\n", Ending::Normal),
            ("late\n", Ending::Normal),
            ("unflushed\n", Ending::Normal),
            ("exit\n", Ending::Crash("exit status: 3".into())),
            ("float\n", Ending::Crash("exit status: 1".into())),
            ("raise\n", Ending::Crash("exit status: 1".into())),
            ("spin\n", Ending::OutOfTime),
            ("sleep\n", Ending::OutOfTime),
            ("fill\n", Ending::OutOfMemory { limit }),
            ("flood\n", Ending::TooMuchOutput),
            ("echo\nc\n", Ending::Normal),
        ] {
            let time = Duration::from_millis(if ending == Ending::OutOfTime {
                200
            } else {
                20_000
            });
            let limits = Limits {
                time,
                memory_bytes: limit,
                output_bytes: 9999,
                files_bytes: 1 << 30,
                stderr_bytes: 9999,
            };
            let [fresh, warm] = [false, true].map(|may_be_warm| {
                let request = RunRequest {
                    input,
                    files: None,
                    is_sanitized: false,
                    variant: None,
                    may_be_warm,
                    limits,
                };
                executor.run(&request).ok().unwrap()
            });
            assert!(fresh.ending == ending && warm.ending == ending, "{input}");
            if matches!(ending, Ending::Normal | Ending::Crash(_)) {
                assert_eq!(
                    (&warm.stdout, &warm.new_files),
                    (&fresh.stdout, &fresh.new_files)
                );
                assert_eq!(warm.stderr.lines().last(), fresh.stderr.lines().last());
            }
            // Only a fork has our script at the root of its traceback.
            assert_eq!(
                warm.stderr.contains("<string>"),
                input == "raise\n",
                "{}",
                warm.stderr
            );
        }
    }
}
