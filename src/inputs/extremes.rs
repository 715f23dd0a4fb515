//! Valid cases that break limits rather than logic.

use std::{iter, mem};

use super::adapt::adapted;
use super::crossing::{crossing, farthest};
use super::snake::snake;
use crate::generate::{Terrain, generate};
use crate::problem::{
    Case, Corner, Leap, Mover, PieceRule, Point, Problem, Question, Size, SolvedCase,
};

fn generated(problem: &Problem, terrain: Terrain, size: Size, seed: u64) -> Option<Case> {
    let inside = if problem.has_border() {
        size.grown((-2, -2))
    } else {
        size
    };
    let case = Case::of(generate(terrain, inside.columns as u32, inside.rows as u32, seed).ok()?);
    Some(if problem.has_border() {
        case.walled(size, (1, 1))
    } else {
        case
    })
}

/// A case that was made for a knight with two free ends, with those moved as the problem needs.
fn suited(problem: &Problem, mut case: Case) -> Option<SolvedCase> {
    let fixed_goal = problem
        .ends
        .goal
        .corner()
        .map(|corner| problem.corner(corner, case.size));
    if fixed_goal == Some(case.start) {
        mem::swap(&mut case.start, &mut case.goals[0]);
    }
    let case = problem.with_its_rules(case);
    // This opens the squares to which the ends have moved.
    let case = case.reshaped(case.size, |end| end, |at| at);
    if !problem.has_size(&case) || !case.ends().all(|end| case.size.contains(end)) {
        return None;
    }
    let solved = adapted(problem, case.clone());
    let has_a_route = solved
        .as_ref()
        .is_some_and(|solved| solved.jumps().is_some());
    if problem.other_piece().is_none() || has_a_route {
        return solved;
    }
    adapted(problem, farthest(problem, case)).or(solved)
}

/// A knight's farthest square from a corner need not be the opposite corner.
fn longest_open_route(problem: &Problem) -> Option<Case> {
    let across = crossing(problem, problem.largest());
    match problem.other_piece() {
        Some(_) => Some(across),
        None if !problem.has_far_edges() || problem.table().is_some() => None,
        None => Some(farthest(problem, problem.with_its_rules(across))),
    }
}

/// The cases that break limits rather than logic, with names for their files. All are different.
pub fn extremes(problem: &Problem, seed: u64) -> Vec<(&'static str, SolvedCase)> {
    let (smallest, largest) = (problem.smallest(), problem.largest());
    let Point {
        x: right,
        y: bottom,
    } = Corner::BottomRight.of(largest);
    let at = Point::new;
    let open = |size: Size, start: Point, goal: Point| Some(Case::open(size, start, goal));
    let rough = |terrain: Terrain, size: Size| {
        problem
            .has_obstacles()
            .then(|| generated(problem, terrain, size, seed))
            .flatten()
    };
    let carved = |start: Point, goal: Point, is_open: &dyn Fn(Point) -> bool| {
        problem
            .has_obstacles()
            .then(|| Case::open(largest, start, goal).with_open(is_open))
    };
    let wide = |size: Size, least_rows: i32| {
        let last = size.columns - 1;
        let strip = |rows: i32| Size::new(size.columns, rows.max(least_rows));
        [
            open(Size::new(3, 2), at(0, 0), at(2, 1)),
            open(strip(1), at(last, 0), at(0, 0)),
            open(strip(2), at(last % 4, 1), at(last, 1)),
            rough(Terrain::Scattered(15.0), strip(4)),
            rough(Terrain::Lane(3), size),
        ]
    };
    let names = [
        ["smallest-wide", "smallest-tall"],
        ["fewest-rows", "fewest-columns"],
        ["thinnest-wide", "thinnest-tall"],
        ["thin-wide", "thin-tall"],
        ["lane-across", "lane-down"],
    ];
    let both_ways = iter::zip(
        wide(largest, smallest.rows),
        wide(largest.transposed(), smallest.columns),
    );
    let mut cases = vec![("smallest", open(smallest, at(0, 0), at(0, 0)))];
    for (names, (wide, tall)) in names.into_iter().zip(both_ways) {
        cases.extend([
            (names[1], tall.as_ref().map(Case::transposed)),
            (names[0], wide),
        ]);
    }
    // The goal is near, but behind a wall whose gap is at the far end. Heading for it does not
    // help.
    let is_off_the_wall = |Point { x, y }| x > right - 3 || !(bottom - 4..bottom - 2).contains(&y);
    let last = right.min(bottom);
    let longest_leap = (problem.piece == PieceRule::LeapInInput && last > 1).then(|| Case {
        mover: Mover::Leaper(Leap {
            a: last - 1,
            b: last,
        }),
        ..Case::open(largest, at(0, 0), at(last, last - 1))
    });
    let most_goals = matches!(problem.question, Question::Goals(_)).then(|| {
        let mut case = Case::open(largest, at(0, 0), at(right, bottom));
        case.goals.extend(largest.scrambled());
        case
    });
    cases.extend([
        (
            "corner-to-corner",
            open(largest, at(0, 0), at(right, bottom)),
        ),
        (
            "corner-to-corner-up",
            open(largest, at(right, 0), at(0, bottom)),
        ),
        // The widest frontier, and the goal is reached last.
        ("full-flood", open(largest, largest.centre(), at(0, 0))),
        ("longest-route", longest_open_route(problem)),
        ("snake", snake(problem).map(|snake| snake.case)),
        (
            "hay-at-the-back",
            carved(at(0, bottom - 5), at(0, bottom), &is_off_the_wall),
        ),
        (
            "walled-in",
            carved(at(right, bottom), at(0, 0), &|at| at.x.max(at.y) > 2),
        ),
        ("longest-leap", longest_leap),
        ("most-goals", most_goals),
        ("maze", rough(Terrain::Maze, largest)),
        ("sparse", rough(Terrain::Scattered(10.0), largest)),
        ("dense", rough(Terrain::Scattered(60.0), largest)),
    ]);
    let mut chosen: Vec<(&str, SolvedCase)> = Vec::new();
    for (name, case) in cases {
        if let Some(new) = case.and_then(|case| suited(problem, case))
            && chosen.iter().all(|(_, old)| old.case != new.case)
        {
            chosen.push((name, new));
        }
    }
    chosen
}
