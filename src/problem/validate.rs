//! Holds an input to its statement: to every byte of its template, and to each of its promises.

use super::case::Case;
use super::description::Problem;
use super::ends::End;
use super::error::InputError;
use super::format::strict::MAX_VIOLATIONS;
use super::format::words::Words;
use super::solved::{SolvedCase, has_forbidden_tie};
use super::test::Test;

impl Problem {
    /// Every violation of the statement, in order of line, up to one after which nothing can be
    /// read.
    pub fn violations(&self, bytes: &[u8]) -> Vec<InputError> {
        if bytes.is_empty() {
            return vec![InputError {
                line: 1,
                cause: "the file is empty".into(),
            }];
        }
        let (text, mut violations) = in_plain_lines(bytes);
        let mut words = Words::new(&text);
        words.strict = Some(Box::default());
        let read = self.read_cases(&mut words, &mut |words, case| {
            self.check_promises(words, case)
        });
        violations.extend(
            words
                .strict
                .map(|strict| strict.violations)
                .unwrap_or_default(),
        );
        violations.extend(read.err());
        violations.sort_by_key(|violation| violation.line);
        violations
    }

    /// A user's own input as a test, or its first violation. How it was saved or spaced is none: the
    /// program then gets the same cases in the statement's form.
    pub fn own_test(&self, bytes: &[u8]) -> Result<Test, InputError> {
        let mut cases = Vec::new();
        self.read_all(bytes, |case| cases.push(case.clone()))?;
        let as_typed = self.violations(bytes);
        let input = match as_typed.is_empty() {
            true => String::from_utf8_lossy(bytes).into_owned(),
            false => self.write_all(&Vec::from_iter(&cases)),
        };
        if let Some(violation) = self.violations(input.as_bytes()).into_iter().next() {
            // The user's own line may differ, as after an empty one.
            let same = as_typed.into_iter().find(|it| it.cause == violation.cause);
            return Err(same.unwrap_or(violation));
        }
        let solved = cases.into_iter();
        let solved = solved.filter_map(|case| SolvedCase::of_any_size(self, case));
        let mut test = Test::new(self, solved.collect());
        test.input = input;
        Ok(test)
    }

    /// What the tolerant mode lets pass, since it can still be answered.
    fn check_promises(&self, words: &mut Words<'_>, case: &Case) -> Result<(), InputError> {
        let goal_mark = words
            .strict
            .as_mut()
            .and_then(|strict| strict.goal_mark.take());
        if !self.allows_same_square && case.goals.contains(&case.start) {
            words.violation("the start and the goal must differ")
        } else if !self.has_valid_lists(case) {
            words.violation("no goal may be the start")
        } else if SolvedCase::of_any_size(self, case.clone()).is_none() {
            let [from, to] = [(End::Start, "the start"), (End::Goal, "it")].map(|(end, name)| {
                self.legend()
                    .and_then(|it| it.mark(end))
                    .map_or(name.to_owned(), String::from)
            });
            let goal = if self.has_several_numbers() {
                "a square"
            } else {
                "the goal"
            };
            let cause = format!("{goal} is not reachable: no route leads from {from} to {to}");
            words.violation_at(goal_mark.unwrap_or(words.start), cause)
        } else if has_forbidden_tie(self, case) {
            words.violation("there are several shortest routes, and the statement promises one")
        } else {
            Ok(())
        }
    }
}

/// The text with an LF after each line and no byte order mark, and a violation for each change.
fn in_plain_lines(bytes: &[u8]) -> (Vec<u8>, Vec<InputError>) {
    let mut violations = Vec::new();
    let mut report = |line, cause: &str| {
        if violations.len() <= MAX_VIOLATIONS {
            violations.push(InputError {
                line,
                cause: cause.to_owned(),
            });
        }
    };
    let unmarked = bytes.strip_prefix("\u{feff}".as_bytes());
    if unmarked.is_some() {
        report(1, "the file starts with a byte order mark");
    }
    let mut text = Vec::with_capacity(bytes.len() + 1);
    let lines = unmarked
        .unwrap_or(bytes)
        .split_inclusive(|&byte| byte == b'\n');
    for (number, line) in (1..).zip(lines) {
        if line.ends_with(b"\r\n") {
            report(number, "the line ends in CR LF; it must end in LF alone");
        } else if !line.ends_with(b"\n") {
            report(number, "the line has no final newline");
        }
        text.extend(
            line.strip_suffix(b"\r\n")
                .or(line.strip_suffix(b"\n"))
                .unwrap_or(line),
        );
        text.push(b'\n');
    }
    (text, violations)
}
