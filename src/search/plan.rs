//! The planner: the one place that chooses a method for a question.
//!
//! 1. **Arithmetic.** Ends that no route could join on any board get no search.
//! 2. **A flood** is the first choice, because it moves 512 squares at a time.
//!    - A far goal takes two. The first keeps to a corridor along the straight line between the
//!      likeliest pair of ends, at a cost that follows the distance and not the area. What it finds
//!      is a route, though perhaps not the shortest. The second looks only for a shorter one, and
//!      stops as soon as its fronts are too far apart. On open ground that is after a few levels,
//!      or none.
//!    - If the corridor is cut, the second goes everywhere.
//! 3. **The queue** starts the search again if the flood turns out to be [thin](Thin), so that one
//!    square at a time is quicker. A piece that slides goes straight to the queue if its start is
//!    hemmed in, because its flood must first copy all the obstacles within its range.
//! 4. **The flood** takes the search back, for good, if the queue's front grows wide.
//!
//! The queue is not used where its memory would be out of proportion: for a distance or a route on
//! a board of more than [`MAX_QUEUE_SQUARES`], and for a field that covers only part of its board.
//! Counts and ranges are always floods. A search that a batch shares is a flood too, unless that
//! begins thin or the batch's last search was so.
//!
//! The choice depends only on the question, so a searcher's past never changes which route it
//! gives.

use std::iter;

use fearless_simd::Level as Isa;

use super::bound::Octagon;
use super::explored::Explored;
use super::fill;
use super::flood::{Flood, Keep, Options, Scope};
use super::question::{Outcome, Question};
use super::queue::{Queue, Until};
use super::rules::Rules;
use super::side::{BySide, Side};
use super::thin::{Thin, finish_unless, thresholds};
use super::walk::{self, WayBack};
use crate::board::{Error, Field, Route, Square};

/// Between ends nearer than this many squares, a corridor is hardly narrower than the whole flood.
const OPEN_CORRIDOR_FROM: u32 = 48;
/// From this many, a corridor is tried whatever the ground.
const CORRIDOR_FROM: u32 = 192;
/// How far a corridor reaches beyond the tiles that its line crosses, in the piece's longest steps.
const MARGIN: u32 = 4;
/// The same on open ground, or for a nimble piece.
const OPEN_MARGIN: u32 = 1;

/// The queue takes a byte for each square that it comes near, and four more for a route.
const MAX_QUEUE_SQUARES: u64 = 1 << 26;
/// A smaller board has no long searches.
const MIN_QUEUE_SQUARES: u64 = 1 << 12;

pub(super) struct Planner {
    pub(super) flood: Flood,
    /// `None` if the piece does not suit one.
    pub(super) queue: Option<Box<Queue>>,
    thin: Thin,
}

/// The floods of one question. If `thin` is given, they give up with `None` once they are so.
struct Floods<'a> {
    flood: &'a mut Flood,
    question: &'a Question<'a>,
    keep: Keep,
    thin: Option<Thin>,
}

pub(super) struct Answer {
    /// `Exhausted` only if a side saw all that it can reach on the whole board.
    pub(super) outcome: Outcome,
    /// If routes were to be kept.
    pub(super) route: Option<Route>,
}

impl Planner {
    pub(super) fn new(rules: &Rules, isa: Isa) -> Self {
        let (thin, limit) = thresholds(rules);
        Self {
            flood: Flood::new(rules, isa),
            queue: Queue::new(rules, isa, limit).map(Box::new),
            thin,
        }
    }

    /// What all searches so far have cost, in planes visited.
    pub(super) fn work(&self) -> u64 {
        self.flood.all_work + self.queue_work()
    }

    pub(super) fn queue_work(&self) -> u64 {
        self.queue.as_ref().map_or(0, |queue| queue.all_work)
    }

    /// The queue after a search from one side to each of some open squares. `None` if it does not
    /// suit them.
    pub(super) fn queue_to_each(
        &mut self,
        question: &Question<'_>,
        side: Side,
        squares: &[Square],
    ) -> Option<&Queue> {
        let is_small = question.board.squares() <= MAX_QUEUE_SQUARES;
        let queue = prepared(&mut self.queue, is_small, question, side)?;
        queue.reach_each(question, side, squares).then_some(queue)
    }

    /// As [`Thin::holds_early`].
    pub(super) fn begins_thin(
        &mut self,
        question: &Question<'_>,
        max_work: u64,
    ) -> Result<bool, Error> {
        self.thin.holds_early(&mut self.flood, question, max_work)
    }

    /// The distance, and a route if that is to be kept.
    pub(super) fn shortest(
        &mut self,
        question: &Question<'_>,
        keep: Keep,
    ) -> Result<Answer, Error> {
        // First, so that even a trivial question warms a searcher up.
        self.flood.prepare(question)?;
        let is_small = question.board.squares() <= MAX_QUEUE_SQUARES;
        let queue = prepared(&mut self.queue, is_small, question, Side::Forward);
        let thin = queue.is_some().then_some(self.thin);
        let mut floods = Floods {
            flood: &mut self.flood,
            question,
            keep,
            thin,
        };
        if let Some(queue) = queue {
            let skips_flood =
                question.rules.has_rays && is_hemmed_in(question) && question.could_join();
            if !skips_flood && let Some(answer) = floods.shortest()? {
                return Ok(answer);
            } else if let Some(outcome) = queue.shortest(question, keep) {
                return answer(queue, question, outcome, keep);
            }
            floods.thin = None;
        }
        Ok(floods.shortest()?.expect("no flood is thin now"))
    }

    /// Fills a field with the levels of the one side that the question has.
    pub(super) fn field(
        &mut self,
        question: &Question<'_>,
        side: Side,
        within: u32,
        field: &mut Field,
    ) -> Result<(), Error> {
        let (board, rules) = (question.board, question.rules);
        let stride = self.queue.as_ref().and_then(|queue| queue.stride(board));
        field.clear(
            board,
            question.ends[side],
            within.saturating_mul(rules.reach),
            stride,
        )?;
        field.homeward = rules.pieces[side.other()].clone();
        field.has_open_ends = question.has_open_ends;
        self.flood.prepare(question)?;
        let last_level = within.min(board.columns().saturating_mul(board.rows()));
        self.flood.reserve_levels(side, last_level)?;
        self.flood
            .start_from(question, side, within, Keep::Levels)?;
        let queue = prepared(
            &mut self.queue,
            field.whole_board().is_some(),
            question,
            side,
        );
        if let Some((queue, cells)) = queue.zip(field.whole_board())
            && finish_unless(Some(self.thin), &mut self.flood, question)?.is_none()
            && let Some((_, levels)) = queue.search(question, side, Until::Level(within), cells)
        {
            field.farthest = levels.checked_sub(1);
        } else {
            self.flood.finish(question)?;
            fill::field(&mut self.flood, side, field);
        }
        Ok(())
    }

    /// Floods from the starts alone, over every square of every shortest route, ready to be walked
    /// back.
    pub(super) fn all_shortest<'a>(
        &'a mut self,
        question: &'a Question<'a>,
    ) -> Result<Option<WayBack<'a>>, Error> {
        let Some(jumps) = self.shortest(question, Keep::Nothing)?.outcome.jumps() else {
            return Ok(None);
        };
        let mut floods = Floods {
            flood: &mut self.flood,
            question,
            keep: Keep::Routes,
            thin: None,
        };
        let outcome = floods.bounded(jumps, Some(Side::Forward))?;
        assert_eq!(
            outcome.jumps(),
            Some(jumps),
            "pruning keeps every shortest route"
        );
        Ok(Some(WayBack {
            flood: floods.flood,
            question,
            jumps,
        }))
    }
}

impl Floods<'_> {
    fn shortest(&mut self) -> Result<Option<Answer>, Error> {
        let Self {
            question,
            keep,
            thin,
            ..
        } = *self;
        let has_few_pairs = question.has_few_pairs();
        let mut likeliest = None;
        if has_few_pairs {
            question.each_pair(|pair| likeliest = Some(pair.min(likeliest.unwrap_or(pair))));
        }
        if likeliest.is_none() && (has_few_pairs || !question.could_join()) {
            return Ok(Some(Answer {
                outcome: Outcome::TooFar,
                route: None,
            }));
        }
        if let Some((_, from, to)) = likeliest
            && let Some(scope) = corridor(question, from, to)
        {
            let ends = BySide([from, to].map(iter::once));
            self.flood.start(
                question,
                ends,
                Options {
                    scope,
                    ..Options::plain(keep)
                },
            )?;
            let Some(outcome) = finish_unless(thin, self.flood, question)? else {
                return Ok(None);
            };
            if let Some(jumps) = outcome.jumps() {
                let known = answer(self.flood, question, outcome, keep)?;
                return Ok(Some(self.shorter_than(jumps)?.unwrap_or(known)));
            }
        }
        let ends = BySide::from_fn(|side| question.usable(side));
        self.flood.start(question, ends, Options::plain(keep))?;
        let outcome = finish_unless(thin, self.flood, question)?;
        outcome
            .map(|outcome| answer(self.flood, question, outcome, keep))
            .transpose()
    }

    fn shorter_than(&mut self, jumps: u32) -> Result<Option<Answer>, Error> {
        let Self { question, keep, .. } = *self;
        let mut longest = None;
        question.each_pair(|(least, from, to)| {
            if least < jumps {
                let fewer = if question.rules.has_parity_of(jumps - 1, from, to) {
                    1
                } else {
                    2
                };
                longest = longest.max(Some(jumps - fewer));
            }
        });
        let Some(max_jumps) = longest else {
            return Ok(None);
        };
        let outcome = self.bounded(max_jumps, None)?;
        outcome
            .jumps()
            .map(|_| answer(self.flood, question, outcome, keep))
            .transpose()
    }

    /// Floods from the ends that could be on a route of at most so many jumps.
    fn bounded(&mut self, max_jumps: u32, only: Option<Side>) -> Result<Outcome, Error> {
        let Self { question, keep, .. } = *self;
        let is_few = question.has_few_pairs();
        let ends = BySide::from_fn(|side| {
            let spans = move |end: Square, other: Square| {
                let (end, other) = (Octagon::of_square(end), Octagon::of_square(other));
                question.rules.max_steps[side].spans(end, other, max_jumps)
            };
            let others = move || question.usable(side.other());
            question
                .usable(side)
                .filter(move |&end| !is_few || others().any(|to| spans(end, to)))
        });
        let options = Options {
            scope: Scope::AtMost(max_jumps),
            only,
            max_jumps,
            keep,
        };
        self.flood.start(question, ends, options)?;
        self.flood.finish(question)
    }
}

/// The queue, if it may and can search from a side. A flood needs none of its memory, so a lack of
/// that is no error.
fn prepared<'a>(
    queue: &'a mut Option<Box<Queue>>,
    may_queue: bool,
    question: &Question<'_>,
    side: Side,
) -> Option<&'a mut Queue> {
    let queue = queue
        .as_deref_mut()
        .filter(|_| may_queue && question.board.squares() >= MIN_QUEUE_SQUARES)?;
    (queue.prepare(question, side) == Ok(true)).then_some(queue)
}

/// Whether most squares around the first start are obstacles.
fn is_hemmed_in(question: &Question<'_>) -> bool {
    let around = |start: Square| (0..25).map(move |nth| start.offset((nth % 5 - 2, nth / 5 - 2)));
    let squares = question.usable(Side::Forward).take(1).flat_map(around);
    squares
        .filter(|&square| question.board.is_open(square))
        .count()
        <= 12
}

fn answer(
    search: &impl Explored,
    question: &Question<'_>,
    outcome: Outcome,
    keep: Keep,
) -> Result<Answer, Error> {
    let route = match outcome {
        Outcome::Met { levels } if keep == Keep::Routes => {
            Some(walk::route(search, question, levels)?)
        }
        _ => None,
    };
    Ok(Answer { outcome, route })
}

/// A corridor's route is rarely the shortest among many obstacles, so there it must save more to
/// pay.
fn corridor(question: &Question<'_>, from: Square, to: Square) -> Option<Scope> {
    const SAMPLES: u32 = 16;
    let Question { board, rules, .. } = *question;
    let sample = |nth: u32| {
        let between = |a: u32, b: u32| (a * nth + b * (SAMPLES - nth)) / SAMPLES;
        Square::new(between(from.x, to.x), between(from.y, to.y))
    };
    let length = from.span_to(to);
    if length < OPEN_CORRIDOR_FROM {
        return None;
    }
    let obstacles = (1..SAMPLES)
        .filter(|&nth| !board.is_open(sample(nth)))
        .count();
    let margin = rules.reach
        * if obstacles == 0 || rules.is_nimble {
            OPEN_MARGIN
        } else {
            MARGIN
        };
    let is_narrow = length >= 2 * margin;
    let may_pay = obstacles <= 1 || rules.is_nimble || length >= CORRIDOR_FROM;
    (is_narrow && may_pay).then_some(Scope::Corridor { from, to, margin })
}
