//! The exception that ended a program, and its line.

use crate::judge::run::{Run, TestResult};
use crate::judge::source::{Language, Line, Sources};

#[derive(Debug, PartialEq)]
pub struct Exception<'a> {
    /// Without its package, as in `KeyError` or `out_of_range`.
    pub name: &'a str,
    pub message: &'a str,
    /// The innermost that is the program's own.
    pub line: Option<Line>,
}

impl<'a> Exception<'a> {
    pub fn of(run: &'a Run, sources: &Sources) -> Option<Self> {
        Self::read(&run.exit.stderr, sources).filter(|_| run.result == TestResult::Crash)
    }

    pub fn read(stderr: &'a str, sources: &Sources) -> Option<Self> {
        let (name, message) = match sources.language {
            Language::Python => {
                let last = stderr.trim_end().lines().last()?;
                name_and_message(last).filter(|_| stderr.contains("File \""))?
            }
            Language::Java => {
                let (_, rest) = stderr.split_once("Exception in thread \"")?;
                name_and_message(rest.lines().next()?.split_once("\" ")?.1)?
            }
            Language::JavaScript => {
                let mut thrown = stderr.lines().filter_map(name_and_message);
                thrown.rfind(|(name, _)| name.ends_with("Error"))?
            }
            Language::Rust => (
                "panic",
                stderr.split_once("panicked at ")?.1.lines().nth(1)?,
            ),
            Language::C | Language::Cpp => thrown_by_cpp(stderr)?,
        };
        Some(Self {
            name: name.rsplit(['.', ':']).next()?,
            message: message.trim(),
            line: line(stderr, sources),
        })
    }
}

/// Where a sanitizer or an exception stopped a run.
pub fn stopping_line(run: &Run, sources: &Sources) -> Option<Line> {
    match run.bad_access() {
        Some(access) => access.line.clone(),
        None => Exception::of(run, sources)?.line,
    }
}

/// From `KeyError: 3`, or a name alone.
fn name_and_message(text: &str) -> Option<(&str, &str)> {
    let (name, message) = text.split_once(": ").unwrap_or((text, ""));
    let is_a_name = name
        .chars()
        .all(|c| c.is_alphanumeric() || "._$".contains(c));
    is_a_name.then_some((name, message))
}

/// In the words of GCC's library, or else of Clang's.
fn thrown_by_cpp(stderr: &str) -> Option<(&str, &str)> {
    match stderr.split_once("after throwing an instance of '") {
        Some((_, rest)) => {
            let what = rest.split_once("what():").map_or("", |(_, what)| what);
            Some((rest.split_once('\'')?.0, what.lines().next().unwrap_or("")))
        }
        None => {
            let (_, rest) = stderr.split_once("uncaught exception of type ")?;
            let thrown = rest.lines().next()?;
            Some(thrown.split_once(": ").unwrap_or((thrown, "")))
        }
    }
}

fn line(stderr: &str, sources: &Sources) -> Option<Line> {
    let mut frames = stderr.lines();
    let (file, number) = match sources.language {
        Language::Python => frames.rev().find_map(|it| python_frame(it, sources))?,
        Language::Java => frames.find_map(|it| java_frame(it, sources))?,
        Language::JavaScript => frames.find_map(|it| node_frame(it, sources))?,
        // C++ has one only from a sanitizer, which shows the stack of an abort.
        Language::Rust | Language::C | Language::Cpp => return sources.line_in(stderr),
    };
    Some(Line {
        number: number.parse().ok()?,
        file: (file > 0).then(|| sources.files[file].name.clone()),
    })
}

/// The position of a file among the sources, and the digits of a line.
type Frame<'a> = (usize, &'a str);

/// From `File "solution.py", line 12, in search`.
fn python_frame<'a>(frame: &'a str, sources: &Sources) -> Option<Frame<'a>> {
    let frame = frame.trim_start().strip_prefix("File \"")?;
    let (path, rest) = frame.split_once("\", line ")?;
    let mut files = sources.files.iter();
    let file = files.position(|file| file.name == path.replace('\\', "/"))?;
    Some((file, rest.split(',').next()?))
}

/// From `at Main.search(Main.java:12)`.
fn java_frame<'a>(frame: &'a str, sources: &Sources) -> Option<Frame<'a>> {
    let frame = frame.trim_start().strip_prefix("at ")?;
    let is_the_librarys = ["java.", "jdk.", "sun."]
        .iter()
        .any(|package| frame.starts_with(package));
    let (_, place) = frame.strip_suffix(')')?.rsplit_once('(')?;
    let (name, number) = place.split_once(':').filter(|_| !is_the_librarys)?;
    // The first file is built under its class's name, which may be any.
    let mut files = sources.files.iter();
    let file = files.position(|file| file.name.rsplit('/').next() == Some(name));
    Some((file.unwrap_or(0), number))
}

/// From `at search (/folder/solution.js:12:5)`.
fn node_frame<'a>(frame: &'a str, sources: &Sources) -> Option<Frame<'a>> {
    let place = frame.trim_start().strip_prefix("at ")?;
    let (place, _column) = place.rsplit_once(':')?;
    let (path, number) = place.rsplit_once(':')?;
    let path = path.replace('\\', "/");
    let mut files = sources.files.iter();
    let file = files.position(|file| path.ends_with(&format!("/{}", file.name)))?;
    Some((file, number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(file: &str, stderr: &str, expected: (&str, &str, Option<u32>)) {
        let sources = Sources::of_one_file(Language::of(file.as_ref()).unwrap(), file, "");
        let read = Exception::read(stderr, &sources).unwrap();
        let line = read.line.map(|line| line.number);
        assert_eq!((read.name, read.message, line), expected);
    }

    #[test]
    fn each_languages_exception_is_read_with_the_programs_innermost_line() {
        check(
            "a.py",
            "File \"a.py\", line 9, in <module>\n  File \"a.py\", line 4, in f\n  File \
             \"/usr/lib/heapq.py\", line 70, in g\nIndexError: out of range\n",
            ("IndexError", "out of range", Some(4)),
        );
        check(
            "a.java",
            "Exception in thread \"main\" java.util.NoSuchElementException\n\tat \
             java.base/java.util.Scanner.next(Scanner.java:1478)\n\tat \
             Main.read(Main.java:7)\n\tat Main.main(Main.java:20)",
            ("NoSuchElementException", "", Some(7)),
        );
        check(
            "a.js",
            "node:fs:590\n  throw e;\n\nError: ENOENT: no such file\n    at open (node:fs:590:3)\n    \
             at Object.<anonymous> (C:\\run\\a.js:2:25) {\n  errno: -2\n}\n\nNode.js v20.1.0",
            ("Error", "ENOENT: no such file", Some(2)),
        );
        check(
            "a.rs",
            "thread 'main' (7) panicked at a.rs:12:5:\nindex out of bounds\nnote: run",
            ("panic", "index out of bounds", Some(12)),
        );
        check(
            "a.cpp",
            "terminate called after throwing an instance of 'std::invalid_argument'\n  what():  \
             stoi\n    #9 0x1 in main a.cpp:8",
            ("invalid_argument", "stoi", Some(8)),
        );
        check(
            "a.cpp",
            "libc++abi: terminating due to uncaught exception of type std::out_of_range: vector",
            ("out_of_range", "vector", None),
        );
    }
}
