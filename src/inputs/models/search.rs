//! What a program with some variations would print.

use std::collections::VecDeque;

use super::moves::Moves;
use super::variation::{FAR, Margins, START_EXEMPT, Variation};
use crate::board::Step;
use crate::problem::{Case, Ends, KNIGHT_JUMPS, Leap, PieceRule, Point, Problem, Size, SolvedCase};

/// On a large open board, a search that visits so many squares has missed a goal that is so near
/// its start.
const MAX_SQUARES_FOR_A_NEAR_GOAL: usize = 100_000;
const NEAR: i32 = 24;

pub fn fails(model: &[Variation], problem: &Problem, case: &SolvedCase) -> bool {
    let found = answer(model, problem, case).unwrap_or_default();
    found
        .iter()
        .zip(&case.answer)
        .any(|(found, &right)| *found != right.map(|jumps| jumps as i32))
}

/// The same as [`fails`] for many variations on one case, with far fewer searches.
pub fn failures_on(problem: &Problem, case: &SolvedCase) -> impl FnMut(Variation) -> bool {
    const NO_BOUNDS: Variation = Variation::Bounds {
        margins: [FAR; 4],
        exempt: Ends {
            start: true,
            goal: true,
        },
    };
    let mut known: Vec<(Variation, bool)> = Vec::new();
    move |variation| {
        let mut fails_once = |variation: Variation| {
            let earlier = known.iter().find(|(other, _)| *other == variation);
            earlier
                .map(|&(_, has_failed)| has_failed)
                .unwrap_or_else(|| {
                    let has_failed = fails(&[variation], problem, case);
                    known.push((variation, has_failed));
                    has_failed
                })
        };
        // More squares never lengthen a route. So wrong bounds give a distance between those with
        // no bounds and with only the edges that they skip, and it is right if both of
        // those are.
        if let Variation::Bounds { margins, exempt } = variation {
            let skipping = Variation::Bounds {
                margins: margins.map(|it| it.min(0)),
                exempt,
            };
            if !fails_once(NO_BOUNDS) && !fails_once(skipping) {
                return false;
            }
        }
        fails(&[variation], problem, case)
    }
}

/// What the program finds for each number of the answer, with `None` for no route.
/// There is no answer if an end is off the map, since anything may happen then.
pub fn answer(model: &[Variation], problem: &Problem, case: &Case) -> Option<Vec<Option<i32>>> {
    let misread = misread(model, problem, case);
    let read = misread.as_ref().unwrap_or(case);
    let is_on_map =
        read.size.contains(read.start) && read.goals.iter().all(|&goal| read.size.contains(goal));
    let search = is_on_map.then(|| Search::new(model, problem, read))?;
    let jumps = search.run();
    let offset = offset(model);
    let at = |goal: Point| Some(jumps[search.index(goal)]? + offset);
    Some(if problem.table().is_some() {
        read.size.points().map(at).collect()
    } else {
        read.goals.iter().copied().map(at).collect()
    })
}

/// What the program adds to each number.
pub fn offset(model: &[Variation]) -> i32 {
    model
        .iter()
        .map(|&variation| {
            if let Variation::Offset(by) = variation {
                by
            } else {
                0
            }
        })
        .sum()
}

/// The case that the program takes this one for, if that is another.
fn misread(model: &[Variation], problem: &Problem, case: &Case) -> Option<Case> {
    let (size, swapped) = (case.size, case.size.transposed());
    if model.contains(&Variation::Reshaped) {
        let moved = |at| swapped.point_at(size.index_of(at));
        return Some(case.reshaped(swapped, moved, |at| size.point_at(swapped.index_of(at))));
    }
    if model.contains(&Variation::SwappedSides) {
        return Some(problem.with_its_rules(Case {
            size: swapped,
            ..case.clone()
        }));
    }
    let is_swapped = model.contains(&Variation::SwappedStart);
    is_swapped.then(|| Case {
        start: case.start.transposed(),
        ..case.clone()
    })
}

struct Search<'a> {
    model: &'a [Variation],
    case: &'a Case,
    /// Each with the legs that the piece has for it.
    jumps: Vec<(Step, &'a [Step])>,
    margins: Margins,
    exempt: Ends<bool>,
}

impl<'a> Search<'a> {
    fn new(model: &'a [Variation], problem: &'a Problem, case: &'a Case) -> Self {
        let mut moves = Moves::default();
        let mut margins = [0; 4];
        let mut exempt = START_EXEMPT;
        for &variation in model {
            match variation {
                Variation::Moves(others) => moves = others,
                Variation::Bounds {
                    margins: wrong,
                    exempt: ends,
                } => (margins, exempt) = (wrong, ends),
                _ => {}
            }
        }
        let right = problem.jumps();
        let is_knight = model.contains(&Variation::AlwaysKnight);
        let leap = case
            .mover
            .leap()
            .filter(|_| !is_knight)
            .unwrap_or(Leap::KNIGHT);
        let scaled = |part: i32| match part.abs() {
            1 => part * leap.a,
            2 => part / 2 * leap.b,
            _ => part,
        };
        let with_legs = |(dx, dy): Step| ((scaled(dx), scaled(dy)), problem.legs_of((dx, dy)));
        let jumps = match is_knight && problem.piece != PieceRule::LeapInInput {
            true => KNIGHT_JUMPS.map(|jump| (jump, &[][..])).to_vec(),
            false => moves
                .kept(&right)
                .chain(moves.added())
                .map(with_legs)
                .collect(),
        };
        Self {
            model,
            case,
            jumps,
            margins,
            exempt,
        }
    }

    fn index(&self, Point { x, y }: Point) -> usize {
        ((y + FAR) * (self.case.size.columns + 2 * FAR) + x + FAR) as usize
    }

    /// The jumps at which each square is first seen.
    fn run(&self) -> Vec<Option<i32>> {
        let Case { size, start, .. } = *self.case;
        let only_goal = self.case.goal().filter(|_| self.case.goals.len() == 1);
        // With no goal to head for, a greedy search keeps near its start.
        let aim = self.case.goal().unwrap_or(start);
        let gap = |at: Point| (at.x - aim.x).abs() + (at.y - aim.y).abs();
        let mut seen = vec![None; self.index(Point::new(size.columns, size.rows) + (FAR, FAR))];
        if !self.exempt.start && !self.is_inside(start) {
            return seen;
        }
        seen[self.index(start)] = Some(0);
        let is_stack = self.model.contains(&Variation::DepthFirst);
        let is_greedy = self.model.contains(&Variation::Greedy);
        let mut waiting = VecDeque::from([(start, 0)]);
        let is_easy = only_goal.is_some() && self.case.board.is_none() && gap(start) <= NEAR;
        for _ in 0..if is_easy {
            MAX_SQUARES_FOR_A_NEAR_GOAL
        } else {
            usize::MAX
        } {
            let is_over = only_goal.is_some_and(|goal| seen[self.index(goal)].is_some());
            let Some((from, jumps)) = waiting.pop_front().filter(|_| !is_over) else {
                break;
            };
            for to in self
                .jumps
                .iter()
                .filter_map(|&(jump, legs)| self.landing(from, jump, legs))
            {
                if let unseen @ None = &mut seen[self.index(to)] {
                    *unseen = Some(jumps + 1);
                    if is_stack {
                        waiting.push_front((to, jumps + 1));
                    } else if is_greedy {
                        let place = waiting.partition_point(|&(other, _)| gap(other) <= gap(to));
                        waiting.insert(place, (to, jumps + 1));
                    } else {
                        waiting.push_back((to, jumps + 1));
                    }
                }
            }
        }
        seen
    }

    fn is_inside(&self, Point { x, y }: Point) -> bool {
        let [left, top, right, bottom] = self.margins;
        let Size { columns, rows } = self.case.size;
        (-left..columns + right).contains(&x) && (-top..rows + bottom).contains(&y)
    }

    #[inline]
    fn landing(&self, from: Point, jump: Step, legs: &[Step]) -> Option<Point> {
        let case = self.case;
        let Size { columns, rows } = case.size;
        let mut to = from + jump;
        let mut minds_obstacles = true;
        for &variation in self.model {
            match variation {
                Variation::Cropped if to.x >= rows || to.y >= columns => return None,
                Variation::IgnoresObstacles => minds_obstacles = false,
                Variation::Torus { across, down } => {
                    let wrap =
                        |at: i32, side: i32, wraps| if wraps { at.rem_euclid(side) } else { at };
                    to = Point::new(wrap(to.x, columns, across), wrap(to.y, rows, down));
                }
                Variation::FlatIndex => {
                    to = Point::new(to.x.rem_euclid(columns), to.y + to.x.div_euclid(columns))
                }
                Variation::BlockedLeg { from_goal, by_ends } => {
                    let half = (jump.0 / 2, jump.1 / 2);
                    let leg = from
                        + if from_goal {
                            (jump.0 - half.0, jump.1 - half.1)
                        } else {
                            half
                        };
                    if !case.is_open(leg) || by_ends && case.is_end(leg) {
                        return None;
                    }
                }
                _ => {}
            }
        }
        let is_free = |at: Point| !minds_obstacles || case.is_open(at) || !case.size.contains(at);
        let may_land =
            self.is_inside(to) && is_free(to) || self.exempt.goal && case.goals.contains(&to);
        (may_land && legs.iter().all(|&leg| is_free(from + leg))).then_some(to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inputs;
    use crate::problem::built_in;

    #[test]
    fn the_searches_that_are_spared_change_nothing() {
        for problem in
            ["cow", "p1443", "boj16948", "boj18404"].map(|it| built_in::named(it).unwrap())
        {
            let variations = Variation::all(problem);
            for case in inputs::small(problem, &mut fastrand::Rng::with_seed(0), 15) {
                let mut is_failed_by = failures_on(problem, &case);
                for &variation in &variations {
                    assert_eq!(is_failed_by(variation), fails(&[variation], problem, &case));
                }
            }
        }
    }
}
