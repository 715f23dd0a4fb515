//! The strict mode of the reader, in which an input must have its template's every byte.

use super::words::Words;
use crate::problem::error::InputError;

/// Reading stops after more than this many. One wrong setting of an editor can spoil every line.
pub const MAX_VIOLATIONS: usize = 200;

impl Words<'_> {
    #[inline(always)]
    pub(crate) fn is_strict(&self) -> bool {
        self.strict.is_some()
    }

    #[inline(always)]
    pub(crate) fn violation_count(&self) -> usize {
        self.strict
            .as_ref()
            .map_or(0, |strict| strict.violations.len())
    }

    /// A mistake in the last thing read. The strict mode notes it and reads on, and the tolerant
    /// one stops.
    pub(crate) fn violation(&mut self, cause: &str) -> Result<(), InputError> {
        self.violation_at(self.start, cause.to_owned())
    }

    #[cold]
    pub(crate) fn violation_at(&mut self, place: usize, cause: String) -> Result<(), InputError> {
        let error = InputError::after(&self.text[..place], cause);
        match &mut self.strict {
            Some(strict) if strict.violations.len() < MAX_VIOLATIONS => {
                strict.violations.push(error)
            }
            _ => return Err(error),
        }
        Ok(())
    }

    /// Asks for this white space before the next word.
    pub(crate) fn expect_space(&mut self, space: &str) {
        if let Some(strict) = &mut self.strict {
            strict.due_space += space;
        }
    }

    /// Passes over a part of a template, to the byte.
    pub(crate) fn expect_exactly(&mut self, mut text: &str) -> Result<(), InputError> {
        loop {
            let rest = text.trim_ascii_start();
            self.expect_space(&text[..text.len() - rest.len()]);
            let Some(word) = rest.split_ascii_whitespace().next() else {
                return Ok(());
            };
            self.expect_word(word)?;
            text = &rest[word.len()..];
        }
    }

    /// Compares the white space that comes next with that which is due, and passes over it.
    #[cold]
    pub(crate) fn check_space(&mut self) -> Result<(), InputError> {
        let Some(strict) = &mut self.strict else {
            return Ok(());
        };
        let due = std::mem::take(&mut strict.due_space);
        let rest = &self.text[self.end..];
        let found = &rest[..rest.len() - rest.trim_ascii_start().len()];
        let alike = due
            .bytes()
            .zip(found)
            .take_while(|&(due, &found)| due == found)
            .count();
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
        let cause = match (
            due.as_bytes().get(alike).map(name),
            found.get(alike).map(name),
        ) {
            (Some(due), Some(found)) => format!("{due} is due, but here is {found}"),
            (Some(due), None) => format!("{due} is missing"),
            (None, Some(found)) => format!("here is {found} too many"),
            (None, None) => return Ok(()),
        };
        self.violation_at(place, cause)
    }

    /// Refuses the other ways to write the number or the chess name that was just read.
    #[cold]
    pub(crate) fn check_spelling(&mut self, name: &str) -> Result<(), InputError> {
        let flaw = match self.text[self.start..self.end] {
            [b'+', ..] => "a plus sign",
            [b'A'..=b'Z', ..] => "a capital letter",
            [b'0', _, ..] | [b'a'..=b'z', b'0', ..] => "a leading zero",
            _ => return Ok(()),
        };
        self.violation(&format!("{name} has {flaw}"))
    }
}
