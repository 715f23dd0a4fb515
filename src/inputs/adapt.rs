//! Brings a case that was made with no thought of a statement's promises as near to them as it can.

use std::cmp::{Ordering, Reverse};
use std::collections::HashSet;

use rustc_hash::FxHashSet;

use crate::problem::{Case, List, Obstacles, Point, Problem, Question, SolvedCase, Solver, Ties};

/// `None` if the case is still not valid.
pub fn adapted(problem: &Problem, case: Case) -> Option<SolvedCase> {
    let mut case = problem.with_its_rules(case);
    if !case.ends().all(|end| case.size.contains(end)) {
        return None;
    }
    // A list's goals are chosen last, among the squares that are left.
    let wanted_goals = case.goals.clone();
    case.goals.truncate(1);
    if let Obstacles::Listed(list) = &problem.obstacles {
        case = with_lawful_obstacles(problem, case, list);
    }
    if let Question::Goals(list) = &problem.question {
        case = with_lawful_goals(
            problem,
            Case {
                goals: wanted_goals,
                ..case
            },
            list,
        )?;
    }
    if problem.table().is_some() && problem.has_obstacles() && !problem.allows_no_route() {
        let field = Solver::shared(|solver| solver.field(&case)).ok()?;
        case = case.with_open(|at| field.get(at.square()).is_some());
    }
    if problem.has_ties(Ties::None) && problem.has_obstacles() {
        case = case.with_flipped(Solver::shared(|solver| solver.squares_of_ties(&case)));
    }
    SolvedCase::new(problem, case)
}

/// Opens obstacles that are too many, or adds those that are lacking.
fn with_lawful_obstacles(problem: &Problem, case: Case, list: &List) -> Case {
    let count = case.obstacle_count() as i32;
    let surplus = count - count.clamp(*list.count.start(), *list.count.end());
    let changes = surplus.unsigned_abs() as usize;
    match surplus.cmp(&0) {
        Ordering::Equal => case,
        Ordering::Greater => case.with_flipped(
            case.size
                .scrambled()
                .filter(|&at| !case.is_open(at))
                .take(changes),
        ),
        Ordering::Less => case.with_flipped(least_needed(problem, &case).into_iter().take(changes)),
    }
}

/// The open squares but for the ends, in an order in which closing them spares the routes for
/// longest.
fn least_needed(problem: &Problem, case: &Case) -> Vec<Point> {
    let is_free = |at: &Point| case.is_open(*at) && !case.is_end(*at);
    let mut squares = Vec::from_iter(case.size.scrambled().filter(is_free));
    if problem.has_several_numbers() {
        if let Ok(field) = Solver::shared(|solver| solver.field(case)) {
            squares.sort_by_key(|&at| Reverse(field.get(at.square()).unwrap_or(u32::MAX)));
        }
        return squares;
    }
    let Some(goal) = case.goal() else {
        return squares;
    };
    let route = Solver::shared(|solver| solver.expected_route(problem, case, goal));
    let legs = route.windows(2).flat_map(|jump| {
        problem
            .legs_of(jump[1] - jump[0])
            .iter()
            .map(|&leg| jump[0] + leg)
    });
    let needed = FxHashSet::<Point>::from_iter(legs.chain(route.iter().copied()));
    let (needed, spare): (Vec<_>, Vec<_>) = squares.into_iter().partition(|at| needed.contains(at));
    [spare, needed].concat()
}

/// Keeps the goals that the statement allows, and adds any that are lacking.
fn with_lawful_goals(problem: &Problem, case: Case, list: &List) -> Option<Case> {
    let field = Solver::shared(|solver| solver.field(&case)).ok()?;
    let mut seen = HashSet::from([case.start]);
    let mut is_lawful = |goal: &Point| {
        case.is_open(*goal)
            && (problem.allows_no_route() || field.get(goal.square()).is_some())
            && seen.insert(*goal)
    };
    let mut goals = Vec::from_iter(
        case.goals
            .iter()
            .copied()
            .filter(&mut is_lawful)
            .take(*list.count.end() as usize),
    );
    let lacking = (*list.count.start() as usize).saturating_sub(goals.len());
    goals.extend(case.size.scrambled().filter(is_lawful).take(lacking));
    (!goals.is_empty()).then_some(Case { goals, ..case })
}
