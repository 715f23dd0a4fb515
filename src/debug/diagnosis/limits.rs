//! Programs that are right up to some answer, side or number of squares.
//!
//! A [ladder](super::ladder) finds the threshold. Then a *control*, a case that is large in every other
//! respect, must pass, to show that those are not the cause.

use std::collections::HashSet;

use super::Found;
use super::evidence::Evidence;
use super::finding::{Dimension, Finding};
use super::ladder::{MAX_CROSSING_SIDE, Threshold, crossing, threshold};
use crate::inputs;
use crate::judge::Error;
use crate::judge::run::Run;
use crate::problem::case::{Case, add, point};
use crate::problem::sample::Sample;
use crate::problem::{Extent, Problem};

/// Any program has room for so many squares, and for a route of two jumps among the larger number.
const TINY_AREA: i64 = 16;
const SMALL_AREA: i64 = 36;
/// Nobody sizes an array for less than a chessboard.
const CHESSBOARD: i32 = 8;
/// The least side at which a knight can cross any board.
const CROSSABLE: i32 = 4;
/// The first numbers that do not fit in 8 and 16 bits, with a sign and without.
const TYPE_LIMITS: [i32; 4] = [128, 256, 32_768, 65_536];

/// The side of the smallest square that the problem allows and its piece gets about on.
fn crossable(problem: &Problem) -> i32 {
    CROSSABLE.max(2 * problem.reach()).max(problem.least_side())
}

/// For a program that fails the smallest cases, or runs out of memory, any ladder would find a threshold.
fn fails_only_large_cases(evidence: &Evidence<'_>) -> bool {
    let is_large = |sample: &Sample| {
        let has_room = sample.longer_side() > 2 * CHESSBOARD
            || sample.area() >= SMALL_AREA
            || sample.area() > TINY_AREA && sample.jumps() > 2;
        // Where even the smallest board is large, a failure on it is no sign of a limit.
        has_room
            && (sample.longer_side() > crossable(evidence.problem)
                || sample.jumps() >= TYPE_LIMITS[0] - 2)
    };
    evidence.failures().all(|run| is_large(run.sample()) && !run.is_out_of_memory())
}

/// Each wrong number is the right one, cut to a narrow type.
pub fn wrapped_number(evidence: &Evidence<'_>) -> Found {
    let printed = evidence.printed(evidence.failure).unwrap_or_default();
    let answer = evidence.failure.sample().answer.iter().map(|&right| i64::from(right));
    let wrong = Vec::from_iter(printed.into_iter().zip(answer).filter(|(got, right)| got != right));
    let wraps_at = |bits: &u32| {
        wrong.iter().all(|&(got, right)| {
            right >= 1 << (bits - 1)
                && got.wrapping_sub(right) % (1 << bits) == 0
                && got.unsigned_abs() < 1 << bits
        })
    };
    let bits = [16, 8].into_iter().find(wraps_at).filter(|_| fails_only_large_cases(evidence));
    Ok(wrong.first().zip(bits).map(|(&(got, right), bits)| Finding::Wraps { got, right, bits }))
}

pub fn long_answers(evidence: &Evidence<'_>) -> Found {
    if !fails_only_large_cases(evidence) {
        return Ok(None);
    }
    let side = evidence.problem.longest_side();
    let snake = Some(evidence.problem).filter(|it| it.can_force_a_route()).and_then(inputs::snake);
    let found = match &snake {
        Some(snake) => along_snake(evidence, snake)?,
        None => threshold(evidence, crossable(evidence.problem)..=side, |side| {
            crossing(evidence.problem, side)
        })?,
    };
    let Some(found) = found else { return Ok(None) };
    let (passed, failed) = (found.passed.sample().jumps(), found.failed.sample().jumps());
    // Programs count from 0 or 1, keep a value for "unseen", and look a level ahead.
    let is_limit_of_a_type =
        TYPE_LIMITS.iter().any(|limit| (limit - 2..=limit + 1).contains(&failed));
    // On an open board, a longer route means more squares too, so only the number itself can tell.
    let is_by_answer = match snake {
        Some(_) => evidence.fails(crossing(evidence.problem, side))? == Some(false),
        None => is_limit_of_a_type,
    };
    Ok(is_by_answer.then_some(Finding::FailsFromAnswer { passed, failed, is_limit_of_a_type }))
}

/// The start moves back along the snake's route, and every other square is closed.
fn along_snake(evidence: &Evidence<'_>, snake: &Sample) -> Result<Option<Threshold>, Error> {
    let route = Vec::from_iter(snake.route(0).iter().flat_map(|route| route.iter().map(point)));
    threshold(evidence, 1..=snake.jumps(), |jumps| {
        let kept = &route[route.len() - 1 - jumps as usize..];
        let open = HashSet::<_>::from_iter(kept);
        Case { ends: [kept[0], snake.ends[1]], ..snake.case.clone() }
            .with_open(|at| open.contains(&at))
    })
}

pub fn small_array(evidence: &Evidence<'_>) -> Found {
    if !fails_only_large_cases(evidence) || evidence.problem.extent == Extent::Quarter {
        return Ok(None);
    }
    let mut passed = Vec::new();
    if evidence.problem.extent == Extent::Rectangle {
        for side in [Dimension::Rows, Dimension::Columns] {
            passed.extend(longest_strip(evidence, side)?.map(|length| (side, length)));
        }
    }
    // The limit must also account for the failures that were seen.
    let mut is_only_cause = evidence.failures().all(|run| run.sample().longer_side() > CHESSBOARD);
    if passed.is_empty() {
        let Some((side, is_sure)) = largest_square(evidence)? else { return Ok(None) };
        passed.push((Dimension::Both, side));
        is_only_cause &= is_sure;
    }
    Ok(Some(Finding::FailsFromSide { passed, is_only_cause }))
}

/// The most rows or columns that pass, if the map's width does not matter. A queue that is too small
/// fails half as far along a map that is twice as wide.
fn longest_strip(evidence: &Evidence<'_>, side: Dimension) -> Result<Option<i32>, Error> {
    let problem = evidence.problem;
    let narrowest = crossable(evidence.problem);
    let turned =
        |(length, width)| if side == Dimension::Rows { (width, length) } else { (length, width) };
    let passed = |width: i32| -> Result<Option<i32>, Error> {
        let strip = |length| inputs::crossing(problem, turned((length, width)));
        let found = threshold(evidence, narrowest + 1..=turned(problem.largest()).0, strip)?;
        Ok(found.map(|found| turned(found.passed.sample().size).0))
    };
    let Some(narrow) = passed(narrowest)?.filter(|&length| length >= CHESSBOARD) else {
        return Ok(None);
    };
    let is_about_as_long = |wide: &i32| 4 * (narrow - wide).abs() <= narrow;
    Ok(passed(2 * narrowest)?.filter(is_about_as_long).map(|_| narrow))
}

/// The largest side on which one jump in the far corner passes, and whether that is surely the side's
/// doing. The jump needs next to no queue, unless the search goes on regardless.
fn largest_square(evidence: &Evidence<'_>) -> Result<Option<(i32, bool)>, Error> {
    let problem = evidence.problem;
    let jump = problem.piece.as_ref().map_or((-2, -1), |_| problem.jumps()[0]);
    let reach = problem.reach();
    let one_jump = |side: i32, corner: i32| {
        let start = (corner - jump.0.min(0), corner - jump.1.min(0));
        let case = problem.with_its_rules(Case::open((side, side), [start, add(start, jump)]));
        let is_leg = |at| problem.legs_of(jump).iter().any(|&leg| add(start, leg) == at);
        if problem.has_map() { case.with_open(is_leg) } else { case }
    };
    let far =
        |side: i32| one_jump(side, if problem.corners[1].is_some() { 0 } else { side - 1 - reach });
    let largest = problem.largest().0.min(problem.largest().1);
    let Some(found) = threshold(evidence, crossable(problem) + 1..=largest, far)? else {
        return Ok(None);
    };
    let side = found.failed.sample().size.0;
    let is_sure = problem.has_map()
        || index_named(&found.failed).is_some_and(|index| index <= side + 2)
        || !problem.has_several_numbers() && evidence.fails(one_jump(side, 0))? == Some(false);
    Ok(Some((side - 1, is_sure)))
}

pub fn small_queue(evidence: &Evidence<'_>) -> Found {
    if !fails_only_large_cases(evidence) {
        return Ok(None);
    }
    let side = evidence.problem.longest_side();
    let largest = evidence.program.run_case(crossing(evidence.problem, side))?;
    // A table grows with the squares too, and no queue can garble one.
    let is_garbled = |run: &Run| {
        evidence.problem.is_table && run.has_ended_well() && evidence.printed(run).is_none()
    };
    let may_overflow = |run: &Run| {
        evidence.is_wrong(run) && !evidence.is_detour(run) && !run.timed_out() && !is_garbled(run)
    };
    let Some(largest) = largest.filter(may_overflow) else { return Ok(None) };
    let sides = crossable(evidence.problem)..=side.min(MAX_CROSSING_SIDE);
    let Some(found) = threshold(evidence, sides, |side| crossing(evidence.problem, side))? else {
        return Ok(None);
    };
    let (passed, failed) = (found.passed.sample(), found.failed.sample());
    let is_by_squares =
        match largest.sample().forced().filter(|_| evidence.problem.can_force_a_route()) {
            // The same sides and the same answer, but few squares to reach.
            Some(control) => evidence.fails(control)? == Some(false),
            // The bad index is far beyond the side, or a much longer but thin board passes.
            None => {
                index_named(&found.failed).is_some_and(|index| index > 2 * failed.size.0)
                    || failed.size.0 < side / 2
                        && evidence.fails(inputs::crossing(evidence.problem, (side, 2)))?
                            == Some(false)
            }
        };
    let (passed, failed) = (passed.area(), failed.area());
    Ok(is_by_squares.then_some(Finding::FailsFromSquares { passed, failed }))
}

/// The index that an error message says was out of bounds.
fn index_named(run: &Run) -> Option<i32> {
    let labels = ["runtime error: index ", "the index is ", "Exception: Index "];
    let rest = labels.iter().find_map(|label| run.exit.stderr.split_once(label))?.1;
    rest.split_whitespace().next()?.parse().ok()
}
