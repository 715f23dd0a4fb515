//! Finds a small change with which a failing program passes, and the line to look at.
//!
//! The cause says where to look, and running the changed program proves it. Where an edit removes
//! the reported fault and another shows, that is a *step*, and the search begins again from there.
//!
//! ```text
//! search      chooses the candidates to try, by the `symptoms`
//! proof       holds a candidate to every test
//! prefilter   tries candidates on a few small tests, many in one `bundle`
//! location    what is found, with the lines of its `patch`
//! ```

mod bundle;
mod location;
mod node;
mod outside;
mod patch;
mod prefilter;
mod proof;
mod search;
mod symptoms;

use self::location::{Change, Repair};
use self::patch::Patch;
use self::search::{Found, Search};
use self::symptoms::Diagnose;
use super::finding::{Fact, has_fact};
use super::original::Original;
use super::settings::Hint;
use crate::judge::executor::Executor;
use crate::judge::source::{Language, SourceFile, Sources};

#[cfg(test)]
pub use self::bundle::Bundle;
pub use self::location::{FirstFix, Location};
pub use self::patch::ChangedLine;
pub use self::search::MAX_CANDIDATES;
pub use self::symptoms::Symptoms;

/// No solution comes near this, and the time to list the edits grows faster than the source.
const MAX_SOURCE_BYTES: usize = 32 << 10;
/// The last search may find two edits, which makes four in all.
const MAX_STEPS: usize = 2;

/// The executor is the one that tested the program, and is left with some other.
///
/// A search that is interrupted, or that the machine fails, has merely found nothing.
pub fn locate(
    original: &Original<'_>,
    executor: &mut dyn Executor,
    symptoms: Symptoms,
    diagnose: &Diagnose<'_>,
) -> Location {
    let line = symptoms.line(&original.sources);
    // If the failure comes and goes, a pass proves nothing.
    if !can_search(&original.sources, executor) || has_fact(&symptoms.findings, &Fact::Flaky) {
        return Location {
            line,
            ..Location::default()
        };
    }
    let has_wrong_algorithm = symptoms.has_wrong_algorithm;
    let location = step_by_step(original, executor, symptoms, diagnose);
    Location {
        line: location.line.or(line),
        has_wrong_algorithm,
        ..location
    }
}

fn step_by_step(
    original: &Original<'_>,
    executor: &mut dyn Executor,
    mut symptoms: Symptoms,
    diagnose: &Diagnose<'_>,
) -> Location {
    let change_of = |patch: &Patch<'_>| {
        let texts = patch.changes();
        Change {
            lines: texts.iter().map(|line| line.number).collect(),
            texts: (original.settings.hint == Hint::Change).then_some(texts),
        }
    };
    let mut location = Location::default();
    let mut taken: Option<Patch<'_>> = None;
    let mut earlier_failures = Vec::new();
    loop {
        let sources = taken.as_ref().map_or(&original.sources, |it| &it.sources);
        let program = original.changed_to(sources.clone());
        let search = Search::new(&program, executor, &symptoms, &earlier_failures)
            .only_in(taken.as_ref().map(Patch::file))
            .with_steps((earlier_failures.len() < MAX_STEPS).then_some(diagnose));
        let Ok((found, tried)) = search.run() else {
            return location;
        };
        location.candidates += tried;
        let so_far =
            |file| (taken.clone()).unwrap_or_else(|| Patch::empty(&original.sources, file));
        match found {
            Found::Nothing => return location,
            Found::Repair {
                file,
                first,
                whole,
                tests,
            } => {
                let change = change_of(&so_far(file).with(&whole));
                location.repair = Some(Repair { change, tests });
                location.line = (location.line).or(so_far(file).with(&first).first_changed_line());
                return location;
            }
            Found::Step { file, edit, then } => {
                let patch = so_far(file).with(&edit);
                if location.first_fix.is_none() {
                    location.line = patch.first_changed_line();
                    location.first_fix = Some(FirstFix {
                        change: change_of(&patch),
                        verdict: then.verdict,
                        suspects: then.suspects(),
                        summary: then.summary.clone(),
                        line: (then.line(&patch.sources)).and_then(|line| patch.own_line(line)),
                    });
                }
                // Any other step comes last in its search, which has tried second edits on it.
                if !edit.is_direct {
                    return location;
                }
                earlier_failures.push(symptoms.failure.test);
                (taken, symptoms) = (Some(patch), *then);
            }
        }
    }
}

fn can_search(sources: &Sources, executor: &dyn Executor) -> bool {
    let Sources { language, files } = sources;
    let names_a_path_outside =
        |file: &SourceFile| outside::names_a_path_outside(*language, &file.text());
    *language != Language::Rust
        && files.iter().map(|file| file.bytes.len()).sum::<usize>() <= MAX_SOURCE_BYTES
        && (!executor.can_reach_users_files() || !files.iter().any(names_a_path_outside))
}
