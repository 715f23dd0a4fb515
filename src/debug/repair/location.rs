//! Where a program's mistake is, as far as that is known.

use super::patch::ChangedLine;
use crate::debug::verdict::Verdict;
use crate::inputs::Fault;
use crate::judge::source::Line;

#[derive(Default)]
pub struct Location {
    /// With a change, the first line of the edit that mends the reported failure.
    pub line: Option<Line>,
    pub repair: Option<Repair>,
    pub first_fix: Option<FirstFix>,
    /// The changes that were tried, if the search ran to its end.
    pub candidates: usize,
    /// The search is of a kind that no small change mends.
    pub has_wrong_algorithm: bool,
}

pub struct Change {
    /// In order, and all in one file.
    pub lines: Vec<u32>,
    /// `None` if the hint does not give them away.
    pub texts: Option<Vec<ChangedLine>>,
}

/// A change with which the program passes.
pub struct Repair {
    pub change: Change,
    /// The inputs that it passed, besides the problem's suite.
    pub tests: usize,
}

/// A change that removes the reported fault, and what the program then gets.
pub struct FirstFix {
    pub change: Change,
    pub verdict: Verdict,
    pub suspects: Vec<Fault>,
    /// Its likeliest cause, in a sentence.
    pub summary: String,
    pub line: Option<Line>,
}

impl Location {
    /// The one to show: a whole repair, or else a first fix.
    pub fn change(&self) -> Option<&Change> {
        let first_fix = self.first_fix.as_ref().map(|fix| &fix.change);
        (self.repair.as_ref()).map_or(first_fix, |repair| Some(&repair.change))
    }

    /// Where to look, and what was proven. A change that passes need not be the best, so none is
    /// called the bug. `shows_change` is whether the changed lines follow.
    pub fn sentence(&self, shows_change: bool) -> Option<String> {
        let change = if shows_change {
            "this change"
        } else {
            "a small change there"
        };
        match (&self.repair, &self.first_fix) {
            (Some(Repair { tests, .. }), _) => Some(format!(
                "{}. With {change} it passes all {tests} inputs.",
                self.changed_lines()?
            )),
            (None, Some(fix)) => Some(format!(
                "{}. With {change} that fault is gone, but another remains.{}",
                self.changed_lines()?,
                fix.what_remains()
            )),
            (None, None) => self.without_a_change(),
        }
    }

    fn changed_lines(&self) -> Option<String> {
        let numbers = Vec::from_iter(self.change()?.lines.iter().map(u32::to_string));
        let lines = match numbers.split_last()? {
            (only, []) => format!("Line {only}"),
            (last, others) => format!("Lines {} and {last}", others.join(", ")),
        };
        Some(match &self.line.as_ref()?.file {
            Some(name) => format!("{lines} of {name}"),
            None => lines,
        })
    }

    fn without_a_change(&self) -> Option<String> {
        if let Some(line) = self.line.as_ref().filter(|_| self.has_wrong_algorithm) {
            return Some(format!(
                "Look at {line}. The method is wrong there, so it takes more than a small change."
            ));
        }
        let tried = (self.candidates > 0).then(|| {
            format!(
                "None of the {} small changes that were tried makes it pass.",
                self.candidates
            )
        });
        let line = self.line.as_ref().map(|line| format!("Look at {line}."));
        let sentences = Vec::from_iter(line.into_iter().chain(tried));
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}

impl FirstFix {
    /// Each sentence has a space before it.
    fn what_remains(&self) -> String {
        let cause = (!self.suspects.is_empty()).then(|| format!(" {}", self.summary));
        let line = (self.line.as_ref()).map(|line| format!(" For that, look at {line}."));
        cause.into_iter().chain(line).collect()
    }
}
