//! What lies between the parts of a map and means nothing: gaps, brackets, code fences and table rules.

use std::io::Read;

use super::cursor::{Ahead, Cursor, HERE};
use super::error::ReadError;
use super::glyph;

impl<R: Read> Cursor<R> {
    /// Moves past all of that, and past line ends. Returns the character that it stops on.
    #[inline]
    pub(super) fn skip_blank(&mut self) -> Result<Option<char>, ReadError> {
        let mut is_empty = false;
        self.empty_lines = (0, false);
        loop {
            match self.peek(HERE)? {
                (Some(end @ ('\n' | '\r')), next) => {
                    if end == '\r' || !self.follows_cr {
                        let (lines, has_separators) = &mut self.empty_lines;
                        *lines += u64::from(is_empty);
                        *has_separators |= is_empty && self.indent > 0;
                        self.line += 1;
                    }
                    self.advance(next);
                    (self.column, self.indent, self.follows_cr, is_empty) =
                        (1, 0, end == '\r', true);
                }
                (Some(bracket), next)
                    if glyph::is_opening(bracket) || glyph::is_closing(bracket) =>
                {
                    self.depth = self.depth.saturating_add_signed(if glyph::is_opening(bracket) {
                        1
                    } else {
                        -1
                    });
                    self.advance(next);
                    is_empty = false;
                }
                (Some(gap), next) if glyph::is_gap(gap) => {
                    self.indent += u64::from(gap != ' ');
                    self.advance(next);
                }
                (Some(mark @ ('`' | '~')), _) if self.skip_fence(mark)? => is_empty = false,
                (Some('-' | ':'), _) if self.skip_rule()? => is_empty = false,
                (other, _) => return Ok(other),
            }
        }
    }

    /// Looks past gaps and line ends.
    pub(super) fn pass_blank(&mut self, at: Ahead) -> Result<(Option<char>, Ahead), ReadError> {
        self.pass(at, |character| glyph::ends_word(Some(character)))
    }

    /// Moves past a code fence and the name of its language, if that is what comes next.
    fn skip_fence(&mut self, mark: char) -> Result<bool, ReadError> {
        let (_, fence) = self.pass(HERE, |character| character == mark)?;
        if fence.characters < 3 || self.alphabet.cell(mark).is_some() {
            return Ok(false);
        }
        let (_, start) = self.pass(fence, |character| character == ' ')?;
        let (name, end) =
            self.text(start, usize::MAX, |c| c.is_ascii_alphanumeric() || matches!(c, '+' | '-'))?;
        let is_name =
            name.starts_with(|c: char| c.is_alphabetic() && self.alphabet.cell(c).is_none());
        // "type" opens a Moving AI map.
        let is_language =
            is_name && !name.eq_ignore_ascii_case("type") && glyph::ends_word(self.peek(end)?.0);
        self.advance(if is_language { end } else { fence });
        Ok(true)
    }

    /// Moves past the `---|---` below the first row of a Markdown table, if that is what comes next.
    fn skip_rule(&mut self) -> Result<bool, ReadError> {
        let (rule, end) =
            self.text(HERE, usize::MAX, |character| matches!(character, '-' | ':' | '|' | ' '))?;
        let shortest = if self.alphabet.cell('-').is_some() { 3 } else { 1 };
        let is_rule = rule.contains('|')
            && glyph::words(&rule).all(|word| word.contains('-') && word.len() >= shortest)
            && glyph::words(&rule).count() > 1
            && self.peek(end)?.0.is_none_or(glyph::is_line_end);
        if is_rule {
            self.advance(end);
        }
        Ok(is_rule)
    }
}
