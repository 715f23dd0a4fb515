//! What all of a program's runs together show of the way in which it searches.

use std::collections::{HashMap, HashSet};

use super::site::Site;
use super::trace::{LoggedTest, Trace};
use crate::problem::Point;
use crate::problem::output::words;

pub struct Habits {
    /// Its values count moves. Otherwise they are flags, parents or the like.
    pub stores_distances: bool,
    /// Some programs answer as soon as they see the goal, and never mark it.
    pub marks_targets: bool,
    /// It goes on from its squares in the order in which it marked them.
    pub is_first_in_first_out: bool,
    /// The results of tests after which it leaves a square unmarked, and searches on.
    refusals: HashSet<(usize, bool)>,
}

impl Habits {
    pub fn of(sites: &[Site], traces: &[Trace<'_>]) -> Self {
        let marks_a_target = |trace: &Trace<'_>| {
            let mut targets = trace.graph.targets().iter();
            targets.any(|&at| at != trace.graph.origin && trace.has_marked(at))
        };
        Self {
            stores_distances: stores_distances(sites, traces),
            marks_targets: traces.iter().any(marks_a_target),
            is_first_in_first_out: traces.iter().all(is_first_in_first_out),
            refusals: refusals(traces),
        }
    }

    /// The first test that turned a square away, while there were no more than so many marks.
    pub fn refusal_of(&self, trace: &Trace<'_>, at: Point, marks: usize) -> Option<LoggedTest> {
        let mut tests = trace.tests.iter().take_while(|test| test.marks <= marks);
        tests
            .find(|test| test.at == at && self.refusals.contains(&(test.site, test.is_true)))
            .copied()
    }
}

fn stores_distances(sites: &[Site], traces: &[Trace<'_>]) -> bool {
    let marks = || traces.iter().flat_map(|trace| &trace.marks);
    let builds_on_itself = marks().any(|mark| {
        let write = sites[mark.site].write();
        mark.value.is_some() && write.is_some_and(|write| write.reads_its_table)
    });
    let values = HashSet::<i64>::from_iter(marks().filter_map(|mark| mark.value));
    builds_on_itself || values.len() > 2 && (counts_up(traces) || prints_its_values(traces))
}

/// Whether nearly every value is one more than that of a square from which it could have come.
fn counts_up(traces: &[Trace<'_>]) -> bool {
    let (mut counted, mut all) = (0, 0);
    for trace in traces {
        let mut values = HashMap::new();
        for mark in &trace.marks {
            let Some(value) = mark.value else { continue };
            let sources = trace.graph.sources_of(mark.at);
            let earlier = Vec::from_iter(sources.filter_map(|source| values.get(&source)));
            all += usize::from(!earlier.is_empty());
            counted += usize::from(earlier.contains(&&value.wrapping_sub(1)));
            values.insert(mark.at, value);
        }
    }
    all > 0 && 10 * counted >= 9 * all
}

/// Whether its answer is always the goal's value, as when it stores a count that is wrong.
fn prints_its_values(traces: &[Trace<'_>]) -> bool {
    let mut printed = HashSet::new();
    for trace in traces {
        let &[target] = trace.graph.targets() else {
            return false;
        };
        let mark = trace.marks.iter().rfind(|mark| mark.at == target);
        let Some(value) = mark.and_then(|mark| mark.value) else {
            continue;
        };
        if !words(&trace.log.run.exit.stdout).any(|word| word == value.to_string()) {
            return false;
        }
        printed.insert(value);
    }
    printed.len() > 2
}

/// Each square's source is taken to be the earliest that it could be.
fn is_first_in_first_out(trace: &Trace<'_>) -> bool {
    let mut queue = vec![trace.graph.origin];
    let mut seen = HashSet::from([trace.graph.origin]);
    let mut head = 0;
    for mark in trace.marks.iter().filter(|mark| seen.insert(mark.at)) {
        let leads_here = |&nth: &usize| trace.graph.leads(queue[nth], mark.at);
        let Some(source) = (head..queue.len()).find(leads_here) else {
            return false;
        };
        head = source;
        queue.push(mark.at);
    }
    true
}

/// The tests of a square just before its mark show the results that let a square through.
fn refusals(traces: &[Trace<'_>]) -> HashSet<(usize, bool)> {
    let mut admissions = HashSet::new();
    let mut survived = HashSet::new();
    for trace in traces {
        for tests in trace.tests.chunk_by(|a, b| a.marks == b.marks) {
            let Some(next) = trace.marks.get(tests[0].marks) else {
                continue;
            };
            let result = |test: &LoggedTest| (test.site, test.is_true);
            let own = tests.iter().rev().take_while(|test| test.at == next.at);
            admissions.extend(own.map(result));
            survived.extend(tests.iter().map(result));
        }
    }
    let passing = results_before_marks(traces);
    survived.retain(|&(site, is_true)| {
        admissions.contains(&(site, !is_true)) && !passing.contains(&(site, is_true))
    });
    survived
}

/// The results that some square gets before it is first marked. Such a test may be about the move
/// and not about the square, as is `abs(dx * dy) != 2`.
fn results_before_marks(traces: &[Trace<'_>]) -> HashSet<(usize, bool)> {
    let mut results = HashSet::new();
    for trace in traces {
        let marks = trace.marks.iter().enumerate().rev();
        let first_marks = HashMap::<Point, usize>::from_iter(marks.map(|(nth, it)| (it.at, nth)));
        let is_marked_later = |test: &&LoggedTest| {
            test.at != trace.graph.origin && first_marks.get(&test.at) >= Some(&test.marks)
        };
        let tests = trace.tests.iter().filter(is_marked_later);
        results.extend(tests.map(|test| (test.site, test.is_true)));
    }
    results
}
