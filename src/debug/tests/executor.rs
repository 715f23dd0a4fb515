//! A student is the executor of its own program, and counts steps in place of time.

use std::time::Duration;

use super::search::{Machine, Stop};
use super::student::{Language, Student};
use super::{is_for_another_problem, problem};
use crate::judge::Error;
use crate::judge::executor::{Build, BuildRequest, Executor, RunRequest, ToolKind};
use crate::judge::run::{Ending, Exit, Usage};

/// A plain search of the largest board of any problem takes eight million steps, of the ten
/// allowed.
const STEP: Duration = Duration::from_nanos(50);
pub const TIME_LIMIT: Duration = Duration::from_millis(500);

impl Executor for Student {
    fn tool(&self) -> ToolKind {
        if self.language == Language::Python {
            ToolKind::CPython
        } else {
            ToolKind::Other
        }
    }

    fn build(&mut self, _: &BuildRequest<'_>) -> Result<Build, Error> {
        Ok(Build {
            has_sanitizers: self.language == Language::C,
            ..Build::accepted()
        })
    }

    fn cpu_time(&self) -> Duration {
        Duration::ZERO
    }

    fn run(&self, request: &RunRequest<'_>) -> Result<Exit, Error> {
        let max_steps = request.limits.time.div_duration_f64(STEP) as u64;
        let mut machine = Machine::new(self, request.is_sanitized, max_steps);
        let files = request.files.cloned().unwrap_or_default();
        let ran = match self.language {
            _ if is_for_another_problem(problem(self.problem), request.input) => {
                Err(Stop::Crash("ValueError".into()))
            }
            _ if files.input.as_deref() == self.input_file => machine.run(request.input),
            Language::C => Ok(()),
            _ => Err(Stop::Crash("FileNotFoundError".into())),
        };
        let (ending, stderr) = match ran {
            Ok(()) => (Ending::Normal, String::new()),
            Err(Stop::OutOfTime) => (Ending::OutOfTime, String::new()),
            Err(Stop::Crash(stderr)) => (Ending::Crash("exit status: 1".into()), stderr),
            Err(Stop::BadIndex(index)) => {
                let stderr = format!("runtime error: index {index} out of bounds");
                (Ending::Crash("exit status: 1".into()), stderr)
            }
        };
        let time = STEP * machine.steps as u32;
        let usage = Usage {
            time,
            cpu: Some(time),
            memory: 0,
        };
        let mut exit = Exit {
            ending,
            stderr,
            usage,
            ..Exit::default()
        };
        if files.output.as_deref() == self.output_file {
            exit.stdout = machine.stdout;
        } else {
            exit.new_files.extend(self.output_file.map(str::to_owned));
        }
        Ok(exit)
    }
}
