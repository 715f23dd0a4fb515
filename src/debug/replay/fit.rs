//! Chooses the table and the layout under which a program's writes look most like a search.
//!
//! Even a wrong search begins at an end, and mostly marks open squares that are one move from
//! earlier ones. Under a wrong layout the same writes begin elsewhere and hit obstacles.

use std::collections::HashSet;

use super::graph::Graph;
use super::instrument::Instrumented;
use super::layout::Layout;
use super::log::{Key, Log};
use super::table::{Repetition, Table};
use super::trace::{Reading, Trace};
use crate::problem::{End, Point, Problem};

/// For a run that begins at its end. On an empty board nothing else tells layouts apart.
const BONUS_FOR_THE_ORIGIN: i64 = 5;
/// Fewer marks than this could follow one another by chance.
const MIN_LINKED_MARKS: i64 = 6;
/// By how much the best layout must beat each that shows other squares.
const MIN_LEAD: i64 = 4;
/// The marks of a run that are weighed.
const MAX_MARKS: usize = 100;

pub struct Fit<'a> {
    pub reading: Reading<'a>,
    pub end: End,
    score: Score,
}

#[derive(Clone, Copy, Default)]
struct Score {
    /// Open squares that are one move from an earlier one.
    linked: i64,
    unlinked: i64,
    /// Obstacles, and squares off the board.
    strays: i64,
    /// The runs with marks that begin at their end, and those that do not.
    at_origin: i64,
    elsewhere: i64,
}

/// One for each table that clearly is a search, and is about as complete as the best. The first log
/// is that of the input to show.
pub fn best<'a>(
    problem: &Problem,
    copy: &'a Instrumented,
    tables: &'a [Table<'a>],
    logs: &[Log],
) -> Vec<Fit<'a>> {
    let fits = tables.iter();
    let mut fits = Vec::from_iter(fits.filter_map(|table| of_table(problem, copy, table, logs)));
    fits.sort_by_key(|fit| -fit.score.total());
    let best = fits.first().map_or(0, |fit| fit.score.linked);
    fits.retain(|fit| 4 * fit.score.linked >= 3 * best);
    fits
}

fn of_table<'a>(
    problem: &Problem,
    copy: &'a Instrumented,
    table: &'a Table<'a>,
    logs: &[Log],
) -> Option<Fit<'a>> {
    let keys = Vec::from_iter(logs.iter().map(|log| first_keys(table, log)));
    let mut fits = Vec::new();
    for layout in Layout::all(*keys.iter().flatten().next()?, &copy.numbers) {
        for end in End::BOTH {
            let sites = &copy.sites;
            let reading = Reading {
                sites,
                table,
                layout,
            };
            let score = score(problem, reading, end, logs, &keys);
            fits.extend(score.map(|score| Fit {
                reading,
                end,
                score,
            }));
        }
    }
    fits.sort_by_key(|fit| -fit.score.total());
    let shown = |fit: &Fit<'_>| {
        let size = logs[0].run.case().size;
        Vec::from_iter(
            keys[0]
                .iter()
                .map(|&it| fit.reading.layout.square(it, size)),
        )
    };
    let best = fits.first()?;
    let mut close = (fits.iter()).take_while(|it| it.score.total() + MIN_LEAD > best.score.total());
    let is_clear = best.is_a_search() && close.all(|other| shown(other) == shown(best));
    is_clear.then(|| fits.swap_remove(0))
}

/// Those that a run marks, each once.
fn first_keys(table: &Table<'_>, log: &Log) -> Vec<Key> {
    let mut seen = HashSet::new();
    let marks = log.records.iter();
    let marks = marks.filter(|record| table.sites.contains(&record.site));
    let keys = marks.filter_map(|record| record.key);
    keys.filter(|key| seen.insert(*key))
        .take(MAX_MARKS)
        .collect()
}

/// `None` if a case lacks that end.
fn score(
    problem: &Problem,
    reading: Reading<'_>,
    end: End,
    logs: &[Log],
    keys: &[Vec<Key>],
) -> Option<Score> {
    let mut score = Score::default();
    for (log, keys) in logs.iter().zip(keys) {
        let graph = Graph::new(problem, log.run.case(), end)?;
        let square = |&key: &Key| reading.layout.square(key, graph.case.size);
        let squares = Vec::from_iter(keys.iter().map(square));
        let Some(&first) = squares.first() else {
            continue;
        };
        // Its first move may be the mistyped one.
        let is_first_move = |at: &Point| graph.leads(graph.origin, *at);
        let next_two = squares.get(1..3);
        if first == graph.origin
            || is_first_move(&first)
            || next_two.is_some_and(|next| next.iter().all(is_first_move))
        {
            score.at_origin += 1;
        } else {
            score.elsewhere += 1;
        }
        let mut marked = HashSet::<Point>::from([graph.origin]);
        for at in squares {
            if !graph.case.is_open(at) {
                score.strays += 1;
            } else if at == graph.origin || graph.sources_of(at).any(|it| marked.contains(&it)) {
                score.linked += 1;
            } else {
                score.unlinked += 1;
            }
            marked.insert(at);
        }
    }
    Some(score)
}

impl Score {
    fn total(self) -> i64 {
        self.linked - self.strays + BONUS_FOR_THE_ORIGIN * self.at_origin
    }
}

impl<'a> Fit<'a> {
    fn is_a_search(&self) -> bool {
        let score = self.score;
        let restarts = matches!(self.reading.table.repetition, Repetition::OtherStarts(_));
        score.linked >= MIN_LINKED_MARKS.max(score.unlinked + score.strays / 2)
            && (score.at_origin > score.elsewhere || restarts)
    }

    pub fn traces(&self, problem: &'a Problem, logs: &'a [Log]) -> Vec<Trace<'a>> {
        let trace = |log: &'a Log| {
            let graph = Graph::new(problem, log.run.case(), self.end)?;
            Some(Trace::new(self.reading, log, graph))
        };
        logs.iter().filter_map(trace).collect()
    }
}
