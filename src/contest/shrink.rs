//! Makes a failing input smaller while it stays valid and fails the same way.

use std::iter;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::case::{Case, Point, point};
use super::problem::Extent;
use super::program::{Program, Run, Verdict};
use super::sample::{Sample, Test};
use crate::run::error::Error;

/// Some faults need a large map, and then there is always one more edit to try.
const MOST_RUNS: u32 = 1000;
const MOST_TIME: Duration = Duration::from_secs(10);
/// Spans of one length that are tried, which matters only where a side is in the millions.
const MOST_SPANS: usize = 200;
/// While an input has more cases than this, they are only dropped and not edited.
const FEW_CASES: usize = 4;

/// Each edit drops a span of something that a case has so many of.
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
const OBSTACLES: Edit =
    Edit { count: |sample| sample.obstacle_count() as i32, drop: without_obstacles };

struct Shrinker<'a, 'b> {
    program: &'a Program<'b>,
    /// Each is smaller than the one before.
    failures: Vec<Run>,
    runs: u32,
    start: Instant,
}

pub fn shrink(program: &Program<'_>, failure: Run) -> Result<Run, Error> {
    let smaller: &[Edit] = match program.problem.extent {
        Extent::Square => &[BOTH, JUMPS],
        Extent::Rectangle => &[ROWS, COLUMNS, JUMPS],
        Extent::Quarter => &[ROWS, COLUMNS],
    };
    let mut shrinker =
        Shrinker { program, failures: vec![failure], runs: 0, start: Instant::now() };
    loop {
        let before = shrinker.failures.len();
        shrinker.drop_cases()?;
        smaller.iter().try_for_each(|edit| shrinker.edit_cases(edit))?;
        if shrinker.failures.len() == before {
            shrinker.edit_cases(&OBSTACLES)?;
        }
        if shrinker.failures.len() == before {
            return shrinker.confirmed();
        }
    }
}

impl Shrinker<'_, '_> {
    fn smallest(&self) -> &Run {
        &self.failures[self.failures.len() - 1]
    }

    fn drop_cases(&mut self) -> Result<(), Error> {
        // The case that is answered wrongly is the likeliest to fail alone.
        if let Some(case) = self.smallest().difference().map(|difference| difference.case) {
            self.attempt(vec![self.smallest().test.samples[case].clone()])?;
        }
        self.apply(
            |samples| samples.len() as i32,
            |samples, span| {
                Some([&samples[..span.start as usize], &samples[span.end as usize..]].concat())
            },
        )
    }

    fn edit_cases(&mut self, edit: &Edit) -> Result<(), Error> {
        let (problem, cases) = (self.program.problem, self.smallest().test.samples.len());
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
    ) -> Result<(), Error> {
        let longest = 1 << count(&self.smallest().test.samples).max(1).ilog2();
        for length in iter::successors(Some(longest), |&length| (length > 1).then_some(length / 2))
        {
            for end in (1..=count(&self.smallest().test.samples))
                .rev()
                .step_by(length as usize)
                .take(MOST_SPANS)
            {
                if self.runs >= MOST_RUNS || self.start.elapsed() > MOST_TIME {
                    return Ok(());
                } else if let Some(samples) =
                    drop(&self.smallest().test.samples, (end - length).max(0)..end)
                {
                    self.attempt(samples)?;
                }
            }
        }
        Ok(())
    }

    fn attempt(&mut self, samples: Vec<Sample>) -> Result<(), Error> {
        let measure = |samples: &[Sample]| {
            let total = |part: fn(&Sample) -> i64| {
                samples.iter().map(|sample| i128::from(part(sample))).sum::<i128>()
            };
            (
                samples.len(),
                total(|sample| sample.area()),
                total(|sample| sample.obstacle_count() as i64),
                total(|sample| sample.jumps().into()),
            )
        };
        if !samples.is_empty() && measure(&samples) < measure(&self.smallest().test.samples) {
            self.runs += 1;
            let run = self.program.probe(Test::new(self.program.problem, samples))?;
            if run.verdict == Verdict::Timeout {
                self.program.expect_hangs();
            }
            if run.verdict == self.smallest().verdict {
                self.failures.push(run);
            }
        }
        Ok(())
    }

    /// Probes are given less time, so a time-out must be shown again with the full limit.
    fn confirmed(mut self) -> Result<Run, Error> {
        let mut tried = self.failures.len() - 1;
        if self.smallest().verdict != Verdict::Timeout {
            return Ok(self.failures.swap_remove(tried));
        }
        let (mut confirmed, mut refuted) = (0, self.failures.len());
        while confirmed + 1 < refuted {
            match self.program.judge(self.failures[tried].test.clone())?.verdict {
                Verdict::Timeout => confirmed = tried,
                _ => refuted = tried,
            }
            tried = confirmed.midpoint(refuted);
        }
        Ok(self.failures.swap_remove(confirmed))
    }
}

fn without_rows(case: &Case, span: Range<i32>) -> Option<Case> {
    let (length, (columns, rows)) = (span.end - span.start, case.size);
    let [start, goal] = case.ends.map(|(x, y)| {
        (!span.contains(&y)).then_some((x, if y < span.start { y } else { y - length }))
    });
    let original = |(x, y): Point| (x, if y < span.start { y } else { y + length });
    Some(case.reshaped((columns, rows - length), [start?, goal?], original))
}

fn without_columns(case: &Case, span: Range<i32>) -> Option<Case> {
    without_rows(&case.transposed(), span).map(|case| case.transposed())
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
