//! A statement too many, or one of the few that a search is often without. A new one shares a line
//! with an old.

use super::clues::{Clues, OUTPUT};
use super::code::{Code, Span, is_one_of};
use super::edit::Edit;
use super::names::squares;
use crate::judge::source::Language;

const ENQUEUES: &str = "push push_back emplace emplace_back append add offer addLast put";
/// These change how input and output work, and nothing else.
const SETS_UP_STREAMS: &str = "sync_with_stdio system getch";

pub fn deleted(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let mut edits = Vec::new();
    for statement in code.statements.iter().filter(|it| is_action(code, it)) {
        let weight = match () {
            () if code.has_any(statement, SETS_UP_STREAMS) => 8.0,
            () if code.has_any(statement, OUTPUT) || code.has_any(statement, "break return") => 3.0,
            () => 1.0,
        };
        edits.push(deletion(code, statement).times(weight));
    }
    // A `;` that ends an `if` or a loop before its body.
    let is_stray = |&at: &usize| code.reads(at, ") ;") && keyword_of_head(code, at).is_some();
    edits.extend(
        code.all()
            .filter(is_stray)
            .map(|at| code.remove(&(at + 1..at + 2)).times(8.0)),
    );
    edits
}

/// Empties the queue or an array at the start of the block in which the search begins.
pub fn cleared(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let Some(first) = enqueues(code).next().filter(|_| !code.is_python()) else {
        return Vec::new();
    };
    let is_around = |&at: &usize| code.word(at) == "{" && code.after(at) > first.start;
    let Some(block) = (0..first.start).rfind(is_around) else {
        return Vec::new();
    };
    let queue = code.word(first.start);
    let mut statements = match code.language {
        Language::Java => vec![format!("{queue}.clear();")],
        _ => vec![format!("while (!{queue}.empty()) {queue}.pop();")],
    };
    for array in tested_arrays(code) {
        statements.extend(match code.language {
            Language::Java => ["false", "0"]
                .map(|it| format!("for (var row : {array}) java.util.Arrays.fill(row, {it});")),
            _ => [0, -1].map(|it| format!("memset({array}, {it}, sizeof {array});")),
        });
    }
    statements
        .into_iter()
        .map(|statement| code.insert_after(block, format!(" {statement}")))
        .collect()
}

/// Marks a square as it enters the queue.
pub fn marked(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let marks: &[&str] = match code.language {
        Language::Python => &["True", "0"],
        Language::Java | Language::JavaScript => &["true", "1", "0"],
        _ => &["1", "0"],
    };
    let mut edits = Vec::new();
    for statement in enqueues(code).filter(|it| !code.is_lone_body(it)) {
        let Some(square) = squares(code, statement).pop() else {
            continue;
        };
        let [a, b] = square.map(|at| code.word(at));
        for array in tested_arrays(code) {
            for mark in marks {
                let marking = |a, b| {
                    code.insert_before(statement.start, format!("{array}[{a}][{b}] = {mark}; "))
                };
                edits.extend([marking(a, b), marking(b, a).times(0.2)]);
            }
        }
    }
    edits
}

/// Takes the square that was looked at off the queue.
pub fn popped(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let is_popped = code.has_any(&code.all(), "pop pop_front");
    let last_look = code.statements.iter().rev().find_map(|statement| {
        let look = statement
            .clone()
            .find(|&at| code.reads(at, "_ . front ("))?;
        Some(code.insert_after(statement.end, format!(" {}.pop();", code.word(look))))
    });
    last_look
        .filter(|_| !is_popped && code.language == Language::Cpp)
        .into_iter()
        .collect()
}

/// Whether it does something, and declares nothing.
fn is_action(code: &Code<'_>, statement: &Span) -> bool {
    !code.is_declaration(statement) && !code.has_any(statement, "import package global pass")
}

pub fn enqueues<'c>(code: &'c Code<'_>) -> impl Iterator<Item = &'c Span> {
    code.statements
        .iter()
        .filter(|it| code.word(it.start + 1) == "." && is_one_of(code.word(it.start + 2), ENQUEUES))
}

/// The arrays of two dimensions that a condition looks into.
fn tested_arrays<'a>(code: &Code<'a>) -> Vec<&'a str> {
    let mut arrays = Vec::new();
    for at in code.conditions.iter().cloned().flatten() {
        let is_array = code.is_variable(at)
            && code.word(at + 1) == "["
            && code.word(code.after(at + 1)) == "[";
        if is_array && !arrays.contains(&code.word(at)) {
            arrays.push(code.word(at));
        }
    }
    arrays
}

/// The position of the `if`, `for` or `while` whose head this bracket closes.
fn keyword_of_head(code: &Code<'_>, closing: usize) -> Option<usize> {
    let keyword = code
        .partner(closing)
        .filter(|_| code.word(closing) == ")")?
        .checked_sub(1)?;
    let ends_a_do = code.word(keyword) == "while"
        && code.word_before(keyword) == "}"
        && code.word(closing + 1) == ";";
    (is_one_of(code.word(keyword), "if for while") && !ends_a_do && !code.is_python())
        .then_some(keyword)
}

/// Of a statement, or of a whole [block](Code::block).
pub fn deletion(code: &Code<'_>, statement: &Span) -> Edit {
    if code.is_python() {
        let column = |at: usize| {
            code.text[..code.tokens[at].start]
                .rsplit('\n')
                .next()
                .map_or(0, str::len)
        };
        let has_next =
            statement.end < code.tokens.len() && column(statement.end) == column(statement.start);
        let is_alone = code.word_before(statement.start) == ":" && !has_next;
        let shares_line =
            code.word_before(statement.start) == ";" || code.word(statement.end) == ";";
        return match is_alone || shares_line {
            true => code.replace_span(statement, "pass"),
            false => code.remove(statement),
        };
    }
    // A loop or an `if` goes with its only statement.
    let mut start = statement.start;
    while let Some(keyword) = start
        .checked_sub(1)
        .and_then(|closing| keyword_of_head(code, closing))
    {
        start = keyword;
    }
    let end = code.with_semicolon(statement).end;
    match code.word(end) == "else" || is_one_of(code.word_before(start), "else do") {
        true => code.replace_span(&(statement.start..end), "{}"),
        false => code.remove(&(start..end)),
    }
}
