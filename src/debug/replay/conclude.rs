//! Decides what may be said of a search, since a departure need not be what makes a program fail.
//!
//! Blaming a line that does no harm is worse than saying nothing. So a program whose answer is right
//! is never told of a departure, and one that fails is not told of what cannot cause that failure.

use std::collections::HashSet;

use super::compare::{Comparer, Tolerance};
use super::departure::{Conclusion, Departure, DepartureKind};
use super::trace::{LoggedMark, Trace};
use crate::judge::run::TestResult;
use crate::problem::Point;

const LENIENT: Tolerance = Tolerance {
    strays: true,
    repeats: true,
};

/// `None` if it is unclear. `probes` are the same program's runs on other inputs.
pub fn conclude(shown: &Comparer<'_>, probes: &[Comparer<'_>]) -> Option<Conclusion> {
    let run = &shown.trace.log.run;
    if probes.iter().any(|probe| probe.trace.restarts.len() > 1) {
        return match run.failed() {
            false => Some(Conclusion::OtherMethod),
            true if run.is_exhausted() => restart(shown.trace).map(Conclusion::Departs),
            true => None,
        };
    } else if !run.failed() {
        return Some(match shown.compare(LENIENT) {
            Conclusion::Departs(_) => Conclusion::OtherMethod,
            other => other,
        });
    }
    let is_only_wrong = run.result == TestResult::WrongAnswer;
    let traces = probes.iter().chain([shown]).map(|comparer| comparer.trace);
    let goes_on_from_strays = match traces.map(marks_beyond_strays).sum() {
        0 => false,
        // A mistyped move could make one such mark by chance.
        1 => return None,
        _ => true,
    };
    let conclusion = shown.compare(Tolerance {
        strays: !goes_on_from_strays && (is_only_wrong || run.is_exhausted()),
        repeats: is_only_wrong,
    });
    let on_probes = Vec::from_iter(probes.iter().map(|probe| probe.compare(LENIENT)));
    match &conclusion {
        Conclusion::Departs(departure) => {
            let is_method = is_its_method(&departure.kind, probes, &on_probes);
            (!is_method || run.is_exhausted()).then_some(conclusion)
        }
        // A search that stops before it marks the goal may hide its fault on a tiny input.
        _ if on_probes.iter().any(|it| it.departure().is_some()) => {
            let mut targets = shown.trace.graph.targets().iter();
            let has_them = targets.all(|&at| shown.trace.has_marked(at));
            has_them.then_some(Conclusion::RightSoFar)
        }
        _ => Some(conclusion),
    }
}

/// A run that never comes near its goal has no departure, so a few such runs are allowed.
pub fn always_refuses_the_goal(runs: &[Comparer<'_>]) -> bool {
    const MIN_REFUSALS: usize = 3;
    let refuses_it = |run: &Comparer<'_>| {
        let conclusion = run.compare(LENIENT);
        let Departure { kind, square, .. } = conclusion.departure()?;
        let is_refused = matches!(
            kind,
            DepartureKind::Missed {
                refusal: Some(_),
                ..
            }
        );
        Some(is_refused && run.trace.graph.targets().contains(square))
    };
    let refusals = Vec::from_iter(runs.iter().filter_map(refuses_it));
    refusals.len() >= MIN_REFUSALS && !refusals.contains(&false)
}

/// The marks that only a marked obstacle, or a marked square off the board, leads to.
fn marks_beyond_strays(trace: &Trace<'_>) -> usize {
    let mut marked = HashSet::from([trace.graph.origin]);
    let is_beyond = |mark: &&LoggedMark| {
        let sources = trace.graph.sources_of(mark.at);
        let sources = Vec::from_iter(sources.filter(|source| marked.contains(source)));
        let is_stray = |&source: &Point| !trace.graph.case.is_open(source);
        marked.insert(mark.at) && !sources.is_empty() && sources.iter().all(is_stray)
    };
    trace.marks.iter().filter(is_beyond).count()
}

/// Whether it departs by design: it searches from both ends, tries every route, or is guided.
fn is_its_method(kind: &DepartureKind, probes: &[Comparer<'_>], on_probes: &[Conclusion]) -> bool {
    let mut pairs = probes.iter().zip(on_probes);
    match kind {
        DepartureKind::NoMove => {
            pairs.all(|(probe, conclusion)| {
                let graph = &probe.trace.graph;
                conclusion.departure().is_none_or(|it| {
                    let mut targets = graph.targets().iter();
                    targets.any(|&end| end == it.square || graph.leads(it.square, end))
                }) && !probe.trace.log.run.failed()
            }) && on_probes.iter().any(|it| it.departure().is_some())
        }
        DepartureKind::OutOfOrder { .. } => {
            probes.iter().all(|probe| !probe.trace.log.run.failed())
                && on_probes
                    .iter()
                    .filter(|it| it.departure().is_some())
                    .count()
                    > 2
                || probes.iter().any(|probe| returns_to_squares(probe.trace))
        }
        _ => false,
    }
}

fn returns_to_squares(trace: &Trace<'_>) -> bool {
    let squares = trace.marks.iter().map(|mark| mark.at);
    let mut squares = Vec::from_iter(squares.filter(|&at| at != trace.graph.origin));
    squares.sort_unstable();
    squares.windows(2).any(|two| two[0] == two[1])
}

/// Its second search, or its first if the log ends within that and it begins at no end.
fn restart(trace: &Trace<'_>) -> Option<Departure> {
    let first = *trace.restarts.get(1).or(trace.restarts.first())?;
    let square = root(trace, first)?;
    let is_evident = trace.restarts.len() > 1 || !trace.graph.case.is_end(square);
    is_evident.then_some(Departure {
        kind: DepartureKind::Restarts,
        square,
        line: None,
        marks: first + 1,
    })
}

/// Where the search with this first mark begins: at the square whose moves are its first marks, or
/// else at that mark.
fn root(trace: &Trace<'_>, first: usize) -> Option<Point> {
    let (graph, marks) = (&trace.graph, &trace.marks[first..]);
    let is_root = |&root: &Point| {
        let open = |at: &Point| graph.case.is_open(*at);
        let count = graph.sources_of(root).filter(open).count();
        let leading = marks.get(..count).filter(|_| open(&root));
        leading.is_some_and(|marks| marks.iter().all(|mark| graph.leads(root, mark.at)))
    };
    let at = marks.first()?.at;
    Some(graph.sources_of(at).find(is_root).unwrap_or(at))
}
