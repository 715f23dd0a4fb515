//! Whether a source is a program of its own, as far as its tokens can tell.

use crate::judge::source::Language;
use crate::judge::source::tokens::{self, Token};

pub fn has_main(language: Language, tokens: &[Token<'_>]) -> bool {
    match language {
        Language::C | Language::Cpp => tokens::contains(tokens, &["main", "("]),
        Language::Rust => tokens::contains(tokens, &["fn", "main"]),
        Language::Java => tokens::contains(tokens, &["void", "main", "("]),
        Language::Python | Language::JavaScript => false,
    }
}

/// Whether it could be someone's whole solution, and not a helper. A helper may have a `main` to
/// test itself.
pub fn is_whole_solution(language: Language, tokens: &[Token<'_>]) -> bool {
    let names = |words: &[&str]| tokens.iter().any(|token| words.contains(&token.text));
    match language {
        Language::C | Language::Cpp | Language::Rust => has_main(language, tokens),
        Language::Java => has_main(language, tokens) && names(&["in", "IO"]),
        Language::Python => names(&["input", "stdin", "open"]) && names(&["print", "stdout"]),
        Language::JavaScript => names(&["readFileSync", "stdin"]) && names(&["console", "stdout"]),
    }
}

/// Whether a script does its work when it is merely imported: an unindented line of it loops or
/// calls.
pub fn acts_on_import(text: &str, tokens: &[Token<'_>]) -> bool {
    tokens.windows(3).any(|window| {
        let is_unindented = window[0].start == 0 || text[..window[0].start].ends_with('\n');
        let words = [window[0].text, window[1].text, window[2].text];
        is_unindented
            && matches!(
                words,
                ["for" | "while", ..] | [_, "(", _] | ["console", ".", "log"]
            )
    })
}
