//! A table that is made by repeating one row, so that a write to a square changes a whole column.

use super::clues::Clues;
use super::code::{Code, Span};
use super::edit::Edit;
use crate::judge::source::Language;

/// The statement that makes such a table, and the edit that makes its rows one by one.
pub struct SharedRows {
    /// The position of the table's name.
    pub name: usize,
    edit: Edit,
}

pub fn one_by_one(clues: &Clues<'_>) -> Vec<Edit> {
    let edits = shared_rows(clues.code).into_iter().map(|it| it.edit);
    Edit::together(&Vec::from_iter(edits)).into_iter().collect()
}

/// Those in which the program then writes single squares, and never a whole row.
pub fn shared_rows(code: &Code<'_>) -> Vec<SharedRows> {
    let shared = |statement: &Span| {
        let equals = code.outermost(statement).find(|&at| code.word(at) == "=")?;
        let (name, value) = (equals.checked_sub(1)?, equals + 1..statement.end);
        let edit = match code.language {
            Language::Python => in_python(code, &value)?,
            Language::JavaScript => in_javascript(code, &value)?,
            _ => return None,
        };
        let is_harmful = is_written(code, name, 2) && !is_written(code, name, 1);
        is_harmful.then_some(SharedRows { name, edit })
    };
    code.statements.iter().filter_map(shared).collect()
}

/// As in `[[0] * columns] * rows`.
fn in_python(code: &Code<'_>, value: &Span) -> Option<Edit> {
    let closing = code
        .partner(value.start)
        .filter(|_| code.reads(value.start, "[ ["))?;
    let mut count = closing + 2..value.end;
    if code.word(closing + 1) != "*" || count.is_empty() {
        return None;
    } else if code.word(count.start) == "(" && code.after(count.start) == count.end {
        count = code.inside(count.start).filter(|it| !it.is_empty())?;
    }
    let text = format!(" for _ in range({})]", code.source(&count));
    Some(code.replace_span(&(closing..value.end), text))
}

/// As in `Array(rows).fill(Array(columns).fill(0))`.
fn in_javascript(code: &Code<'_>, value: &Span) -> Option<Edit> {
    let opening = code
        .partner(value.end - 1)
        .filter(|&at| code.word_before(at) == "fill")?;
    let row = code
        .inside(opening)
        .filter(|it| code.has_any(it, "Array ["))?;
    Some(code.insert_before(row.start, ").map(() => "))
}

/// Whether something is assigned to the name with so many indexes.
fn is_written(code: &Code<'_>, name: usize, indexes: usize) -> bool {
    let after_indexes = |at: usize| {
        (0..indexes).try_fold(at + 1, |at, _| {
            (code.word(at) == "[").then(|| code.after(at))
        })
    };
    let uses = code.all().filter(|&at| code.word(at) == code.word(name));
    uses.filter_map(after_indexes)
        .any(|at| code.is_assignment(at))
}
