//! What characters mean in a map, once they are [folded](super::text::fold).

#[inline]
pub(crate) fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

/// Unlike spaces, two of these in a row enclose an empty cell. A line that has several is most
/// likely parted by the earliest in this list.
pub(crate) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

#[inline]
pub(crate) fn is_separator(character: char) -> bool {
    SEPARATORS.contains(&character)
}

/// Programs print a grid with its rows in brackets.
#[inline]
pub(crate) fn is_opening(character: char) -> bool {
    matches!(character, '[' | '{' | '(')
}

/// It ends a row, as a line end does.
#[inline]
pub(crate) fn is_closing(character: char) -> bool {
    matches!(character, ']' | '}' | ')')
}

/// Whether it parts two words on a line.
#[inline]
pub(crate) fn is_gap(character: char) -> bool {
    character == ' ' || is_separator(character) || is_opening(character)
}

/// Whether a word stops here. `None` is the end of the input.
#[inline]
pub(crate) fn ends_word(next: Option<char>) -> bool {
    next.is_none_or(|character| {
        is_gap(character) || is_line_end(character) || is_closing(character)
    })
}

/// The digit that a program's word for a cell stands for: `1.`, `1.0`, `1E+00` and `True` are all
/// 1.
pub(crate) fn spelled_digit(word: &str) -> Option<char> {
    let decimal = word
        .strip_suffix("e+00")
        .or(word.strip_suffix("E+00"))
        .unwrap_or(word);
    match *decimal.as_bytes() {
        [digit @ b'0'..=b'9'] if decimal != word => Some(digit.into()),
        [digit @ b'0'..=b'9', b'.', ref zeros @ ..] if zeros.iter().all(|&byte| byte == b'0') => {
            Some(digit.into())
        }
        _ if word.eq_ignore_ascii_case("true") => Some('1'),
        _ => word.eq_ignore_ascii_case("false").then_some('0'),
    }
}

/// The words of a text, between its gaps.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// Whether a text has the shape of a row: one word, or single characters.
pub(crate) fn is_laid_out(text: &str) -> bool {
    words(text).count() == 1 || words(text).all(|word| word.chars().count() == 1)
}

/// The cell of a line, such as `#N/A` or `#DIV/0!`, that looks like the start of a comment.
pub(crate) fn spreadsheet_error(line: &str) -> Option<&str> {
    let rest = &line[line.find('#')?..];
    let cell = rest.split(|c| c == ' ' || is_separator(c)).next()?;
    // Other languages have their own words, in the same shapes.
    let is_shaped = cell.ends_with(['!', '?']) || cell.contains('/') || cell == "#NV";
    let is_capitals = cell.contains(char::is_uppercase)
        && !rest.contains(|c: char| c.is_lowercase() && !('a'..='h').contains(&c));
    (is_shaped && is_capitals || cell == "#N/A").then_some(cell)
}
