//! The *clauses* of a condition, which `&&` or `||` joins: their order, and one too many or too
//! few.

use super::clues::Clues;
use super::code::{CONNECTIVES, Code, Span, is_one_of};
use super::edit::Edit;
use super::names::{other_axes, squares};

/// Tests the bounds before a clause uses them as indexes.
pub fn index_last(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let mut edits = Vec::new();
    for clauses in chains(code) {
        let (indexing, others): (Vec<_>, Vec<_>) =
            clauses.iter().partition(|it| code.has_any(it, "["));
        let reordered = clauses.iter().zip(others.into_iter().chain(indexing));
        let moves = reordered.map(|(place, clause)| code.replace_span(place, code.source(clause)));
        edits.extend(Edit::together(&Vec::from_iter(moves)));
    }
    edits
}

/// The same where the index and the bounds each have their own `if … continue`.
pub fn bounds_first(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let skips = |condition: &Span| code.has_any(&(condition.end..condition.end + 3), "continue");
    let mut edits = Vec::new();
    for two in code.conditions.windows(2) {
        let (first, second) = (&two[0], &two[1]);
        if skips(first) && skips(second) && code.has_any(first, "[") && !code.has_any(second, "[") {
            let moved = |place, condition| code.replace_span(place, code.source(condition));
            edits.extend(moved(first, second).and(&moved(second, first)));
        }
    }
    edits
}

pub fn without_clause(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let mut edits = Vec::new();
    for clauses in chains(code).into_iter().filter(|clauses| clauses.len() > 1) {
        edits.push(code.remove(&(clauses[0].start..clauses[1].start)));
        edits.extend(
            clauses
                .windows(2)
                .map(|two| code.remove(&(two[0].end..two[1].end))),
        );
    }
    edits
}

/// Adds or drops a `!` or a `not`.
pub fn negated(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let not = if code.is_python() { "not " } else { "!" };
    let negations = code.all().filter(|&at| is_one_of(code.word(at), "! not"));
    let mut edits = Vec::from_iter(negations.map(|at| code.remove(&(at..at + 1))));
    for clause in chains(code).into_iter().flatten() {
        let is_one_value = code.operand(clause.start) == Some(clause.clone())
            || code.after(clause.start) == clause.end;
        let membership = clause
            .clone()
            .find(|&at| code.word(at) == "in" && code.word_before(at) != "not");
        let place = is_one_value.then_some(clause.start).or(membership);
        edits.extend(place.map(|at| code.insert_before(at, not)));
    }
    edits
}

/// Where a bound is tested on one axis only, tests it on the other too.
pub fn other_bound(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let mut edits = Vec::new();
    for clauses in chains(code).into_iter().filter(|clauses| clauses.len() > 2) {
        let connective = code.word(clauses[0].end);
        let is_tested = |test: &str| clauses.iter().any(|clause| code.source(clause) == test);
        for clause in clauses
            .iter()
            .filter(|it| it.len() == 3 && code.has_any(it, "< <= > >="))
        {
            let [left, right] = [clause.start, clause.end - 1].map(|at| {
                let others = other_axes(code, code.word(at));
                if others.is_empty() {
                    vec![code.word(at)]
                } else {
                    others
                }
            });
            let middle = &code.text
                [code.tokens[clause.start].range().end..code.tokens[clause.end - 1].start];
            let tests = Vec::from_iter(
                left.iter()
                    .flat_map(|a| right.iter().map(move |b| format!("{a}{middle}{b}"))),
            );
            if !tests.iter().any(|test| is_tested(test)) {
                let added = tests.iter().map(|test| format!(" {connective} {test}"));
                edits.extend(added.map(|text| code.insert_after(clause.end - 1, text)));
            }
        }
    }
    edits
}

/// Adds a clause that keeps the piece off obstacles.
pub fn obstacle_test(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let Some(obstacle) = clues.problem.legend().map(|legend| legend.obstacle()) else {
        return Vec::new();
    };
    // A map is what is indexed and then compared with a character.
    let is_map = |cell: &Span| {
        code.word(cell.start + 1) == "["
            && is_one_of(code.word(cell.end), "== !=")
            && code
                .tokens
                .get(cell.end + 1)
                .is_some_and(|token| token.string().is_some())
    };
    let Some(map) = code.all().filter_map(|at| code.operand(at)).find(is_map) else {
        return Vec::new();
    };
    let [and, or] = code.connectives();
    let mut edits = Vec::new();
    for condition in &code.conditions {
        for square in squares(code, condition) {
            let [a, b] = square.map(|at| code.word(at));
            for (a, b, weight) in [(a, b, 1.0), (b, a, 0.3)] {
                let cell = format!("{}[{a}][{b}]", code.word(map.start));
                for (connective, comparison, other) in [(and, "!=", or), (or, "==", and)] {
                    let text = format!(" {connective} {cell} {comparison} '{obstacle}'");
                    let fits = code.parts(condition, &[other]).len() == 1;
                    edits.extend(
                        fits.then(|| code.insert_after(condition.end - 1, text).times(weight)),
                    );
                }
            }
        }
    }
    edits
}

/// Asks whether a square is an obstacle, in place of whether it has the floor's character.
pub fn goal_admitted(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let Some(legend) = clues.problem.legend() else {
        return Vec::new();
    };
    let (floor, obstacle) = (legend.floor(), legend.obstacle().to_string());
    let turned = |at: usize| {
        let opposite = match code.word(at) {
            "==" => "!=",
            "!=" => "==",
            _ => return None,
        };
        // JavaScript's `===` is two tokens.
        let cell = at + 1 + usize::from(code.word(at + 1) == "=");
        let text = code.word(cell);
        let is_floor = text.trim_matches(['"', '\'']).chars().eq([floor]);
        let other = is_floor.then(|| code.replace(cell, text.replace(floor, &obstacle)))?;
        code.replace(at, opposite).and(&other)
    };
    let tests = code.conditions.iter().cloned().flatten();
    tests.filter_map(turned).collect()
}

/// The clauses of each condition, and of each bracket that is a clause.
fn chains(code: &Code<'_>) -> Vec<Vec<Span>> {
    let mut chains = Vec::new();
    let mut waiting = code.conditions.clone();
    while let Some(condition) = waiting.pop() {
        let clauses = code.parts(&condition, &CONNECTIVES);
        for clause in &clauses {
            let start = clause.start + usize::from(is_one_of(code.word(clause.start), "! not"));
            waiting.extend(
                code.inside(start)
                    .filter(|inside| inside.end + 1 == clause.end),
            );
        }
        chains.push(clauses);
    }
    chains
}
