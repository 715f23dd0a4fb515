//! Random valid cases of any problem.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fastrand::Rng;

use super::ROUTINE_SIDE;
use super::adapt::adapted;
use super::crossing::{example, places_with_a_route, sizes_with_a_route};
use super::scale::{affords_all_models, oversize, pool_size};
use crate::problem::case::{Case, KNIGHT, Point, add, points, step_between};
use crate::problem::sample::Sample;
use crate::problem::solver::Solver;
use crate::problem::{Corner, Extent, Listed, Problem};

/// Cases are drawn from one range of sizes so often, or until they have had so many squares.
const TRIES_FOR_EACH_RANGE: u32 = 200;
const SQUARES_FOR_EACH_RANGE: i64 = 20_000_000;
const LARGE_AREA: i64 = 400;

/// Different small cases, enough for every variation of every fault to fail on many.
pub fn pool(problem: &Problem, rng: &mut Rng) -> Vec<Sample> {
    let mut samples = small(problem, rng, pool_size(problem));
    samples.extend(rare_cases(problem).into_iter().filter_map(|case| adapted(problem, case)));
    let mut seen = HashSet::new();
    samples.retain(|sample| seen.insert(problem.write(sample)));
    samples
}

/// Those that may be the only ones to show a fault, and that chance may miss.
fn rare_cases(problem: &Problem) -> Vec<Case> {
    let size = problem.smallest();
    let has_one_free_end = problem.corners.iter().flatten().count() == 1;
    if problem.has_obstacles || problem.extent == Extent::Quarter {
        Vec::new()
    } else if problem.has_windows() {
        // On a large empty board, an edge lengthens a route only in a corner.
        let inside = (size.0 - 2, size.1 - 2);
        let pairs = Corner::ALL.map(|corner| [corner.of(size), add(corner.of(inside), (1, 1))]);
        let both_ways = pairs.into_iter().flat_map(|[from, to]| [[from, to], [to, from]]);
        both_ways.map(|ends| Case::open(size, ends)).collect()
    } else if has_one_free_end && size == problem.largest() && affords_all_models(problem) {
        points(size).map(|end| Case::open(size, [end; 2])).collect()
    } else {
        Vec::new()
    }
}

/// Cases that can be checked by eye, of three sizes in turn.
pub fn small(problem: &Problem, rng: &mut Rng, count: usize) -> Vec<Sample> {
    (0..count).map(|index| random(problem, rng, 1..=[4, 6, 9][index % 3])).collect()
}

/// Its sides are in the range, as far as the problem allows. The range is for a knight, and grows for others.
pub fn random(problem: &Problem, rng: &mut Rng, sides: RangeInclusive<i32>) -> Sample {
    let least = *sides.start();
    let mut most = sides.end().saturating_add(oversize(problem));
    loop {
        let mut squares = 0;
        for _ in 0..TRIES_FOR_EACH_RANGE {
            let size = random_size(problem, rng, least..=most);
            let case = scattered(problem, rng, size);
            let case = on_a_whole_board(problem, rng, case);
            squares += case.area().min(SQUARES_FOR_EACH_RANGE);
            if let Some(sample) = adapted(problem, case) {
                return sample;
            } else if squares > SQUARES_FOR_EACH_RANGE {
                break;
            }
        }
        // Few sizes may keep the statement's promises, and no small one.
        if most >= problem.longest_side().min(ROUTINE_SIDE) {
            return example(problem).expect("a file without one is refused");
        }
        most *= 2;
    }
}

/// That of a board, or of a window of one.
fn random_size(problem: &Problem, rng: &mut Rng, sides: RangeInclusive<i32>) -> Point {
    let largest = problem.largest();
    let [from, to] = [*sides.start(), *sides.end()].map(|side| match problem.has_windows() {
        // A window has a border of its own.
        true if problem.has_border => (side.clamp(3, largest.0), side.clamp(3, largest.1)),
        true => (side.min(largest.0), side.min(largest.1)),
        false => problem.fitted((side, side)),
    });
    let columns = rng.i32(from.0..=to.0);
    let rows = if problem.extent == Extent::Square { columns } else { rng.i32(from.1..=to.1) };
    let Some(sizes) = sizes_with_a_route(problem).filter(|_| !problem.allows_no_route()) else {
        return (columns, rows);
    };
    // That size if it has a route, or else the next that does.
    let rank = |(columns, rows): Point| (columns * rows, rows);
    let next = sizes.partition_point(|&size| rank(size) < rank((columns, rows)));
    sizes.get(next).or(sizes.last()).copied().unwrap_or((columns, rows))
}

/// Puts a window at an edge of its board or inside it. The rest of a map is obstacles.
fn on_a_whole_board(problem: &Problem, rng: &mut Rng, window: Case) -> Case {
    let size = problem.fitted(window.size);
    if size == window.size {
        return window;
    }
    let room = step_between(window.size, size);
    let mut place = |room: i32| [0, room, rng.i32(0..=room)][rng.usize(..3)];
    let before = match problem.corners.into_iter().flatten().next() {
        Some(corner) => corner.of(add(room, (1, 1))),
        None => (place(room.0), place(room.1)),
    };
    if problem.has_map() {
        return window.walled(before, step_between(before, room));
    }
    let obstacles = points(window.size).filter(|&at| !window.is_open(at));
    let whole = window.moved(size, |at| add(at, before));
    if problem.has_obstacles {
        whole.with_flipped(obstacles.map(|at| add(at, before)))
    } else {
        whole
    }
}

fn scattered(problem: &Problem, rng: &mut Rng, size: Point) -> Case {
    let mut square = || (rng.i32(0..size.0), rng.i32(0..size.1));
    let mut case = problem.with_its_rules(Case::open(size, [square(), square()]));
    if problem.has_leap {
        let longest =
            (size.0.max(size.1) - 1).min([2, 3, 4, problem.longest_side()][rng.usize(..4)]).max(2);
        case.leap = (rng.i32(1..=longest), rng.i32(1..=longest));
        case.leap = if case.leap.0 == case.leap.1 { KNIGHT } else { case.leap };
    }
    if problem.has_obstacles {
        let percent = [0, 10, 20, 30, 45, 60][rng.usize(..6)];
        // Between fixed corners of a large board, chance would seldom leave a route.
        let keeps_a_route =
            !problem.corners.contains(&None) && case.area() > LARGE_AREA && rng.bool();
        let route = keeps_a_route
            .then(|| Solver::shared(|solver| solver.due_route(problem, &case, case.ends[1])));
        case = case.with_open(|at| rng.u32(..100) >= percent && case.is_open(at));
        case = case.with_flipped(route.into_iter().flatten().filter(|&at| !case.is_open(at)));
    }
    // Mostly an end is moved to a square that has a route, more often a far one.
    if (problem.has_obstacles || problem.piece.is_some())
        && !problem.is_table
        && (!problem.allows_no_route() || rng.u8(..4) > 0)
        && let Some((free, places)) = places_with_a_route(problem, &case)
    {
        case.ends[free] = places[rng.usize(..places.len()).max(rng.usize(..places.len()))];
    }
    if problem.allows_same_square && rng.u8(..16) == 0 {
        let free = usize::from(problem.corners[0].is_some());
        case.ends[free] = case.ends[1 - free];
    }
    if let Some(list) = problem.list(Listed::Goals) {
        // A list is mostly short, so that it can be checked by eye.
        let most =
            (*list.count.end()).min(size.0 * size.1).min([3, 3, 8, i32::MAX][rng.usize(..4)]);
        let count = rng.i32(0..most);
        case.more_goals = (0..count).map(|_| (rng.i32(0..size.0), rng.i32(0..size.1))).collect();
    }
    case
}
