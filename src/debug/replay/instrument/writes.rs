//! Finds the writes to what may be a table of squares: an array, a dictionary or a set.

use super::access::{Access, PartKind, is_repeatable, unpacked};
use crate::debug::mutations::code::{Code, Span, is_one_of};
use crate::debug::replay::site::WriteSite;
use crate::judge::source::{Language, Line};

pub struct Write {
    /// Such as `dist[x][y]` or `seen.add(p)`.
    pub target: Span,
    /// Its name, with any member that follows the indexes.
    table: String,
    /// The one or two expressions that name the square.
    pub keys: Vec<Span>,
    pub form: Form,
}

pub enum Form {
    /// With the whole expression, or in Python the whole statement.
    Assignment(Span),
    /// A call such as `put`, with the argument that is stored.
    Put(Span),
    /// A call that adds to a set, with its argument.
    Add(Span),
}

pub fn all(code: &Code<'_>) -> Vec<Write> {
    let accesses = code.all().filter_map(|at| Access::at(code, at));
    accesses
        .filter(|access| code.word(code.line_span(access.span.start).start) != "#")
        .filter_map(|access| by_assignment(code, &access).or_else(|| by_method(code, &access)))
        .filter(|write| (1..=2).contains(&write.keys.len()))
        .filter(|write| write.keys.iter().all(|key| is_repeatable(code, key)))
        .collect()
}

impl Write {
    pub fn described(&self, code: &Code<'_>, recursive_call: Option<Line>) -> WriteSite {
        let value = match &self.form {
            Form::Assignment(whole) => self.target.end..whole.end,
            Form::Put(value) => value.clone(),
            Form::Add(_) => 0..0,
        };
        let is_this_table = |access: &Access| {
            let indexes = access.indexes();
            let named = |&(first, _): &(usize, Span)| table_of(code, access, first, &indexes);
            indexes.first().map(named).as_ref() == Some(&self.table)
        };
        let mut reads = value.filter_map(|at| Access::at(code, at));
        WriteSite {
            table: self.table.clone(),
            has_value: !matches!(self.form, Form::Add(_)),
            reads_its_table: reads.any(|access| is_this_table(&access)),
            is_also_a_test: is_one_of(code.word_before(self.target.start), "( ! &&")
                && !matches!(self.form, Form::Assignment(_)),
            recursive_call,
        }
    }
}

/// The text before the first index, and that after the last: `cells.dist` for `cells[x][y].dist`.
fn table_of(code: &Code<'_>, access: &Access, first: usize, indexes: &[(usize, Span)]) -> String {
    let name = code.source(&(access.span.start..access.parts[first].start));
    let next = indexes.last().and_then(|it| access.parts.get(it.0 + 1));
    match next.filter(|part| !matches!(part.kind, PartKind::Call(_))) {
        Some(part) => name.to_owned() + code.source(&(part.start..access.span.end)),
        None => name.to_owned(),
    }
}

fn by_assignment(code: &Code<'_>, access: &Access) -> Option<Write> {
    let indexes = access.indexes();
    let &(first, _) = indexes.first()?;
    let whole = match code.is_python() {
        true => python_statement(code, &access.span)?,
        false => assignment(code, &access.span)?,
    };
    let keys = match &indexes[..] {
        [(_, only)] => unpacked(code, only),
        _ => indexes.iter().map(|(_, index)| index.clone()).collect(),
    };
    is_repeatable(code, &access.span).then(|| Write {
        target: access.span.clone(),
        table: table_of(code, access, first, &indexes),
        keys,
        form: Form::Assignment(whole),
    })
}

/// The statement of which this is a target.
fn python_statement(code: &Code<'_>, target: &Span) -> Option<Span> {
    let mut statements = code.statements.iter();
    let statement = statements.find(|it| it.contains(&target.start))?;
    let outermost = Vec::from_iter(code.outermost(statement));
    let is_target = outermost.contains(&target.start)
        && (code.word(target.end) == "," || code.is_assignment(target.end))
        && (outermost.iter()).any(|&at| at >= target.end && code.is_assignment(at));
    is_target.then(|| statement.clone())
}

/// The expression that assigns to this target, if that is no declaration.
fn assignment(code: &Code<'_>, target: &Span) -> Option<Span> {
    let before = code.word_before(target.start);
    let starts_a_line = code.line_span(target.start).start == target.start;
    let may_start_here = is_one_of(before, "; { } ( ) , : ? = && || else do")
        || code.language == Language::JavaScript && (starts_a_line || before == ">");
    if !may_start_here {
        return None;
    } else if is_one_of(code.word(target.end), "++ --") {
        return Some(target.start..target.end + 1);
    } else if !code.is_assignment(target.end) {
        return None;
    }
    // As in `int n, seen[9][9] = {0}`.
    let value = code.word(target.end + 1);
    if before == "," && (value == "{" || value.starts_with('"')) {
        return None;
    }
    let end = code
        .outermost(&(target.end + 1..code.tokens.len()))
        .find(|&at| ends_an_expression(code, at))?;
    Some(target.start..end)
}

fn ends_an_expression(code: &Code<'_>, at: usize) -> bool {
    // JavaScript needs no semicolon.
    let starts_a_statement = code.language == Language::JavaScript
        && code.line(at) > code.line(at - 1)
        && code.tokens[at].is_name()
        && (code.follows_value(at) || is_one_of(code.word_before(at), "true false null }"));
    starts_a_statement || is_one_of(code.word(at), "; , ) ] }")
}

fn by_method(code: &Code<'_>, access: &Access) -> Option<Write> {
    let last = access.parts.last()?;
    let PartKind::Call(arguments) = &last.kind else {
        return None;
    };
    let (key, form) = match (code.language, code.word(last.start + 1), &arguments[..]) {
        (Language::C, ..) => return None,
        (Language::Cpp, "insert", [key]) => (key, Form::Add(key.clone())),
        (Language::Cpp, ..) => return None,
        (_, "add", [key]) => (key, Form::Add(key.clone())),
        (_, "put" | "set", [key, value]) => (key, Form::Put(value.clone())),
        _ => return None,
    };
    let indexes = access.indexes();
    let first = indexes.first().map_or(access.parts.len() - 1, |it| it.0);
    let rows = indexes.into_iter().map(|(_, index)| index);
    Some(Write {
        target: access.span.clone(),
        table: table_of(code, access, first, &[]),
        keys: rows.chain(unpacked(code, key)).collect(),
        form,
    })
}
