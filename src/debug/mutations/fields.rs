//! The code between the braces of a Python f-string or a JavaScript template.

use crate::judge::source::Language;
use crate::judge::source::tokens::{self, Token};

/// Each such string gives way to the tokens of its fields, with their braces.
pub fn opened(language: Language, tokens: Vec<Token<'_>>) -> Vec<Token<'_>> {
    let mut opened: Vec<Token<'_>> = Vec::new();
    for token in tokens {
        let has_prefix = language == Language::Python
            && token.string().is_some()
            && (opened.last()).is_some_and(|it| it.text == "f" && it.range().end == token.start);
        let is_template = language == Language::JavaScript && token.text.starts_with('`');
        let inner = match has_prefix || is_template {
            true => of_string(language, token),
            false => Vec::new(),
        };
        if inner.is_empty() {
            opened.push(token);
        } else {
            opened.truncate(opened.len() - usize::from(has_prefix));
            opened.extend(inner);
        }
    }
    opened
}

fn of_string(language: Language, string: Token<'_>) -> Vec<Token<'_>> {
    let mut inner = Vec::new();
    let (mut depth, mut start) = (0, 0);
    for (at, brace) in string.text.match_indices(['{', '}']) {
        if brace == "{" {
            start = if depth == 0 { at } else { start };
            depth += 1;
        } else if depth > 1 {
            depth -= 1;
        } else if depth == 1 {
            depth = 0;
            let lines_before = string.text[..start].matches('\n').count() as u32;
            let field = tokens::split(language, &string.text[start..=at]);
            inner.extend(field.into_iter().map(|token| Token {
                start: string.start + start + token.start,
                line: string.line + lines_before + token.line - 1,
                ..token
            }));
        }
    }
    inner
}
