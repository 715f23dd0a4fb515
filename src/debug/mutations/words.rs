//! One operator or word in place of another.

use super::clues::Clues;
use super::code::{Code, is_one_of};
use super::edit::{Edit, alone_and_on_both_axes};
use crate::judge::source::Language;

/// The tokens to find, parted by spaces, their replacement and its weight.
type Swap = (&'static str, &'static str, f64);

const STRICTNESS: &[Swap] = &[
    ("<", "<=", 1.0),
    ("<=", "<", 1.0),
    (">", ">=", 1.0),
    (">=", ">", 1.0),
];

#[rustfmt::skip]
const OPPOSITES: &[Swap] = &[
    ("==", "!=", 1.0), ("!=", "==", 1.0),
    ("&&", "||", 1.0), ("||", "&&", 1.0), ("and", "or", 1.0), ("or", "and", 1.0),
    ("<", ">", 0.3), (">", "<", 0.5), ("<=", ">=", 0.3), (">=", "<=", 0.5),
    ("<", ">=", 0.2), (">=", "<", 0.3), (">", "<=", 0.3), ("<=", ">", 0.2),
    ("+", "-", 0.7), ("-", "+", 0.7), ("++", "--", 0.1), ("--", "++", 0.3), ("+=", "=", 0.3), ("=", "+=", 0.02),
    ("true", "false", 1.5), ("false", "true", 1.5), ("True", "False", 1.5), ("False", "True", 1.5),
    ("break", "continue", 2.0), ("continue", "break", 0.3), ("return ;", "continue;", 1.0),
    ("if", "while", 0.2), ("while", "if", 0.1), ("min", "max", 0.5), ("max", "min", 1.0),
];

const PYTHONS_QUEUE_ENDS: &[Swap] = &[
    ("pop ( )", "popleft()", 1.0),
    ("pop ( )", "pop(0)", 1.0),
    ("pop ( - 1 )", "pop(0)", 1.0),
    ("appendleft", "append", 1.0),
    ("LifoQueue", "Queue", 1.0),
];

#[rustfmt::skip]
const OTHER_QUEUE_ENDS: &[Swap] = &[
    ("back (", "front(", 1.0), ("pop_back", "pop_front", 1.0), ("push_front", "push_back", 1.0),
    ("pollLast", "poll", 1.0), ("removeLast", "remove", 1.0), ("peek", "poll", 0.3),
    ("addFirst", "add", 1.0), ("offerFirst", "offer", 1.0), ("unshift", "push", 1.0),
];

fn swapped(code: &Code<'_>, swaps: &[Swap]) -> Vec<Edit> {
    let mut edits = Vec::new();
    // A template's brackets have partners, and `=>` and `===` are two tokens each.
    let is_a_part = |at: usize| match code.word(at) {
        ">" => code.word_before(at) == "=",
        "=" => !code.is_assignment(at),
        _ => false,
    };
    for at in code
        .all()
        .filter(|&at| code.partner(at).is_none() && !is_a_part(at))
    {
        for &(pattern, new, weight) in swaps.iter().filter(|swap| code.reads(at, swap.0)) {
            let span = at..at + pattern.split(' ').count();
            // The sign of a number is the business of other mutations.
            let is_sign = is_one_of(pattern, "+ -") && !code.follows_value(at);
            edits.extend((!is_sign).then(|| code.replace_span(&span, new).times(weight)));
        }
    }
    edits
}

pub fn strictness(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let singles = swapped(code, STRICTNESS);
    // All four bounds are shifted if the squares count from 1, and the test from 0.
    let mut shifts = Vec::new();
    for condition in &code.conditions {
        let inside = singles
            .iter()
            .filter(|edit| code.bytes(condition).contains(&edit.start()));
        let four = Vec::from_iter(inside.take(4).cloned());
        shifts.extend(
            Edit::together(&four)
                .filter(|_| four.len() == 4)
                .map(|it| it.times(0.3)),
        );
    }
    [alone_and_on_both_axes(code, singles), shifts].concat()
}

pub fn opposites(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let mut edits = swapped(code, OPPOSITES);
    for condition in &code.conditions {
        let assignments = condition
            .clone()
            .filter(|&at| code.word(at) == "=" && code.is_assignment(at));
        edits.extend(assignments.map(|at| code.replace(at, "==").times(8.0)));
    }
    for statement in code
        .statements
        .iter()
        .filter(|it| !code.has_any(it, "= return"))
    {
        let target = code
            .operand(statement.start)
            .filter(|target| code.word(target.end) == "==");
        edits.extend(target.map(|target| code.replace(target.end, "=").times(8.0)));
    }
    edits
}

/// Takes squares from the end of the queue at which they did not enter.
pub fn queue_ends(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    if code.is_python() {
        let mut edits = swapped(code, PYTHONS_QUEUE_ENDS);
        // It looks at the first square, and never takes it.
        let is_first = |&at: &usize| code.reads(at, "= _ [ 0 ]");
        for index in code.all().filter(is_first).map(|at| at + 2..at + 5) {
            edits.extend(
                [".popleft()", ".pop(0)"].map(|new| code.replace_span(&index, new).times(0.2)),
            );
        }
        return edits;
    }
    let mut edits = swapped(code, OTHER_QUEUE_ENDS);
    if code.language == Language::JavaScript {
        return [edits, swapped(code, &[("pop (", "shift(", 1.0)])].concat();
    }
    edits.extend(Edit::together(&edits));
    let of_a_stack = match code.language.is_c_or_cpp() {
        true => swapped(
            code,
            &[("stack <", "queue<", 1.0), ("top (", "front(", 1.0)],
        ),
        false => swapped(code, &[("push (", "add(", 1.0)]),
    };
    edits.extend(Edit::together(&of_a_stack));
    if !code.language.is_c_or_cpp() {
        edits.extend(of_a_stack);
    }
    edits
}

/// Widens the narrow types of one line, or of the whole program.
pub fn wider_types(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let mut edits = Vec::new();
    for narrow in ["char", "short", "byte", "bool", "int8_t", "uint8_t"] {
        let widened = |at: usize| {
            let has_sign = is_one_of(code.word_before(at), "signed unsigned");
            code.replace_span(&(at - usize::from(has_sign)..at + 1), "int")
        };
        let places = Vec::from_iter(code.all().filter(|&at| code.word(at) == narrow));
        for line in places.chunk_by(|&a, &b| code.line(a) == code.line(b)) {
            edits.extend(Edit::together(&Vec::from_iter(
                line.iter().copied().map(widened),
            )));
        }
        edits.extend(Edit::together(&Vec::from_iter(
            places.into_iter().map(widened),
        )));
    }
    edits
}

/// `void` for a function that never returns a value, and `int` for `main`.
pub fn return_types(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let mut edits = Vec::new();
    for at in code
        .all()
        .filter(|&at| code.word(at + 2) == "(" && code.language.is_c_or_cpp())
    {
        let body = code
            .inside(code.after(at + 2))
            .filter(|it| code.word_before(it.start) == "{");
        let Some(mut body) = body else { continue };
        if code.reads(at, "void main") {
            edits.push(code.replace(at, "int"));
        } else if is_one_of(code.word(at), "int bool")
            && code.word(at + 1) != "main"
            && body.all(|at| code.word(at) != "return" || code.word(at + 1) == ";")
        {
            // Its prototype changes with it.
            let heads = code
                .all()
                .filter(|&it| code.reads(it, code.source(&(at..at + 2))));
            edits.extend(Edit::together(&Vec::from_iter(
                heads.map(|it| code.replace(it, "void")),
            )));
        }
    }
    edits
}
