//! Holds one run's marks against a right search.
//!
//! A right search may take its moves in any order, and may stop at the goal. All that it must keep
//! to is that it marks a square only once, and only after every nearer one.

use std::collections::HashMap;

use super::departure::{Conclusion, Departure, DepartureKind, Refusal};
use super::habits::Habits;
use super::site::{Role, Site};
use super::trace::{LoggedMark, Trace};
use crate::board::Field;
use crate::problem::{End, Point, Solver};

/// What is harmless in some programs, and the fault of others.
#[derive(Clone, Copy)]
pub struct Tolerance {
    /// Marks on obstacles and off the board, from which it does not go on.
    pub strays: bool,
    /// Further marks of a square that leave its value as it was, which only cost time.
    pub repeats: bool,
}

pub struct Comparer<'a> {
    pub sites: &'a [Site],
    pub habits: &'a Habits,
    pub trace: &'a Trace<'a>,
    pub distances: Field,
    /// The squares that can be reached, nearest first.
    order: Vec<Point>,
}

/// How far a comparison has come.
struct Progress {
    /// The last value of each square that is marked. The origin counts as marked from the outset.
    marked: HashMap<Point, Option<i64>>,
    /// The squares of the right order before this one are marked, or need not be.
    due: usize,
}

impl<'a> Comparer<'a> {
    /// `None` if the board is too large to search.
    pub fn new(sites: &'a [Site], habits: &'a Habits, trace: &'a Trace<'a>) -> Option<Self> {
        let (case, origin) = (trace.graph.case, trace.graph.origin);
        let distances = Solver::shared(|solver| match trace.graph.end {
            End::Start => solver.field(case),
            End::Goal => solver.field_to(case, origin),
        });
        let distances = distances.ok()?;
        let mut order = Vec::from_iter(distances.iter());
        order.sort_by_key(|&(_, distance)| distance);
        Some(Self {
            sites,
            habits,
            trace,
            distances,
            order: order.into_iter().map(|(at, _)| at.into()).collect(),
        })
    }

    fn distance(&self, at: Point) -> Option<u32> {
        self.distances.get(at.square())
    }

    /// The value that the program gives the origin, by its first mark of another square.
    pub fn first_value(&self) -> Option<i64> {
        let marks = self.trace.marks.iter();
        let mut marks = marks.filter(|_| self.habits.stores_distances);
        let first = marks.clone().find(|mark| self.distance(mark.at) == Some(1));
        match first {
            Some(mark) => mark.value?.checked_sub(1),
            None => marks.find(|mark| mark.at == self.trace.graph.origin)?.value,
        }
    }

    pub fn compare(&self, tolerance: Tolerance) -> Conclusion {
        let mut progress = Progress {
            marked: HashMap::from([(self.trace.graph.origin, None)]),
            due: 0,
        };
        for (nth, mark) in self.trace.marks.iter().enumerate() {
            if let Some(departure) = self.departure_at(nth, &mut progress, tolerance) {
                return Conclusion::Departs(departure);
            } else if self.trace.graph.case.is_open(mark.at) {
                progress.marked.insert(mark.at, mark.value);
            }
        }
        self.at_the_end(&mut progress)
    }

    fn departure_at(
        &self,
        nth: usize,
        progress: &mut Progress,
        tolerance: Tolerance,
    ) -> Option<Departure> {
        let graph = &self.trace.graph;
        let mark = self.trace.marks[nth];
        let of_this_mark = |kind| Departure {
            kind,
            square: mark.at,
            line: Some(self.sites[mark.site].line.clone()),
            marks: nth + 1,
        };
        if !graph.case.is_open(mark.at) {
            let kind = match graph.case.size.contains(mark.at) {
                true => DepartureKind::Obstacle,
                false => DepartureKind::OffBoard,
            };
            return (!tolerance.strays).then(|| of_this_mark(kind));
        } else if let Some(&earlier) = progress.marked.get(&mark.at) {
            let is_harmful = self.is_harmful_repeat(mark, earlier, tolerance);
            return is_harmful.then(|| of_this_mark(DepartureKind::Again));
        } else if self.has_every_target(progress) {
            // Whatever it marks from here on cannot change its answer.
            return None;
        } else if self.source_of(mark.at, progress).is_none() {
            return Some(of_this_mark(DepartureKind::NoMove));
        }
        let distance = self.distance(mark.at)?;
        let left_out = self.next_due(progress, nth);
        if let Some(nearer) = left_out.filter(|&at| self.distance(at) < Some(distance)) {
            let is_refused = self.habits.refusal_of(self.trace, nearer, nth).is_some();
            if is_refused || self.habits.is_first_in_first_out {
                return self.missed(nearer, progress, nth);
            }
            let call = self.sites[mark.site].write()?.recursive_call.clone();
            let mut departure = of_this_mark(DepartureKind::OutOfOrder {
                nearer,
                is_recursive: call.is_some(),
            });
            departure.line = call.or(departure.line);
            return Some(departure);
        }
        let right = self.first_value()?.checked_add(distance.into())?;
        let stored = mark.value.filter(|&stored| stored != right)?;
        Some(of_this_mark(DepartureKind::WrongDistance { stored, right }))
    }

    fn is_harmful_repeat(
        &self,
        mark: LoggedMark,
        earlier: Option<i64>,
        tolerance: Tolerance,
    ) -> bool {
        let has_distances = self.habits.stores_distances;
        if mark.at != self.trace.graph.origin {
            return !tolerance.repeats || has_distances && mark.value > earlier;
        }
        // A start of 0 looks unmarked to many programs. That matters only if its value is printed.
        let run = &self.trace.log.run;
        let (case, nth) = run.first_wrong();
        run.failed()
            && case.target(nth) == mark.at
            && self.trace.graph.end == End::Start
            && has_distances
            && mark.value > self.first_value()
    }

    fn has_every_target(&self, progress: &Progress) -> bool {
        let targets = self.trace.graph.targets();
        !targets.is_empty() && targets.iter().all(|it| progress.marked.contains_key(it))
    }

    /// The nearest marked square from which a move leads here.
    fn source_of(&self, at: Point, progress: &Progress) -> Option<Point> {
        let sources = self.trace.graph.sources_of(at);
        sources
            .filter(|source| progress.marked.contains_key(source))
            .min_by_key(|&source| self.distance(source))
    }

    /// Whether it is a goal that the program answers for without a mark.
    fn needs_no_mark(&self, at: Point, marks: usize) -> bool {
        self.trace.graph.targets().contains(&at)
            && !self.habits.marks_targets
            && self.habits.refusal_of(self.trace, at, marks).is_none()
    }

    /// A nearest square that the first so many marks lack.
    fn next_due(&self, progress: &mut Progress, marks: usize) -> Option<Point> {
        let Progress { marked, due } = progress;
        let is_lacking = |at: Point| !marked.contains_key(&at) && !self.needs_no_mark(at, marks);
        *due += self.order[*due..].iter().position(|&at| is_lacking(at))?;
        Some(self.order[*due])
    }

    /// The same square, or another of its level that a test is seen to have turned away.
    fn missed(&self, nearest: Point, progress: &Progress, marks: usize) -> Option<Departure> {
        let level = self.order[progress.due..].iter().copied();
        let level = level.take_while(|&at| self.distance(at) == self.distance(nearest));
        let test = level
            .filter(|at| !progress.marked.contains_key(at))
            .filter_map(|at| self.habits.refusal_of(self.trace, at, marks))
            .min_by_key(|test| test.marks);
        let square = test.map_or(nearest, |test| test.at);
        let site = test.map(|test| &self.sites[test.site]);
        let refusal = match (test, site.map(|site| &site.role)) {
            (Some(test), Some(Role::Test { text })) => Some(Refusal {
                text: text.clone(),
                is_true: test.is_true,
            }),
            _ => None,
        };
        Some(Departure {
            kind: DepartureKind::Missed {
                from: self.source_of(square, progress)?,
                refusal,
            },
            square,
            line: site.map(|site| site.line.clone()),
            marks: test.map_or(marks, |test| test.marks),
        })
    }

    fn at_the_end(&self, progress: &mut Progress) -> Conclusion {
        let marks = self.trace.marks.len();
        let is_reached = |at: &Point| {
            progress.marked.contains_key(at)
                || self.needs_no_mark(*at, marks) && self.source_of(*at, progress).is_some()
        };
        let targets = self.trace.graph.targets();
        if !targets.is_empty() && targets.iter().all(is_reached) {
            return Conclusion::Right;
        }
        let Some(nearest) = self.next_due(progress, marks) else {
            return Conclusion::Right;
        };
        // A search that is stopped has not finished with any of its last squares.
        let has_finished = !self.trace.is_cut && self.trace.log.run.has_ended_well();
        let missed = self.missed(nearest, progress, marks);
        missed
            .filter(|missed| has_finished || missed.line.is_some())
            .map_or(Conclusion::RightSoFar, Conclusion::Departs)
    }
}
