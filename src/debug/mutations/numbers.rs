//! A number that is a little off, and a size that is too small.

use super::clues::{Clues, OUTPUT};
use super::code::{COMPARISONS, Code, Span, is_one_of};
use super::edit::{Edit, alone_and_on_both_axes};
use super::jumps::{is_in_a_list, lists};

/// A number from this one on may be the size of something.
const MIN_SIZE: i64 = 8;
/// Room for counting from 1, for a border and for a string's end.
const SPARE_ROOM: i64 = 5;

/// A number in place of one that is next to it, or of the opposite sign.
pub fn neighbours(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let lists = lists(code);
    let jumps = clues.problem.jumps().len() as i64;
    let mut edits = Vec::new();
    for at in code.all() {
        let Some(digits) = code.number(at) else {
            continue;
        };
        let is_negative = code.word_before(at) == "-" && !code.follows_value(at - 1);
        let span = at - usize::from(is_negative)..at + 1;
        let value = if is_negative { -digits } else { digits };
        let is_bound = COMPARISONS.contains(&code.word_before(span.start))
            || COMPARISONS.contains(&code.word(span.end))
            || code.word(span.end) == ")" && code.has_any(&code.line_span(at), "range");
        let is_added = is_one_of(code.word_before(span.start), "+ -");
        let mut others = match value {
            // `without_one` drops a `+ 1` whole.
            1 if is_added => vec![(2, 0.3)],
            _ if is_added => vec![(value - 1, 1.0), (value + 1, 0.3)],
            -1 => vec![(0, 1.0), (1, 0.3), (-2, 0.1)],
            0 => vec![(1, 1.0), (-1, 0.6)],
            1 => vec![(0, 1.5), (-1, 0.3), (2, 0.2)],
            _ => vec![(value - 1, 0.6), (value + 1, 0.6)],
        };
        if is_bound && (3..2 * jumps).contains(&value) {
            others.push((jumps, 2.0));
        }
        let weight = match () {
            () if is_in_a_list(&lists, at) => 0.05,
            () if is_bound => 1.5,
            () if value >= MIN_SIZE => 0.1,
            () => 1.0,
        };
        let replaced = |(new, own): (i64, f64)| {
            code.replace_span(&span, new.to_string())
                .times(own * weight)
        };
        edits.extend(others.into_iter().map(replaced));
    }
    alone_and_on_both_axes(code, edits)
}

/// The start's distance becomes 0. That mends the count where it goes wrong, as a `- 1` at the end
/// would not.
pub fn first_distance(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let lists = lists(code);
    // Such as `d[x][y] = 1`, `start.steps = 1` and `push({x, y, 1})`.
    let is_a_distance = |at: usize| match code.word_before(at) {
        "=" => code.word_before(at - 1) == "]" || code.word_before(at.saturating_sub(2)) == ".",
        "," => is_one_of(code.word(at + 1), ") ] }") && !is_in_a_list(&lists, at),
        _ => false,
    };
    let ones = code
        .all()
        .filter(|&at| code.word(at) == "1" && is_a_distance(at));
    ones.map(|at| code.replace(at, "0")).collect()
}

/// A loop over a jump's offsets, from 0 up to the longest, starts as far below 0.
pub fn mirrored_start(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let starts = code.all().filter(|&at| code.reads(at, "0 ; _ <="));
    let mirrored = |at| Some(code.replace(at, format!("-{}", code.number(at + 4)?)));
    alone_and_on_both_axes(code, starts.filter_map(mirrored).collect())
}

/// Drops a `+ 1` or a `- 1`.
pub fn without_one(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let is_one =
        |&at: &usize| code.follows_value(at) && (code.reads(at, "+ 1") || code.reads(at, "- 1"));
    let edits = code
        .all()
        .filter(is_one)
        .map(|at| code.remove(&(at..at + 2)));
    alone_and_on_both_axes(code, edits.collect())
}

/// Adds a `+ 1` or a `- 1` to a value that stands alone.
pub fn with_one(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let mut values = Vec::from_iter(
        lone_values(code)
            .into_iter()
            .filter(|(value, _)| code.operand(value.start).as_ref() == Some(value)),
    );
    values.sort_by_key(|(value, _)| value.start);
    let mut edits = Vec::new();
    for (value, weight) in values {
        let line = code.source(&code.line_span(value.start));
        let space = if line.contains(" = ") || line.contains(", ") || line.contains(" < ") {
            " "
        } else {
            ""
        };
        for sign in ['+', '-'] {
            edits.push(
                code.insert_after(value.end - 1, format!("{space}{sign}{space}1"))
                    .times(weight),
            );
        }
    }
    alone_and_on_both_axes(code, edits)
}

/// What is printed, returned, assigned, compared with or passed, each with the weight of a slip of
/// one there.
fn lone_values(code: &Code<'_>) -> Vec<(Span, f64)> {
    let mut values = Vec::new();
    for statement in &code.statements {
        if code.word(statement.start) == "return" && statement.len() > 1 {
            values.push((statement.start + 1..statement.end, 3.0));
        } else if code.has_any(statement, "cout") {
            values.extend(
                code.parts(statement, &["<<"])
                    .into_iter()
                    .skip(1)
                    .map(|it| (it, 4.0)),
            );
        }
        for assignment in code.parts(statement, &[","]) {
            if let [target, value] = &code.parts(&assignment, &["="])[..] {
                values.push((
                    value.clone(),
                    if code.has_any(target, "[ .") {
                        4.0
                    } else {
                        0.3
                    },
                ));
            }
        }
    }
    for at in code.all() {
        if COMPARISONS.contains(&code.word(at)) && code.partner(at).is_none() {
            values.extend(code.operand(at + 1).map(|value| (value, 0.3)));
        }
        let Some(inside) = code
            .inside(at)
            .filter(|_| is_one_of(code.word(at), "( [ {"))
        else {
            continue;
        };
        let items = code.parts(&inside, &[","]);
        let is_definition = code.word_before(at.saturating_sub(1)) == "def";
        for item in items.iter().filter(|_| !is_definition) {
            let weight = match code.word_before(at) {
                callee if is_one_of(callee, OUTPUT) => 4.0,
                "if" | "while" | "sizeof" | "len" => continue,
                "range" => 1.0,
                _ if code.word(at) == "[" => 0.1,
                // A square with its distance.
                _ if items.len() > 2 && item.end == inside.end => 3.0,
                _ => 0.3,
            };
            values.push((item.clone(), weight));
        }
    }
    values
}

/// Raises a size to the problem's longest side, or to its squares: on one line, or wherever that
/// number stands.
pub fn sizes(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let side = i64::from(clues.problem.longest_side()) + SPARE_ROOM;
    let squares = clues.problem.largest().area() + SPARE_ROOM;
    let mut edits = Vec::new();
    for wanted in [side, squares]
        .into_iter()
        .filter(|&wanted| i32::try_from(wanted).is_ok())
    {
        let is_short = |&at: &usize| {
            code.number(at)
                .is_some_and(|size| (MIN_SIZE..wanted).contains(&size))
                && (wanted == side || !is_a_side(code, at))
        };
        let short = Vec::from_iter(code.all().filter(is_short));
        let raised = |is_chosen: &dyn Fn(usize) -> bool| {
            let chosen = short.iter().filter(|&&at| is_chosen(at));
            Edit::together(&Vec::from_iter(
                chosen.map(|&at| code.replace(at, wanted.to_string())),
            ))
        };
        for &at in &short {
            let size = code.number(at).unwrap_or_default();
            // Such a number is likelier to count the jumps, or to have been meant for the other
            // size.
            let is_unlike =
                size < 2 * MIN_SIZE && side > 3 * MIN_SIZE || wanted == squares && size < side;
            let weight = if is_unlike { 0.05 } else { 1.0 };
            let is_equal = |other| code.word(other) == code.word(at);
            let is_beside = |other| code.line(other) == code.line(at);
            let is_alike = |other| {
                code.number(other)
                    .is_some_and(|it| 2 * it > size && it < 2 * size)
            };
            edits.extend(
                raised(&|other| is_equal(other) && is_beside(other)).map(|it| it.times(weight)),
            );
            edits.extend(raised(&is_equal).map(|it| it.times(0.5 * weight)));
            edits.extend(raised(&is_alike).map(|it| it.times(0.2 * weight)));
        }
    }
    edits
}

/// Whether a number, or the constant that it is the value of, is a side of a table. That must not
/// be squared.
fn is_a_side(code: &Code<'_>, at: usize) -> bool {
    let name = code.word_before(at - usize::from(code.word_before(at) == "="));
    let is_used_as_one = |place: usize| {
        code.word_before(place) == "["
            && (code.word(code.after(place - 1)) == "[" || code.word_before(place - 1) == "]")
    };
    let is_constant = name.starts_with(char::is_alphabetic);
    is_used_as_one(at)
        || is_constant
            && code
                .all()
                .any(|it| code.word(it) == name && is_used_as_one(it))
}
