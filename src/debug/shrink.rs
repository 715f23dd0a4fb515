//! Makes an input smaller while it stays valid and a predicate says that it still fails.
//!
//! An input is smaller if it has fewer cases, or else fewer goals, squares, obstacles or jumps, in
//! that order. A *reduction* drops a *span* of things that are numbered, such as rows 4 to 7.

use std::iter;
use std::ops::Range;

use crate::problem::{Case, Point, Problem, Shape, SolvedCase};

/// Spans of one length that are tried, which matters only where a side is in the millions.
const MAX_SPANS: usize = 200;
/// While an input has more cases than this, they are only dropped and not reduced.
const FEW_CASES: usize = 4;

/// What the predicate says of a smaller input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    FailsAlike,
    Differs,
    /// It will try no more.
    Enough,
}

struct Reduction {
    count: fn(&SolvedCase) -> i32,
    drop: fn(&SolvedCase, Range<i32>) -> Option<Case>,
}

const ROWS: Reduction = Reduction {
    count: |case| case.size.rows,
    drop: |case, span| without_rows(case, span),
};
const COLUMNS: Reduction = Reduction {
    count: |case| case.size.columns,
    drop: |case, span| without_columns(case, span),
};
const BOTH: Reduction = Reduction {
    count: ROWS.count,
    drop: |case, span| without_columns(&without_rows(case, span.clone())?, span),
};
const JUMPS: Reduction = Reduction {
    count: |case| match case.answer[..] {
        [Some(jumps)] => jumps as i32,
        _ => 0,
    },
    drop: without_jumps,
};
const GOALS: Reduction = Reduction {
    count: |case| case.goals.len() as i32,
    drop: without_goals,
};
const OBSTACLES: Reduction = Reduction {
    count: |case| case.obstacle_count() as i32,
    drop: without_obstacles,
};

struct Shrinker<'a, P> {
    problem: &'a Problem,
    predicate: P,
    smallest: Vec<SolvedCase>,
    is_over: bool,
}

/// Returns the last input that failed alike. `wrong_case` is the likeliest to fail alone.
pub fn shrink<E>(
    problem: &Problem,
    cases: Vec<SolvedCase>,
    wrong_case: Option<usize>,
    predicate: impl FnMut(&[SolvedCase]) -> Result<Attempt, E>,
) -> Result<Vec<SolvedCase>, E> {
    let reductions: &[Reduction] = match problem.sizes.shape {
        Shape::Square => &[BOTH, JUMPS],
        Shape::Rectangle => &[ROWS, COLUMNS, JUMPS],
        Shape::QuarterPlane => &[ROWS, COLUMNS],
    };
    let mut shrinker = Shrinker {
        problem,
        predicate,
        smallest: cases,
        is_over: false,
    };
    if let Some(case) = wrong_case {
        shrinker.attempt(vec![shrinker.smallest[case].clone()])?;
    }
    loop {
        let before = measure(&shrinker.smallest);
        shrinker.drop_cases()?;
        shrinker.reduce_cases(&GOALS)?;
        reductions
            .iter()
            .try_for_each(|reduction| shrinker.reduce_cases(reduction))?;
        if measure(&shrinker.smallest) == before {
            shrinker.reduce_cases(&OBSTACLES)?;
        }
        if measure(&shrinker.smallest) == before {
            return Ok(shrinker.smallest);
        }
    }
}

fn measure(cases: &[SolvedCase]) -> (usize, usize, i128, usize, i64) {
    (
        cases.len(),
        cases
            .iter()
            .map(|case| case.goals.len().saturating_sub(1))
            .sum(),
        cases.iter().map(|case| i128::from(case.size.area())).sum(),
        cases.iter().map(|case| case.obstacle_count()).sum(),
        cases
            .iter()
            .map(|case| case.jumps().map_or(0, |jumps| i64::from(jumps) + 1))
            .sum(),
    )
}

impl<E, P: FnMut(&[SolvedCase]) -> Result<Attempt, E>> Shrinker<'_, P> {
    fn drop_cases(&mut self) -> Result<(), E> {
        self.apply(
            |cases| cases.len() as i32,
            |cases, span| {
                Some([&cases[..span.start as usize], &cases[span.end as usize..]].concat())
            },
        )
    }

    fn reduce_cases(&mut self, reduction: &Reduction) -> Result<(), E> {
        let problem = self.problem;
        let cases = self.smallest.len();
        (0..cases)
            .filter(|_| cases <= FEW_CASES)
            .try_for_each(|index| {
                self.apply(
                    |cases| (reduction.count)(&cases[index]),
                    |cases, span| {
                        let reduced =
                            SolvedCase::new(problem, (reduction.drop)(&cases[index], span)?)?;
                        Some([&cases[..index], &[reduced], &cases[index + 1..]].concat())
                    },
                )
            })
    }

    /// Tries long spans first, and works from the end so that a success moves no span still to try.
    fn apply(
        &mut self,
        count: impl Fn(&[SolvedCase]) -> i32,
        drop: impl Fn(&[SolvedCase], Range<i32>) -> Option<Vec<SolvedCase>>,
    ) -> Result<(), E> {
        let longest = 1 << count(&self.smallest).max(1).ilog2();
        for length in iter::successors(Some(longest), |&length| (length > 1).then_some(length / 2))
        {
            for end in (1..=count(&self.smallest))
                .rev()
                .step_by(length as usize)
                .take(MAX_SPANS)
            {
                if self.is_over {
                    return Ok(());
                } else if let Some(cases) = drop(&self.smallest, (end - length).max(0)..end) {
                    self.attempt(cases)?;
                }
            }
        }
        Ok(())
    }

    fn attempt(&mut self, cases: Vec<SolvedCase>) -> Result<(), E> {
        if !cases.is_empty() && measure(&cases) < measure(&self.smallest) {
            match (self.predicate)(&cases)? {
                Attempt::FailsAlike => self.smallest = cases,
                Attempt::Differs => {}
                Attempt::Enough => self.is_over = true,
            }
        }
        Ok(())
    }
}

fn without_rows(case: &Case, span: Range<i32>) -> Option<Case> {
    if iter::once(&case.start)
        .chain(&case.goals)
        .any(|end| span.contains(&end.y))
    {
        return None;
    }
    let length = span.end - span.start;
    let shifted = |at: Point, by: i32| if at.y < span.start { at } else { at + (0, by) };
    let size = case.size.grown((0, -length));
    Some(case.reshaped(size, |at| shifted(at, -length), |at| shifted(at, length)))
}

fn without_columns(case: &Case, span: Range<i32>) -> Option<Case> {
    without_rows(&case.transposed(), span).map(|case| case.transposed())
}

fn without_goals(case: &SolvedCase, span: Range<i32>) -> Option<Case> {
    let mut case = case.case.clone();
    let mut positions = 0..;
    case.goals
        .retain(|_| positions.next().is_some_and(|nth| !span.contains(&nth)));
    (!case.goals.is_empty()).then_some(case)
}

/// Moves one end along the route, if the span starts or ends it.
fn without_jumps(case: &SolvedCase, span: Range<i32>) -> Option<Case> {
    let on_route = |jumps: i32| case.route(0).get(jumps as usize).copied();
    match span.start {
        0 => Some(case.between(on_route(span.end)?, case.goal()?)),
        _ if case.jumps() == Some(span.end as u32) => {
            Some(case.between(case.start, on_route(span.start)?))
        }
        _ => None,
    }
}

fn without_obstacles(case: &SolvedCase, span: Range<i32>) -> Option<Case> {
    let mut obstacles = 0..;
    Some(case.with_open(|at| {
        case.is_open(at) || obstacles.next().is_some_and(|index| span.contains(&index))
    }))
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use super::*;
    use crate::inputs;
    use crate::problem::{Size, built_in};

    fn cow() -> &'static Problem {
        built_in::named("cow").unwrap()
    }

    fn attempt(fails: bool) -> Result<Attempt, Infallible> {
        Ok(if fails {
            Attempt::FailsAlike
        } else {
            Attempt::Differs
        })
    }

    #[test]
    fn a_long_route_shrinks_to_the_length_that_matters() {
        let lane = vec![lane()];
        let Ok(shrunk) = shrink(cow(), lane, None, |cases| {
            attempt(cases[0].jumps() >= Some(3))
        });
        assert!(
            shrunk[0].jumps() >= Some(3) && shrunk[0].size.area() <= 12,
            "{}",
            cow().write(&shrunk[0])
        );
    }

    #[test]
    fn only_the_cases_that_matter_are_kept() {
        let problem = built_in::named("nakanj").unwrap();
        let cases = inputs::small(problem, &mut fastrand::Rng::with_seed(1), 200);
        let has =
            |cases: &[SolvedCase], jumps| cases.iter().any(|case| case.jumps() == Some(jumps));
        let Ok(shrunk) = shrink(problem, cases, None, |cases| {
            attempt(has(cases, 1) && has(cases, 4))
        });
        assert!(shrunk.len() == 2 && has(&shrunk, 1) && has(&shrunk, 4));
    }

    #[test]
    fn a_predicate_that_has_had_enough_is_not_asked_again() {
        let (lane, mut calls) = (vec![lane()], 0);
        let Ok(shrunk) = shrink(cow(), lane, None, |_| {
            calls += 1;
            Ok::<_, Infallible>(Attempt::Enough)
        });
        assert_eq!((calls, shrunk[0].size), (1, Size::square(150)));
    }

    fn lane() -> SolvedCase {
        inputs::extremes(cow(), 0)
            .into_iter()
            .find(|(name, _)| *name == "lane-across")
            .unwrap()
            .1
    }
}
