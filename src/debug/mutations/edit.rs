//! A change to the text of one file. It never removes a line, so line numbers keep their meaning.
//! It adds lines only in Python, where statements cannot always share one.

use std::ops::Range;

use super::code::{Code, Span};
use crate::judge::source::SourceFile;

#[derive(Clone, Debug)]
pub struct Edit {
    /// Ranges of bytes, in order and apart, each with its new text.
    pub splices: Vec<(Range<usize>, String)>,
    /// How likely it is to be the repair, against others of its kind.
    pub weight: f64,
    /// It undoes just the fault that was named, so it may be right though the program still fails.
    pub is_direct: bool,
}

impl Edit {
    pub fn of_bytes(bytes: Range<usize>, text: impl Into<String>) -> Self {
        Self {
            splices: vec![(bytes, text.into())],
            weight: 1.0,
            is_direct: false,
        }
    }

    pub fn times(self, factor: f64) -> Self {
        Self {
            weight: self.weight * factor,
            ..self
        }
    }

    /// Both changes, with this one's weight. `None` if they touch the same text.
    pub fn and(&self, other: &Self) -> Option<Self> {
        let mut splices = [&self.splices[..], &other.splices[..]].concat();
        splices.sort_by_key(|(bytes, _)| bytes.start);
        let are_apart = splices
            .windows(2)
            .all(|two| two[0].0.end <= two[1].0.start && two[0].0.start < two[1].0.start);
        are_apart.then_some(Self { splices, ..*self })
    }

    /// All of them as one, with the first one's weight.
    pub fn together(edits: &[Self]) -> Option<Self> {
        let (first, rest) = edits.split_first()?;
        rest.iter()
            .try_fold(first.clone(), |all, edit| all.and(edit))
    }

    pub fn start(&self) -> usize {
        self.splices[0].0.start
    }

    pub fn applied_to(&self, file: &SourceFile) -> SourceFile {
        let mut file = file.clone();
        file.edit(self.splices.clone());
        file
    }

    /// Whether it changes the text, and keeps its lines.
    pub fn is_valid_for(&self, code: &Code<'_>) -> bool {
        let line_ends = |text: &str| text.matches('\n').count();
        let mut texts = (self.splices.iter()).map(|(bytes, new)| (&code.text[bytes.clone()], new));
        texts.clone().any(|(old, new)| old != new)
            && texts.all(|(old, new)| {
                line_ends(new) == line_ends(old)
                    || code.is_python() && line_ends(new) > line_ends(old)
            })
    }
}

impl Code<'_> {
    pub fn replace(&self, at: usize, text: impl Into<String>) -> Edit {
        self.replace_span(&(at..at + 1), text)
    }

    pub fn replace_span(&self, span: &Span, text: impl Into<String>) -> Edit {
        Edit::of_bytes(self.bytes(span), text)
    }

    pub fn insert_before(&self, at: usize, text: impl Into<String>) -> Edit {
        let start = self.tokens[at].start;
        Edit::of_bytes(start..start, text)
    }

    pub fn insert_after(&self, at: usize, text: impl Into<String>) -> Edit {
        let end = self.tokens[at].range().end;
        Edit::of_bytes(end..end, text)
    }

    /// Adds a statement that runs whenever this one does, and right after it.
    pub fn followed_by(&self, statement: &Span, added: &str) -> Edit {
        let whole = self.with_semicolon(statement);
        let last = whole.end - 1;
        if self.is_python() {
            if self.line_span(statement.start).start < statement.start {
                return self.insert_after(last, format!("; {added}"));
            }
            // A comment stays on its own line.
            let end = self.tokens[last].range().end;
            let end = end + self.text[end..].find('\n').unwrap_or(self.text.len() - end);
            let indentation = self.indentation(statement.start);
            return Edit::of_bytes(end..end, format!("\n{indentation}{added}"));
        }
        let semicolon = if whole == *statement { ";" } else { "" };
        match self.is_lone_body(statement) {
            true => self.replace_span(&whole, format!("{{ {}; {added} }}", self.source(statement))),
            false => self.insert_after(last, format!("{semicolon} {added}")),
        }
    }

    /// Removes a span with the spaces after it, or else those before it, and keeps its line ends.
    pub fn remove(&self, span: &Span) -> Edit {
        let Range { mut start, mut end } = self.bytes(span);
        let line_ends = "\n".repeat(self.text[start..end].matches('\n').count());
        let [before, after] = [&self.text[..start], &self.text[end..]];
        let is_spaced = before.is_empty() || before.ends_with([' ', '\t', '\n', '(']);
        if after.starts_with(' ') && is_spaced {
            end = self.text.len() - after.trim_start_matches(' ').len();
        } else if after.starts_with([';', ',', ')', ']', '}', ':', '\n']) {
            start = before.trim_end_matches(' ').len();
        }
        Edit::of_bytes(start..end, line_ends)
    }

    /// The first token that an edit touches.
    pub fn token_of(&self, edit: &Edit) -> usize {
        let at = self
            .tokens
            .partition_point(|token| token.range().end < edit.start());
        at.min(self.tokens.len() - 1)
    }
}

/// The same edits, and each that makes two like ones at once. A slip on one axis is often made on
/// the other too.
pub fn alone_and_on_both_axes(code: &Code<'_>, edits: Vec<Edit>) -> Vec<Edit> {
    const MAX_LINES_APART: u32 = 1;
    let line = |edit: &Edit| code.line(code.token_of(edit));
    let change = |edit: &Edit| {
        let (bytes, new) = &edit.splices[0];
        format!("{} {new}", code.text[bytes.clone()].trim())
    };
    let mut pairs = Vec::new();
    for (nth, edit) in edits.iter().enumerate() {
        let near = edits[nth + 1..]
            .iter()
            .take_while(|it| line(it) <= line(edit) + MAX_LINES_APART);
        let like = near.filter(|other| change(other) == change(edit)).take(2);
        pairs.extend(
            like.filter_map(|other| edit.and(other))
                .map(|pair| pair.times(0.5)),
        );
    }
    [edits, pairs].concat()
}
