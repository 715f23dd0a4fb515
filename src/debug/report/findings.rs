//! The sentences for each finding.

use super::faults::{behaviours, step, symptom};
use super::routes;
use crate::debug::diagnosis::{Cure, Dimension, Finding, Growth, Habit, Timing};
use crate::inputs::fault::Fault;
use crate::inputs::variation::Variation;
use crate::judge::Files;
use crate::judge::messages::warnings::CompilerWarning;
use crate::judge::run::{BadAccess, Usage};
use crate::problem::{Cases, Problem};

/// The last few show how the time grows.
const TIMINGS_SHOWN: usize = 3;

#[rustfmt::skip]
pub fn sentences(finding: &Finding, problem: &Problem) -> Vec<String> {
    let offset = i64::from(problem.answer_offset());
    let is_fixed = matches!(problem.cases, Cases::Fixed(_));
    let alone = if is_fixed { "when it comes first" } else { "alone" };
    vec![match finding {
        Finding::ActsLike { models, faults, runs } => return acts_like(models, faults, *runs, problem),
        Finding::Slow { cases, timings, growth } => return slow(*cases, timings, *growth),
        Finding::FailsFromSide { passed, .. } => return passed.iter().map(fails_from_side).collect(),
        Finding::Tally { failures, runs, habit } => return tally(*failures, *runs, habit.as_ref()),
        Finding::BadStep { step, entries, fewest } => routes::bad_step(step, entries, *fewest, problem),
        Finding::MisprintsRoutes { flaw, failures } => routes::misprints(*flaw, *failures),
        Finding::TimedOut(usage) => timed_out(*usage),
        Finding::UsesFiles(files) => uses_files(files),
        Finding::WrongOnlyWhere { faults, runs } => format!("In {runs} runs, it is wrong only where {}.", places(faults)),
        Finding::InventsRoutes => "It does say so on some inputs, and on others finds a route where there is none.".into(),
        Finding::WrongOnObstacles { due } => format!("Those squares are all obstacles, for which the statement has `{due}`."),
        Finding::RunsOnCPython => "It runs on CPython, which is many times slower than C++.".into(),
        Finding::Flaky => "The failure did not repeat: the same input passed when it was run again.".into(),
        Finding::BadAccess(BadAccess { what, line: Some(line) }) => format!("A sanitizer stops it: {what}, at {line}."),
        Finding::BadAccess(BadAccess { what, line: None }) => format!("A sanitizer stops it: {what}."),
        Finding::MissingReturn { line: Some(line) } => format!("The function at {line} ends without returning its value."),
        Finding::MissingReturn { line: None } => "A function ends without returning its value.".into(),
        Finding::Warned(CompilerWarning { line, text, .. }) => format!("The compiler warns of {line}: {}", with_full_stop(text)),
        Finding::ExitCode { failures } => format!("On all {failures} inputs that it fails, its output is right, but its exit code is not 0, which a judge takes for a crash."),
        Finding::RightWithoutSanitizers { is_always: true } => "Without sanitizers it answers every input rightly here, which a judge's machine may not.".into(),
        Finding::RightWithoutSanitizers { is_always: false } => "Without sanitizers it answers this input rightly here, which a judge's machine may not.".into(),
        Finding::MakesFile(name) => format!("It prints nothing, and makes the file {name}."),
        Finding::LacksFile => "It stops because a file that it opens is not there.".into(),
        Finding::OtherText { example } => format!("Its output has other text than the answer, such as `{example}`."),
        Finding::Wording { due, got: Some(got) } => format!("It prints `{got}` where the statement has `{due}`."),
        Finding::Wording { due, got: None } => format!("Its output ends where the statement has `{due}`."),
        Finding::CuredBy(Cure::MadeSquare) => "Each map that it fails is answered rightly once it is made square.".into(),
        Finding::CuredBy(Cure::WallOnEitherSide) => "Each map that it fails is answered rightly with a wall along either of two opposite edges.".into(),
        Finding::CuredBy(Cure::WallAround) => "Each map that it fails is answered rightly with a wall around it.".into(),
        Finding::CuredBy(Cure::OneRoute) => "Its wrong answers are those of longer routes, and it is right wherever only one route is open.".into(),
        Finding::TakesDetours { failures } => format!("On all {failures} inputs that it fails, it finds a route, but a longer one than it could."),
        Finding::OutOfMemory { peak: 0 } => "It runs out of memory.".into(),
        Finding::OutOfMemory { peak } => format!("It runs out of memory, with {} MiB in use.", peak >> 20),
        Finding::OutOfStack { size: (columns, rows) } => format!("It runs out of stack on a map of {columns} x {rows}."),
        Finding::Hangs { is_always: true } => "It never ends, even on the smallest inputs.".into(),
        Finding::Hangs { .. } => "It runs out of time on a tiny input, where even a slow search would not.".into(),
        Finding::SlowWithGoals { goals } => format!("It runs out of time with {goals} goals, and is in time for the farthest of them alone."),
        Finding::Wraps { got, right, bits } => format!("It prints {} for {}, which is that number cut to {bits} bits.", got + offset, right + offset),
        Finding::FailsFromAnswer { passed, failed, .. } => format!("It passes with an answer of {} and fails with {}.", i64::from(*passed) + offset, i64::from(*failed) + offset),
        Finding::FailsFromSquares { passed, failed } => format!("It passes with {passed} open squares and fails with {failed}; the sides alone do not matter."),
        Finding::FailsAloneToo { cases } => format!("It fails on these {cases} cases, and in another way on one of them alone."),
        Finding::FailsOnMany { cases } => format!("It is right on a case alone, but fails once there are {cases} of them."),
        Finding::AnswersRunTogether => "Its answers are right, but nothing parts one from the next.".into(),
        Finding::AnswersOneCase { cases, is_the_first: true } => format!("It is right on each case {alone}, but answers only the first of {cases}."),
        Finding::AnswersOneCase { cases, .. } => format!("It is right on each case {alone}, but answers only one of {cases}."),
        Finding::WrongAfterAnother { cases, wrong: None } => format!("It is right on each of these {cases} cases {alone}, and wrong on them together."),
        Finding::WrongAfterAnother { cases, wrong: Some(wrong) } => format!("It is right on each of these {cases} cases {alone}, and wrong on case {} after another.", wrong + 1),
    }]
}

/// What to try, where a finding suggests something that no fault's own advice says.
#[rustfmt::skip]
pub fn advice(finding: &Finding, problem: &Problem) -> Option<&'static str> {
    Some(match finding {
        Finding::Flaky => "Look for a variable or an array that is read before it is set, or for anything random.",
        Finding::ExitCode { .. } => "End with the exit code 0. In C, write `int main` and `return 0;`, since `void main` leaves the code to chance.",
        Finding::AnswersOneCase { is_the_first: false, .. } => "Check that the answer is printed inside the loop over the cases.",
        Finding::Slow { growth: Some(Growth::Linear), .. } if problem.has_several_numbers() => "The search is sound, but each square costs too much. Keep the marks in a plain array, and read and print whole lines at a time.",
        Finding::Slow { cases: 2.., growth: None | Some(Growth::Linear), .. } if problem.states_its_worst_case() => "Searching the whole board for each case takes too long. Steer the search towards the goal, as A* does, or work the answer out.",
        Finding::Slow { growth: Some(Growth::Linear), .. } => "The search is sound, but each square costs too much. Stop at the goal, and keep the marks in a plain array.",
        Finding::Slow { growth: Some(Growth::Polynomial), .. } => "Look marks up in an array and not a list, take squares from a real queue, and mark each as it enters.",
        Finding::Slow { growth: Some(Growth::Exponential), .. } => "Squares are searched again and again. Use a queue, and mark a square when it enters, so that it enters once.",
        Finding::Slow { growth: None, .. } => "Mark a square when it enters the queue, so that it enters once, and look marks up in an array.",
        Finding::SlowWithGoals { .. } => "Search once from the start, keep the distance of every square, and look each goal up.",
        Finding::RunsOnCPython => "PyPy runs such a search several times as fast. If your judge has it, choose it there.",
        Finding::InventsRoutes => "Its search reaches a square that it should not. Check where the loop over the queue ends, and which squares may enter it.",
        Finding::MisprintsRoutes { flaw, .. } => routes::advice(*flaw),
        Finding::FailsOnMany { .. } => "Check the size of whatever holds the cases, and what grows from one to the next.",
        Finding::Tally { habit: Some(habit), .. } => match habit {
            Habit::Crashes => "Run it by hand on this input, and read its error message.",
            Habit::PrintsNothing => "Check how it reads the input, and that it reaches the line that prints.",
            Habit::Floods => "Send debugging output to stderr, and check that each loop ends.",
            Habit::Prints(_) => "Check how it reads the input, and which variable it prints.",
            Habit::IsOffBy(_) => "Check the number that the start is given.",
        },
        _ => return None,
    })
}

/// Of models that fit alike, it names both or none.
fn acts_like(
    models: &[Vec<Variation>],
    faults: &[Fault],
    runs: usize,
    problem: &Problem,
) -> Vec<String> {
    let start = format!("On {runs} inputs it acts like a program that");
    match &behaviours(models, problem)[..] {
        [only] => [vec![format!("{start} {only}.")], wrong_jumps(&models[0], problem)].concat(),
        [one, other] => {
            vec![format!("{start} {one}, or one that {other}. No input tells the two apart.")]
        }
        _ => {
            let symptoms = Vec::from_iter(faults.iter().map(|&fault| symptom(fault)));
            vec![format!("{start} {}.", symptoms.join(", and "))]
        }
    }
}

fn wrong_jumps(model: &[Variation], problem: &Problem) -> Vec<String> {
    let mut sentences = Vec::new();
    let jumps = problem.jumps();
    let leap = if problem.has_leap { " with a leap of 1, 2" } else { "" };
    for variation in model.iter().filter(|variation| variation.has(Fault::WrongMoves)) {
        let Variation::Moves(moves) = variation else { continue };
        for (label, steps) in [
            ("work", Vec::from_iter(moves.kept(&jumps))),
            ("do not work", moves.lost(&jumps).collect()),
            ("it should not have", moves.added().collect()),
        ] {
            if !steps.is_empty() {
                let steps = Vec::from_iter(steps.into_iter().map(|jump| step(jump, ", ")));
                sentences.push(format!("Jumps that {label}{leap}: {}.", steps.join("; ")));
            }
        }
    }
    sentences
}

fn timed_out(usage: Usage) -> String {
    let stopped = format!("It was stopped after {:.2} s", usage.time.as_secs_f64());
    match usage.cpu {
        None => format!("{stopped}."),
        Some(_) if !usage.is_mostly_asleep() => format!("{stopped} of CPU time."),
        Some(cpu) => format!(
            "{stopped}, of which it computed for {:.2} s: it sleeps or waits.",
            cpu.as_secs_f64()
        ),
    }
}

fn slow(cases: usize, timings: &[Timing], growth: Option<Growth>) -> Vec<String> {
    let last = timings[timings.len().saturating_sub(TIMINGS_SHOWN)..].iter().map(|timing| {
        let over = if timing.is_cut_short { "over " } else { "" };
        format!("{over}{} ms at {} a side", timing.time.as_millis(), timing.side)
    });
    let mut sentences = vec![match cases {
        1 => "It is right on every input that it finishes in time.".into(),
        _ => format!("It is right on a case alone, but runs out of time on {cases} of them."),
    }];
    if !timings.is_empty() {
        sentences
            .push(format!("Across an open board it takes {}.", Vec::from_iter(last).join(", ")));
    }
    sentences.extend(growth.map(|growth| match growth {
        Growth::Linear => "That is linear in the squares, as it should be.".into(),
        Growth::Polynomial => "That grows faster than the squares do.".into(),
        Growth::Exponential => "That explodes, as an exponential search does.".into(),
    }));
    sentences
}

fn fails_from_side(&(side, passed): &(Dimension, i32)) -> String {
    let things = match side {
        Dimension::Rows => "rows",
        Dimension::Columns => "columns",
        Dimension::Both => "squares a side",
    };
    format!("It passes with {passed} {things} and fails with {}.", passed + 1)
}

fn tally(failures: usize, runs: usize, habit: Option<&Habit>) -> Vec<String> {
    let count = match failures {
        0 => format!("It is right on all {runs} small inputs that were tried."),
        _ => format!("It fails {failures} of {runs} small inputs."),
    };
    let habit = habit.map(|habit| match habit {
        Habit::Crashes => "It crashes on every input.".into(),
        Habit::PrintsNothing => "It prints nothing on any input.".into(),
        Habit::Floods => "It prints far more than an answer.".into(),
        Habit::Prints(output) => format!("It prints `{output}` whatever the input."),
        Habit::IsOffBy(more @ 1..) => format!("It always prints the answer plus {more}."),
        Habit::IsOffBy(less) => {
            format!("It always prints the answer less {}.", less.unsigned_abs())
        }
    });
    [count].into_iter().chain(habit).collect()
}

fn uses_files(files: &Files) -> String {
    let Files { input, output } = files;
    let reads = input.iter().map(|name| format!("reads {name}"));
    let uses = Vec::from_iter(reads.chain(output.iter().map(|name| format!("writes {name}"))));
    format!("It {}: add `--files {files}` to test it that way.", uses.join(" and "))
}

/// Some warnings end in an ellipsis or a question mark already.
fn with_full_stop(text: &str) -> String {
    if text.ends_with(['.', '?']) { text.to_owned() } else { format!("{text}.") }
}

fn places(faults: &[Fault]) -> String {
    let places = faults.iter().map(|fault| match fault {
        Fault::SameSquare => "the start is the goal",
        _ => "there is no route",
    });
    Vec::from_iter(places).join(" or ")
}
