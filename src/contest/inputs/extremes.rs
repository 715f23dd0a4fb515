//! Valid cases that break limits rather than logic.

use crate::contest::case::{Case, Point};
use crate::contest::problem::{Goal, Problem};
use crate::contest::sample::Sample;
use crate::generate::{Terrain, generate};

/// The largest map, crossed by one lane that winds from the start at the top left.
pub fn lane(problem: &Problem) -> Option<Sample> {
    let side = problem.has_obstacles.then(|| problem.longest_side())?;
    either_way(problem, generated(Terrain::Lane(3), (side, side), 0)?)
}

fn generated(terrain: Terrain, (columns, rows): Point, seed: u64) -> Option<Case> {
    generate(terrain, columns as u32, rows as u32, seed).ok().map(Case::of)
}

/// The case as a sample, with its ends exchanged if the problem wants the goal where the start is.
fn either_way(problem: &Problem, mut case: Case) -> Option<Sample> {
    if problem.goal == Goal::TopLeft && case.ends[0] == (0, 0) {
        case.ends.reverse();
    }
    Sample::new(problem, case)
}

/// The cases that break limits rather than logic, with names for their files. All are different.
pub fn extremes(problem: &Problem, seed: u64) -> Vec<(&'static str, Sample)> {
    let (side, least) = (problem.longest_side(), *problem.sides.start());
    let (last, largest) = (side - 1, (side, side));
    let open = |size: Point, ends: [Point; 2]| Some(Case::open(size, ends));
    let rough = |terrain: Terrain, size: Point| {
        problem.has_obstacles.then(|| generated(terrain, size, seed)).flatten()
    };
    let carved = |ends: [Point; 2], is_open: &dyn Fn(Point) -> bool| {
        problem.has_obstacles.then(|| Case::open(largest, ends).with_open(is_open))
    };
    let mut cases = vec![("smallest", open((least, least), [(0, 0); 2]))];
    for (names, wide) in [
        (["smallest-wide", "smallest-tall"], open((3, 2), [(0, 0), (2, 1)])),
        (["one-row", "one-column"], open((side, 1), [(last, 0), (0, 0)])),
        (["thinnest-wide", "thinnest-tall"], open((side, 2), [(last % 4, 1), (last, 1)])),
        (["thin-wide", "thin-tall"], rough(Terrain::Scattered(15.0), (side, 4))),
        (["lane-across", "lane-down"], rough(Terrain::Lane(3), largest)),
    ] {
        cases.extend([(names[1], wide.as_ref().map(Case::transposed)), (names[0], wide)]);
    }
    // The goal is near, but behind a wall whose gap is at the far end. Heading for it does not help.
    let is_off_the_wall = |(x, y)| x > last - 3 || !(last - 4..last - 2).contains(&y);
    let longest_leap = |case: Case| Case { leap: (last - 1, last), ..case };
    cases.extend([
        ("corner-to-corner", open(largest, [(0, 0), (last, last)])),
        ("corner-to-corner-up", open(largest, [(last, 0), (0, last)])),
        // The widest frontier, and the goal is reached last.
        ("full-flood", open(largest, [(side / 2, side / 2), (0, 0)])),
        ("hay-at-the-back", carved([(0, last - 5), (0, last)], &is_off_the_wall)),
        ("walled-in", carved([(last, last), (0, 0)], &|(x, y)| x.max(y) > 2)),
        ("longest-leap", open(largest, [(0, 0), (last, last - 1)]).map(longest_leap)),
        ("maze", rough(Terrain::Maze, largest)),
        ("sparse", rough(Terrain::Scattered(10.0), largest)),
        ("dense", rough(Terrain::Scattered(60.0), largest)),
    ]);
    let mut samples: Vec<(&str, Sample)> = Vec::new();
    for (name, case) in cases {
        if let Some(new) = case.and_then(|case| either_way(problem, case))
            && samples.iter().all(|(_, old)| old.case != new.case)
        {
            samples.push((name, new));
        }
    }
    samples
}
