//! A problem's input, word by word. Line ends and spacing matter only in the
//! [strict](super::strict) mode.

use std::ops::RangeInclusive;

use super::template::Literal;
use crate::problem::error::InputError;
use crate::problem::geometry::{Point, Size};

/// Far more than the widest map has, in any characters.
const MAX_ROW_BYTES: usize = 64 << 10;

/// What the strict mode keeps track of.
#[derive(Default)]
pub(crate) struct Strict {
    pub violations: Vec<InputError>,
    /// The white space that must come before the next word.
    pub due_space: String,
    /// Where in the text a map has marked this case's goal.
    pub goal_mark: Option<usize>,
}

/// A name such as `e4`.
#[derive(Clone, Copy)]
pub struct ChessName {
    /// From 0.
    column: i32,
    /// From 1 at the bottom.
    rank: i32,
}

impl ChessName {
    pub fn on(self, size: Size) -> Point {
        Point::new(self.column, size.rows - self.rank)
    }
}

pub struct Words<'a> {
    pub(crate) text: &'a [u8],
    /// The last thing read, as a range of the text.
    pub(crate) start: usize,
    pub(crate) end: usize,
    pub(crate) strict: Option<Box<Strict>>,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self {
            text,
            start: 0,
            end: 0,
            strict: None,
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.text[self.end..].iter().all(u8::is_ascii_whitespace)
    }

    /// Moves to the next thing, and returns the text from there on.
    #[inline(always)]
    fn next(&mut self, name: &str) -> Result<&'a [u8], InputError> {
        if self.is_strict() {
            self.check_space()?;
        }
        let Some(gap) = self.text[self.end..]
            .iter()
            .position(|byte| !byte.is_ascii_whitespace())
        else {
            return Err(self.error(format!("the input ends where {name} is due")));
        };
        self.start = self.end + gap;
        Ok(&self.text[self.start..])
    }

    /// The digits from a place on, as a number. `None` if there are none, or a word goes on that
    /// should end.
    #[inline(always)]
    fn digits(&mut self, start: usize, ends_word: bool) -> Option<i32> {
        let first_eight = self.text[start..].first_chunk().and_then(eight_digits);
        let (mut number, mut end) = first_eight.map_or((0, start), |number| (number, start + 8));
        while let Some(digit @ b'0'..=b'9') = self.text.get(end) {
            (number, end) = (
                number.wrapping_mul(10).wrapping_add((digit - b'0').into()),
                end + 1,
            );
        }
        self.end = end;
        // Only so many digits can have wrapped, unless they are leading zeros.
        let is_exact = end - start <= 18
            || self.text[start..end - 18]
                .iter()
                .all(|&digit| digit == b'0');
        let has_ended = !ends_word || self.text.get(end).is_none_or(u8::is_ascii_whitespace);
        i32::try_from(number)
            .ok()
            .filter(|_| end > start && is_exact && has_ended)
    }

    #[inline(always)]
    pub fn number(
        &mut self,
        name: &str,
        range: RangeInclusive<i32>,
        ends_word: bool,
    ) -> Result<i32, InputError> {
        let sign = usize::from(self.next(name)?[0] == b'+');
        let (least, most) = (range.start(), range.end());
        let number = self
            .digits(self.start + sign, ends_word)
            .filter(|number| range.contains(number));
        let number = number.ok_or_else(|| {
            self.refusal(&format!(
                "{name} must be a whole number from {least} to {most}"
            ))
        })?;
        if self.is_strict() {
            self.check_spelling(name)?;
        }
        Ok(number)
    }

    /// A square of a board of at most this size.
    pub fn chess_name(
        &mut self,
        Size { columns, rows }: Size,
        ends_word: bool,
    ) -> Result<ChessName, InputError> {
        let file = i32::from(self.next("a square")?[0].to_ascii_lowercase()) - i32::from(b'a');
        match self.digits(self.start + 1, ends_word) {
            Some(rank) if (0..columns).contains(&file) && (1..=rows).contains(&rank) => {
                if self.is_strict() {
                    self.check_spelling("a square")?;
                }
                Ok(ChessName { column: file, rank })
            }
            _ => {
                let last = char::from(b'a' + columns as u8 - 1);
                Err(self.refusal(&format!("a square must be from a1 to {last}{rows}")))
            }
        }
    }

    /// Passes over some words that must come next.
    #[inline(always)]
    pub fn expect(&mut self, literal: &Literal) -> Result<(), InputError> {
        if self.is_strict() {
            return self.expect_exactly(&literal.text);
        }
        literal
            .words
            .iter()
            .try_for_each(|word| self.expect_word(word))
    }

    /// Whether these whole words come next.
    pub fn is_before(&self, literal: &Literal) -> bool {
        let mut ahead = self.text[self.end..]
            .split(u8::is_ascii_whitespace)
            .filter(|it| !it.is_empty());
        let mut is_next = |word: &str| ahead.next() == Some(word.as_bytes());
        if self.is_strict() {
            literal.text.split_ascii_whitespace().all(is_next)
        } else {
            literal.words.iter().all(|word| is_next(word))
        }
    }

    pub(crate) fn expect_word(&mut self, word: &str) -> Result<(), InputError> {
        let name = format!("`{word}`");
        if !self.next(&name)?.starts_with(word.as_bytes()) {
            return Err(self.refusal(&format!("{name} is due")));
        }
        self.end = self.start + word.len();
        Ok(())
    }

    /// The words of a line, until they have so many characters.
    pub fn row(&mut self, columns: usize, is_spaced: bool) -> Result<Vec<char>, InputError> {
        let mut row = Vec::new();
        while row.is_empty() || row.len() < columns && self.is_line_going_on() {
            if is_spaced && !row.is_empty() {
                self.expect_space(" ");
            }
            self.next("a row of the map")?;
            if self.word().len() > MAX_ROW_BYTES {
                return Err(self.refusal(&format!("a row must have {columns} cells")));
            }
            self.end = self.start + self.word().len();
            let cells_before = row.len();
            row.extend(String::from_utf8_lossy(self.word()).chars());
            if is_spaced && self.is_strict() && row.len() > cells_before + 1 {
                self.violation("a space is missing between two cells")?;
            }
        }
        Ok(row)
    }

    fn is_line_going_on(&self) -> bool {
        let next = self.text[self.end..]
            .iter()
            .find(|byte| !matches!(byte, b' ' | b'\t'));
        next.is_some_and(|byte| !byte.is_ascii_whitespace())
    }

    /// The word in which the last thing starts, from there on.
    fn word(&self) -> &'a [u8] {
        self.text[self.start..]
            .split(u8::is_ascii_whitespace)
            .next()
            .unwrap_or_default()
    }

    pub fn expect_end(&mut self, rule: &str) -> Result<(), InputError> {
        if self.is_at_end() {
            return self.check_space();
        }
        self.next("")?;
        Err(self.refusal(rule))
    }

    /// An error on the line of the last thing read.
    #[cold]
    pub fn error(&self, cause: String) -> InputError {
        InputError::after(&self.text[..self.start], cause)
    }

    #[cold]
    fn refusal(&self, rule: &str) -> InputError {
        let word = String::from_utf8_lossy(&self.word()[..self.word().len().min(40)]);
        self.error(format!("{rule}, but here is `{word}`"))
    }
}

/// The number, if all the bytes are digits. It joins neighbours into pairs, those into fours, and
/// then those.
#[inline(always)]
fn eight_digits(bytes: &[u8; 8]) -> Option<u64> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let digits = u64::from_le_bytes(*bytes) ^ (EACH_BYTE * u64::from(b'0'));
    // Adding 6 carries a byte from 10 to 15 into its upper half.
    if (digits | digits.wrapping_add(EACH_BYTE * 6)) & (EACH_BYTE * 0xf0) != 0 {
        return None;
    }
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    Some((fours & 0xffff) * 10_000 + (fours >> 32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_as_the_standard_library_reads_it() {
        let mut rng = fastrand::Rng::with_seed(0);
        for _ in 0..20_000 {
            let mut word = Vec::from_iter((0..rng.usize(1..12)).map(|_| rng.u8(b'0'..=b'9')));
            if rng.bool() {
                word.insert(rng.usize(1..=word.len()), rng.u8(b'!'..));
            }
            let text = [&word[..], b" 12345678"].concat();
            let read = Words::new(&text).number("it", 0..=i32::MAX, true).ok();
            assert_eq!(
                read,
                String::from_utf8_lossy(&word).parse().ok(),
                "{word:?}"
            );
        }
    }
}
