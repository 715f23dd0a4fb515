//! Random valid cases of any problem.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::contest::case::{Case, KNIGHT, Point};
use crate::contest::problem::{Extent, Goal, Problem};
use crate::contest::sample::Sample;
use crate::contest::solver::Solver;

/// Different small cases, enough for every variation of every fault to fail on many.
pub fn pool(problem: &Problem, rng: &mut Rng) -> Vec<Sample> {
    let (mut samples, mut seen) = (small(problem, rng, 3000), HashSet::new());
    samples.retain(|sample| seen.insert((problem.write)(sample)));
    samples
}

/// Cases that can be checked by eye, of three sizes in turn.
pub fn small(problem: &Problem, rng: &mut Rng, count: usize) -> Vec<Sample> {
    (0..count).map(|index| random(problem, rng, 1..=[4, 6, 9][index % 3])).collect()
}

/// Its sides are in the range, as far as the problem allows.
pub fn random(problem: &Problem, rng: &mut Rng, sides: RangeInclusive<i32>) -> Sample {
    let allowed = |side: i32| side.clamp(*problem.sides.start(), problem.longest_side());
    let sides = allowed(*sides.start())..=allowed(*sides.end());
    loop {
        let columns = rng.i32(sides.clone());
        let rows = if problem.extent == Extent::Square { columns } else { rng.i32(sides.clone()) };
        if let Some(sample) = Sample::new(problem, scattered(problem, rng, (columns, rows))) {
            return sample;
        }
    }
}

fn scattered(problem: &Problem, rng: &mut Rng, size: Point) -> Case {
    let mut square = || (rng.i32(0..size.0), rng.i32(0..size.1));
    let mut case = Case::open(size, [square(), square()]);
    if problem.goal == Goal::TopLeft {
        case.ends[1] = (0, 0);
    }
    if problem.has_leap {
        let longest =
            (size.0.max(size.1) - 1).min([2, 3, 4, problem.longest_side()][rng.usize(..4)]).max(2);
        case.leap = (rng.i32(1..=longest), rng.i32(1..=longest));
        case.leap = if case.leap.0 == case.leap.1 { KNIGHT } else { case.leap };
    }
    if problem.has_obstacles {
        let percent = [0, 10, 20, 30, 45, 60][rng.usize(..6)];
        case = case.with_open(|_| rng.u32(..100) >= percent);
        // Mostly the start is a square that has a route, more often a far one.
        if !problem.allows_no_route || rng.u8(..4) > 0 {
            let reached = Solver::shared(|solver| solver.reachable(&case, case.ends[1]));
            case.ends[0] = reached[rng.usize(..reached.len()).max(rng.usize(..reached.len()))];
        }
    }
    if problem.allows_same_square && rng.u8(..16) == 0 {
        case.ends[0] = case.ends[1];
    }
    case
}
