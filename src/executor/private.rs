//! The folders that a confined program must not read.

use std::env;
use std::path::{Path, PathBuf};

/// Real paths of the folders that hold the user's files and the class's.
pub fn private_folders<'a>(
    arguments: &[PathBuf],
    sources: impl IntoIterator<Item = &'a Path>,
) -> Vec<PathBuf> {
    let entries = sources.into_iter().flat_map(Path::canonicalize);
    let beside_sources = entries.filter_map(|entry| Some(entry.parent()?.to_owned()));
    let usual = [
        env::current_dir().ok(),
        env::home_dir(),
        Some(env::temp_dir()),
    ];
    let folders = arguments
        .iter()
        .cloned()
        .chain(usual.into_iter().flatten())
        .chain(beside_sources);
    let real = folders
        .flat_map(|path| path.canonicalize())
        .filter(|path| path.is_dir());
    let mut real = Vec::from_iter(real);
    real.sort();
    real.dedup();
    real
}
