//! The programs of a class.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::cli::failure::{self, Failure};
use crate::cli::user::language_of;
use crate::contest::source::Language;
use crate::run::gather::{self, Neighbours, ProgramFiles};

/// More than any class hands in. It stops a slip such as `stress /` at once.
const MAX_FILES: usize = 10_000;
const MAX_SKIPPED_SHOWN: usize = 5;

/// The named sources, with each folder replaced by the programs in it, in the order of their names.
pub fn programs(paths: &[PathBuf]) -> Result<Vec<ProgramFiles>, Failure> {
    let mut programs = Vec::new();
    for path in paths {
        if path.is_dir() {
            programs.extend(ProgramFiles::of_folder(path, &sources_in(path)?));
            continue;
        }
        let language = language_of(path)?;
        if path.exists() && !path.is_file() {
            warn_of_skipped(NOT_ORDINARY, std::slice::from_ref(path));
            continue;
        }
        File::open(path).map_err(|error| Failure::of_file(path.display(), error))?;
        programs.push(ProgramFiles::of_source(path, language, Neighbours::Classmates));
    }
    if programs.is_empty() {
        Err(Failure::new("there is no program to mark"))
    } else {
        Ok(programs)
    }
}

const NOT_ORDINARY: &str = "not an ordinary file or folder";

fn sources_in(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    // Archives from macOS hold a hidden twin of each file.
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let mut sources = Vec::new();
    let mut not_sources = Vec::new();
    let mut not_ordinary = Vec::new();
    for (count, entry) in walk.into_iter().filter_entry(is_shown).enumerate() {
        if count > MAX_FILES {
            let cause = format!("the folder is over the limit of {MAX_FILES} files");
            return Err(Failure::of_file(folder.display(), cause));
        }
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) if !entry.file_type().is_file() => not_ordinary.push(entry.into_path()),
            Ok(entry) if Language::of(entry.path()).is_some() => sources.push(entry.into_path()),
            Ok(entry) if gather::is_code(entry.path()) => {}
            Ok(entry) => not_sources.push(entry.into_path()),
            Err(error)
                if error.io_error().is_some_and(|it| it.kind() == ErrorKind::PermissionDenied) =>
            {
                return Err(Failure::new(error));
            }
            // A link that leads nowhere, or in a circle.
            Err(error) => not_ordinary.extend(error.path().map(Path::to_owned)),
        }
    }
    warn_of_skipped(NOT_ORDINARY, &not_ordinary);
    if sources.is_empty() {
        return Err(Failure::of_file(folder.display(), "the folder has no sources")
            .with_hint(format!("a source ends in {}", Language::all_extensions())));
    }
    // One of them may be a student's work, saved as `a.cpp.txt` or still in its archive.
    warn_of_skipped("not a source", &not_sources);
    Ok(sources)
}

fn warn_of_skipped(reason: &str, paths: &[PathBuf]) {
    let shown = paths.iter().take(MAX_SKIPPED_SHOWN);
    let mut names = Vec::from_iter(shown.map(|path| path.display().to_string()));
    if paths.len() > MAX_SKIPPED_SHOWN {
        names.push(format!("and {} more", paths.len() - MAX_SKIPPED_SHOWN));
    }
    if !names.is_empty() {
        failure::warn(format!("{reason}, and so not marked: {}", names.join(", ")));
    }
}
