//! A problem's input, word by word. Line ends, spacing and a byte order mark do not matter.

use std::ops::RangeInclusive;

use crate::board::Board;
use crate::contest::case::{Case, Point, points};

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct InputError {
    pub line: usize,
    pub cause: String,
}

pub struct Words<'a> {
    text: &'a [u8],
    /// The last word, as a range of the text.
    start: usize,
    end: usize,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, start: 0, end: 0 }
    }

    pub fn is_at_end(&self) -> bool {
        self.text[self.end..].iter().all(u8::is_ascii_whitespace)
    }

    /// Whether another word follows on this line.
    pub fn is_line_going_on(&self) -> bool {
        let next = self.text[self.end..].iter().find(|byte| !matches!(byte, b' ' | b'\t'));
        next.is_some_and(|byte| !byte.is_ascii_whitespace())
    }

    #[inline]
    fn word(&mut self, name: &str) -> Result<&'a [u8], InputError> {
        let Some(gap) = self.text[self.end..].iter().position(|byte| !byte.is_ascii_whitespace())
        else {
            return Err(self.error(format!("the input ends where {name} is due")));
        };
        self.start = self.end + gap;
        let rest = &self.text[self.start..];
        self.end = self.start + rest.iter().position(u8::is_ascii_whitespace).unwrap_or(rest.len());
        Ok(&self.text[self.start..self.end])
    }

    #[inline(always)]
    pub fn number(&mut self, name: &str, range: RangeInclusive<i32>) -> Result<i32, InputError> {
        // The usual case in one pass: one gap, then a few digits.
        let (start, mut number) = (self.end + usize::from(self.end > 0), 0u64);
        let mut end = start;
        while let Some(digit @ b'0'..=b'9') = self.text.get(end) {
            (number, end) = (number.wrapping_mul(10).wrapping_add((digit - b'0').into()), end + 1);
        }
        let is_plain = (1..=10).contains(&(end - start))
            && self.text.get(end).is_none_or(u8::is_ascii_whitespace);
        let number = if is_plain {
            (self.start, self.end) = (start, end);
            i32::try_from(number).ok()
        } else {
            str::from_utf8(self.word(name)?).ok().and_then(|word| word.parse().ok())
        };
        let (least, most) = (range.start(), range.end());
        let rule = || format!("{name} must be a whole number from {least} to {most}");
        number.filter(|number| range.contains(number)).ok_or_else(|| self.refusal(&rule()))
    }

    /// Two names from `a1` to `h8`, on one line.
    pub fn chess_pair(&mut self) -> Result<Case, InputError> {
        let start = self.chess_square()?;
        if !self.is_line_going_on() {
            return Err(self.error("a line needs two squares".to_owned()));
        }
        Ok(Case::open((8, 8), [start, self.chess_square()?]))
    }

    fn chess_square(&mut self) -> Result<Point, InputError> {
        match *self.word("a square")? {
            [file @ (b'a'..=b'h' | b'A'..=b'H'), rank @ b'1'..=b'8'] => {
                Ok(((file.to_ascii_lowercase() - b'a').into(), (b'8' - rank).into()))
            }
            _ => Err(self.refusal("a square must be from a1 to h8")),
        }
    }

    /// Rows of cells, run together or spaced. Each of `marks` must occur once, and is returned.
    pub fn map<const N: usize>(
        &mut self,
        size: Point,
        [open, blocked]: [&str; 2],
        marks: [char; N],
    ) -> Result<(Box<Board>, [Point; N]), InputError> {
        let (mut cells, mut found) = (Vec::new(), [None; N]);
        for y in 0..size.1 {
            let mut row = Vec::new();
            while row.is_empty() || row.len() < size.0 as usize && self.is_line_going_on() {
                row.extend(String::from_utf8_lossy(self.word("a row of the map")?).chars());
            }
            for (x, &cell) in (0..).zip(&row) {
                match marks.iter().position(|mark| mark.eq_ignore_ascii_case(&cell)) {
                    Some(mark) if found[mark].replace((x, y)).is_some() => {
                        return Err(self.error(format!("a second {cell}")));
                    }
                    None if !open.contains(cell) && !blocked.contains(cell) => {
                        let all = [open, blocked, &String::from_iter(marks)].concat();
                        return Err(
                            self.error(format!("unknown cell {cell:?}; the cells are {all}"))
                        );
                    }
                    _ => cells.push(blocked.contains(cell)),
                }
            }
            if row.len() != size.0 as usize {
                return Err(self.error(format!(
                    "this row has {} cells, not {}",
                    row.len(),
                    size.0
                )));
            }
        }
        if let Some(missing) = found.iter().position(Option::is_none) {
            return Err(self.error(format!("the map has no {}", marks[missing])));
        }
        let board = Board::from_obstacles(size.0 as u32, size.1 as u32, &cells)
            .map_err(|error| self.error(error.to_string()))?;
        Ok((Box::new(board), found.map(Option::unwrap_or_default)))
    }

    pub fn expect_end(&mut self) -> Result<(), InputError> {
        if self.is_at_end() {
            return Ok(());
        }
        self.word("")?;
        Err(self.refusal("nothing may follow the last case"))
    }

    /// An error on the line of the last word.
    #[cold]
    pub fn error(&self, cause: String) -> InputError {
        let count = |end: u8| self.text[..self.start].iter().filter(|&&byte| byte == end).count();
        InputError { line: 1 + count(b'\n').max(count(b'\r')), cause }
    }

    #[cold]
    fn refusal(&self, rule: &str) -> InputError {
        let word = String::from_utf8_lossy(&self.text[self.start..self.end.min(self.start + 40)]);
        self.error(format!("{rule}, but here is `{word}`"))
    }
}

pub fn chess_name((x, y): Point) -> String {
    format!("{}{}", char::from(b'a' + x as u8), 8 - y)
}

/// A line for each row, with `between` between its cells.
pub fn map_text(case: &Case, between: &str, cell: impl Fn(Point) -> char) -> String {
    let mut text = String::new();
    for (x, y) in points(case.size) {
        text.push(cell((x, y)));
        text += if x + 1 < case.size.0 { between } else { "\n" };
    }
    text
}
