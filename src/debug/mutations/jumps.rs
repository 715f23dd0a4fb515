//! A table of jumps that is nearly the piece's.

use super::clues::Clues;
use super::code::{Code, Span};
use super::edit::Edit;
use crate::board::Step;

/// A table with more wrong entries than this is another table.
const MAX_WRONG_ENTRIES: usize = 4;
const MAX_ENTRIES: usize = 32;

/// A number in a list, with its sign.
#[derive(Clone)]
struct Number {
    span: Span,
    value: i32,
}

/// A jump's two parts, in the program's order.
type Entry = [Number; 2];

/// Each way to give a table the jumps that it lacks, in place of its wrong entries or after its
/// last.
pub fn table_entries(clues: &Clues<'_>) -> Vec<Edit> {
    let mut edits = Vec::new();
    for table in tables(clues.code, clues.problem.jumps().len()) {
        // The program's axes may point any way.
        for turn in 0..8 {
            let turned = |(x, y): Step| {
                let (x, y) = if turn & 1 == 0 { (x, y) } else { (y, x) };
                (
                    if turn & 2 == 0 { x } else { -x },
                    if turn & 4 == 0 { y } else { -y },
                )
            };
            let jumps = Vec::from_iter(clues.problem.jumps().into_iter().map(turned));
            edits.extend(completed(clues.code, &table, &jumps));
        }
    }
    edits
}

/// Whether a token is in a list of numbers, such as a table of jumps.
pub fn is_in_a_list(lists: &[Span], at: usize) -> bool {
    lists.iter().any(|list| list.contains(&at))
}

/// The outermost brackets that hold some numbers and nothing else.
pub fn lists(code: &Code<'_>) -> Vec<Span> {
    let is_of_a_list =
        |at| code.number(at).is_some() || code.has_any(&(at..at + 1), ", + - { } [ ] ( )");
    let mut lists = Vec::new();
    let mut at = 0;
    while at < code.tokens.len() {
        match code.inside(at) {
            Some(inside)
                if inside.clone().all(is_of_a_list) && numbers(code, &inside).len() > 2 =>
            {
                at = inside.end;
                lists.push(inside);
            }
            _ => at += 1,
        }
    }
    lists
}

fn numbers(code: &Code<'_>, list: &Span) -> Vec<Number> {
    let number = |at: usize| {
        let value = code.number(at)? as i32;
        Some(match code.word_before(at) {
            "-" => Number {
                span: at - 1..at + 1,
                value: -value,
            },
            "+" => Number {
                span: at - 1..at + 1,
                value,
            },
            _ => Number {
                span: at..at + 1,
                value,
            },
        })
    };
    list.clone().filter_map(number).collect()
}

/// Each reading of the lists as a table: of pairs, of two halves, or of two lists side by side.
fn tables(code: &Code<'_>, jumps: usize) -> Vec<Vec<Entry>> {
    let lists = Vec::from_iter(lists(code).iter().map(|list| numbers(code, list)));
    let zipped = |first: &[Number], second: &[Number]| {
        Vec::from_iter(
            first
                .iter()
                .zip(second)
                .map(|(a, b)| [a.clone(), b.clone()]),
        )
    };
    let side_by_side = Vec::from_iter(lists.windows(2).filter(|two| two[0].len() == two[1].len()));
    // Read alone, one axis of a table would seem to lack half of the jumps.
    let is_one_axis = |list: &[Number]| {
        let mut axes = side_by_side.iter().copied().flatten();
        list.len() <= jumps && axes.any(|axis| axis[0].span == list[0].span)
    };
    let mut tables = Vec::new();
    for list in lists
        .iter()
        .filter(|list| list.len() % 2 == 0 && !is_one_axis(list))
    {
        tables.push(
            list.chunks(2)
                .map(|two| [two[0].clone(), two[1].clone()])
                .collect(),
        );
        let (first, second) = list.split_at(list.len() / 2);
        tables.push(zipped(first, second));
    }
    tables.extend(side_by_side.iter().map(|two| zipped(&two[0], &two[1])));
    tables.retain(|table| table.len() <= MAX_ENTRIES);
    tables
}

fn completed(code: &Code<'_>, table: &[Entry], jumps: &[Step]) -> Vec<Edit> {
    let values = Vec::from_iter(table.iter().map(|[a, b]| (a.value, b.value)));
    let missing = Vec::from_iter(jumps.iter().copied().filter(|jump| !values.contains(jump)));
    if missing.is_empty() || missing.len() > MAX_WRONG_ENTRIES.min(jumps.len() / 2) {
        return Vec::new();
    }
    if table.len() + missing.len() == jumps.len() {
        return appended(code, table, &missing).into_iter().collect();
    }
    // An entry of zeros often lets the others count from 1.
    let is_spare = |value: Step| {
        value != (0, 0) && !jumps.contains(&value)
            || values.iter().filter(|&&it| it == value).count() > 1
    };
    let spare = Vec::from_iter((0..table.len()).filter(|&nth| is_spare(values[nth])));
    let mut edits = Vec::new();
    for chosen in arrangements(
        &spare[..spare.len().min(2 * MAX_WRONG_ENTRIES)],
        missing.len(),
    ) {
        let mut mended = values.clone();
        let mut changes = Vec::new();
        for (&nth, &jump) in chosen.iter().zip(&missing) {
            mended[nth] = jump;
            let parts = table[nth]
                .iter()
                .zip([jump.0, jump.1])
                .filter(|(old, new)| old.value != *new);
            changes.extend(parts.map(|(old, new)| code.replace_span(&old.span, new.to_string())));
        }
        if jumps.iter().all(|jump| mended.contains(jump)) {
            edits.extend(
                Edit::together(&changes)
                    .map(|edit| edit.times(0.2_f64.powi(changes.len() as i32 - 1))),
            );
        }
    }
    // They all come to the same jumps, so those with the fewest changes will do.
    let best = edits.iter().map(|edit| edit.weight).fold(0.0, f64::max);
    edits.retain(|edit| edit.weight == best);
    edits.truncate(2);
    edits
}

/// Each way to choose so many different items, in order.
fn arrangements(items: &[usize], count: usize) -> Vec<Vec<usize>> {
    let mut all = vec![Vec::new()];
    for _ in 0..count {
        let mut longer = Vec::new();
        for chosen in &all {
            let unused = items.iter().filter(|item| !chosen.contains(*item));
            longer.extend(unused.map(|&item| [&chosen[..], &[item]].concat()));
        }
        all = longer;
    }
    all
}

fn appended(code: &Code<'_>, table: &[Entry], missing: &[Step]) -> Option<Edit> {
    let [first, second] = table.last()?;
    let (opening, closing) = (
        code.word_before(first.span.start),
        code.word(second.span.end),
    );
    if code.partner(first.span.start - 1) == Some(second.span.end) {
        let pairs = missing
            .iter()
            .map(|(a, b)| format!(", {opening}{a}, {b}{closing}"));
        return Some(code.insert_after(second.span.end, String::from_iter(pairs)));
    }
    let longer = |last: &Number, part: fn(&Step) -> i32| {
        let parts = missing.iter().map(|jump| format!(", {}", part(jump)));
        code.insert_after(last.span.end - 1, String::from_iter(parts))
    };
    longer(first, |jump| jump.0).and(&longer(second, |jump| jump.1))
}
