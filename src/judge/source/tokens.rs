//! Splits a source into tokens, so that a word in a comment or a string is not taken for code.
//!
//! It must also take sources that do not build, so nothing is an error.

use std::ops::Range;

use super::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    /// A name, a number, a string with its quotes, or one other character.
    pub text: &'a str,
    /// In bytes.
    pub start: usize,
    /// From 1.
    pub line: u32,
}

const QUOTES: [char; 3] = ['"', '\'', '`'];

impl<'a> Token<'a> {
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn is_name(&self) -> bool {
        self.text
            .starts_with(|c: char| c.is_alphabetic() || c == '_' || c == '$')
    }

    /// What stands between the quotes, if this is a string.
    pub fn string(&self) -> Option<&'a str> {
        self.text
            .starts_with(QUOTES)
            .then(|| self.text.trim_matches(QUOTES))
    }
}

pub fn split(language: Language, source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut start = 0;
    let mut line = 1;
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let comment = comment_length(language, rest);
        let text = &rest[..comment.unwrap_or_else(|| token_length(language, rest, first))];
        if comment.is_none() && !first.is_whitespace() {
            tokens.push(Token { text, start, line });
        }
        start += text.len();
        line += text.matches('\n').count() as u32;
    }
    tokens
}

/// Each run of tokens that has these texts. A `_` stands for any token.
pub fn matches<'t, 'a>(
    tokens: &'t [Token<'a>],
    pattern: &'t [&str],
) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.windows(pattern.len()).filter(move |window| {
        window
            .iter()
            .zip(pattern)
            .all(|(token, &text)| text == "_" || token.text == text)
    })
}

pub fn contains(tokens: &[Token<'_>], pattern: &[&str]) -> bool {
    matches(tokens, pattern).next().is_some()
}

fn comment_length(language: Language, rest: &str) -> Option<usize> {
    let is_python = language == Language::Python;
    if rest.starts_with(if is_python { "#" } else { "//" }) {
        Some(rest.find(['\n', '\r']).unwrap_or(rest.len()))
    } else if rest.starts_with("/*") && !is_python {
        Some(end_of(rest, 2, "*/"))
    } else {
        None
    }
}

fn token_length(language: Language, rest: &str, first: char) -> usize {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    // In Rust, `'a` is a lifetime and `'a'` a character.
    let is_lifetime = || rest[1..].starts_with(is_in_name) && rest.chars().nth(2) != Some('\'');
    match (language, first) {
        (Language::Cpp, 'R') if rest.starts_with("R\"(") => end_of(rest, 3, ")\""),
        (Language::Python | Language::Java, '"') if rest.starts_with("\"\"\"") => {
            string_length(rest, "\"\"\"", true)
        }
        (Language::Python, '\'') if rest.starts_with("'''") => string_length(rest, "'''", true),
        (Language::Rust, '\'') if is_lifetime() => 1,
        (Language::Rust, '"') | (Language::JavaScript, '`') => {
            string_length(rest, &rest[..1], true)
        }
        (_, '"' | '\'') => string_length(rest, &rest[..1], false),
        // C++ groups digits as in `1'000`.
        (_, '0'..='9') => rest
            .find(|c| !is_in_name(c) && c != '\'')
            .unwrap_or(rest.len()),
        _ if is_in_name(first) => rest.find(|c| !is_in_name(c)).unwrap_or(rest.len()),
        _ => first.len_utf8(),
    }
}

/// Just past the first `closing` from a position on, or else the end of the text.
fn end_of(rest: &str, from: usize, closing: &str) -> usize {
    rest[from..]
        .find(closing)
        .map_or(rest.len(), |at| from + at + closing.len())
}

fn string_length(rest: &str, quote: &str, spans_lines: bool) -> usize {
    let mut characters = rest.char_indices().skip(quote.len());
    while let Some((at, character)) = characters.next() {
        if character == '\\' {
            characters.next();
        } else if rest[at..].starts_with(quote) {
            return at + quote.len();
        } else if character == '\n' && !spans_lines {
            return at;
        }
    }
    rest.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(language: Language, source: &str) -> String {
        Vec::from_iter(split(language, source).iter().map(|token| token.text)).join("|")
    }

    #[test]
    fn comments_are_dropped_and_strings_stay_whole() {
        for (language, source, expected) in [
            (
                Language::C,
                "a/* long\n*/b // c\n\"x\\\"//\" '\"'",
                r#"a|b|"x\"//"|'"'"#,
            ),
            (
                Language::C,
                "#error don't\nlong /* open",
                "#|error|don|'t|long",
            ),
            (Language::Cpp, "1'000L R\"(a\")\" é", "1'000L|R\"(a\")\"|é"),
            (
                Language::Python,
                "a // 2 # b\n'''c\n'd''' e",
                "a|/|/|2|'''c\n'd'''|e",
            ),
            (
                Language::Rust,
                "&'a str, 'b', \"c\nd\"",
                "&|'|a|str|,|'b'|,|\"c\nd\"",
            ),
            (Language::JavaScript, "`a\n// b` $c", "`a\n// b`|$c"),
        ] {
            assert_eq!(texts(language, source), expected);
        }
    }

    #[test]
    fn any_text_gives_tokens_at_their_own_places() {
        let pieces = [
            "\"", "'", "`", "\\", "/", "*", "#", "\n", "R", "(", ")", "1", "é", "马", " ",
        ];
        let mut rng = fastrand::Rng::with_seed(0);
        for language in Language::ALL.into_iter().cycle().take(6000) {
            let source = String::from_iter((0..12).map(|_| pieces[rng.usize(..pieces.len())]));
            for token in split(language, &source) {
                assert_eq!(&source[token.range()], token.text);
                assert_eq!(
                    source[..token.start].matches('\n').count() as u32 + 1,
                    token.line
                );
            }
        }
    }
}
