//! Open boards with a long way to go, whatever the piece.

use strum::VariantArray;

use super::adapt::adapted;
use crate::problem::{
    Case, Corner, End, InputError, Point, Problem, ProblemFile, Size, SolvedCase, Solver,
};

/// An open board on which a search has far to go. A knight goes from the last corner to the first.
pub fn crossing(problem: &Problem, size: Size) -> Case {
    match problem.other_piece() {
        None => Case::open(size, Corner::BottomRight.of(size), Point::ORIGIN),
        Some(_) => widest(problem, size),
    }
}

/// From the corner whence the piece reaches most, to the last square that it reaches.
fn widest(problem: &Problem, size: Size) -> Case {
    let from = |corner: &Corner| {
        let case = problem.with_its_rules(Case::open(size, corner.of(size), corner.of(size)));
        let reached = places_with_a_route(problem, &case).map_or(0, |(_, places)| places.len());
        (reached, case)
    };
    let best = Corner::VARIANTS
        .iter()
        .map(from)
        .max_by_key(|&(reached, _)| reached);
    farthest(problem, best.expect("a board has corners").1)
}

/// The case with its free end as many jumps away as can be, if it has one.
pub fn farthest(problem: &Problem, mut case: Case) -> Case {
    if let Some((free, places)) = places_with_a_route(problem, &case)
        && let Some(&last) = places.last()
    {
        case.move_end(free, last);
    }
    case
}

/// The case with its free end one jump away.
fn nearest(problem: &Problem, mut case: Case) -> Option<Case> {
    let (free, places) = places_with_a_route(problem, &case)?;
    case.move_end(free, *places.get(1)?);
    Some(case)
}

/// An end that the problem leaves free, and the places for it that have a route, nearest first.
pub fn places_with_a_route(problem: &Problem, case: &Case) -> Option<(End, Vec<Point>)> {
    let free = match (problem.ends.start.is_fixed(), problem.ends.goal.is_fixed()) {
        (true, true) => return None,
        (true, false) => End::Goal,
        (false, true) => End::Start,
        (false, false) if problem.other_piece().is_some() => End::Goal,
        (false, false) => End::Start,
    };
    Some((free, Solver::shared(|solver| solver.places_for(case, free))))
}

/// A valid case with a route of a jump or more between any ends, if the problem has any.
pub fn example(problem: &Problem) -> Option<SolvedCase> {
    /// On a board so much larger than the smallest, the edges are no longer what stops a piece.
    const MAX_GROWTH: i32 = 32;
    /// Sizes are tried until they have had so many squares.
    const MAX_SQUARES: i64 = 4_000_000;
    let valid = |case: Case| {
        adapted(problem, case).filter(|solved| solved.has_a_jump() || problem.lacks_an_end())
    };
    if !problem.has_far_edges() {
        return valid(Case::open(Size::square(2), Point::new(1, 0), Point::ORIGIN));
    }
    let mut squares = 0;
    let mut is_affordable = |size: &Size| {
        squares += size.area();
        squares <= MAX_SQUARES
    };
    if let Some(sizes) = problem.sizes_with_a_route() {
        let mut sizes = sizes.iter().copied().take_while(is_affordable);
        return sizes.find_map(|size| valid(Case::open(size, Point::ORIGIN, Point::ORIGIN)));
    }
    let smallest = problem.smallest();
    let mut sizes: Vec<Size> = (Size::square(MAX_GROWTH).points())
        .map(|more| problem.fitted(smallest.grown((more.x, more.y))))
        .filter(|&size| problem.has_shape_of(size))
        .collect();
    sizes.sort();
    sizes.dedup();
    sizes.retain(&mut is_affordable);
    sizes
        .into_iter()
        .chain([problem.largest()])
        .find_map(|size| {
            // A far goal may have several routes, where the statement promises one.
            let far = widest(problem, size);
            valid(far.clone()).or_else(|| valid(nearest(problem, far)?))
        })
}

/// Reads a user's problem file, which must allow at least one [`example`].
pub fn load_problem(name: &str, bytes: &[u8]) -> Result<Problem, InputError> {
    let ProblemFile {
        problem,
        sizes_line,
    } = ProblemFile::read(name, bytes)?;
    if example(&problem).is_some() {
        return Ok(problem);
    }
    let cause = if problem.table().is_some() && !problem.allows_no_route() {
        "the piece reaches every square of no board within these bounds; add `no-route`"
    } else {
        "no case within these bounds has a route; check them, `piece`, and any fixed end or `count`"
    };
    Err(InputError {
        line: sizes_line,
        cause: cause.into(),
    })
}
