//! How a program's time grows with the board.

use std::time::Duration;

use super::program::Program;
use super::threshold::{MAX_CROSSING_SIDE, square_crossing};
use crate::judge::run::Run;
use crate::judge::{Error, RunOptions};

/// Even trying every route on so small a board takes little time.
pub const EASY_SIDE: i32 = 6;
/// Nor does trying every route of so few jumps.
pub const EASY_JUMPS: u32 = 3;
/// Starting a program varies by this and by half of its time, so less work than that says nothing.
const MIN_NOISE: Duration = Duration::from_millis(5);
/// Powers of the squares. Caches make a linear search look a little worse, and a cubic one is as
/// bad as any.
const LINEAR_UP_TO: f64 = 1.45;
const EXPONENTIAL_FROM: f64 = 2.8;

/// One crossing of an open, square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub side: i32,
    pub time: Duration,
    pub is_cut_short: bool,
}

/// How the time follows the number of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Linear,
    Polynomial,
    Exponential,
}

/// Crosses ever larger open boards with the full time limit, until one is cut short. `None` if one
/// is answered wrongly.
pub fn timings(
    program: &Program<'_>,
    is_wrong: impl Fn(&Run) -> bool,
) -> Result<Option<Vec<Timing>>, Error> {
    let program = Program {
        options: RunOptions {
            has_short_limit: false,
            may_be_warm: false,
            ..program.options.clone()
        },
        ..*program
    };
    let longest = program.problem.longest_side().min(MAX_CROSSING_SIDE);
    let half_again = |&side: &i32| (side < longest).then(|| longest.min(side + side / 2));
    let mut timings = Vec::new();
    for side in std::iter::successors(
        Some(
            EASY_SIDE
                .max(program.problem.least_side())
                .min(longest.max(2)),
        ),
        half_again,
    ) {
        let Some(run) = program.run_case(square_crossing(program.problem, side))? else {
            continue;
        };
        timings.push(Timing {
            side,
            time: run.exit.usage.time,
            is_cut_short: run.is_exhausted(),
        });
        if run.is_exhausted() {
            break;
        } else if is_wrong(&run) {
            return Ok(None);
        }
    }
    Ok(Some(timings))
}

/// `None` if the times are too few or too short to tell.
pub fn growth(timings: &[Timing]) -> Option<Growth> {
    let start_up = timings.iter().map(|timing| timing.time).min()?;
    let noise = MIN_NOISE + start_up / 2;
    let work = |timing: &Timing| timing.time - start_up;
    // A time within the noise is rounded up, and one that was cut short is too low. Both lower the
    // power.
    let power = |from: &Timing, to: &Timing| {
        let squares = (f64::from(to.side) / f64::from(from.side)).powi(2);
        work(to)
            .div_duration_f64(work(from).max(noise))
            .log(squares)
    };
    let (last, before) = timings.split_last()?;
    let steepest = timings
        .windows(2)
        .rev()
        .take(2)
        .map(|two| power(&two[0], &two[1]))
        .fold(0.0, f64::max);
    let finished = if last.is_cut_short { before } else { timings };
    let measured = Vec::from_iter(finished.iter().filter(|timing| work(timing) >= noise));
    match measured[..] {
        _ if last.is_cut_short && steepest >= EXPONENTIAL_FROM => Some(Growth::Exponential),
        // A compiler that warms up makes the first steps look flat, so the last must agree.
        [first, .., last] if power(first, last) <= LINEAR_UP_TO => {
            (steepest <= LINEAR_UP_TO).then_some(Growth::Linear)
        }
        [_, .., _] => Some(Growth::Polynomial),
        _ => None,
    }
}
