//! A student is the executor of its own program, and counts steps in place of time.

use std::time::Duration;

use knightpath::judge::executor::{Build, BuildRequest, Executor, RunRequest, ToolKind};
use knightpath::judge::limits::Overrides;
use knightpath::judge::run::{Ending, Exit, Usage};
use knightpath::judge::{Error, Judge, Terms};
use knightpath::problem::sample::Test;

use crate::search::{Machine, Stop};
use crate::student::{Language, Student};
use crate::{is_for_another_problem, problem};

/// A plain search of the largest board of any problem takes eight million steps, of the ten allowed.
const STEP: Duration = Duration::from_nanos(50);
const TIME_LIMIT: Duration = Duration::from_millis(500);

impl Student {
    pub fn judge(&self) -> Judge<'_> {
        let text = format!("open({:?}); open({:?});", self.input_file, self.output_file);
        let overrides = Overrides { time: Some(TIME_LIMIT), memory_bytes: None };
        let mut judge = Judge::of_command(self, text, problem(self.problem), overrides);
        judge.has_sanitizers = self.language == Language::C;
        judge
    }

    pub fn fails_any<'a>(&self, mut tests: impl Iterator<Item = &'a Test>) -> bool {
        let judge = self.judge();
        tests.any(|test| judge.run(test.clone(), &Terms::default()).unwrap().failed())
    }
}

impl Executor for Student {
    fn tool(&self) -> ToolKind {
        if self.language == Language::Python { ToolKind::CPython } else { ToolKind::Other }
    }

    fn build(&mut self, _: &BuildRequest<'_>) -> Result<Build, Error> {
        Ok(Build::accepted())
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
        let usage = Usage { time, cpu: Some(time), memory: 0 };
        let mut exit = Exit { ending, stderr, usage, ..Exit::default() };
        if files.output.as_deref() == self.output_file {
            exit.stdout = machine.stdout;
        } else {
            exit.new_files.extend(self.output_file.map(str::to_owned));
        }
        Ok(exit)
    }
}
