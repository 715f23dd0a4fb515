//! Brings a case that was made with no thought of a statement's promises as near to them as it can.

use std::cmp::{Ordering, Reverse};
use std::collections::HashSet;

use rustc_hash::FxHashSet;

use crate::problem::case::{Case, Point, add, scrambled, square, step_between};
use crate::problem::sample::Sample;
use crate::problem::solver::Solver;
use crate::problem::{List, Listed, Problem, Ties};

/// `None` if the case is still not valid.
pub fn adapted(problem: &Problem, case: Case) -> Option<Sample> {
    let mut case = problem.with_its_rules(case);
    if !case.ends.iter().all(|&end| case.contains(end)) {
        return None;
    }
    // Goals are chosen last, among the squares that are left.
    let wanted_goals = std::mem::take(&mut case.more_goals);
    if let Some(list) = problem.list(Listed::Obstacles) {
        case = with_lawful_obstacles(problem, case, list);
    }
    if let Some(list) = problem.list(Listed::Goals) {
        case.more_goals = wanted_goals;
        case = with_lawful_goals(problem, case, list)?;
    }
    if problem.is_table && problem.has_obstacles && !problem.allows_no_route() {
        let field = Solver::shared(|solver| solver.field(&case)).ok()?;
        case = case.with_open(|at| field.get(square(at)).is_some());
    }
    if problem.has_ties(Ties::None) && problem.has_obstacles {
        case = case.with_flipped(Solver::shared(|solver| solver.squares_of_ties(&case)));
    }
    Sample::new(problem, case)
}

/// Opens obstacles that are too many, or adds those that are lacking.
fn with_lawful_obstacles(problem: &Problem, case: Case, list: &List) -> Case {
    let count = case.obstacle_count() as i32;
    let surplus = count - count.clamp(*list.count.start(), *list.count.end());
    let changes = surplus.unsigned_abs() as usize;
    match surplus.cmp(&0) {
        Ordering::Equal => case,
        Ordering::Greater => {
            case.with_flipped(scrambled(case.size).filter(|&at| !case.is_open(at)).take(changes))
        }
        Ordering::Less => case.with_flipped(least_needed(problem, &case).into_iter().take(changes)),
    }
}

/// The open squares but for the ends, in an order in which closing them spares the routes for longest.
fn least_needed(problem: &Problem, case: &Case) -> Vec<Point> {
    let is_free = |at: &Point| case.is_open(*at) && !case.ends.contains(at);
    let mut squares = Vec::from_iter(scrambled(case.size).filter(is_free));
    if problem.has_several_numbers() {
        if let Ok(field) = Solver::shared(|solver| solver.field(case)) {
            squares.sort_by_key(|&at| Reverse(field.get(square(at)).unwrap_or(u32::MAX)));
        }
        return squares;
    }
    let route = Solver::shared(|solver| solver.due_route(problem, case, case.ends[1]));
    let legs = route.windows(2).flat_map(|jump| {
        problem.legs_of(step_between(jump[0], jump[1])).iter().map(|&leg| add(jump[0], leg))
    });
    let needed = FxHashSet::<Point>::from_iter(legs.chain(route.iter().copied()));
    let (needed, spare): (Vec<_>, Vec<_>) = squares.into_iter().partition(|at| needed.contains(at));
    [spare, needed].concat()
}

/// Keeps the goals that the statement allows, and adds any that are lacking.
fn with_lawful_goals(problem: &Problem, case: Case, list: &List) -> Option<Case> {
    let field = Solver::shared(|solver| solver.field(&case)).ok()?;
    let mut seen = HashSet::from([case.ends[0]]);
    let mut is_lawful = |goal: &_| {
        case.is_open(*goal)
            && (problem.allows_no_route() || field.get(square(*goal)).is_some())
            && seen.insert(*goal)
    };
    let mut goals =
        Vec::from_iter(case.goals().filter(&mut is_lawful).take(*list.count.end() as usize));
    let lacking = (*list.count.start() as usize).saturating_sub(goals.len());
    goals.extend(scrambled(case.size).filter(is_lawful).take(lacking));
    let (&first, more) = goals.split_first()?;
    Some(Case { ends: [case.ends[0], first], more_goals: more.into(), ..case })
}
