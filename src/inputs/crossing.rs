//! Open boards with a long way to go, whatever the piece.

use super::adapt::adapted;
use crate::problem::case::{Case, Point, add, points, square, step_between};
use crate::problem::sample::Sample;
use crate::problem::solver::Solver;
use crate::problem::{Corner, Extent, Problem};

/// An open board on which a search has far to go. For a knight, that is from the last corner to the first.
pub fn crossing(problem: &Problem, (columns, rows): Point) -> Case {
    match problem.piece {
        None => Case::open((columns, rows), [(columns - 1, rows - 1), (0, 0)]),
        Some(_) => widest(problem, (columns, rows)),
    }
}

/// From the corner whence the piece reaches most, to the last square that it reaches.
fn widest(problem: &Problem, size: Point) -> Case {
    let from = |corner: Corner| {
        let case = problem.with_its_rules(Case::open(size, [corner.of(size); 2]));
        let (free, places) = places_with_a_route(problem, &case).unwrap_or_default();
        (places.len(), with_end(case, free, places.last().copied()))
    };
    let best = Corner::ALL.map(from).into_iter().max_by_key(|&(reached, _)| reached);
    best.expect("a board has corners").1
}

/// The case with its free end as many jumps away as can be, if it has one.
pub fn farthest(problem: &Problem, case: Case) -> Case {
    let (free, places) = places_with_a_route(problem, &case).unwrap_or_default();
    with_end(case, free, places.last().copied())
}

/// The case with its free end one jump away.
fn nearest(problem: &Problem, case: Case) -> Option<Case> {
    let (free, places) = places_with_a_route(problem, &case)?;
    Some(with_end(case, free, Some(*places.get(1)?)))
}

fn with_end(mut case: Case, end: usize, place: Option<Point>) -> Case {
    case.ends[end] = place.unwrap_or(case.ends[end]);
    case
}

/// An end that the problem leaves free, and the places for it that have a route, nearest first.
pub fn places_with_a_route(problem: &Problem, case: &Case) -> Option<(usize, Vec<Point>)> {
    let free = match problem.corners {
        [Some(_), Some(_)] => return None,
        [Some(_), None] => 1,
        [None, Some(_)] => 0,
        [None, None] => usize::from(problem.piece.is_some()),
    };
    Some((free, Solver::shared(|solver| solver.places_for(case, free))))
}

/// A valid case with a route of a jump or more between any ends, if the problem has any.
pub fn example(problem: &Problem) -> Option<Sample> {
    /// On a board so much larger than the smallest, the edges are no longer what stops a piece.
    const MAX_GROWTH: i32 = 32;
    /// Sizes are tried until they have had so many squares.
    const MAX_SQUARES: i64 = 4_000_000;
    let valid = |case: Case| {
        adapted(problem, case).filter(|sample| sample.jumps() > 0 || problem.lacks_an_end())
    };
    if problem.extent == Extent::Quarter {
        return valid(Case::open((2, 2), [(1, 0), (0, 0)]));
    }
    let mut squares = 0;
    let mut is_affordable = |&(columns, rows): &Point| {
        squares += i64::from(columns * rows);
        squares <= MAX_SQUARES
    };
    if let Some(sizes) = sizes_with_a_route(problem) {
        let mut sizes = sizes.iter().copied().take_while(is_affordable);
        return sizes.find_map(|size| valid(Case::open(size, [(0, 0); 2])));
    }
    let smallest = problem.smallest();
    let grown = points((MAX_GROWTH, MAX_GROWTH)).map(|more| problem.fitted(add(smallest, more)));
    let mut sizes = Vec::from_iter(grown.filter(|&size| has_its_shape(problem, size)));
    sizes.sort();
    sizes.dedup();
    sizes.retain(&mut is_affordable);
    sizes.into_iter().chain([problem.largest()]).find_map(|size| {
        // A far goal may have several routes, where the statement promises one.
        let far = widest(problem, size);
        valid(far.clone()).or_else(|| valid(nearest(problem, far)?))
    })
}

fn has_its_shape(problem: &Problem, (columns, rows): Point) -> bool {
    problem.extent == Extent::Rectangle || columns == rows
}

/// If both ends are fixed, the sizes that could have a route, by their area and then their rows.
/// One that does has it on the largest board too, from the same corner.
pub fn sizes_with_a_route(problem: &Problem) -> Option<&[Point]> {
    let [Some(start), Some(goal)] = problem.corners else { return None };
    let sizes = problem.sizes_with_a_route.get_or_init(|| {
        let case = problem.with_its_rules(Case::open(problem.largest(), [(0, 0); 2]));
        let Ok(field) = Solver::shared(|solver| solver.field(&case)) else { return Vec::new() };
        let has_route = |&size: &Point| {
            let step = step_between(problem.corner(start, size), problem.corner(goal, size));
            field.get(square(add(case.ends[0], step))) > Some(0)
        };
        let sizes = points(case.size).map(|last| add(last, (1, 1)));
        let lawful =
            sizes.filter(|&size| problem.fitted(size) == size && has_its_shape(problem, size));
        let mut sizes = Vec::from_iter(lawful.filter(has_route));
        sizes.sort_by_key(|(columns, rows)| columns * rows);
        sizes
    });
    Some(sizes)
}
