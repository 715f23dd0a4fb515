//! The line at which an exception ended a Python or a Java program.

use crate::judge::run::{Run, TestResult};
use crate::judge::source::{Language, Line, Sources};

/// Where a sanitizer or an exception stopped a run.
pub fn stopping_line(run: &Run, sources: &Sources) -> Option<Line> {
    match run.bad_access() {
        Some(access) => access.line.clone(),
        None if run.result == TestResult::Crash => line(&run.exit.stderr, sources),
        None => None,
    }
}

/// The innermost line that is the program's own.
pub fn line(stderr: &str, sources: &Sources) -> Option<Line> {
    match sources.language {
        Language::Python => stderr
            .lines()
            .rev()
            .find_map(|frame| python_line(frame, sources)),
        // The first file is built under its class's name, so with several files a name may be any.
        Language::Java if sources.files.len() == 1 => stderr.lines().find_map(java_line),
        _ => None,
    }
}

/// From `File "solution.py", line 12, in search`.
fn python_line(frame: &str, sources: &Sources) -> Option<Line> {
    let (path, rest) = frame
        .trim_start()
        .strip_prefix("File \"")?
        .split_once("\", line ")?;
    let index = sources
        .files
        .iter()
        .position(|file| file.name == path.replace('\\', "/"))?;
    let number = rest.split(',').next()?.parse().ok()?;
    Some(Line {
        number,
        file: (index > 0).then(|| sources.files[index].name.clone()),
    })
}

/// From `at Main.search(Main.java:12)`.
fn java_line(frame: &str) -> Option<Line> {
    let frame = frame.trim_start().strip_prefix("at ")?;
    let is_the_librarys = ["java.", "jdk.", "sun."]
        .iter()
        .any(|package| frame.starts_with(package));
    let (_, number) = frame
        .strip_suffix(')')?
        .rsplit_once(':')
        .filter(|_| !is_the_librarys)?;
    Some(Line {
        number: number.parse().ok()?,
        file: None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_innermost_line_of_the_programs_own_is_found() {
        let number = |language, name, stderr| {
            line(stderr, &Sources::of_one_file(language, name, "")).map(|line| line.number)
        };
        let python = "File \"a.py\", line 9, in <module>\n  File \"a.py\", line 4, in f\n  File \
                      \"/usr/lib/heapq.py\", line 70, in g\nIndexError";
        assert_eq!(number(Language::Python, "a.py", python), Some(4));
        let java = "Exception\n\tat java.base/java.util.Scanner.next(Scanner.java:1478)\n\tat \
                    Main.read(Main.java:7)\n\tat Main.main(Main.java:20)";
        assert_eq!(number(Language::Java, "a.java", java), Some(7));
    }
}
