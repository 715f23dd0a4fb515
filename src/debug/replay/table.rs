//! The groups of sites that may be a program's search.
//!
//! A program also writes to its tables as it reads the map, clears them and traces a route. Reading
//! and clearing go through the indexes in order, and neither happens in the middle of a search.

use std::collections::HashSet;
use std::ops::Range;

use super::log::{Key, Log, Record};
use super::site::{Role, Site};

/// Some sites of one table.
#[derive(PartialEq)]
pub struct Table<'a> {
    pub name: &'a str,
    pub sites: Vec<usize>,
    pub repetition: Repetition,
}

/// Whether the program searches more than once in a case. Each search enters the loop of this site.
#[derive(Clone, Copy, PartialEq)]
pub enum Repetition {
    None,
    /// Always alike, as when it searches once for each goal.
    SameStart(usize),
    OtherStarts(usize),
}

/// `moves` is the most that a piece has from one square.
pub fn candidates<'a>(sites: &'a [Site], logs: &[Log], moves: usize) -> Vec<Table<'a>> {
    let mut tables = Vec::new();
    for (seed, site) in sites.iter().enumerate() {
        let Some(write) = site.write() else { continue };
        if logs.iter().all(|log| is_sweep(&keys(&log.records, seed))) {
            continue;
        }
        let loops = (0..sites.len()).filter(|&site| matches!(sites[site].role, Role::Loop));
        let mut repetitions = loops.filter_map(|entry| repetition(logs, seed, entry, moves));
        let mut table = Table {
            name: &write.table,
            sites: vec![seed],
            repetition: repetitions.next().unwrap_or(Repetition::None),
        };
        // A program may have a site for each move.
        let others = logs.iter().flat_map(|log| table.records_amid_marks(log));
        let is_its = |&site: &usize| sites[site].write().is_some_and(|it| it.table == table.name);
        let mut all = Vec::from_iter(others.map(|record| record.site).filter(is_its));
        all.sort_unstable();
        all.dedup();
        table.sites = all;
        if !tables.contains(&table) {
            tables.push(table);
        }
    }
    tables
}

impl Table<'_> {
    /// The records of each search that marks something, as far as the log is whole.
    pub fn searches(&self, log: &Log) -> Vec<Range<usize>> {
        let entry = match self.repetition {
            Repetition::None => None,
            Repetition::SameStart(entry) | Repetition::OtherStarts(entry) => Some(entry),
        };
        searches(log, &self.sites, entry)
    }

    /// Those from the first mark of a search to its last.
    fn records_amid_marks<'l>(&self, log: &'l Log) -> Vec<&'l Record> {
        let is_mark = |record: &Record| self.sites.contains(&record.site);
        let amid = self.searches(log).into_iter().filter_map(|search| {
            let records = &log.records[search];
            Some(&records[records.iter().position(is_mark)?..=records.iter().rposition(is_mark)?])
        });
        amid.flatten().collect()
    }
}

fn searches(log: &Log, marking: &[usize], entry: Option<usize>) -> Vec<Range<usize>> {
    let end = log.cut_of(marking).unwrap_or(log.records.len());
    let mut bounds = vec![0];
    bounds.extend((0..end).filter(|&at| Some(log.records[at].site) == entry));
    bounds.push(end);
    let has_marks = |search: &Range<usize>| {
        let mut records = log.records[search.clone()].iter();
        records.any(|record| marking.contains(&record.site))
    };
    let searches = bounds.windows(2).map(|two| two[0]..two[1]);
    searches.filter(has_marks).collect()
}

fn keys(records: &[Record], site: usize) -> Vec<Key> {
    let own = records.iter().filter(|record| record.site == site);
    own.filter_map(|record| record.key).collect()
}

/// Whether the keys first come row by row or column by column, in either direction.
fn is_sweep(keys: &[Key]) -> bool {
    let mut seen = HashSet::new();
    let new = keys.iter().filter(|key| seen.insert(*key));
    let pairs = Vec::from_iter(new.map(|key| match *key {
        Key::Flat(index) => (0, index),
        Key::Pair(first, second) => (first, second),
    }));
    [(1, 1), (1, -1), (-1, 1), (-1, -1)].iter().any(|(a, b)| {
        pairs.is_sorted_by_key(|(first, second)| (a * first, b * second))
            || pairs.is_sorted_by_key(|(first, second)| (b * second, a * first))
    })
}

/// `None` unless each entry of this loop begins a whole search. That of an inner loop begins only a
/// level, or the moves from one square.
fn repetition(logs: &[Log], site: usize, entry: usize, moves: usize) -> Option<Repetition> {
    let runs = Vec::from_iter(logs.iter().map(|log| {
        let searches = searches(log, &[site], Some(entry)).into_iter();
        Vec::from_iter(searches.map(|search| keys(&log.records[search], site)))
    }));
    let repeats = |keys: &[Key]| HashSet::<&Key>::from_iter(keys).len() < keys.len();
    let is_alike = |searches: &Vec<Vec<Key>>| {
        let longest = searches.iter().max_by_key(|search| search.len());
        longest.is_none_or(|longest| searches.iter().all(|search| longest.starts_with(search)))
    };
    let mut all = runs.iter().flatten();
    if !runs.iter().any(|it| it.len() > 1 && repeats(&it.concat()))
        || all.clone().all(|search| search.len() <= moves)
    {
        None
    } else if runs.iter().all(is_alike) {
        Some(Repetition::SameStart(entry))
    } else {
        (!all.any(|search| repeats(search))).then_some(Repetition::OtherStarts(entry))
    }
}
