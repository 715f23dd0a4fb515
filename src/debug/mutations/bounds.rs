//! A whole test of the bounds: one that is missing, muddled, or for squares that count from 1.

use std::collections::BTreeSet;

use super::clues::{Clues, INPUT};
use super::code::{CONNECTIVES, Code, Span, is_one_of};
use super::edit::Edit;

/// Tests the bounds at the start of a condition that has only a table to stop the search.
pub fn added(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let [and, or] = code.connectives();
    let is_a_comparison = |&at: &usize| is_one_of(code.word(at), "< <= > >=");
    let tests_bounds =
        |&nth: &usize| code.conditions[nth].clone().filter(is_a_comparison).count() > 1;
    let tests = Vec::from_iter((0..code.conditions.len()).filter(tests_bounds));
    let mut edits = Vec::new();
    for (nth, condition) in code.conditions.iter().enumerate() {
        // A second test would hide a slip in the first, unless that only comes too late.
        if code.has_any(condition, "< <= > >=") || tests.iter().any(|&test| test != nth + 1) {
            continue;
        }
        let Some([a, b]) = condition.clone().find_map(|at| indexes(code, at)) else {
            continue;
        };
        let skips = code.has_any(&(condition.end..condition.end + 3), "continue return");
        let (connective, low, high) = if skips {
            (or, "<", ">=")
        } else {
            (and, ">=", "<")
        };
        let lower = format!("{a} {low} 0 {connective} {b} {low} 0 {connective} ");
        let both = |rows, columns| {
            format!("{lower}{a} {high} {rows} {connective} {b} {high} {columns} {connective} ")
        };
        let whole = sides(code)
            .into_iter()
            .flat_map(|[n, m]| [both(n, m), both(m, n), both(n, n)]);
        let tests = Vec::from_iter(whole.chain([lower.clone()]));
        edits.extend(
            tests
                .into_iter()
                .map(|test| code.insert_before(condition.start, test)),
        );
    }
    edits
}

/// Those of `table[a][b]`, whose name is here.
fn indexes<'a>(code: &Code<'a>, at: usize) -> Option<[&'a str; 2]> {
    let index = |at: usize| {
        code.inside(at)
            .filter(|it| code.word(at) == "[" && !it.is_empty())
    };
    let first = index(at + 1).filter(|_| code.is_variable(at))?;
    let second = index(first.end + 1)?;
    Some([first, second].map(|it| code.source(&it)))
}

/// The first two variables that are read, which are the map's sides in most problems.
fn sides<'a>(code: &Code<'a>) -> Option<[&'a str; 2]> {
    let reads = code.statements.iter().filter(|it| code.has_any(it, INPUT));
    let targets = |statement: &'_ Span| {
        let before_value = statement.clone().rfind(|&at| code.word(at) == "=");
        let has_arguments = code.has_any(statement, "scanf >>");
        let end = if has_arguments {
            statement.end
        } else {
            before_value.unwrap_or(0)
        };
        let is_target =
            |&at: &usize| code.is_variable(at) && is_one_of(code.word(at + 1), "= , ) >> ;");
        Vec::from_iter((statement.start..end).filter(is_target))
    };
    let mut names = reads.flat_map(targets).map(|at| code.word(at));
    Some([names.next()?, names.next()?])
}

/// Writes four comparisons of two coordinates anew, in the usual way.
pub fn rewritten(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let is_a_bound =
        |it: &Span| it.len() == 3 && code.is_variable(it.start) && code.has_any(it, "< <= > >=");
    let mut edits = Vec::new();
    for condition in &code.conditions {
        let clauses = code.parts(condition, &CONNECTIVES);
        for four in clauses.windows(4).filter(|it| it.iter().all(is_a_bound)) {
            let names = |nth: usize| {
                let places = four.iter().map(|it| it.start + nth);
                let names = places
                    .filter(|&at| code.is_variable(at))
                    .map(|at| code.word(at));
                Vec::from_iter(BTreeSet::from_iter(names))
            };
            let (coordinates, sides) = (names(0), names(2));
            let (&[a, b], &[n, ..], &[.., m]) = (&coordinates[..], &sides[..], &sides[..]) else {
                continue;
            };
            let join = code.word(four[0].end);
            let (low, high) = if is_one_of(join, "|| or") {
                ("<", ">=")
            } else {
                (">=", "<")
            };
            for (n, m) in [(n, m), (m, n)] {
                let text = format!(
                    "{a} {low} 0 {join} {a} {high} {n} {join} {b} {low} 0 {join} {b} {high} {m}"
                );
                edits.push(code.replace_span(&(four[0].start..four[3].end), text));
            }
        }
    }
    edits
}

/// `1 <= x <= n` becomes `0 <= x < n`, on both axes.
pub fn from_zero(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let shifted = |at: usize| match (code.word_before(at), code.word(at), code.word(at + 1)) {
        ("1", "<=" | ">", _) => Some(code.replace(at - 1, "0")),
        (_, ">=" | "<", "1") => Some(code.replace(at + 1, "0")),
        (_, "<=", _) => Some(code.replace(at, "<")),
        (_, ">", _) => Some(code.replace(at, ">=")),
        _ => None,
    };
    let each = |condition: &Span| {
        let four = Vec::from_iter(condition.clone().filter_map(shifted));
        Edit::together(&four).filter(|_| four.len() == 4)
    };
    code.conditions.iter().filter_map(each).collect()
}
