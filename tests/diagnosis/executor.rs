//! A student is a judge of its own program.

use std::time::Duration;

use knightpath::contest::judge::{CompilerWarning, Halt, Judge, Terms};
use knightpath::contest::run::{BadAccess, Ending, Exit, Run, Usage};
use knightpath::contest::sample::Test;

use crate::search::{Machine, Stop};
use crate::student::{Language, Student};

/// A plain search of the largest board of any problem takes eight million steps.
const MAX_STEPS: u64 = 10_000_000;
const HURRIED_STEPS: u64 = MAX_STEPS / 20;
const STEP: Duration = Duration::from_nanos(50);

impl Judge for Student {
    fn run(&self, test: Test, terms: &Terms) -> Result<Run, Halt> {
        let most_steps = if terms.is_hurried { HURRIED_STEPS } else { MAX_STEPS };
        let mut machine = Machine::new(self, terms.is_sanitized, most_steps);
        let files = terms.files.clone().unwrap_or_default();
        let ran = match self.language {
            _ if files.input.as_deref() == self.input_file => machine.run(&test.input),
            Language::C => Ok(()),
            _ => Err(Stop::Crash("FileNotFoundError".into())),
        };
        let (ending, stderr) = match ran {
            Ok(()) => (Ending::Normal, String::new()),
            Err(Stop::OutOfTime) => (Ending::OutOfTime, String::new()),
            Err(Stop::Crash(stderr)) => (Ending::Crash("exit status: 1".into()), stderr),
            Err(Stop::BadIndex(index)) => {
                let what = format!("index {index} out of bounds");
                let stderr = format!("runtime error: {what}");
                (Ending::BadAccess(BadAccess { what, line: Some(1) }), stderr)
            }
        };
        let time = STEP * machine.steps as u32;
        let usage = Usage { time, cpu: Some(time), memory: 0 };
        let mut exit = Exit { ending, stderr, usage, ..Exit::default() };
        if files.output.as_deref() == self.output_file {
            exit.stdout = machine.stdout;
        } else {
            exit.stray_file = self.output_file.map(str::to_owned);
        }
        Ok(Run::new(test, terms, exit))
    }

    fn has_sanitizers(&self) -> bool {
        self.language == Language::C
    }

    fn is_cpython(&self) -> bool {
        self.language == Language::Python
    }

    fn warnings(&self) -> &[CompilerWarning] {
        &[]
    }

    fn text(&self) -> String {
        format!("open({:?}); open({:?});", self.input_file, self.output_file)
    }
}
