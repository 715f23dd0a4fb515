//! Makes an input smaller while it stays valid and a predicate says that it still fails.
//!
//! An input is smaller if it has fewer cases, or else fewer goals, squares, obstacles or jumps, in that order.
//! An *edit* drops a *span* of things that are numbered, such as rows 4 to 7.

use std::iter;
use std::ops::Range;

use crate::problem::case::{Case, Point, point};
use crate::problem::sample::Sample;
use crate::problem::{Extent, Problem};

/// Spans of one length that are tried, which matters only where a side is in the millions.
const MAX_SPANS: usize = 200;
/// While an input has more cases than this, they are only dropped and not edited.
const FEW_CASES: usize = 4;

/// What the predicate says of a smaller input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    FailsAlike,
    Differs,
    /// It will try no more.
    Enough,
}

struct Edit {
    count: fn(&Sample) -> i32,
    drop: fn(&Sample, Range<i32>) -> Option<Case>,
}

const ROWS: Edit =
    Edit { count: |sample| sample.size.1, drop: |sample, span| without_rows(sample, span) };
const COLUMNS: Edit =
    Edit { count: |sample| sample.size.0, drop: |sample, span| without_columns(sample, span) };
const BOTH: Edit = Edit {
    count: ROWS.count,
    drop: |sample, span| without_columns(&without_rows(sample, span.clone())?, span),
};
const JUMPS: Edit = Edit {
    count: |sample| if sample.answer.len() == 1 { sample.jumps() } else { 0 },
    drop: without_jumps,
};
const GOALS: Edit = Edit { count: |sample| sample.goals().count() as i32, drop: without_goals };
const OBSTACLES: Edit =
    Edit { count: |sample| sample.obstacle_count() as i32, drop: without_obstacles };

struct Shrinker<'a, P> {
    problem: &'a Problem,
    predicate: P,
    smallest: Vec<Sample>,
    is_over: bool,
}

/// Returns the last input that failed alike. `wrong_case` is the likeliest to fail alone.
pub fn shrink<E>(
    problem: &Problem,
    samples: Vec<Sample>,
    wrong_case: Option<usize>,
    predicate: impl FnMut(&[Sample]) -> Result<Reply, E>,
) -> Result<Vec<Sample>, E> {
    let edits: &[Edit] = match problem.extent {
        Extent::Square => &[BOTH, JUMPS],
        Extent::Rectangle => &[ROWS, COLUMNS, JUMPS],
        Extent::Quarter => &[ROWS, COLUMNS],
    };
    let mut shrinker = Shrinker { problem, predicate, smallest: samples, is_over: false };
    if let Some(case) = wrong_case {
        shrinker.attempt(vec![shrinker.smallest[case].clone()])?;
    }
    loop {
        let before = measure(&shrinker.smallest);
        shrinker.drop_cases()?;
        shrinker.edit_cases(&GOALS)?;
        edits.iter().try_for_each(|edit| shrinker.edit_cases(edit))?;
        if measure(&shrinker.smallest) == before {
            shrinker.edit_cases(&OBSTACLES)?;
        }
        if measure(&shrinker.smallest) == before {
            return Ok(shrinker.smallest);
        }
    }
}

fn measure(samples: &[Sample]) -> (usize, usize, i128, usize, i64) {
    (
        samples.len(),
        samples.iter().map(|sample| sample.more_goals.len()).sum(),
        samples.iter().map(|sample| i128::from(sample.area())).sum(),
        samples.iter().map(|sample| sample.obstacle_count()).sum(),
        samples.iter().map(|sample| i64::from(sample.jumps())).sum(),
    )
}

impl<E, P: FnMut(&[Sample]) -> Result<Reply, E>> Shrinker<'_, P> {
    fn drop_cases(&mut self) -> Result<(), E> {
        self.apply(
            |samples| samples.len() as i32,
            |samples, span| {
                Some([&samples[..span.start as usize], &samples[span.end as usize..]].concat())
            },
        )
    }

    fn edit_cases(&mut self, edit: &Edit) -> Result<(), E> {
        let problem = self.problem;
        let cases = self.smallest.len();
        (0..cases).filter(|_| cases <= FEW_CASES).try_for_each(|index| {
            self.apply(
                |samples| (edit.count)(&samples[index]),
                |samples, span| {
                    let edited = Sample::new(problem, (edit.drop)(&samples[index], span)?)?;
                    Some([&samples[..index], &[edited], &samples[index + 1..]].concat())
                },
            )
        })
    }

    /// Tries long spans first, and works from the end so that a success moves no span still to try.
    fn apply(
        &mut self,
        count: impl Fn(&[Sample]) -> i32,
        drop: impl Fn(&[Sample], Range<i32>) -> Option<Vec<Sample>>,
    ) -> Result<(), E> {
        let longest = 1 << count(&self.smallest).max(1).ilog2();
        for length in iter::successors(Some(longest), |&length| (length > 1).then_some(length / 2))
        {
            for end in (1..=count(&self.smallest)).rev().step_by(length as usize).take(MAX_SPANS) {
                if self.is_over {
                    return Ok(());
                } else if let Some(samples) = drop(&self.smallest, (end - length).max(0)..end) {
                    self.attempt(samples)?;
                }
            }
        }
        Ok(())
    }

    fn attempt(&mut self, samples: Vec<Sample>) -> Result<(), E> {
        if !samples.is_empty() && measure(&samples) < measure(&self.smallest) {
            match (self.predicate)(&samples)? {
                Reply::FailsAlike => self.smallest = samples,
                Reply::Differs => {}
                Reply::Enough => self.is_over = true,
            }
        }
        Ok(())
    }
}

fn without_rows(case: &Case, span: Range<i32>) -> Option<Case> {
    let (length, (columns, rows)) = (span.end - span.start, case.size);
    if span.contains(&case.ends[0].1) || case.goals().any(|(_, y)| span.contains(&y)) {
        return None;
    }
    let moved = |(x, y): Point| (x, if y < span.start { y } else { y - length });
    let original = |(x, y): Point| (x, if y < span.start { y } else { y + length });
    Some(case.reshaped((columns, rows - length), moved, original))
}

fn without_columns(case: &Case, span: Range<i32>) -> Option<Case> {
    without_rows(&case.transposed(), span).map(|case| case.transposed())
}

fn without_goals(sample: &Sample, span: Range<i32>) -> Option<Case> {
    let mut kept = (0..).zip(sample.goals()).filter(|(nth, _)| !span.contains(nth)).map(|it| it.1);
    let ends = [sample.ends[0], kept.next()?];
    Some(Case { ends, more_goals: kept.collect(), ..sample.case.clone() })
}

/// Moves one end along the route, if the span starts or ends it.
fn without_jumps(sample: &Sample, span: Range<i32>) -> Option<Case> {
    let [start, goal] = sample.ends;
    let on_route = |jumps: i32| sample.route(0)?.squares().get(jumps as usize).copied().map(point);
    let ends = match span.start {
        0 => [on_route(span.end)?, goal],
        _ if span.end == sample.jumps() => [start, on_route(span.start)?],
        _ => return None,
    };
    Some(Case { ends, ..sample.case.clone() })
}

fn without_obstacles(sample: &Sample, span: Range<i32>) -> Option<Case> {
    let mut obstacles = 0..;
    Some(sample.with_open(|at| {
        sample.is_open(at) || obstacles.next().is_some_and(|index| span.contains(&index))
    }))
}
