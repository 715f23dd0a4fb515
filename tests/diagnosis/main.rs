//! The reasoning of `stress`, held against simulated students' programs through an executor with no processes or clock.

mod cow;
mod executor;
mod files;
mod format;
mod format_errors;
mod format_properties;
mod others;
mod problems;
mod reading;
mod search;
mod shrinking;
mod student;

use std::collections::BTreeMap;
use std::sync::Mutex;

use knightpath::debug::report::Explanation;
use knightpath::debug::stress::{Outcome, Stress};
use knightpath::inputs::Plan;
use knightpath::judge::run::Run;
use knightpath::problem::Problem;
use knightpath::problem::built_in;

use crate::student::Student;

/// The edit that spoils a correct student.
type Slip = fn(&mut Student);

/// The seeds that each planted mistake is tried on. `KNIGHTPATH_SEEDS` sets how many.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("KNIGHTPATH_SEEDS").map_or(3, |count| count.parse().unwrap())
}

/// A built-in problem, or else one of `tests/inputs/problems`.
fn problem(name: &str) -> &'static Problem {
    built_in::named(name).unwrap_or_else(|| {
        static OPENED: Mutex<BTreeMap<String, &Problem>> = Mutex::new(BTreeMap::new());
        OPENED.lock().unwrap().entry(name.into()).or_insert_with(|| {
            let file = std::fs::read(format!("tests/inputs/problems/{name}.toml")).unwrap();
            Box::leak(Box::new(Problem::from_file(&file).unwrap()))
        })
    })
}

/// A program that fails everything is also given small inputs of the built-in problems.
fn is_for_another_problem(own: &Problem, input: &str) -> bool {
    let fits = |problem: &Problem| problem.read_all(input.as_bytes(), |_| {}).is_ok();
    input.len() < 1000 && !fits(own) && built_in::all().any(fits)
}

fn planted(mut student: Student, slip: Slip) -> Student {
    slip(&mut student);
    student
}

/// The shrunk failure and its explanation, or `None` if the student passes.
fn stress(student: &Student, seed: u64) -> Option<(Run, Explanation)> {
    let problem = problem(student.problem);
    let judge = &student.judge();
    let plan = &Plan::new(seed, 400);
    let stress = Stress { judge, problem, files: None, plan, observe: &drop };
    match stress.run().unwrap() {
        Outcome::Passed(_) => None,
        Outcome::Failed { run, findings } => Some((*run, Explanation::new(problem, &findings))),
    }
}

/// Checks that the student is caught and gets just these names, in any order.
#[track_caller]
fn expect_names(student: &Student, seed: u64, names: &str, label: &str) -> (Run, Explanation) {
    let label = format!("{label}, on {} with seed {seed}", student.problem);
    let (run, explanation) = stress(student, seed).unwrap_or_else(|| panic!("{label}: passed"));
    let mut found = Vec::from_iter(explanation.suspects.iter().map(|fault| fault.name()));
    let mut names = Vec::from_iter(names.split_whitespace());
    found.sort();
    names.sort();
    assert_eq!(found, names, "{label}: {:?}", explanation.findings);
    (run, explanation)
}
