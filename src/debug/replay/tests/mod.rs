//! Real programs are built and run here, since a replay rests on what their copies log.

mod languages;
mod planted;
mod students;

use std::process::Command;
use std::time::Duration;

use super::{Replay, Subject, replay};
use crate::debug::Settings;
use crate::debug::evidence::Program;
use crate::debug::original::Original;
use crate::executor::{Observer, ProcessExecutor, Setup};
use crate::inputs::Plan;
use crate::judge::limits::Overrides;
use crate::judge::source::{Language, Sources};
use crate::judge::{Judge, Solution};
use crate::problem::Problem;

/// For a program that ends by itself, on a busy machine too.
const AMPLE_TIME: Duration = Duration::from_secs(20);

struct Unwatched;

impl Observer for Unwatched {
    fn ran(&self) {}

    fn programs(&self) -> usize {
        1
    }

    fn is_interrupted(&self) -> bool {
        false
    }
}

/// In CI a missing tool fails the test.
fn has_tool(tool: &str) -> bool {
    Command::new(tool).arg("--version").output().is_ok() || std::env::var_os("CI").is_some()
}

fn executor_for(language: Language) -> ProcessExecutor<'static> {
    let setup = Setup {
        tool: None,
        is_confined: false,
        private_folders: &[],
    };
    ProcessExecutor::for_sources(language, &setup, 1, &Unwatched).unwrap()
}

fn sources_of(file: &str, text: &str) -> Sources {
    Sources::of_one_file(Language::of(file.as_ref()).unwrap(), file, text)
}

/// Whether the program fails on this input, and its replay. A session would also explain it.
fn replay_on(
    problem: &Problem,
    sources: &Sources,
    input: &str,
    time: Duration,
) -> (bool, Option<Replay>) {
    let plan = Plan::new(0, 1);
    let settings = Settings::new(problem, &plan);
    let limits = Overrides {
        time: Some(time),
        memory_bytes: None,
    };
    let executor = &mut executor_for(sources.language);
    let judge = Judge::build(executor, Solution::Sources(sources), problem, limits).unwrap();
    let program = Program::new(&judge, settings.run_options());
    let run = program.run(&problem.own_test(input.as_bytes()).unwrap());
    let subject = Subject::of(&program, &run.unwrap()).unwrap().unwrap();
    let original = Original::new(&settings, sources, judge.build_settings(), &drop);
    let replay = replay(&original, executor, &subject).unwrap();
    (subject.run.failed(), replay)
}
