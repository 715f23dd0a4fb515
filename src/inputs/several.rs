//! Inputs of several cases.

use std::cmp::Reverse;
use std::collections::HashSet;

use fastrand::Rng;
use strum::VariantArray;

use super::adapt::adapted;
use super::random::random;
use crate::problem::{Case, Cases, Corner, Problem, SolvedCase, Test};

/// The most cases in a generated input. Unless the problem
/// [states its worst case](Problem::states_its_worst_case), a plain search in Python answers so
/// many well in time.
pub fn max_cases(problem: &Problem) -> usize {
    const SQUARES: i64 = 1 << 18;
    let bound = match problem.cases {
        Cases::Fixed(count) => return count,
        Cases::Counted { most } | Cases::UntilTheEnd { most, .. } => most.map(i64::from),
    };
    let (usual, squares_each) = if problem.longest_side() <= 8 {
        (512, 64)
    } else {
        (100, 400)
    };
    let smallest = problem.smallest().area();
    let affordable = if !problem.has_far_edges() {
        SQUARES
    } else if problem.states_its_worst_case() {
        512 * SQUARES / smallest
    } else if problem.has_windows() && !problem.has_obstacles() {
        // Such cases have their ends near each other, so the time goes to clearing the marks.
        (64 * SQUARES / smallest).min(100)
    } else {
        // It takes two to show what a program keeps from one case to the next.
        (SQUARES / squares_each.max(smallest)).max(2)
    };
    bound.unwrap_or(usual).min(affordable) as usize
}

/// A small input with a route of a few jumps, to show what the problem's inputs look like.
pub fn illustration(problem: &Problem) -> Test {
    const CHOICES: usize = 8;
    let mut rng = Rng::with_seed(0);
    let mut cases = Vec::from_iter((0..CHOICES).map(|_| random(problem, &mut rng, 3..=5)));
    cases.sort_by_key(|case| Reverse(case.jumps()));
    cases.truncate(max_cases(problem).min(2));
    Test::new(problem, cases)
}

/// Several cases if the problem has them, with their sizes rising, falling, or as they come.
pub fn in_a_row(
    problem: &Problem,
    rng: &mut Rng,
    nth: usize,
    least: i32,
    most: i32,
) -> Vec<SolvedCase> {
    let count = rng.usize(1..=6).min(max_cases(problem));
    let mut cases = Vec::from_iter((0..count).map(|_| {
        let most = if count > 1 && rng.bool() {
            least.max(most / 4)
        } else {
            most
        };
        random(problem, rng, least.min(most / 2).max(1)..=most)
    }));
    match nth % 3 {
        0 => cases.sort_by_key(|case| case.size.area()),
        1 => cases.sort_by_key(|case| Reverse(case.size.area())),
        _ => {}
    }
    cases
}

/// Inputs with as many cases as are ever generated. If the board is small, they hold every pair on
/// it.
pub fn with_most_cases(problem: &Problem, rng: &mut Rng) -> Vec<Vec<SolvedCase>> {
    let most = max_cases(problem);
    let side = problem.longest_side();
    let mut cases = Vec::new();
    if most > 1 && side <= 8 {
        let size = problem.largest();
        let pairs = size
            .points()
            .flat_map(|from| size.points().map(move |to| (from, to)));
        let mut seen = HashSet::new();
        let valid = pairs.filter_map(|(from, to)| adapted(problem, Case::open(size, from, to)));
        cases.extend(valid.filter(|case| seen.insert((case.start, case.goal()))));
    } else if most > 1 {
        // A formula answers any size at once; a search is kept to small boards.
        let sides = if !problem.has_far_edges() {
            [10, 1000, side]
        } else {
            [8, 16, 30]
        };
        cases.extend((0..most).map(|nth| random(problem, rng, 1..=sides[nth % 3])));
    }
    if problem.states_its_worst_case() {
        cases.extend((0..most).filter_map(|_| far_apart(problem, rng)));
    }
    cases.chunks(most).map(<[SolvedCase]>::to_vec).collect()
}

/// The largest board, with its ends near opposite corners. They vary, so that no answer can be used
/// twice.
fn far_apart(problem: &Problem, rng: &mut Rng) -> Option<SolvedCase> {
    let size = problem.largest();
    let corner = match problem.has_far_edges() {
        true => Corner::VARIANTS[rng.usize(..4)],
        false => Corner::BottomRight,
    };
    let [start, goal] = [corner, corner.opposite()].map(|corner| {
        let inset = (
            rng.i32(0..=size.columns / 100),
            rng.i32(0..=size.rows / 100),
        );
        corner.of(size.grown((-2 * inset.0, -2 * inset.1))) + inset
    });
    adapted(problem, Case::open(size, start, goal))
}
