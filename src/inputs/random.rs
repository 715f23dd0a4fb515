//! Random valid cases of any problem.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fastrand::Rng;
use strum::VariantArray;

use super::adapt::adapted;
use super::cost::{ROUTINE_SIDE, affords_all_models, oversize, pool_size};
use super::crossing::{example, places_with_a_route};
use crate::problem::{
    Case, Corner, End, Leap, Mover, Obstacles, PieceRule, Point, Problem, Question, Shape, Size,
    SolvedCase, Solver,
};

/// Cases are drawn from one range of sizes so often, or until they have had so many squares.
const TRIES_FOR_EACH_RANGE: u32 = 200;
const SQUARES_FOR_EACH_RANGE: i64 = 20_000_000;
const LARGE_AREA: i64 = 400;

/// Different small cases, enough for every variation of every fault to fail on many.
pub fn pool(problem: &Problem, rng: &mut Rng) -> Vec<SolvedCase> {
    let mut cases = small(problem, rng, pool_size(problem));
    cases.extend(
        rare_cases(problem)
            .into_iter()
            .filter_map(|case| adapted(problem, case)),
    );
    let mut seen = HashSet::new();
    cases.retain(|case| seen.insert(problem.write(case)));
    cases
}

/// Those that may be the only ones to show a fault, and that chance may miss.
fn rare_cases(problem: &Problem) -> Vec<Case> {
    let size = problem.smallest();
    let has_one_free_end = problem.ends.fixed_count() == 1;
    if problem.has_obstacles() || !problem.has_far_edges() {
        Vec::new()
    } else if problem.has_windows() {
        // On a large empty board, an edge lengthens a route only in a corner.
        let both_ways = |corner: &Corner| {
            let (outer, inner) = (corner.of(size), corner.of(size.grown((-2, -2))) + (1, 1));
            [
                Case::open(size, outer, inner),
                Case::open(size, inner, outer),
            ]
        };
        Corner::VARIANTS.iter().flat_map(both_ways).collect()
    } else if has_one_free_end && size == problem.largest() && affords_all_models(problem) {
        size.points()
            .map(|end| Case::open(size, end, end))
            .collect()
    } else {
        Vec::new()
    }
}

/// Cases that can be checked by eye, of three sizes in turn.
pub fn small(problem: &Problem, rng: &mut Rng, count: usize) -> Vec<SolvedCase> {
    (0..count)
        .map(|index| random(problem, rng, 1..=[4, 6, 9][index % 3]))
        .collect()
}

/// Its sides are in the range, as far as the problem allows. The range is for a knight, and grows
/// for others.
pub fn random(problem: &Problem, rng: &mut Rng, sides: RangeInclusive<i32>) -> SolvedCase {
    let least = *sides.start();
    let mut most = sides.end().saturating_add(oversize(problem));
    loop {
        let mut squares = 0;
        for _ in 0..TRIES_FOR_EACH_RANGE {
            let size = random_size(problem, rng, least..=most);
            let case = scattered(problem, rng, size);
            let case = on_a_whole_board(problem, rng, case);
            squares += case.size.area().min(SQUARES_FOR_EACH_RANGE);
            if let Some(case) = adapted(problem, case) {
                return case;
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
fn random_size(problem: &Problem, rng: &mut Rng, sides: RangeInclusive<i32>) -> Size {
    let [least, most] = [*sides.start(), *sides.end()].map(|side| {
        if !problem.has_windows() {
            return problem.fitted(Size::square(side));
        }
        // A window has a border of its own.
        let side = if problem.has_border() {
            side.max(3)
        } else {
            side
        };
        Size::new(
            side.min(problem.largest().columns),
            side.min(problem.largest().rows),
        )
    });
    let columns = rng.i32(least.columns..=most.columns);
    let size = match problem.sizes.shape {
        Shape::Square => Size::square(columns),
        _ => Size::new(columns, rng.i32(least.rows..=most.rows)),
    };
    let Some(sizes) = problem
        .sizes_with_a_route()
        .filter(|_| !problem.allows_no_route())
    else {
        return size;
    };
    // That size if it has a route, or else the next that does.
    let rank = |size: Size| (size.area(), size.rows);
    let next = sizes.partition_point(|&other| rank(other) < rank(size));
    sizes.get(next).or(sizes.last()).copied().unwrap_or(size)
}

/// Puts a window at an edge of its board or inside it. The rest of a map is obstacles.
fn on_a_whole_board(problem: &Problem, rng: &mut Rng, window: Case) -> Case {
    let size = problem.fitted(window.size);
    if size == window.size {
        return window;
    }
    let mut place = |room: i32| [0, room, rng.i32(0..=room)][rng.usize(..3)];
    let offset = match problem.ends.start.corner().or(problem.ends.goal.corner()) {
        Some(corner) => corner.of(size) - corner.of(window.size),
        None => (
            place(size.columns - window.size.columns),
            place(size.rows - window.size.rows),
        ),
    };
    match problem.obstacles {
        Obstacles::Map { .. } => window.walled(size, offset),
        Obstacles::None => window.moved(size, |at| at + offset),
        Obstacles::Listed(_) => {
            let obstacles = window.size.points().filter(|&at| !window.is_open(at));
            window
                .moved(size, |at| at + offset)
                .with_flipped(obstacles.map(|at| at + offset))
        }
    }
}

fn random_point(rng: &mut Rng, size: Size) -> Point {
    Point::new(rng.i32(0..size.columns), rng.i32(0..size.rows))
}

fn scattered(problem: &Problem, rng: &mut Rng, size: Size) -> Case {
    let (start, goal) = (random_point(rng, size), random_point(rng, size));
    let mut case = problem.with_its_rules(Case::open(size, start, goal));
    if problem.piece == PieceRule::LeapInInput {
        let longest = [2, 3, 4, problem.longest_side()][rng.usize(..4)];
        let longest = longest.min(size.longer_side() - 1).max(2);
        let leap = Leap {
            a: rng.i32(1..=longest),
            b: rng.i32(1..=longest),
        };
        case.mover = if leap.a == leap.b {
            Mover::KNIGHT
        } else {
            Mover::Leaper(leap)
        };
    }
    if problem.has_obstacles() {
        let percent = [0, 10, 20, 30, 45, 60][rng.usize(..6)];
        // Between fixed corners of a large board, chance would seldom leave a route.
        let keeps_a_route =
            problem.ends.fixed_count() == 2 && size.area() > LARGE_AREA && rng.bool();
        let route = (case.goal().filter(|_| keeps_a_route))
            .map(|goal| Solver::shared(|solver| solver.expected_route(problem, &case, goal)));
        case = case.with_open(|at| rng.u32(..100) >= percent && case.is_open(at));
        case = case.with_flipped(route.into_iter().flatten().filter(|&at| !case.is_open(at)));
    }
    // Mostly an end is moved to a square that has a route, more often a far one.
    if (problem.has_obstacles() || problem.other_piece().is_some())
        && problem.table().is_none()
        && (!problem.allows_no_route() || rng.u8(..4) > 0)
        && let Some((free, places)) = places_with_a_route(problem, &case)
    {
        case.move_end(
            free,
            places[rng.usize(..places.len()).max(rng.usize(..places.len()))],
        );
    }
    if problem.allows_same_square && rng.u8(..16) == 0 {
        let free = if problem.ends.start.is_fixed() {
            End::Goal
        } else {
            End::Start
        };
        if let Some(other) = case.end(free.other()) {
            case.move_end(free, other);
        }
    }
    if let Question::Goals(list) = &problem.question {
        // A list is mostly short, so that it can be checked by eye.
        let most = [3, 3, 8, i32::MAX][rng.usize(..4)];
        let more = rng.i32(0..most.min(*list.count.end()).min(size.area() as i32));
        case.goals
            .extend((0..more).map(|_| random_point(rng, size)));
    }
    case
}
