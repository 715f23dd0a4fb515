//! `solve --problem`, for the problems other than our own.

use std::io::Write;
use std::path::Path;

use crate::cli::failure::{self, Failure};
use crate::cli::input::Input;
use crate::cli::output;
use crate::cli::progress::Progress;
use crate::cli::reference::expect_output;
use crate::problem::{Answer, Case, Cases, Origin, Problem, Question, Solver};

const PIECE: usize = 32 << 10;

/// The answers to the cases above a bad line are still printed.
pub fn solve(problem: &Problem, file: Option<&Path>) -> Result<(), Failure> {
    expect_output(problem)?;
    let input = Input::open(file, "the problem's input")?;
    let (name, bytes) = (input.name.clone(), input.whole()?);
    let (mut solver, mut answer, mut printed) = (Solver::default(), Vec::new(), Vec::new());
    let (mut out, mut solved) = (output::stdout_beside(&Progress::default()), Ok(()));
    // A built-in problem prints -1 then, and says nothing.
    let is_a_file = matches!(problem.origin, Origin::File(_));
    let mut has_broken_promise = false;
    let mut case_number = 0;
    let mut route = Vec::new();
    let mut answer_case = |case: &Case| -> Result<(), Failure> {
        // Sending earlier answers now lets their reader work meanwhile.
        if printed.len() >= PIECE {
            out.write_all(&printed).and_then(|()| out.flush())?;
            printed.clear();
        }
        answer.clear();
        solver.answer(problem, case, &mut answer)?;
        has_broken_promise |= is_a_file && problem.breaks_promise(case, &answer);
        printed.reserve(6 * answer.len() + 16);
        case_number += 1;
        if let (Question::Route(_), Some(goal)) = (&problem.question, case.goal()) {
            route = solver.expected_route(problem, case, goal);
        }
        problem.print(
            case,
            Answer {
                case_number,
                jumps: &answer,
                route: &route,
            },
            &mut printed,
        );
        Ok(())
    };
    let read = problem.read_all(&bytes, |case| {
        if solved.is_ok() {
            solved = answer_case(case);
        }
    });
    // With one case, what follows it shows that the whole input is of some other form.
    if read.is_ok() || !matches!(problem.cases, Cases::Fixed(1)) {
        out.write_all(&printed).and_then(|()| out.flush())?;
    }
    if has_broken_promise {
        failure::warn(format!(
            "{name}: a case has no route, and gets -1, since the problem's file has no `no-route`"
        ));
    }
    solved.and(read.map_err(|error| Failure::of_file(name, error)))
}
