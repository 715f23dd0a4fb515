//! The numbers, names and other words of one line, without the punctuation between them.

use std::borrow::Cow;

use crate::map::text;

#[derive(Default)]
pub(super) struct Tokens<'a> {
    pub(super) words: Vec<&'a str>,
    /// Whether two words are parted as in a spreadsheet, and whether by an empty cell.
    pub(super) has_separators: bool,
    pub(super) has_empty_cell: bool,
}

/// The line, folded. A long dash joins two squares and is never a sign, so it becomes an arrow.
pub(super) fn plain(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return text::folded(line);
    }
    text::folded(&line.replace(['–', '—'], "→"))
        .into_owned()
        .into()
}

/// Takes a [`plain`] line.
pub(super) fn split(line: &str) -> Tokens<'_> {
    let line = line
        .split('#')
        .next()
        .and_then(|line| line.split("//").next())
        .unwrap_or_default();
    let (mut tokens, mut rest) = (Tokens::default(), line);
    loop {
        let gap = rest
            .char_indices()
            .find(|&(at, _)| starts_word(line, line.len() - rest.len() + at));
        let Some((gap, word)) = gap.map(|(at, _)| rest.split_at(at)) else {
            return tokens;
        };
        if !tokens.words.is_empty() {
            let separators = gap.matches([',', ';']).count();
            let separators = if separators == 0 {
                gap.matches('\t').count()
            } else {
                separators
            };
            tokens.has_separators |= separators > 0;
            tokens.has_empty_cell |= separators > 1;
        }
        let word = &word[..word_length(word)];
        tokens.words.push(word);
        rest = &rest[gap.len() + word.len()..];
    }
}

fn is_punctuation(character: char) -> bool {
    character.is_whitespace() || ",;`|()[]{}-→=>".contains(character)
}

/// A `-` is a sign before a digit, unless it joins that to a word or a bracket.
fn starts_word(line: &str, at: usize) -> bool {
    let (before, rest) = line.split_at(at);
    match rest.strip_prefix('-') {
        Some(after) => {
            after.starts_with(|c: char| c.is_ascii_digit())
                && !before.ends_with(|c: char| c.is_alphanumeric() || ")]-".contains(c))
        }
        None => !rest.starts_with(is_punctuation),
    }
}

/// `a1h8` is two words.
fn word_length(text: &str) -> usize {
    let sign = usize::from(text.starts_with('-'));
    let word = &text[..text[sign..]
        .find(is_punctuation)
        .map_or(text.len(), |end| sign + end)];
    let second = word.rfind(|c: char| c.is_ascii_alphabetic());
    second
        .filter(|&at| is_chess_name(&word[..at]) && is_chess_name(&word[at..]))
        .unwrap_or(word.len())
}

pub(super) fn is_chess_name(word: &str) -> bool {
    matches!(word.as_bytes(), [file, rank @ ..] if file.is_ascii_alphabetic() && is_digits(rank))
}

fn is_digits(bytes: &[u8]) -> bool {
    !bytes.is_empty() && bytes.iter().all(u8::is_ascii_digit)
}

/// A whole number, also as `8.0` or `8E+00`. One too large is beyond every limit anyway, so it
/// saturates.
pub(super) fn whole_number(word: &str) -> Option<i64> {
    if word.contains("e+") || word.contains("E+") {
        let number: f64 = word.parse().ok()?;
        return (number.fract() == 0.0 && number.abs() < 1e15).then_some(number as i64);
    }
    let (whole, zeros) = word.split_once('.').unwrap_or((word, ""));
    let whole = zeros.bytes().all(|byte| byte == b'0').then_some(whole)?;
    let digits = whole.strip_prefix('-').unwrap_or(whole);
    is_digits(digits.as_bytes()).then(|| {
        whole
            .parse()
            .unwrap_or(if digits == whole { i64::MAX } else { i64::MIN })
    })
}
