//! A name with its members, indexes and calls, such as `self.seen[p.x][p.y]`.

use crate::debug::mutations::code::{Code, Span, is_one_of};

pub struct Access {
    pub span: Span,
    pub parts: Vec<Part>,
}

pub struct Part {
    /// Its first token.
    pub start: usize,
    pub kind: PartKind,
}

pub enum PartKind {
    Member,
    /// With what is in the brackets of `[i]`, `.at(i)` or `.get(i)`.
    Index(Span),
    /// Of any other method, with its arguments.
    Call(Vec<Span>),
}

impl Access {
    /// `None` unless one starts at this token.
    pub fn at(code: &Code<'_>, start: usize) -> Option<Self> {
        let is_head = code.tokens[start].is_name()
            && !is_one_of(code.word_before(start), ". -> ::")
            && !is_one_of(
                code.word(start),
                "in of not and or else return auto const let var",
            );
        if !is_head {
            return None;
        }
        let mut parts = Vec::new();
        let mut at = start + 1;
        loop {
            let is_member = is_one_of(code.word(at), ". ->") && at + 1 < code.tokens.len();
            let (kind, end) = if is_member && code.word(at + 2) == "(" {
                let inside = code.inside(at + 2)?;
                let kind = match is_one_of(code.word(at + 1), "at get") {
                    true => PartKind::Index(inside),
                    false => PartKind::Call(code.parts(&inside, &[","])),
                };
                (kind, code.after(at + 2))
            } else if is_member {
                (PartKind::Member, at + 2)
            } else if code.word(at) == "[" && code.line(at) == code.line(at - 1) {
                (PartKind::Index(code.inside(at)?), code.after(at))
            } else {
                let span = start..at;
                return Some(Self { span, parts });
            };
            parts.push(Part { start: at, kind });
            at = end;
        }
    }

    /// Its first two indexes, each with its position among the parts.
    pub fn indexes(&self) -> Vec<(usize, Span)> {
        let indexes = self.parts.iter().enumerate();
        let indexes = indexes.filter_map(|(nth, part)| match &part.kind {
            PartKind::Index(inside) => Some((nth, inside.clone())),
            PartKind::Member | PartKind::Call(_) => None,
        });
        indexes.take(2).collect()
    }
}

/// The expressions of a key: those of `r, c`, `(r, c)`, `[r, c]` or `{r, c}`, or else itself.
pub fn unpacked(code: &Code<'_>, key: &Span) -> Vec<Span> {
    let is_bracketed = code.inside(key.start).is_some() && code.after(key.start) == key.end;
    match is_bracketed {
        true => code.parts(&(key.start + 1..key.end - 1), &[","]),
        false => code.parts(key, &[","]),
    }
}

/// Whether an expression may be evaluated again, as far as its words tell.
pub fn is_repeatable(code: &Code<'_>, span: &Span) -> bool {
    const CONSUMERS: [&str; 10] = [
        "pop", "poll", "next", "read", "input", "shift", "remove", "scan", "getchar", "dequeue",
    ];
    let consumes = |at: usize| {
        let name = code.word(at).to_lowercase();
        code.word(at + 1) == "(" && CONSUMERS.iter().any(|word| name.contains(word))
    };
    let has_effect = |at: usize| is_one_of(code.word(at), "++ -- :") || code.is_assignment(at);
    !span.is_empty() && !span.clone().any(|at| has_effect(at) || consumes(at))
}
