//! Maps with about the longest route that a board can hold: one that winds so tightly that it only
//! just has no short cut. The very longest is hard to find, so a few greedy ones are compared.

use std::iter;

use super::adapt::adapted;
use crate::board::Step;
use crate::problem::{Case, Corner, Point, Problem, SolvedCase};

/// Ranks a square by how far it is across and down from the snake's tail, and by whether it is at
/// an edge. The snake takes the lowest, and never one without a rank.
type Sweep = fn(Step, bool) -> Option<(i32, i32)>;

const SWEEPS: [Sweep; 4] = [
    |(x, y), _| Some((y, x)),
    |(x, y), _| Some((x + y, x)),
    |(x, y), _| Some(((x + y) / 2, (x - y).abs())),
    // Staircases between thin diagonal walls, on which a walker covers two thirds of the board.
    |(x, y), is_at_edge| (is_at_edge || (x + y) % 3 != 1).then_some(((x - y).abs(), x + y)),
];

pub fn snake(problem: &Problem) -> Option<SolvedCase> {
    if !problem.has_obstacles() || problem.other_piece().is_some_and(|piece| piece.has_legs()) {
        return None;
    }
    let size = problem.largest();
    let open = problem.with_its_rules(Case::open(
        size,
        Point::ORIGIN,
        Corner::BottomRight.of(size),
    ));
    // It grows from an end that is fixed, if one is.
    let is_backwards = !problem.ends.start.is_fixed() && problem.ends.goal.is_fixed();
    let direction = if is_backwards { -1 } else { 1 };
    let jumps = problem
        .jumps()
        .into_iter()
        .map(|(dx, dy)| (direction * dx, direction * dy));
    let jumps = Vec::from_iter(jumps);
    let tail = if is_backwards {
        open.goal()?
    } else {
        open.start
    };
    let head = open.goal().filter(|_| problem.ends.fixed_count() == 2);

    let routes = SWEEPS.map(|sweep| grown(&open, &jumps, tail, head, sweep));
    let mut route = routes.into_iter().max_by_key(Vec::len)?;
    if is_backwards {
        route.reverse();
    }
    let ends = [*route.first()?, *route.last()?];
    let closed = open.between(ends[0], ends[1]).with_open(|_| false);
    adapted(
        problem,
        closed.with_flipped(route.into_iter().filter(|at| !ends.contains(at))),
    )
}

/// A depth-first search that takes the square which comes first in the sweep. It returns its
/// deepest route, or the one to `head`, which is empty if it finds none.
fn grown(
    board: &Case,
    jumps: &[Step],
    tail: Point,
    head: Option<Point>,
    sweep: Sweep,
) -> Vec<Point> {
    let index = |at: Point| board.size.index_of(at);
    let landings = |from: Point| {
        jumps
            .iter()
            .map(move |&it| from + it)
            .filter(|&it| board.is_open(it))
    };
    let ranked = |at: Point| {
        let (across, down) = at - tail;
        let is_at_edge = !board.is_open(at + (1, 1)) || !board.is_open(at + (-1, -1));
        Some((sweep((across.abs(), down.abs()), is_at_edge)?, at))
    };
    // For each square, how many of the route's can jump to it. A second one would be a short cut.
    let mut reached_from = vec![0_i32; board.size.area() as usize];
    let mut parents = vec![None; board.size.area() as usize];
    let mut route = vec![tail];
    let mut deepest = (0, tail);
    landings(tail).for_each(|to| reached_from[index(to)] += 1);
    while let Some(&at) = route.last() {
        if head.is_some_and(|head| landings(at).any(|to| to == head)) {
            route.extend(head);
            return route;
        }
        deepest = deepest.max((route.len(), at));
        let is_free = |&to: &Point| {
            to != tail && reached_from[index(to)] == 1 && parents[index(to)].is_none()
        };
        match landings(at).filter(is_free).filter_map(ranked).min() {
            Some((_, next)) => {
                parents[index(next)] = Some(at);
                landings(next).for_each(|to| reached_from[index(to)] += 1);
                route.push(next);
            }
            None => {
                landings(at).for_each(|to| reached_from[index(to)] -= 1);
                route.pop();
            }
        }
    }
    if head.is_none() {
        route.extend(iter::successors(Some(deepest.1), |&at| parents[index(at)]));
        route.reverse();
    }
    route
}
