//! `stress` on many sources at once.

mod roster;
mod sheet;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

pub use self::roster::sources;
use self::sheet::Sheet;
use crate::cli::failure::{Failure, Status};
use crate::cli::output;
use crate::cli::user::{Student, User, explained};
use crate::cli::verdict::Object;
use crate::contest::judge::Halt;
use crate::contest::messages::errors;
use crate::run::Error;
use crate::threads;

/// Tests so many sources at a time, and prints their marks.
pub fn mark(
    sources: &[PathBuf],
    (jobs, is_json): (usize, bool),
    user: &User<'_>,
    test: impl Fn(&Path, &User<'_>) -> Result<Object, Halt> + Sync,
) -> Result<Status, Failure> {
    let names = Vec::from_iter(sources.iter().map(|source| source.display().to_string()));
    let (sheet, unmarked) =
        (Mutex::new(Sheet::new(&names, is_json)), AtomicUsize::new(names.len()));
    user.progress.counting("sources", Some(names.len() as u64));
    threads::share(&mut vec![(); jobs.min(names.len())], 0..names.len(), |(), nth| {
        let student = Student { name: &names[nth], unmarked: &unmarked };
        let mark =
            test(&sources[nth], &User { student: Some(student), ..*user }).or_else(not_built)?;
        unmarked.fetch_sub(1, Relaxed);
        user.progress.add(1);
        let mut sheet = sheet.lock().unwrap_or_else(PoisonError::into_inner);
        let text = sheet.add(nth, mark)?;
        match output::print(user.progress, |out| out.write_all(&text)) {
            // The exit code stands whether or not anyone reads on.
            Ok(()) | Err(Failure::ClosedPipe) => Ok(()),
            Err(failure) => Err(failure),
        }
    })?;
    let sheet = sheet.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok(if sheet.have_all_passed() { Status::Answered } else { Status::FaultFound })
}

/// The mark of a source that could not be tested, unless what stopped it would stop the others too.
fn not_built(halt: Halt) -> Result<Object, Failure> {
    let findings = match halt.downcast_ref() {
        Some(Error::Build { message, hint, .. }) => {
            [errors::gist(message).to_owned()].into_iter().chain(hint.clone()).collect()
        }
        Some(Error::Python2 { .. }) => vec!["it is written in Python 2".to_owned()],
        Some(Error::File { error, .. }) => vec![error.to_string()],
        Some(Error::MissingTool { .. } | Error::Tool { .. } | Error::Spawn { .. }) => {
            vec![halt.to_string()]
        }
        _ => return Err(explained(halt)),
    };
    Ok(Object { verdict: Object::NOT_BUILT, findings, ..Object::default() })
}
