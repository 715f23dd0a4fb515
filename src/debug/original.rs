//! A program that was tested, with all that is needed to test a changed copy in the same way.

use super::settings::{Event, Settings};
use crate::judge::executor::{BuildKind, Executor};
use crate::judge::source::Sources;
use crate::judge::{BuildSettings, Error, Judge};

pub struct Original<'a> {
    pub settings: &'a Settings<'a>,
    /// Their lines all end in `\n`.
    pub sources: Sources,
    build: BuildSettings,
    pub observe: &'a dyn Fn(Event),
}

impl<'a> Original<'a> {
    pub fn new(
        settings: &'a Settings<'a>,
        sources: &Sources,
        build: BuildSettings,
        observe: &'a dyn Fn(Event),
    ) -> Self {
        let mut sources = sources.clone();
        for file in &mut sources.files {
            let text = file.text();
            let mark = text
                .starts_with('\u{feff}')
                .then(|| (0..'\u{feff}'.len_utf8(), String::new()));
            let line_ends = text.match_indices('\r').map(|(at, _)| {
                (
                    at..at + 1,
                    if text[at + 1..].starts_with('\n') {
                        ""
                    } else {
                        "\n"
                    }
                    .to_owned(),
                )
            });
            let edits = mark.into_iter().chain(line_ends).collect();
            file.edit(edits);
        }
        Self {
            settings,
            sources,
            build,
            observe,
        }
    }

    /// A changed copy, from which a search goes on.
    pub fn changed_to(&self, sources: Sources) -> Self {
        Self { sources, ..*self }
    }

    /// Builds a changed copy.
    pub fn build<'j>(
        &'j self,
        executor: &'j mut dyn Executor,
        sources: &'j Sources,
        kind: BuildKind,
    ) -> Result<Judge<'j>, Error> {
        let judge = Judge::rebuild(executor, sources, self.settings.problem, self.build, kind)?;
        Ok(judge.with_reference(self.settings.reference))
    }
}
