//! The one rule by which an output is split into words, to judge it and to explain it alike.

/// Any white space parts words. That includes the ideographic space, which a statement may ask for.
pub fn words(output: &str) -> impl Iterator<Item = &str> {
    output.split_whitespace()
}

pub fn have_same_words(output: &str, expected: &str) -> bool {
    output == expected || words(output).eq(words(expected))
}

/// The first of so many equal parts of an output, by its lines or else by its words.
pub fn first_share(output: &str, parts: usize) -> Option<String> {
    let lines = Vec::from_iter(output.lines().filter(|line| !line.trim().is_empty()));
    let share = |(pieces, between): (Vec<&str>, &str)| {
        pieces
            .len()
            .is_multiple_of(parts)
            .then(|| pieces[..pieces.len() / parts].join(between))
    };
    [(lines, "\n"), (words(output).collect(), " ")]
        .into_iter()
        .find_map(share)
}

/// What follows `expected` in a text that starts with it, whatever the spacing of either.
pub fn after<'a>(expected: &str, text: &'a str) -> Option<&'a str> {
    let mut characters = expected
        .chars()
        .filter(|character| !character.is_whitespace());
    characters.try_fold(text, |text, character| {
        text.trim_start().strip_prefix(character)
    })
}
