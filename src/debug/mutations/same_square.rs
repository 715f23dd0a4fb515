//! An answer for a start that is the goal, which a search misses if it tests each new square.

use super::clues::{Clues, OUTPUT};
use super::code::{Code, Span, is_one_of};
use super::edit::Edit;
use super::names::squares;
use super::output::stops;
use super::statements::enqueues;

pub fn start_on_goal(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let Some(inner) = enqueues(code).last() else {
        return Vec::new();
    };
    let queue = code.word(inner.start);
    let fills = |it: &&Span| code.has_any(it, queue) && !queued(code, it).is_empty();
    let Some(first) = code.statements.iter().find(fills).filter(|it| *it != inner) else {
        return Vec::new();
    };
    let (start, next) = (queued(code, first), queued(code, inner));
    let zero = clues.problem.answer_offset().to_string();
    let mut edits = Vec::new();
    for test in code.conditions.iter().filter(|it| it.start > first.end) {
        let Some(same) = for_the_start(code, test, &next, &start) else {
            continue;
        };
        let body = code.statements.iter().filter(|it| it.start > test.end);
        for answer in body.take(2).filter_map(|it| with_value(code, it, &zero)) {
            let ends_itself = answer.starts_with("return");
            let stops = stops(code.language).iter().filter(|_| !ends_itself);
            for stop in stops.chain([&""]) {
                let added = match code.is_python() {
                    true if stop.is_empty() => format!("if {same}: {answer}"),
                    true => format!("if {same}: {answer}; {stop}"),
                    false if stop.is_empty() => format!("if ({same}) {answer};"),
                    false => format!("if ({same}) {{ {answer}; {stop} }}"),
                };
                edits.push(code.followed_by(first, &added));
            }
        }
    }
    edits.extend(looked_up(code, &start, &zero));
    edits
}

/// Where the answer is looked up in a table, gives it without the table for the start.
fn looked_up(code: &Code<'_>, start: &[&str], zero: &str) -> Vec<Edit> {
    let [row, column] = start else {
        return Vec::new();
    };
    let mut edits = Vec::new();
    for statement in code
        .statements
        .iter()
        .filter(|it| gives_the_answer(code, it))
    {
        let Some(value) = value_of(code, statement) else {
            continue;
        };
        let Some(&[a, b]) = squares(code, &value).first() else {
            continue;
        };
        let (a, b, old) = (code.word(a), code.word(b), code.source(&value));
        edits.push(code.replace_span(
            &value,
            match code.is_python() {
                true => format!("{zero} if ({row}, {column}) == ({a}, {b}) else {old}"),
                false => format!("({row} == {a} && {column} == {b} ? {zero} : {old})"),
            },
        ));
    }
    edits
}

/// The square that a statement puts into a queue: one name, or a row and a column.
fn queued<'a>(code: &Code<'a>, statement: &Span) -> Vec<&'a str> {
    let mut parts = vec![statement.clone()];
    while let [only] = &parts[..] {
        let opening = code.partner(only.end - 1).filter(|&at| at >= only.start);
        let is_an_index = |&at: &usize| code.word(at) == "[" && code.follows_value(at);
        let Some(opening) = opening.filter(|at| !is_an_index(at)) else {
            break;
        };
        parts = code.parts(&code.inside(opening).unwrap_or_default(), &[","]);
    }
    parts.retain(|part| part != statement);
    parts.iter().take(2).map(|part| code.source(part)).collect()
}

/// A test of whether the new square is the goal, as a test of the start.
fn for_the_start(code: &Code<'_>, test: &Span, next: &[&str], start: &[&str]) -> Option<String> {
    let is_equality = code.has_any(test, "==") && !code.has_any(test, "< <= > >= != [");
    let has_the_square = next.iter().all(|name| code.has_any(test, name));
    if !is_equality || !has_the_square || next.len() != start.len() {
        return None;
    }
    let bytes = code.bytes(test);
    let mut text = code.text[bytes.clone()].to_owned();
    for at in test.clone().rev() {
        if let Some(nth) = next.iter().position(|name| *name == code.word(at)) {
            let token = code.tokens[at].range();
            text.replace_range(
                token.start - bytes.start..token.end - bytes.start,
                start[nth],
            );
        }
    }
    Some(text)
}

fn gives_the_answer(code: &Code<'_>, statement: &Span) -> bool {
    code.word(statement.start) == "return" || code.has_any(statement, OUTPUT)
}

/// The text of a statement that gives the answer, with another value.
fn with_value(code: &Code<'_>, statement: &Span, new: &str) -> Option<String> {
    let value =
        code.bytes(&value_of(code, statement).filter(|_| gives_the_answer(code, statement))?);
    let whole = code.bytes(statement);
    let (before, after) = (
        &code.text[whole.start..value.start],
        &code.text[value.end..whole.end],
    );
    Some(format!("{before}{new}{after}"))
}

/// What a statement returns, or the last thing that it prints and that is no text.
fn value_of(code: &Code<'_>, statement: &Span) -> Option<Span> {
    let mut parts = match code.word(statement.start) {
        "return" => code.parts(&(statement.start + 1..statement.end), &[]),
        _ if code.has_any(statement, "cout") => code.parts(statement, &["<<"]).split_off(1),
        _ => code.parts(&code.inside(code.partner(statement.end - 1)?)?, &[","]),
    };
    parts.retain(|part| {
        code.tokens[part.start].string().is_none() && !is_one_of(code.word(part.end - 1), "endl")
    });
    parts.pop()
}
