//! Finds the tests that a program makes of a square, and the loops in which it may search.

use super::access::{Access, unpacked};
use super::writes::Write;
use crate::debug::mutations::code::{CONNECTIVES, Code, Span, is_one_of};
use crate::judge::source::Language;

/// A part of a condition, between its `and`s and `or`s.
pub struct Clause {
    pub span: Span,
    /// The expressions that name the square which the whole condition is about.
    pub keys: Vec<Span>,
}

pub fn clauses(code: &Code<'_>, writes: &[Write]) -> Vec<Clause> {
    let mut clauses = Vec::new();
    for condition in conditions(code).filter(|it| can_be_split(code, it)) {
        let Some(keys) = subject(code, &condition, writes) else {
            continue;
        };
        let spans = code.parts(&condition, &CONNECTIVES).into_iter();
        clauses.extend(spans.map(|span| Clause {
            span,
            keys: keys.clone(),
        }));
    }
    clauses
}

/// The `while` of each loop before which a statement may stand.
pub fn loops(code: &Code<'_>) -> impl Iterator<Item = usize> {
    code.all().filter(|&at| {
        let before = code.word_before(at);
        let starts_a_line = code.line_span(at).start == at;
        let has_room = match code.language {
            Language::Python => starts_a_line,
            Language::JavaScript if starts_a_line && before == ")" => {
                let opening = code.partner(at - 1).unwrap_or_default();
                !is_one_of(code.word_before(opening), "if for while")
            }
            Language::JavaScript if starts_a_line => !is_one_of(before, "else :"),
            _ => is_one_of(before, "; { }"),
        };
        let ends_a_do = || {
            let block = code.partner(at - 1).filter(|_| before == "}");
            block.is_some_and(|start| code.word_before(start) == "do")
                || code.word(code.after(at + 1)) == ";"
        };
        code.word(at) == "while" && has_room && (code.is_python() || at > 0 && !ends_a_do())
    })
}

/// What each `if` tests.
fn conditions(code: &Code<'_>) -> impl Iterator<Item = Span> {
    let keywords = code.all().filter(|&at| is_one_of(code.word(at), "if elif"));
    let conditions = keywords.filter_map(|at| match code.is_python() {
        true => (code.conditions.iter())
            .find(|it| it.start == at + 1)
            .cloned(),
        false => code.inside(at + 1).filter(|_| code.word(at + 1) == "("),
    });
    conditions.map(|condition| unwrapped(code, condition))
}

/// What is inside `(...)`, `not (...)` or `!(...)`.
fn unwrapped(code: &Code<'_>, span: Span) -> Span {
    let opening = span.start + usize::from(is_one_of(code.word(span.start), "not !"));
    match code.word(opening) == "(" && code.after(opening) == span.end {
        true => opening + 1..span.end - 1,
        false => span,
    }
}

/// Whether wrapping each clause leaves the condition's meaning as it is.
fn can_be_split(code: &Code<'_>, condition: &Span) -> bool {
    let binds_loosely = |at: usize| is_one_of(code.word(at), "? , ; if lambda instanceof");
    let has_effect = |at: usize| code.is_assignment(at) || is_one_of(code.word(at), "++ -- #");
    !code.outermost(condition).any(binds_loosely) && !condition.clone().any(has_effect)
}

/// The keys of a later write if the condition has them, or else those of a table that it reads.
fn subject(code: &Code<'_>, condition: &Span, writes: &[Write]) -> Option<Vec<Span>> {
    // They are evaluated before the clauses that guard them, so they must call nothing.
    let is_plain = |keys: &Vec<Span>| {
        let is_variable = |key: &Span| key.clone().any(|at| code.tokens[at].is_name());
        let is_call = |at: usize| code.tokens[at].is_name() && code.word(at + 1) == "(";
        let has_call = |key: &Span| key.clone().any(is_call);
        keys.iter().all(|key| is_variable(key) && !has_call(key))
    };
    let later = (writes.iter()).filter(|write| write.target.start >= condition.end);
    let of_this_cell = (later.clone())
        .filter(|write| mentions(code, condition, &write.target))
        .map(|write| write.keys.clone());
    let of_writes = later
        .map(|write| write.keys.clone())
        .filter(|keys| keys.iter().all(|key| mentions(code, condition, key)));
    let of_reads = condition
        .clone()
        .filter_map(|at| Access::at(code, at))
        .map(|access| match &access.indexes()[..] {
            [(_, only)] => unpacked(code, only),
            both => both.iter().map(|(_, index)| index.clone()).collect(),
        })
        .filter(|keys| keys.len() == 2);
    let mut others = Vec::from_iter(of_writes.chain(of_reads));
    // A row alone is often a part of two indexes.
    others.sort_by_key(|keys| keys.len() < 2);
    of_this_cell.chain(others).find(is_plain)
}

/// Whether a span has the same expression, and not as a part of a longer name.
fn mentions(code: &Code<'_>, span: &Span, key: &Span) -> bool {
    let is_here = |&start: &usize| {
        let mut pairs = key.clone().zip(start..);
        start + key.len() <= span.end
            && pairs.all(|(own, other)| code.word(own) == code.word(other))
            && !is_one_of(code.word_before(start), ". -> ::")
            && !is_one_of(code.word(start + key.len()), ". -> [ (")
    };
    span.clone().any(|start| is_here(&start))
}
