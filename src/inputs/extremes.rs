//! Valid cases that break limits rather than logic.

use super::adapt::adapted;
use super::crossing::{crossing, farthest};
use super::snake::snake;
use crate::generate::{Terrain, generate};
use crate::problem::case::{Case, Point, scrambled, swap};
use crate::problem::sample::Sample;
use crate::problem::{Extent, Listed, Problem};

fn generated(problem: &Problem, terrain: Terrain, size: Point, seed: u64) -> Option<Case> {
    let border = i32::from(problem.has_border);
    let [columns, rows] = [size.0, size.1].map(|side| (side - 2 * border) as u32);
    let case = Case::of(generate(terrain, columns, rows, seed).ok()?);
    Some(if problem.has_border { case.walled((1, 1), (1, 1)) } else { case })
}

/// A case that was made for a knight with two free ends, with its ends moved as far as the problem needs.
fn suited(problem: &Problem, mut case: Case) -> Option<Sample> {
    if problem.corners[1].is_some_and(|goal| problem.corner(goal, case.size) == case.ends[0]) {
        case.ends.reverse();
    }
    let case = problem.with_its_rules(case);
    let case = case.reshaped(case.size, |end| end, |at| at);
    if !problem.has_size(&case) || !case.ends.iter().all(|&end| case.contains(end)) {
        return None;
    }
    let sample = adapted(problem, case.clone());
    if problem.piece.is_none() || sample.as_ref().is_some_and(|sample| sample.jumps() >= 0) {
        return sample;
    }
    adapted(problem, farthest(problem, case)).or(sample)
}

/// A knight's farthest square from a corner need not be the opposite corner.
fn longest_open_route(problem: &Problem) -> Option<Case> {
    let across = crossing(problem, problem.largest());
    match problem.piece {
        Some(_) => Some(across),
        None if problem.extent == Extent::Quarter || problem.is_table => None,
        None => Some(farthest(problem, problem.with_its_rules(across))),
    }
}

/// The cases that break limits rather than logic, with names for their files. All are different.
pub fn extremes(problem: &Problem, seed: u64) -> Vec<(&'static str, Sample)> {
    let (smallest, largest) = (problem.smallest(), problem.largest());
    let (right, bottom) = (largest.0 - 1, largest.1 - 1);
    let open = |size: Point, ends: [Point; 2]| Some(Case::open(size, ends));
    let rough = |terrain: Terrain, size: Point| {
        problem.has_obstacles.then(|| generated(problem, terrain, size, seed)).flatten()
    };
    let carved = |ends: [Point; 2], is_open: &dyn Fn(Point) -> bool| {
        problem.has_obstacles.then(|| Case::open(largest, ends).with_open(is_open))
    };
    let wide = |(side, other): Point, least: i32| {
        let last = side - 1;
        [
            open((3, 2), [(0, 0), (2, 1)]),
            open((side, least), [(last, 0), (0, 0)]),
            open((side, least.max(2)), [(last % 4, 1), (last, 1)]),
            rough(Terrain::Scattered(15.0), (side, least.max(4))),
            rough(Terrain::Lane(3), (side, other)),
        ]
    };
    let names = [
        ["smallest-wide", "smallest-tall"],
        ["fewest-rows", "fewest-columns"],
        ["thinnest-wide", "thinnest-tall"],
        ["thin-wide", "thin-tall"],
        ["lane-across", "lane-down"],
    ];
    let both_ways = wide(largest, smallest.1).into_iter().zip(wide(swap(largest), smallest.0));
    let mut cases = vec![("smallest", open(smallest, [(0, 0); 2]))];
    for (names, (wide, tall)) in names.into_iter().zip(both_ways) {
        cases.extend([(names[1], tall.as_ref().map(Case::transposed)), (names[0], wide)]);
    }
    // The goal is near, but behind a wall whose gap is at the far end. Heading for it does not help.
    let is_off_the_wall = |(x, y)| x > right - 3 || !(bottom - 4..bottom - 2).contains(&y);
    let last = right.min(bottom);
    let longest_leap = |case: Case| Case { leap: (last - 1, last), ..case };
    let most_goals = |case: Case| Case { more_goals: scrambled(largest).collect(), ..case };
    cases.extend([
        ("corner-to-corner", open(largest, [(0, 0), (right, bottom)])),
        ("corner-to-corner-up", open(largest, [(right, 0), (0, bottom)])),
        // The widest frontier, and the goal is reached last.
        ("full-flood", open(largest, [(largest.0 / 2, largest.1 / 2), (0, 0)])),
        ("longest-route", longest_open_route(problem)),
        ("snake", snake(problem).map(|snake| snake.case)),
        ("hay-at-the-back", carved([(0, bottom - 5), (0, bottom)], &is_off_the_wall)),
        ("walled-in", carved([(right, bottom), (0, 0)], &|(x, y)| x.max(y) > 2)),
        (
            "longest-leap",
            open(largest, [(0, 0), (last, last - 1)]).filter(|_| last > 1).map(longest_leap),
        ),
        (
            "most-goals",
            problem
                .list(Listed::Goals)
                .and(open(largest, [(0, 0), (right, bottom)]))
                .map(most_goals),
        ),
        ("maze", rough(Terrain::Maze, largest)),
        ("sparse", rough(Terrain::Scattered(10.0), largest)),
        ("dense", rough(Terrain::Scattered(60.0), largest)),
    ]);
    let mut samples: Vec<(&str, Sample)> = Vec::new();
    for (name, case) in cases {
        if let Some(new) = case.and_then(|case| suited(problem, case))
            && samples.iter().all(|(_, old)| old.case != new.case)
        {
            samples.push((name, new));
        }
    }
    samples
}
