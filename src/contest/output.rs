//! The one rule by which an output is split into words, to judge it and to explain it alike.

/// Any white space parts words. That includes the ideographic space, which a statement may ask for.
pub fn words(output: &str) -> impl Iterator<Item = &str> {
    output.split_whitespace()
}

pub fn have_same_words(output: &str, expected: &str) -> bool {
    output == expected || words(output).eq(words(expected))
}
