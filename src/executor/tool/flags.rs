//! The paths among the flags of `--tool`. They start from the user's folder, but the tool runs in
//! ours.

use std::path::{Path, PathBuf};

/// These take a path, in the same word or as the next.
const PATH_FLAGS: [&str; 9] = [
    "-I",
    "-L",
    "-B",
    "-isystem",
    "-iquote",
    "-idirafter",
    "-include",
    "--sysroot=",
    "-Wl,-rpath,",
];

/// Returns the flags, and the paths in them.
pub fn with_absolute_paths(flags: &[String]) -> (Vec<String>, Vec<PathBuf>) {
    let mut rewritten = Vec::new();
    let mut paths = Vec::new();
    let mut previous = "";
    for flag in flags {
        let path = path_in(flag, previous).filter(|(_, path)| Path::new(path).exists());
        match path.and_then(|(start, path)| Some((start, std::path::absolute(path).ok()?))) {
            Some((start, path)) => {
                rewritten.push(format!("{start}{}", path.display()));
                paths.push(path);
            }
            None => rewritten.push(flag.clone()),
        }
        previous = flag;
    }
    (rewritten, paths)
}

/// The start of a flag, and the rest of it if that may be a path.
fn path_in<'a>(flag: &'a str, previous: &str) -> Option<(&'a str, &'a str)> {
    if let Some(start) = PATH_FLAGS.iter().find(|start| flag.starts_with(*start)) {
        return Some(flag.split_at(start.len()));
    }
    // As in `--extern helper=libhelper.rlib`.
    let (start, rest) = flag.split_at(flag.rfind('=').map_or(0, |at| at + 1));
    // A bare word, such as the `8` of `--release 8`, is no path even if a folder has that name.
    let is_a_file = rest.contains('.') && Path::new(rest).is_file();
    (PATH_FLAGS.contains(&previous) || rest.contains('/') || is_a_file).then_some((start, rest))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_paths_are_made_absolute() {
        let given = "-Isrc -I docs -x src -O2 -Inowhere Cargo.toml --extern a=src/lib.rs";
        let (flags, paths) =
            with_absolute_paths(&Vec::from_iter(given.split(' ').map(String::from)));
        let here = std::env::current_dir().unwrap().display().to_string();
        assert_eq!(
            flags.join(" ").replace(&here, "HERE"),
            "-IHERE/src -I HERE/docs -x src -O2 -Inowhere HERE/Cargo.toml --extern \
             a=HERE/src/lib.rs"
        );
        assert_eq!(paths.len(), 4);
    }
}
