//! The strict mode of the reader: an input must have its template's every byte, and keep the statement's promises.

use super::words::{InputError, Words};
use crate::problem::Problem;
use crate::problem::case::Case;
use crate::problem::sample::{Sample, has_forbidden_tie};

/// Reading stops after more than this many. One wrong setting of an editor can spoil every line.
pub const MAX_BREACHES: usize = 200;

#[derive(Default)]
pub(in crate::problem) struct Strict {
    pub breaches: Vec<InputError>,
    /// The white space that must come before the next word.
    pub due_space: String,
    /// Where in the text a map has marked this case's goal.
    pub goal_mark: Option<usize>,
}

impl Problem {
    /// Every breach of the statement, in order of line, up to one after which nothing can be read.
    pub fn breaches(&self, bytes: &[u8]) -> Vec<InputError> {
        if bytes.is_empty() {
            return vec![InputError { line: 1, cause: "the file is empty".into() }];
        }
        let (text, mut breaches) = in_plain_lines(bytes);
        let mut words = Words::new(&text);
        words.strict = Some(Box::default());
        let read = self.read_cases(&mut words, &mut |words, case| self.check_promises(words, case));
        breaches.extend(words.strict.map(|strict| strict.breaches).unwrap_or_default());
        breaches.extend(read.err());
        breaches.sort_by_key(|breach| breach.line);
        breaches
    }

    /// What the tolerant mode lets pass, since it can still be answered.
    fn check_promises(&self, words: &mut Words<'_>, case: &Case) -> Result<(), InputError> {
        let goal_mark = words.strict.as_mut().and_then(|strict| strict.goal_mark.take());
        if !self.allows_same_square && case.goals().any(|goal| goal == case.ends[0]) {
            words.breach("the start and the goal must differ")
        } else if !self.has_valid_lists(case) {
            words.breach("no goal may be the start")
        } else if Sample::of_any_size(self, case.clone()).is_none() {
            let [from, to] = [(0, "the start"), (1, "it")]
                .map(|(end, name)| self.legend.mark(end).map_or(name.to_owned(), String::from));
            let goal = if self.has_several_numbers() { "a square" } else { "the goal" };
            let cause = format!("{goal} is not reachable: no route leads from {from} to {to}");
            words.breach_at(goal_mark.unwrap_or(words.start), cause)
        } else if has_forbidden_tie(self, case) {
            words.breach("there are several shortest routes, and the statement promises one")
        } else {
            Ok(())
        }
    }
}

/// The text with an LF after each line and no byte order mark, and a breach for each change.
fn in_plain_lines(bytes: &[u8]) -> (Vec<u8>, Vec<InputError>) {
    let mut breaches = Vec::new();
    let mut report = |line, cause: &str| {
        if breaches.len() <= MAX_BREACHES {
            breaches.push(InputError { line, cause: cause.to_owned() });
        }
    };
    let unmarked = bytes.strip_prefix("\u{feff}".as_bytes());
    if unmarked.is_some() {
        report(1, "the file starts with a byte order mark");
    }
    let mut text = Vec::with_capacity(bytes.len() + 1);
    let lines = unmarked.unwrap_or(bytes).split_inclusive(|&byte| byte == b'\n');
    for (number, line) in (1..).zip(lines) {
        if line.ends_with(b"\r\n") {
            report(number, "the line ends in CR LF; it must end in LF alone");
        } else if !line.ends_with(b"\n") {
            report(number, "the line has no final newline");
        }
        text.extend(line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line));
        text.push(b'\n');
    }
    (text, breaches)
}

impl Words<'_> {
    #[inline(always)]
    pub(in crate::problem) fn is_strict(&self) -> bool {
        self.strict.is_some()
    }

    #[inline(always)]
    pub(in crate::problem) fn breach_count(&self) -> usize {
        self.strict.as_ref().map_or(0, |strict| strict.breaches.len())
    }

    /// A mistake in the last thing read. The strict mode notes it and reads on, and the tolerant one stops.
    pub(in crate::problem) fn breach(&mut self, cause: &str) -> Result<(), InputError> {
        self.breach_at(self.start, cause.to_owned())
    }

    #[cold]
    fn breach_at(&mut self, place: usize, cause: String) -> Result<(), InputError> {
        let error = InputError::after(&self.text[..place], cause);
        match &mut self.strict {
            Some(strict) if strict.breaches.len() < MAX_BREACHES => strict.breaches.push(error),
            _ => return Err(error),
        }
        Ok(())
    }

    /// Asks for this white space before the next word.
    pub(in crate::problem) fn expect_space(&mut self, space: &str) {
        if let Some(strict) = &mut self.strict {
            strict.due_space += space;
        }
    }

    /// Passes over a part of a template, to the byte.
    pub(in crate::problem) fn expect_exactly(&mut self, mut text: &str) -> Result<(), InputError> {
        loop {
            let rest = text.trim_ascii_start();
            self.expect_space(&text[..text.len() - rest.len()]);
            let Some(word) = rest.split_ascii_whitespace().next() else { return Ok(()) };
            self.expect_word(word)?;
            text = &rest[word.len()..];
        }
    }

    /// Compares the white space that comes next with that which is due, and passes over it.
    #[cold]
    pub(in crate::problem) fn check_space(&mut self) -> Result<(), InputError> {
        let Some(strict) = &mut self.strict else { return Ok(()) };
        let due = std::mem::take(&mut strict.due_space);
        let rest = &self.text[self.end..];
        let found = &rest[..rest.len() - rest.trim_ascii_start().len()];
        let alike = due.bytes().zip(found).take_while(|&(due, &found)| due == found).count();
        let place = self.end + alike;
        self.end += found.len();
        self.start = self.end;
        let starts_line = place == 0 || self.text[place - 1] == b'\n';
        let name = |space: &u8| match space {
            b' ' => "a space",
            b'\t' => "a tab",
            b'\n' if starts_line => "an empty line",
            b'\n' => "a line end",
            _ => "a control character",
        };
        let cause = match (due.as_bytes().get(alike).map(name), found.get(alike).map(name)) {
            (Some(due), Some(found)) => format!("{due} is due, but here is {found}"),
            (Some(due), None) => format!("{due} is missing"),
            (None, Some(found)) => format!("here is {found} too many"),
            (None, None) => return Ok(()),
        };
        self.breach_at(place, cause)
    }

    /// Refuses the other ways to write the number or the chess name that was just read.
    #[cold]
    pub(in crate::problem) fn check_spelling(&mut self, name: &str) -> Result<(), InputError> {
        let flaw = match self.text[self.start..self.end] {
            [b'+', ..] => "a plus sign",
            [b'A'..=b'Z', ..] => "a capital letter",
            [b'0', _, ..] | [b'a'..=b'z', b'0', ..] => "a leading zero",
            _ => return Ok(()),
        };
        self.breach(&format!("{name} has {flaw}"))
    }
}
