//! Valid contest maps, from tiny to hostile.

use std::iter;
use std::ops::RangeInclusive;

use crate::{Board, Puzzle, Searcher, Terrain, generate};
use fastrand::Rng;

use super::MAX_SIDE;
use super::case::{Case, Point, points, square};
use super::variation::Variation;

const LAST: i32 = MAX_SIDE - 1;
const LARGEST: Point = (MAX_SIDE, MAX_SIDE);

/// `count` cases for a stress test: half tiny, then a third middling, then the large.
pub fn for_stress(seed: u64, count: usize) -> impl Iterator<Item = Case> {
    let mut rng = Rng::with_seed(seed);
    let (tiny_count, middling_count) = (count.div_ceil(2).min(1000), count / 3);
    let mut tiny = witnesses(&mut rng);
    tiny.resize_with(tiny_count, || random(&mut rng, 2..=6));
    tiny.sort_by_key(Case::area);
    let mut other_rng = rng.fork();
    let middling = iter::repeat_with(move || random(&mut other_rng, 5..=30)).take(middling_count);
    let extremes = extremes(seed).into_iter().map(|(_, case)| case).filter(|case| case.area() > 6);
    let large = iter::repeat_with(move || random(&mut rng, 2..=MAX_SIDE));
    tiny.into_iter().chain(middling).chain(extremes).chain(large).take(count)
}

/// Small maps enough for every variation of every fault to fail on many.
pub fn pool(rng: &mut Rng) -> Vec<Case> {
    (0..3000).map(|index| random(rng, 2..=[4, 6, 9][index % 3])).collect()
}

/// For each variation, the smallest map of a pool that it fails on.
fn witnesses(rng: &mut Rng) -> Vec<Case> {
    let (mut cases, mut unexposed) = (pool(rng), Variation::all());
    cases.sort_by_cached_key(|case| (case.area(), case.obstacle_count()));
    cases.retain(|case| unexposed.extract_if(.., |variation| variation.fails(case)).count() > 0);
    cases
}

pub fn random(rng: &mut Rng, sides: RangeInclusive<i32>) -> Case {
    loop {
        let size = (rng.i32(sides.clone()), rng.i32(sides.clone()));
        let percent = [0, 10, 20, 30, 45, 60][rng.usize(..6)];
        if let Some(case) = scattered(rng, size, percent) {
            return case;
        }
    }
}

/// The hay is any square that the cow reaches, more often a far one.
fn scattered(rng: &mut Rng, size: Point, percent: u32) -> Option<Case> {
    let cow = square((rng.i32(0..size.0), rng.i32(0..size.1)));
    let mut board = Board::new(size.0 as u32, size.1 as u32).ok()?;
    for at in points(size).map(square) {
        board.set_obstacle(at, at != cow && rng.u32(..100) < percent).ok()?;
    }
    let reached = Searcher::new().within(&board, cow, u32::MAX).ok()?;
    let (hay, _) = reached[rng.usize(..reached.len()).max(rng.usize(..reached.len()))];
    Case::of(Puzzle::new(board, cow, hay).ok()?).filter(|_| hay != cow)
}

/// The maps that break limits rather than logic, with names for their files.
pub fn extremes(seed: u64) -> Vec<(&'static str, Case)> {
    let open = |size: Point, ends: [Point; 2]| Case::new(size, ends, |_| true);
    let generated = |terrain: Terrain, (columns, rows): Point| {
        Case::of(generate(terrain, columns as u32, rows as u32, seed).ok()?)
    };
    let mut cases = Vec::new();
    for (names, wide) in [
        (["smallest-wide", "smallest-tall"], open((3, 2), [(0, 0), (2, 1)])),
        (["thinnest-wide", "thinnest-tall"], open((MAX_SIDE, 2), [(1, 1), (LAST, 1)])),
        (["thin-wide", "thin-tall"], generated(Terrain::Scattered(15.0), (MAX_SIDE, 4))),
        (["lane-across", "lane-down"], generated(Terrain::Lane(3), LARGEST)),
    ] {
        cases.extend([(names[1], wide.as_ref().and_then(Case::transposed)), (names[0], wide)]);
    }
    cases.extend([
        ("corner-to-corner", open(LARGEST, [(0, 0), (LAST, LAST)])),
        ("corner-to-corner-up", open(LARGEST, [(LAST, 0), (0, LAST)])),
        // The widest frontier, and the hay is reached last.
        ("full-flood", open(LARGEST, [(MAX_SIDE / 2, MAX_SIDE / 2), (0, 0)])),
        ("hay-at-the-back", hay_at_the_back()),
        ("maze", generated(Terrain::Maze, LARGEST)),
        ("sparse", generated(Terrain::Scattered(10.0), LARGEST)),
        ("dense", generated(Terrain::Scattered(60.0), LARGEST)),
    ]);
    cases.into_iter().filter_map(|(name, case)| Some((name, case?))).collect()
}

/// The hay is near, but behind a wall whose gap is at the far end. Heading for it does not help.
fn hay_at_the_back() -> Option<Case> {
    Case::new(LARGEST, [(0, LAST - 5), (0, LAST)], |(x, y)| {
        x > LAST - 3 || !(LAST - 4..LAST - 2).contains(&y)
    })
}
