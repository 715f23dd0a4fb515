//! The languages that a source may be in.

use std::path::Path;

use super::build::{Builder, Built};
use super::error::Error;
use super::{compiled, java, scripts};
use crate::contest::run::Exit;

/// The usual extensions, for a message.
pub const ENDINGS: &str = ".c, .cpp, .cc, .rs, .java, .py or .js";

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The compiler or interpreter is the first of these on the `PATH`, but see [`System`](super::System).
    pub tools: &'static [&'static str],
    pub flags: &'static [&'static str],
    /// For a source that the tool's own dialect refuses: others to try, newest first, and a flag that only checks it.
    pub dialects: &'static [&'static str],
    pub check_only: &'static str,
    pub has_sanitizers: bool,
    pub build: fn(&Builder<'_>) -> Result<Built, Error>,
    /// Tells from a crash that the program could not even be loaded, which is no verdict on it.
    pub load_error: fn(&Path, &Exit) -> Option<Error>,
}

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    tools: &["gcc", "cc", "clang"],
    flags: &["-DONLINE_JUDGE", "-lm"],
    dialects: &["-std=gnu2x", "-std=gnu17", "-std=gnu99", "-std=gnu89"],
    check_only: "-fsyntax-only",
    has_sanitizers: true,
    build: compiled::build,
    load_error: |_, _| None,
};

const SCRIPT: Language = Language { flags: &[], dialects: &[], has_sanitizers: false, ..C };

static LANGUAGES: [Language; 6] = [
    C,
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        tools: &["g++", "c++", "clang++"],
        dialects: &[
            "-std=gnu++2b",
            "-std=gnu++2a",
            "-std=gnu++17",
            "-std=gnu++14",
            "-std=gnu++11",
            "-std=gnu++98",
        ],
        ..C
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        flags: &["--crate-name=solution", "--cap-lints=allow"],
        dialects: &["--edition=2024", "--edition=2018", "--edition=2015"],
        check_only: "--emit=metadata",
        has_sanitizers: false,
        build: compiled::build_rust,
        ..C
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        flags: &["-encoding", "UTF-8", "-nowarn", "-J-Duser.language=en"],
        build: java::build,
        ..SCRIPT
    },
    Language {
        name: "Python",
        extensions: &["py"],
        tools: &["python3", "python"],
        build: scripts::python,
        load_error: scripts::python_load_error,
        ..SCRIPT
    },
    Language {
        name: "JavaScript",
        extensions: &["js"],
        tools: &["node", "nodejs"],
        build: scripts::node,
        load_error: scripts::node_load_error,
        ..SCRIPT
    },
];

pub fn of(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_ascii_lowercase();
    LANGUAGES.iter().find(|language| language.extensions.iter().any(|&known| extension == known))
}
