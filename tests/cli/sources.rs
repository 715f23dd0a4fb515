//! Sources for `stress`, made from the correct ones by a few edits.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::harness::{Outcome, on_files};

/// A correct program in `tests/programs`, and the edits that spoil it.
pub type Source<'a> = (&'a str, &'a [(&'a str, &'a str)]);

pub const ARRAYS: &str = "cow.cpp";
pub const STL: &str = "cow-stl.cpp";
pub const PYTHON: &str = "cow.py";

/// Whether the tool for a file's language is there.
pub fn can_build(file: &str) -> bool {
    let tools = [
        (".py", "python3"),
        (".js", "node"),
        (".java", "javac"),
        (".cpp", "g++"),
        (".c", "gcc"),
    ];
    tools
        .into_iter()
        .all(|(end, tool)| !file.ends_with(end) || has_tool(tool))
}

/// Without the tool, the test says that it leaves something out. In CI it fails.
pub fn has_tool(tool: &str) -> bool {
    if Command::new(tool).arg("--version").output().is_ok() {
        return true;
    }
    assert!(
        std::env::var_os("CI").is_none(),
        "{tool} is missing, and CI must not skip its tests"
    );
    // Straight to stderr, so that the test runner does not hide it.
    let notice = format!("{tool} is missing: skipping what needs it\n");
    std::io::stderr().write_all(notice.as_bytes()).unwrap();
    false
}

pub fn text((file, edits): Source<'_>) -> String {
    let mut text = fs::read_to_string(Path::new("tests/programs").join(file)).unwrap();
    for (right, wrong) in edits {
        assert!(text.contains(right), "{right} in {file}");
        text = text.replace(right, wrong);
    }
    text
}

pub fn write_source(source: Source<'_>, folder: &Path) -> PathBuf {
    fs::write(folder.join(source.0), text(source)).unwrap();
    folder.join(source.0)
}

/// A new folder with files of these paths and contents.
pub fn folder_with<'a>(files: impl IntoIterator<Item = (&'a str, impl AsRef<[u8]>)>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, content) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

/// A shell writes it, since a file that another of our threads may hold open cannot be run.
#[cfg(unix)]
pub fn write_script(path: &Path, script: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let mut write = Command::new("sh");
    write.args([
        "-c",
        r#"printf '#!/bin/sh\n%s\n' "$1" >"$0" && chmod +x "$0""#,
    ]);
    crate::harness::run(write.arg(path).arg(script), "").answer();
}

pub fn stress(source: Source<'_>, options: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    on_files(
        &format!("stress --timeout 20 {options}"),
        &[&write_source(source, folder.path())],
    )
}

pub fn report(source: Source<'_>, options: &str) -> Value {
    let outcome = stress(source, &format!("--json {options}"));
    serde_json::from_str(&outcome.stdout).unwrap_or_else(|_| panic!("{source:?} {outcome:?}"))
}
