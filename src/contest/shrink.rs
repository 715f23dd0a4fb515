//! Makes a failing map smaller while it stays valid and fails the same way.

use std::iter;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::case::{Case, Point, point};
use super::program::{Program, Run, Verdict};
use crate::cli::failure::Failure;

/// Some faults need a large map, and then there is always one more edit to try.
const MOST_RUNS: u32 = 1000;
const MOST_TIME: Duration = Duration::from_secs(10);

/// Each edit drops a span of something that a case has so many of.
struct Edit {
    count: fn(&Case) -> i32,
    drop: fn(&Case, Range<i32>) -> Option<Case>,
}

const SMALLER: [Edit; 3] = [
    Edit { count: |case| case.size().1, drop: without_rows },
    Edit {
        count: |case| case.size().0,
        drop: |case, span| without_rows(&case.transposed()?, span)?.transposed(),
    },
    Edit { count: |case| case.jumps() as i32, drop: without_jumps },
];
const PLAINER: Edit = Edit { count: |case| case.obstacle_count() as i32, drop: without_obstacles };

struct Shrinker<'a, 'b> {
    program: &'a mut Program<'b>,
    /// Each is smaller than the one before.
    failures: Vec<Run>,
    runs: u32,
    start: Instant,
}

pub fn shrink(program: &mut Program<'_>, failure: Run) -> Result<Run, Failure> {
    let mut shrinker =
        Shrinker { program, failures: vec![failure], runs: 0, start: Instant::now() };
    loop {
        let before = shrinker.failures.len();
        SMALLER.iter().try_for_each(|edit| shrinker.apply(edit))?;
        if shrinker.failures.len() == before {
            shrinker.apply(&PLAINER)?;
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

    /// Tries long spans first, and works from the end so that a success moves no span still to try.
    fn apply(&mut self, edit: &Edit) -> Result<(), Failure> {
        let longest = 1 << (edit.count)(&self.smallest().case).max(1).ilog2();
        for length in iter::successors(Some(longest), |&length| (length > 1).then_some(length / 2))
        {
            let mut end = (edit.count)(&self.smallest().case);
            while end > 0 && self.runs < MOST_RUNS && self.start.elapsed() < MOST_TIME {
                if let Some(case) = (edit.drop)(&self.smallest().case, (end - length).max(0)..end) {
                    self.attempt(case)?;
                }
                end -= length;
            }
        }
        Ok(())
    }

    fn attempt(&mut self, case: Case) -> Result<(), Failure> {
        let measure = |case: &Case| (case.area(), case.obstacle_count(), case.jumps());
        if measure(&case) < measure(&self.smallest().case) {
            self.runs += 1;
            let run = self.program.probe(case)?;
            if run.verdict == self.smallest().verdict {
                self.failures.push(run);
            }
        }
        Ok(())
    }

    /// Probes are given less time, so a time-out must be shown again with the full limit.
    fn confirmed(mut self) -> Result<Run, Failure> {
        let mut tried = self.failures.len() - 1;
        if self.smallest().verdict != Verdict::Timeout {
            return Ok(self.failures.swap_remove(tried));
        }
        let (mut confirmed, mut refuted) = (0, self.failures.len());
        while confirmed + 1 < refuted {
            match self.program.judge(self.failures[tried].case.clone())?.verdict {
                Verdict::Timeout => confirmed = tried,
                _ => refuted = tried,
            }
            tried = confirmed.midpoint(refuted);
        }
        Ok(self.failures.swap_remove(confirmed))
    }
}

fn without_rows(case: &Case, span: Range<i32>) -> Option<Case> {
    let (length, (columns, rows)) = (span.end - span.start, case.size());
    let [cow, hay] = case.ends().map(|(x, y)| {
        (!span.contains(&y)).then_some((x, if y < span.start { y } else { y - length }))
    });
    let old = |(x, y): Point| (x, if y < span.start { y } else { y + length });
    Case::new((columns, rows - length), [cow?, hay?], |at| case.is_open(old(at)))
}

/// Moves one end along the route, if the span starts or ends it.
fn without_jumps(case: &Case, span: Range<i32>) -> Option<Case> {
    let ([cow, hay], on_route) =
        (case.ends(), |jumps: i32| case.route().squares().get(jumps as usize).copied().map(point));
    let ends = match span.start {
        0 => [on_route(span.end)?, hay],
        _ if span.end == case.jumps() as i32 => [cow, on_route(span.start)?],
        _ => return None,
    };
    Case::new(case.size(), ends, |at| case.is_open(at))
}

fn without_obstacles(case: &Case, span: Range<i32>) -> Option<Case> {
    let mut obstacles = 0..;
    case.with_open(|at| {
        case.is_open(at) || obstacles.next().is_some_and(|index| span.contains(&index))
    })
}
