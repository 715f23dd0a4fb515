//! The languages that a source may be in.

use std::path::Path;

use super::build::{Builder, Launch};
use super::error::Error;
use super::java;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The compiler or interpreter is the first of these on the `PATH`.
    pub tools: &'static [&'static str],
    pub flags: &'static [&'static str],
    /// More flags, of which the first set that builds the source is used.
    pub dialects: &'static [&'static [&'static str]],
    pub has_sanitizers: bool,
    pub build: fn(&Builder<'_>) -> Result<Launch, Error>,
}

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    tools: &["gcc", "cc", "clang"],
    flags: &["-O2", "-DONLINE_JUDGE", "-lm"],
    dialects: &[&[]],
    has_sanitizers: true,
    build: |builder| builder.compiled(),
};

static LANGUAGES: [Language; 5] = [
    C,
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        tools: &["g++", "c++", "clang++"],
        dialects: &[&[], &["-std=gnu++20"]],
        ..C
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        flags: &["-O", "--crate-name=solution", "--cap-lints=allow"],
        dialects: &[&["--edition=2021"], &["--edition=2024"], &[]],
        has_sanitizers: false,
        ..C
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        flags: &["-encoding", "UTF-8"],
        has_sanitizers: false,
        build: java::build,
        ..C
    },
    Language {
        name: "Python",
        extensions: &["py"],
        tools: &["python3", "python"],
        flags: &[],
        has_sanitizers: false,
        build: |builder| builder.python(),
        ..C
    },
];

pub fn of(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_ascii_lowercase();
    LANGUAGES.iter().find(|language| language.extensions.iter().any(|&known| extension == known))
}
