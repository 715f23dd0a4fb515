//! Mistakes as students make them, each with its departure.

use std::fs;
use std::ops::ControlFlow;
use std::path::Path;

use super::{executor_for, has_tool, sources_of};
use crate::debug::{DEFAULT_TESTS, Replay, Session, Settings};
use crate::inputs::{Plan, load_problem};
use crate::judge::Solution;
use crate::judge::source::Sources;
use crate::problem::{Problem, built_in};

/// That of a whole session, which ends before the search for a repair.
fn replay_of(problem: &Problem, sources: &Sources) -> Option<Box<Replay>> {
    let plan = Plan::new(0, DEFAULT_TESTS);
    let session = Session {
        settings: &Settings::new(problem, &plan),
        observe: &drop,
    };
    let executor = &mut executor_for(sources.language);
    let solution = Solution::Sources(sources);
    let report = session.debug(executor, solution, |_| ControlFlow::Break(()));
    report.unwrap().replay
}

#[test]
#[ignore = "long"]
fn each_listed_program_departs_as_listed() {
    let folder = Path::new("tests/inputs/programs");
    let read = |file: &str| fs::read_to_string(folder.join(file)).unwrap();
    let maze = load_problem("maze", read("maze.toml").as_bytes()).unwrap();
    let has_tools = ["python3", "g++", "javac"].into_iter().all(has_tool);
    for row in read("replays.tsv").lines().skip(1).filter(|_| has_tools) {
        let [file, problem, kind, line] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        let problem = built_in::named(problem).unwrap_or(&maze);
        let replay = replay_of(problem, &sources_of(file, &read(file)));
        let replay = replay.unwrap_or_else(|| panic!("{file} has no replay"));
        let departure = replay.departure();
        let found_kind = departure.map_or("none", |it| it.kind.name());
        let found_line = departure.and_then(|it| Some(it.line.as_ref()?.number));
        assert_eq!(
            (found_kind, found_line),
            (kind, line.parse().ok()),
            "{file}"
        );
    }
}
