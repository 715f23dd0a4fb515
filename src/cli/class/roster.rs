//! The sources of a class.

use std::fs::File;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::cli::failure::{self, Failure};
use crate::cli::user::language_of;
use crate::contest::source::Language;

/// More than any class hands in. It stops a slip such as `stress /` at once.
const MAX_FILES: usize = 10_000;
const SKIPPED_SHOWN: usize = 5;

/// The named sources, with each folder replaced by those in it and in its folders, in the order of their names.
pub fn sources(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut sources = Vec::new();
    for path in paths {
        if path.is_dir() {
            sources.extend(sources_in(path)?);
        } else {
            language_of(path)?;
            File::open(path).map_err(|error| Failure::of_file(path.display(), error))?;
            sources.push(path.clone());
        }
    }
    Ok(sources)
}

fn sources_in(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    // Archives from macOS hold a hidden twin of each file.
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_shown);
    let entries: Result<Vec<DirEntry>, _> = entries.take(MAX_FILES + 2).collect();
    let entries = entries.map_err(Failure::new)?;
    if entries.len() > MAX_FILES + 1 {
        let cause = format!("the folder is over the limit of {MAX_FILES} files");
        return Err(Failure::of_file(folder.display(), cause));
    }
    let files = entries.into_iter().map(DirEntry::into_path).filter(|path| !path.is_dir());
    let (sources, others): (Vec<_>, Vec<_>) = files.partition(|path| Language::of(path).is_some());
    if sources.is_empty() {
        return Err(Failure::of_file(folder.display(), "the folder has no sources")
            .with_hint(format!("a source ends in {}", Language::all_extensions())));
    }
    // One of them may be a student's work, saved as `a.cpp.txt` or still in its archive.
    if !others.is_empty() {
        let names = others.iter().take(SKIPPED_SHOWN).map(|path| path.display().to_string());
        let more = others.len().saturating_sub(SKIPPED_SHOWN);
        let names = Vec::from_iter(names.chain((more > 0).then(|| format!("and {more} more"))));
        failure::warn(format!("not a source, and so not marked: {}", names.join(", ")));
    }
    Ok(sources)
}
