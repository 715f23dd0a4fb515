//! Where a program's mistake is, as far as that is known.

use crate::judge::source::{self, Line, SourceFile};

#[derive(Default)]
pub struct Location {
    /// With a repair, the first line of the edit that mends the reported failure.
    pub line: Option<Line>,
    pub repair: Option<Repair>,
    /// The changes that were tried, if the search ran to its end.
    pub candidates: usize,
}

/// A change with which the program passes.
pub struct Repair {
    /// Those that it changes: in order, and all in one file.
    pub lines: Vec<u32>,
    /// `None` if the hint does not give them away.
    pub changes: Option<Vec<ChangedLine>>,
    /// The inputs that it passed, besides the problem's suite.
    pub tests: usize,
}

/// Each text is a whole line without its line end.
#[derive(Clone)]
pub struct ChangedLine {
    pub number: u32,
    pub old: String,
    /// Empty if the line is deleted.
    pub new: String,
}

impl Location {
    pub fn changes(&self) -> Option<&[ChangedLine]> {
        self.repair.as_ref()?.changes.as_deref()
    }

    /// Where to look, and what was proven. A change that passes need not be the best, so none is
    /// called the bug. `shows_change` is whether the changed lines follow.
    pub fn sentence(&self, shows_change: bool) -> Option<String> {
        let Some(repair) = &self.repair else {
            let tried = (self.candidates > 0).then(|| {
                format!(
                    "None of the {} small changes that were tried makes it pass.",
                    self.candidates
                )
            });
            let line = self.line.as_ref().map(|line| format!("Look at {line}."));
            let sentences = Vec::from_iter(line.into_iter().chain(tried));
            return (!sentences.is_empty()).then(|| sentences.join(" "));
        };
        let numbers = Vec::from_iter(repair.lines.iter().map(u32::to_string));
        let lines = match numbers.split_last()? {
            (only, []) => format!("Line {only}"),
            (last, others) => format!("Lines {} and {last}", others.join(", ")),
        };
        let file = self
            .line
            .as_ref()?
            .file
            .as_ref()
            .map(|name| format!(" of {name}"));
        let change = if shows_change {
            "this change"
        } else {
            "a small change there"
        };
        Some(format!(
            "{lines}{}. With {change} it passes all {} inputs.",
            file.unwrap_or_default(),
            repair.tests
        ))
    }
}

impl ChangedLine {
    /// The lines that differ between two versions of a file.
    pub(super) fn between(old: &SourceFile, new: &SourceFile) -> Vec<Self> {
        let [old, new] = [old, new].map(|file| source::decode(&file.bytes));
        let pairs = old.split('\n').zip(new.split('\n')).zip(1..);
        let changes = pairs
            .filter(|((old, new), _)| old != new)
            .map(|((old, new), number)| {
                let new = if new.trim().is_empty() { "" } else { new };
                Self {
                    number,
                    old: old.into(),
                    new: new.into(),
                }
            });
        changes.collect()
    }
}
