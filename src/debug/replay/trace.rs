//! One run's search, as squares of the board.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::graph::Graph;
use super::layout::Layout;
use super::log::{Key, Log, Record};
use super::site::{Role, Site};
use super::table::{Repetition, Table};
use crate::problem::Point;

pub struct Trace<'a> {
    pub log: &'a Log,
    pub graph: Graph<'a>,
    pub marks: Vec<LoggedMark>,
    pub tests: Vec<LoggedTest>,
    /// The marks that there were when each search began, if they begin at different squares.
    pub restarts: Vec<usize>,
    /// The log ends before the search does.
    pub is_cut: bool,
}

#[derive(Clone, Copy)]
pub struct LoggedMark {
    pub at: Point,
    pub value: Option<i64>,
    pub site: usize,
}

#[derive(Clone, Copy)]
pub struct LoggedTest {
    pub at: Point,
    pub site: usize,
    pub is_true: bool,
    /// The marks that there were by then.
    pub marks: usize,
}

/// A guess at which writes are the search, and at the squares that they stand for.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub sites: &'a [Site],
    pub table: &'a Table<'a>,
    pub layout: Layout,
}

impl<'a> Trace<'a> {
    pub fn new(reading: Reading<'_>, log: &'a Log, graph: Graph<'a>) -> Self {
        let table = reading.table;
        let mut searches = table.searches(log);
        if let Repetition::SameStart(_) = table.repetition {
            let marks = |search: &Range<usize>| reading.marks_in(&log.records[search.clone()]);
            searches = Vec::from_iter(searches.into_iter().max_by_key(marks));
        }
        if searches.is_empty() {
            searches.push(0..log.records.len());
        }
        let mut trace = Self {
            log,
            graph,
            marks: Vec::new(),
            tests: Vec::new(),
            restarts: Vec::new(),
            is_cut: log.cut_of(&table.sites).is_some(),
        };
        trace.add_mark_of_origin(reading);
        for search in searches {
            if let Repetition::OtherStarts(_) = table.repetition {
                trace.restarts.push(trace.marks.len());
            }
            trace.add_search(reading, &log.records[search]);
        }
        trace
    }

    /// Most programs mark it before their loop, at a site that writes to no other square.
    fn add_mark_of_origin(&mut self, reading: Reading<'_>) {
        let records = self.log.records.iter();
        let before = records.take_while(|record| !reading.is_mark(record));
        let writes = Vec::from_iter(
            before
                .filter(|record| reading.is_in_table(record))
                .filter_map(|record| self.mark_of(reading, record)),
        );
        let origin = self.graph.origin;
        let elsewhere = writes.iter().filter(|mark| mark.at != origin);
        let elsewhere = HashSet::<usize>::from_iter(elsewhere.map(|mark| mark.site));
        let mark = writes.iter().rfind(|mark| !elsewhere.contains(&mark.site));
        self.marks.extend(mark);
    }

    fn add_search(&mut self, reading: Reading<'_>, records: &[Record]) {
        let mut first_marks = HashMap::new();
        first_marks.extend(self.marks.first().map(|mark| (mark.at, *mark)));
        first_marks.retain(|_, _| self.restarts.is_empty());
        for record in records {
            let Some(mark) = self.mark_of(reading, record) else {
                continue;
            };
            match &reading.sites[record.site].role {
                Role::Test { .. } => self.tests.push(LoggedTest {
                    at: mark.at,
                    site: mark.site,
                    is_true: mark.value == Some(1),
                    marks: self.marks.len(),
                }),
                Role::Write(write) if reading.is_mark(record) => {
                    // Many mark a square as it joins the queue, and once more as it leaves.
                    let changes_nothing = first_marks.get(&mark.at).is_some_and(|first| {
                        write.is_also_a_test || first.site != mark.site && first.value == mark.value
                    });
                    if !changes_nothing {
                        first_marks.entry(mark.at).or_insert(mark);
                        self.marks.push(mark);
                    }
                }
                Role::Write(_) | Role::Loop => {}
            }
        }
    }

    fn mark_of(&self, reading: Reading<'_>, record: &Record) -> Option<LoggedMark> {
        let write = reading.sites[record.site].write();
        Some(LoggedMark {
            at: reading
                .layout
                .square(reading.key_of(record)?, self.graph.case.size),
            value: record.value.filter(|_| write.is_none_or(|it| it.has_value)),
            site: record.site,
        })
    }

    pub fn has_marked(&self, at: Point) -> bool {
        self.marks.iter().any(|mark| mark.at == at)
    }
}

impl Reading<'_> {
    pub fn is_mark(&self, record: &Record) -> bool {
        self.table.sites.contains(&record.site)
    }

    /// A test may have its indexes from another table, as in `seen[x, y]` beside `dist[y][x]`.
    fn key_of(&self, record: &Record) -> Option<Key> {
        let site = &self.sites[record.site];
        let is_reversed = |&mark: &usize| self.sites[mark].keys.iter().rev().eq(&site.keys);
        let is_transposed = site.write().is_none() && self.table.sites.iter().all(is_reversed);
        match record.key? {
            Key::Pair(first, second) if is_transposed => Some(Key::Pair(second, first)),
            key => Some(key),
        }
    }

    fn is_in_table(&self, record: &Record) -> bool {
        let write = self.sites[record.site].write();
        write.is_some_and(|write| write.table == self.table.name)
    }

    fn marks_in(&self, records: &[Record]) -> usize {
        records.iter().filter(|it| self.is_mark(it)).count()
    }
}
