//! A program that fails, with the edits that are still to be tried on it. It is the one that the
//! search began with, or that with one edit.

use std::collections::VecDeque;

use super::prefilter::{BuildMethod, Screening};
use crate::debug::faults;
use crate::debug::mutations::code::Code;
use crate::debug::mutations::{Clues, Edit, Focus, ranked_edits};
use crate::debug::original::Original;
use crate::inputs::Fault;
use crate::judge::run::{Run, TestResult};

pub struct Node {
    pub file: usize,
    pub first_edit: Option<Edit>,
    pub failure: Run,
    /// That a repair starts from it.
    pub chance: f64,
    /// Likeliest first.
    pub edits: VecDeque<Edit>,
    /// That of the likeliest of all.
    pub top_weight: f64,
    /// The ways to build that may still show its failure, quickest first.
    pub methods: VecDeque<BuildMethod>,
    /// How it fares itself, once the first of those has shown it.
    pub own_screening: Option<Screening>,
}

impl Node {
    pub fn new(
        original: &Original<'_>,
        file: usize,
        first_edit: Option<Edit>,
        failure: Run,
        suspects: &[Fault],
        lines: &[u32],
    ) -> Self {
        let sources = &original.sources;
        let text = sources.files[file].text();
        let code = &Code::with_fields(sources.language, &text);
        let clues = Clues {
            code,
            problem: original.settings.problem,
            failure: &failure,
        };
        let focus = Focus {
            lines: lines.to_vec(),
            ..faults::focus(suspects)
        };
        let mut edits = ranked_edits(&clues, &focus);
        edits.retain(|edit| {
            first_edit
                .as_ref()
                .is_none_or(|first| first.and(edit).is_some())
        });

        let needs_sanitizers =
            failure.bad_access().is_some() || suspects.contains(&Fault::MissingReturn);
        let is_sanitized = needs_sanitizers && sources.language.is_c_or_cpp();
        let mut methods = VecDeque::from([BuildMethod::Alone { is_sanitized }]);
        if !sources.language.is_script() && sources.files.len() == 1 {
            methods.push_front(BuildMethod::Bundled { is_sanitized });
        }
        if sources.language.is_c_or_cpp() {
            methods.push_back(BuildMethod::AsJudged { is_sanitized });
        }
        let top_weight = edits.first().map_or(1.0, |edit| edit.weight);
        Self {
            file,
            first_edit,
            failure,
            chance: 1.0,
            edits: edits.into(),
            top_weight,
            methods,
            own_screening: None,
        }
    }

    /// That its next edit completes a repair.
    pub fn promise(&self) -> Option<f64> {
        self.methods
            .front()
            .and(self.edits.front())
            .map(|edit| self.chance * edit.weight)
    }

    /// `None` if the two edits touch the same text.
    pub fn with(&self, edit: &Edit) -> Option<Edit> {
        self.first_edit
            .as_ref()
            .map_or(Some(edit.clone()), |first| first.and(edit))
    }
}

/// The faults that a failure suggests at a glance. A diagnosis would take longer than the search.
pub fn guess(failure: &Run) -> Vec<Fault> {
    let mut faults = Vec::new();
    if !failure.test.is_small() {
        faults.extend([Fault::SmallArray, Fault::NumberOverflow]);
    } else if failure.test.cases.len() > 1 {
        faults.push(Fault::StaleState);
    } else if failure.case().jumps() == Some(0) {
        faults.push(Fault::SameSquare);
    } else if failure.case().answer == [None] {
        faults.push(Fault::NoRoute);
    }
    match failure.result {
        TestResult::Crash => faults.push(Fault::OutOfBounds),
        TestResult::Timeout => faults.push(Fault::TooSlow),
        TestResult::Passed | TestResult::WrongAnswer => {}
    }
    faults
}
