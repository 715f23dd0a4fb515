//! A program that is right for as long as it is in time.

use super::info::FaultInfo;
use crate::debug::evidence::growth::{EASY_JUMPS, EASY_SIDE, Growth, Timing};
use crate::debug::evidence::growth::{growth, timings};
use crate::debug::evidence::{ENOUGH_RUNS, Evidence, Program};
use crate::debug::finding::{Detection, Fact, Finding};
use crate::debug::mutations::Mutation;
use crate::inputs::Fault;
use crate::judge::run::Run;
use crate::problem::Problem;

pub const TOO_SLOW: FaultInfo = FaultInfo {
    symptom: "is too slow",
    repairs: &[Mutation::Opposite, Mutation::OtherSquare, Mutation::Mark],
    ..FaultInfo::DEFAULT
};

/// For a program whose replay shows a search from each square.
pub const ADVICE_FOR_RESTARTS: &str =
    "Search once, from the square that all routes share, and keep the distance of every square.";

/// A search for each of so few goals is not what makes a program slow.
const MANY_GOALS: usize = 4;

/// The last few show how the time grows.
const TIMINGS_SHOWN: usize = 3;

pub fn detect(evidence: &Evidence<'_>) -> Detection {
    let is_hard = |run: &Run| {
        let case = run.case();
        case.jumps() > Some(EASY_JUMPS)
            || case.answer.contains(&None)
            || case.size.area() > EASY_SIDE.pow(2).into()
    };
    let passes = evidence
        .runs
        .iter()
        .filter(|run| !evidence.is_wrong(run))
        .count();
    if passes < ENOUGH_RUNS
        || !evidence
            .failures()
            .all(|run| run.is_exhausted() && is_hard(run))
    {
        return Ok(None);
    }
    if let Some(finding) = slow_with_goals(evidence)? {
        return Ok(Some(finding));
    }
    let Some(timings) = timings(&evidence.program, |run| evidence.is_wrong(run))? else {
        return Ok(None);
    };
    // A search that explodes may fill its memory first. Otherwise that is no sign of slowness.
    let is_slow = evidence.failure.timed_out() || growth(&timings) == Some(Growth::Exponential);
    Ok(is_slow.then(|| finding(&evidence.program, 1, &timings)))
}

fn slow_with_goals(evidence: &Evidence<'_>) -> Detection {
    let case = evidence.failure.case();
    let goals = case.goals.len();
    if !evidence.failure.timed_out() || goals <= MANY_GOALS {
        return Ok(None);
    }
    let farthest = (0..goals).max_by_key(|&nth| case.answer[nth]).unwrap_or(0);
    let is_found = evidence.fails(case.between(case.start, case.goals[farthest]))? == Some(false);
    let seen = format!(
        "It runs out of time with {goals} goals, and is in time for the farthest of them alone."
    );
    let advice =
        "Search once from the start, keep the distance of every square, and look each goal up.";
    Ok(is_found.then(|| {
        Finding::new(seen)
            .naming(Fault::TooSlow)
            .with_advice(advice)
    }))
}

/// For a program that is too slow on an input of so many cases.
pub fn finding(program: &Program<'_>, cases: usize, timings: &[Timing]) -> Finding {
    let growth = growth(timings);
    let mut finding = Finding::new(match cases {
        1 => "It is right on every input that it finishes in time.".into(),
        _ => format!("It is right on a case alone, but runs out of time on {cases} of them."),
    });
    let shown = timings[timings.len().saturating_sub(TIMINGS_SHOWN)..]
        .iter()
        .map(|timing| {
            let over = if timing.is_cut_short { "over " } else { "" };
            format!(
                "{over}{} ms at {} a side",
                timing.time.as_millis(),
                timing.side
            )
        });
    if !timings.is_empty() {
        let shown = Vec::from_iter(shown).join(", ");
        finding = finding.and(format!("Across an open board it takes {shown}."));
    }
    if let Some(growth) = growth {
        finding = finding.and(match growth {
            Growth::Linear => "That is linear in the squares, as it should be.",
            Growth::Polynomial => "That grows faster than the squares do.",
            Growth::Exponential => "That explodes, as an exponential search does.",
        });
    }
    finding = finding
        .naming(Fault::TooSlow)
        .with_advice(advice(program.problem, cases, growth));
    if growth != Some(Growth::Linear) || !program.judge.is_cpython() {
        return finding;
    }
    let advice =
        "PyPy runs such a search several times as fast. If your judge has it, choose it there.";
    finding
        .and("It runs on CPython, which is many times slower than C++.")
        .with_advice(advice)
        .with_fact(Fact::IsSlowOnCPython)
}

fn advice(problem: &Problem, cases: usize, growth: Option<Growth>) -> &'static str {
    match growth {
        Some(Growth::Linear) if problem.has_several_numbers() => {
            "The search is sound, but each square costs too much. Keep the marks in a plain array, \
             and read and print whole lines at a time."
        }
        None | Some(Growth::Linear) if cases > 1 && problem.states_its_worst_case() => {
            "Searching the whole board for each case takes too long. Steer the search towards the \
             goal, as A* does, or work the answer out."
        }
        Some(Growth::Linear) => {
            "The search is sound, but each square costs too much. Stop at the goal, and keep the \
             marks in a plain array."
        }
        Some(Growth::Polynomial) => {
            "Look marks up in an array and not a list, take squares from a real queue, and mark \
             each as it enters."
        }
        Some(Growth::Exponential) => {
            "Squares are searched again and again. Use a queue, and mark a square when it enters, \
             so that it enters once."
        }
        None => {
            "Mark a square when it enters the queue, so that it enters once, and look marks up in \
             an array."
        }
    }
}

/// How a run used its time, if it ran out of that.
pub fn time_out(run: &Run) -> Option<Finding> {
    let usage = run.exit.usage;
    let stopped = format!("It was stopped after {:.2} s", usage.time.as_secs_f64());
    let seen = match usage.cpu {
        None => format!("{stopped}."),
        Some(_) if !usage.is_mostly_asleep() => format!("{stopped} of CPU time."),
        Some(cpu) => {
            let computing = cpu.as_secs_f64();
            format!("{stopped}, of which it computed for {computing:.2} s: it sleeps or waits.")
        }
    };
    run.timed_out().then(|| Finding::new(seen))
}

#[cfg(test)]
mod tests {
    use crate::debug::tests::*;
    use crate::inputs::Fault;

    #[test]
    fn it_is_named_on_cow() {
        check_on_cow("too-slow", stl, |s| s.marks = Marks::OnLeaving, ANY);
        check_on_cow("too-slow", python, |s| s.marks = Marks::InAList, ANY);
    }

    #[test]
    fn it_is_named_on_other_problems() {
        check_on_knights("too-slow", "cses-grid", |s| s.marks = Marks::OnLeaving);
    }

    #[test]
    fn its_report() {
        check_report(
            python(),
            |s| s.marks = Marks::OnLeaving,
            expect![[r#"
            Time-out after 0.5 s. It is too slow.
            It was stopped after 0.50 s of CPU time.
            It is right on every input that it finishes in time.
            Across an open board it takes 3 ms at 13 a side, 137 ms at 19 a side, over 500 ms at 28 a side.
            That explodes, as an exponential search does.
            Cause: too-slow
            Squares are searched again and again. Use a queue, and mark a square when it enters, so that it enters once.
        "#]],
        );
        check_report(
            python(),
            |s| s.marks = Marks::InAList,
            expect![[r#"
            Time-out after 0.5 s. It is too slow.
            It was stopped after 0.50 s of CPU time.
            It is right on every input that it finishes in time.
            Across an open board it takes 31 ms at 19 a side, 140 ms at 28 a side, over 500 ms at 42 a side.
            That grows faster than the squares do.
            Cause: too-slow
            Look marks up in an array and not a list, take squares from a real queue, and mark each as it enters.
        "#]],
        );
        check_report(
            python(),
            |s| s.cost = 80,
            expect![[r#"
            Time-out after 0.5 s. It is too slow.
            It was stopped after 0.50 s of CPU time.
            It is right on every input that it finishes in time.
            Across an open board it takes 126 ms at 63 a side, 282 ms at 94 a side, over 500 ms at 141 a side.
            That is linear in the squares, as it should be.
            It runs on CPython, which is many times slower than C++.
            Cause: too-slow
            The search is sound, but each square costs too much. Stop at the goal, and keep the marks in a plain array.
            PyPy runs such a search several times as fast. If your judge has it, choose it there.
        "#]],
        );
        check_report(
            Student::of("poj1915", Language::Python),
            |s| s.cost = 30,
            expect![[r#"
            Time-out after 0.5 s. It is too slow.
            It was stopped after 0.50 s of CPU time.
            It is right on every input that it finishes in time.
            Across an open board it takes 105 ms at 94 a side, 238 ms at 141 a side, over 500 ms at 211 a side.
            That is linear in the squares, as it should be.
            It runs on CPython, which is many times slower than C++.
            Cause: too-slow
            The search is sound, but each square costs too much. Stop at the goal, and keep the marks in a plain array.
            PyPy runs such a search several times as fast. If your judge has it, choose it there.
        "#]],
        );
    }

    #[test]
    fn its_usual_repairs_come_first() {
        check_repair(
            Fault::TooSlow,
            "cpp",
            "if (!seen[a][b]) { q.push({a, b}); }",
            "if (!seen[a][b]) { seen[a][b] = 1; q.push({a, b}); }",
        );
    }
}
