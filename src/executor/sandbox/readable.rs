//! What a confined program may read.

use std::path::PathBuf;

/// The real paths that cover `wanted`, less any `private` folder that lies inside one of them.
///
/// A class may be kept in `/usr/src`, so it is not enough that only the system's folders are named.
pub fn readable_paths(wanted: &[PathBuf], private: &[PathBuf]) -> Vec<PathBuf> {
    let real = wanted
        .iter()
        .filter(|path| path.is_absolute())
        .flat_map(|path| path.canonicalize());
    let mut paths = Vec::from_iter(real.flat_map(|path| without(path, private)));
    // Each folder then comes just before what is in it, which it covers.
    paths.sort();
    paths.dedup_by(|later, earlier| later.starts_with(earlier));
    paths
}

fn without(path: PathBuf, private: &[PathBuf]) -> Vec<PathBuf> {
    if !private
        .iter()
        .any(|folder| folder.starts_with(&path) && *folder != path)
    {
        return vec![path];
    }
    // A link's target is readable or not by where it really is.
    let entries = path
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let public = entries.filter(|entry| !entry.is_symlink() && !private.contains(entry));
    public.flat_map(|entry| without(entry, private)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_private_folder_is_cut_out_of_a_readable_one_unless_it_is_asked_for() {
        let top = tempfile::tempdir().unwrap();
        let top = &top.path().canonicalize().unwrap();
        for folder in ["usr/lib/gcc", "usr/src/linux", "usr/src/class/lib"] {
            std::fs::create_dir_all(top.join(folder)).unwrap();
        }
        let paths = |names: &[&str]| Vec::from_iter(names.iter().map(|name| top.join(name)));
        let private = paths(&["usr/src/class"]);
        let readable = readable_paths(&paths(&["usr", "usr/lib/gcc", "missing"]), &private);
        assert_eq!(readable, paths(&["usr/lib", "usr/src/linux"]));
        let asked = paths(&["usr/src/class/lib"]);
        assert_eq!(readable_paths(&asked, &private), asked);
    }
}
