//! Finds a small change with which a failing program passes, and the line to look at.
//!
//! The cause says where to look, and running the changed program proves it.
//!
//! ```text
//! search      chooses the candidates to try
//! proof       holds a candidate to every test
//! prefilter   tries candidates on a few small tests, many in one `bundle`
//! location    what is found
//! ```

mod bundle;
mod location;
mod outside;
mod prefilter;
mod proof;
mod search;

use self::search::Search;
use super::faults;
use super::finding::{Fact, Finding, has_fact, suspects};
use super::original::Original;
use crate::judge::executor::Executor;
use crate::judge::run::Run;
use crate::judge::source::{Language, Line, SourceFile, Sources};

#[cfg(test)]
pub use self::bundle::Bundle;
pub use self::location::{ChangedLine, Location};
pub use self::search::MAX_CANDIDATES;

/// No solution comes near this, and the time to list the edits grows faster than the source.
const MAX_SOURCE_BYTES: usize = 32 << 10;

/// The executor is the one that tested the program, and is left with some other.
/// `departure` is the line at which its replay goes wrong.
///
/// A search that is interrupted, or that the machine fails, has merely found nothing.
pub fn locate(
    original: &Original<'_>,
    executor: &mut dyn Executor,
    failure: &Run,
    findings: &[Finding],
    departure: Option<&Line>,
) -> Location {
    let mut location = Location::default();
    // If the failure comes and goes, a pass proves nothing.
    if can_search(&original.sources, executor) && !has_fact(findings, &Fact::Flaky) {
        location = Search::new(original, executor, failure, findings, departure)
            .run()
            .unwrap_or_default();
    }
    // With several faults, the program is stopped far from its mistake.
    let certain = match suspects(findings)[..] {
        [] => faults::remarked_line(failure, findings, &original.sources),
        [fault] => (faults::info(fault).certain_line)(failure, findings, &original.sources),
        _ => None,
    };
    location.line = location.line.or(certain).or(departure.cloned());
    location
}

fn can_search(sources: &Sources, executor: &dyn Executor) -> bool {
    let Sources { language, files } = sources;
    let names_a_path_outside =
        |file: &SourceFile| outside::names_a_path_outside(*language, &file.text());
    !matches!(language, Language::Rust | Language::JavaScript)
        && files.iter().map(|file| file.bytes.len()).sum::<usize>() <= MAX_SOURCE_BYTES
        && (!executor.can_reach_users_files() || !files.iter().any(names_a_path_outside))
}
