//! A program after some edits, with the way back to the user's own lines.

use crate::debug::mutations::Edit;
use crate::judge::source::{self, Line, Sources};

/// Each text is a whole line without its line end.
#[derive(Clone)]
pub struct ChangedLine {
    pub number: u32,
    pub old: String,
    /// Empty if the line is deleted. Added lines follow it, each after a line break.
    pub new: String,
}

#[derive(Clone)]
pub struct Patch<'a> {
    original: &'a Sources,
    pub sources: Sources,
    /// All of its edits are in this one.
    file: usize,
    /// For each line of that file, the original's line that it is, or that it was added to.
    origins: Vec<u32>,
}

impl<'a> Patch<'a> {
    pub fn empty(original: &'a Sources, file: usize) -> Self {
        let lines = original.files[file].text().split('\n').count() as u32;
        Self {
            original,
            sources: original.clone(),
            file,
            origins: (1..=lines).collect(),
        }
    }

    pub fn file(&self) -> usize {
        self.file
    }

    /// The edit is of the text as it now is.
    pub fn with(&self, edit: &Edit) -> Self {
        let file = &self.sources.files[self.file];
        let (text, mut patch) = (file.text(), self.clone());
        let breaks = |text: &str| text.matches('\n').count();
        for (bytes, new) in edit.splices.iter().rev() {
            let nth = breaks(&text[..bytes.end]);
            let added = breaks(new) - breaks(&text[bytes.clone()]);
            patch
                .origins
                .splice(nth..nth, vec![self.origins[nth]; added]);
        }
        patch.sources.files[self.file] = edit.applied_to(file);
        patch
    }

    /// A line of the changed program, as the user's own numbers it.
    pub fn own_line(&self, line: Line) -> Option<Line> {
        let number = match line.file == self.file_name() {
            true => *self.origins.get((line.number as usize).checked_sub(1)?)?,
            false => line.number,
        };
        Some(Line { number, ..line })
    }

    pub fn first_changed_line(&self) -> Option<Line> {
        Some(Line {
            number: self.changes().first()?.number,
            file: self.file_name(),
        })
    }

    fn file_name(&self) -> Option<String> {
        (self.file > 0).then(|| self.original.files[self.file].name.clone())
    }

    pub fn changes(&self) -> Vec<ChangedLine> {
        let [old, new] = [self.original, &self.sources].map(|it| &it.files[self.file].bytes);
        let [old, new] = [old, new].map(|bytes| source::decode(bytes));
        let numbered = Vec::from_iter(new.split('\n').zip(&self.origins));
        let groups = numbered.chunk_by(|a, b| a.1 == b.1);
        let changes = old.split('\n').zip(groups).filter_map(|(old, group)| {
            let new = Vec::from_iter(group.iter().map(|&(line, _)| line)).join("\n");
            (old != new).then(|| ChangedLine {
                number: *group[0].1,
                old: old.into(),
                new: if new.trim().is_empty() {
                    String::new()
                } else {
                    new
                },
            })
        });
        changes.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::source::Language;

    #[test]
    fn added_lines_join_their_own_and_later_edits_keep_the_users_numbers() {
        let sources = Sources::of_one_file(Language::Python, "a.py", "a\nb\nc\n");
        let added = Patch::empty(&sources, 0).with(&Edit::of_bytes(1..1, "\nx\ny"));
        let deleted = added.with(&Edit::of_bytes(8..9, ""));
        let changes = deleted.changes().into_iter().map(|it| (it.number, it.new));
        let expected = [(1, "a\nx\ny".to_owned()), (3, String::new())];
        assert_eq!(Vec::from_iter(changes), expected);
        let line = |number| Line { number, file: None };
        assert_eq!(deleted.own_line(line(4)), Some(line(2)));
    }
}
