//! Which floods a question gets.
//!
//! Arithmetic comes first: ends that no route could join get no flood at all.
//!
//! A distant goal then takes two. The first keeps to a corridor along the straight line between the
//! likeliest pair of ends, at a cost that follows the distance and not the area. What it finds is a
//! route, though perhaps not the shortest. The second looks only for a shorter one: it leaves out
//! the ends and tiles that lie too far off, and stops as soon as its fronts are too far apart. On
//! open ground that is after a few levels, or none. If the corridor is cut, the second goes everywhere.
//!
//! A flood for a distance alone may find that its fronts are thin, and leave the question to a crawl.

use std::iter;

use super::bound::Octagon;
use super::flood::Flood;
use super::flood::orders::{Orders, Outcome, Recall};
use super::flood::scope::Scope;
use super::question::Question;
use super::rules::Rules;
use super::side::{BySide, Side};
use super::walk::{self, WayBack};
use crate::board::{Board, Error, Route, Square};

/// Between ends nearer than this many squares, a corridor is hardly narrower than the whole flood.
const OPEN_CORRIDOR_FROM: u32 = 48;
/// From this many, a corridor is tried whatever the ground.
const CORRIDOR_FROM: u32 = 192;
/// How far a corridor reaches beyond the tiles that its line crosses, in the piece's longest steps.
const MARGIN: u32 = 4;
/// The same on open ground, or for a nimble piece.
const OPEN_MARGIN: u32 = 1;
/// Ends are compared pair by pair while that costs no more than this for each end.
const PAIRS_PER_END: usize = 16;

pub(super) struct Answer {
    /// `Exhausted` only if a side saw all that it can reach on the whole board.
    pub(super) outcome: Outcome,
    /// If routes were to be recalled.
    pub(super) route: Option<Route>,
}

const NO_ROUTE: Answer = Answer { outcome: Outcome::TooFar, route: None };

pub(super) fn shortest(
    flood: &mut Flood,
    question: Question<'_>,
    recall: Recall,
) -> Result<Answer, Error> {
    // First, so that even a trivial question warms a searcher up.
    flood.start(question)?;
    let patience = flood.crawl.start(question)?.filter(|_| recall == Recall::Nothing);
    let answer = by_floods(flood, question, Orders { patience, ..Orders::plain(recall) })?;
    let Outcome::Thin = answer.outcome else { return Ok(answer) };
    let outcome = flood.crawl.run(flood.isa, question, &mut flood.all_work);
    match outcome {
        Some(outcome) => Ok(Answer { outcome, route: None }),
        None => by_floods(flood, question, Orders::plain(recall)),
    }
}

fn by_floods(flood: &mut Flood, question: Question<'_>, orders: Orders) -> Result<Answer, Error> {
    let recall = orders.recall;
    let everywhere = |flood: &mut Flood| {
        let ends = BySide::from_fn(|side| question.usable(side));
        let outcome = flood.run(question.board, ends, orders)?;
        answer(flood, question, outcome, recall)
    };
    if !has_few_pairs(question) {
        return if could_join(&flood.rules, question) { everywhere(flood) } else { Ok(NO_ROUTE) };
    }
    let mut likeliest = None;
    each_pair(&flood.rules, question, |pair| {
        likeliest = Some(likeliest.map_or(pair, |best| pair.min(best)))
    });
    let Some((_, from, to)) = likeliest else { return Ok(NO_ROUTE) };
    let Some(corridor) = corridor(&flood.rules, question.board, from, to) else {
        return everywhere(flood);
    };
    let ends = BySide([from, to].map(iter::once));
    let outcome = flood.run(question.board, ends, Orders { scope: corridor, ..orders })?;
    if let Outcome::Thin = outcome {
        return Ok(Answer { outcome, route: None });
    }
    let Some(jumps) = outcome.jumps() else { return everywhere(flood) };
    let known = answer(flood, question, outcome, recall)?;
    let (rules, mut longest) = (&flood.rules, None);
    each_pair(rules, question, |(least, from, to)| {
        if least < jumps {
            longest =
                longest.max(Some(jumps - 2 + u32::from(rules.has_parity_of(jumps - 1, from, to))));
        }
    });
    let Some(most) = longest else { return Ok(known) };
    let orders = Orders { scope: Scope::AtMost(most), most_jumps: most, ..Orders::plain(recall) };
    match bounded(flood, question, orders)? {
        met @ Outcome::Met { .. } => answer(flood, question, met, recall),
        _ => Ok(known),
    }
}

/// Floods from the starts alone, over every square of every shortest route, ready to be walked back.
pub(super) fn all_shortest<'a>(
    flood: &'a mut Flood,
    question: Question<'a>,
) -> Result<Option<WayBack<'a>>, Error> {
    let Some(jumps) = shortest(flood, question, Recall::Nothing)?.outcome.jumps() else {
        return Ok(None);
    };
    let orders = Orders {
        scope: Scope::AtMost(jumps),
        only: Some(Side::Forward),
        most_jumps: jumps,
        ..Orders::plain(Recall::Routes)
    };
    let outcome = bounded(flood, question, orders)?;
    assert_eq!(outcome.jumps(), Some(jumps), "pruning keeps every shortest route");
    Ok(Some(WayBack { flood, question, jumps }))
}

/// Floods from one side's ends to everything within so many jumps.
pub(super) fn spread(
    flood: &mut Flood,
    question: Question<'_>,
    side: Side,
    most_jumps: u32,
    recall: Recall,
) -> Result<(), Error> {
    let ends = BySide::from_fn(|each| question.usable(each).filter(move |_| each == side));
    let orders = Orders { only: Some(side), most_jumps, ..Orders::plain(recall) };
    flood.run(question.board, ends, orders).map(drop)
}

/// Floods from the ends that could be on a route as short as the orders allow.
fn bounded(flood: &mut Flood, question: Question<'_>, orders: Orders) -> Result<Outcome, Error> {
    let (paces, is_few) = (flood.rules.paces, has_few_pairs(question));
    let ends = BySide::from_fn(|side| {
        let spans = move |end: Square, other: Square| {
            paces[side].spans(Octagon::of_square(end), Octagon::of_square(other), orders.most_jumps)
        };
        question.usable(side).filter(move |&end| {
            !is_few || question.usable(side.other()).any(|other| spans(end, other))
        })
    });
    flood.run(question.board, ends, orders)
}

fn answer(
    flood: &Flood,
    question: Question<'_>,
    outcome: Outcome,
    recall: Recall,
) -> Result<Answer, Error> {
    let route = match outcome {
        Outcome::Met { levels } if recall == Recall::Routes => {
            Some(walk::route(flood, question, levels)?)
        }
        _ => None,
    };
    Ok(Answer { outcome, route })
}

/// A corridor's route is rarely the shortest among many obstacles, so there it must save more to pay.
fn corridor(rules: &Rules, board: &Board, from: Square, to: Square) -> Option<Scope> {
    const SAMPLES: u32 = 16;
    let sample = |nth: u32| {
        let between = |a: u32, b: u32| (a * nth + b * (SAMPLES - nth)) / SAMPLES;
        Square::new(between(from.x, to.x), between(from.y, to.y))
    };
    let length = from.span_to(to);
    if length < OPEN_CORRIDOR_FROM {
        return None;
    }
    let obstacles = (1..SAMPLES).filter(|&nth| !board.is_open(sample(nth))).count();
    let margin = rules.reach * if obstacles == 0 || rules.is_nimble { OPEN_MARGIN } else { MARGIN };
    let is_narrow = length >= 2 * margin;
    let may_pay = obstacles <= 1 || rules.is_nimble || length >= CORRIDOR_FROM;
    (is_narrow && may_pay).then_some(Scope::Corridor { from, to, margin })
}

fn has_few_pairs(question: Question<'_>) -> bool {
    let [starts, goals] = question.ends.0.map(<[Square]>::len);
    starts.saturating_mul(goals) <= PAIRS_PER_END * (starts + goals)
}

/// Visits the pairs of ends that a route could join, each with the fewest jumps it could have.
#[inline(always)]
fn each_pair(rules: &Rules, question: Question<'_>, mut visit: impl FnMut((u32, Square, Square))) {
    for from in question.usable(Side::Forward) {
        for to in question.usable(Side::Backward) {
            if let Some(least) = rules.least_jumps(from, to) {
                visit((least, from, to));
            }
        }
    }
}

/// A test of all ends at once: do the sides share a class, and does a goal lie the way the piece goes?
fn could_join(rules: &Rules, question: Question<'_>) -> bool {
    let [(from_classes, from), (to_classes, to)] = Side::BOTH.map(|side| {
        question.usable(side).fold((0u64, Octagon::EMPTY), |(classes, all), end| {
            let (x, y) = rules.lattice.class(end);
            (classes | 1 << (8 * x + y).rem_euclid(64), all.union(Octagon::of_square(end)))
        })
    });
    from_classes & to_classes != 0 && rules.paces[Side::Forward].least_jumps(from, to).is_some()
}
