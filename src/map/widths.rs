//! The widths of map at which a line of prose could hide the first row.
//!
//! Without a header nothing counts the rows, so skipping such a line would give a wrong answer in silence.

use std::ops::RangeInclusive;

use super::alphabet::Alphabet;
use super::glyph;
use super::text;

pub(super) type Widths = Vec<RangeInclusive<usize>>;

const USUAL_TITLES: [&str; 24] = [
    "input",
    "output",
    "stdin",
    "map",
    "maze",
    "grid",
    "board",
    "field",
    "sample",
    "example",
    "test",
    "case",
    "level",
    "puzzle",
    "data",
    "text",
    "输入",
    "输出",
    "样例",
    "输入样例",
    "样例输入",
    "入力",
    "입력",
    "예제",
];

/// `line` has spaces for gaps, and `bare` is the same without its Markdown.
pub(super) fn of_rows_in(alphabet: &Alphabet, line: &str, bare: &str) -> Widths {
    // `### Input` is a heading, though `###` could be a row.
    let is_heading = line.starts_with(['#', '*']) && glyph::words(bare).any(is_usual);
    let line = if is_heading { bare } else { line };
    let mut widths = runs(alphabet, line);
    widths.extend(spaced_runs(alphabet, line));
    if glyph::is_laid_out(line) && !is_word_of_a_title(line.trim()) {
        let width = line.chars().filter(|&c| c != ' ').map(|c| alphabet.cells_in(c).max(1)).sum();
        widths.push(width..=width);
    }
    widths.sort_by_key(|range| (*range.start(), *range.end()));
    widths.dedup();
    widths
}

/// Whether a text has no run of cells that could be a row of any use.
pub(super) fn is_without_cells(alphabet: &Alphabet, text: &str) -> bool {
    alphabet.has_digits || runs(alphabet, text).iter().all(|range| *range.end() < 2)
}

fn is_usual(word: &str) -> bool {
    let word = word.trim_end_matches(|character: char| !character.is_alphabetic());
    USUAL_TITLES.iter().any(|usual| usual.eq_ignore_ascii_case(word))
}

/// A usual title, or a word with a capital or in a script without any. It may end in a number or a colon.
fn is_word_of_a_title(word: &str) -> bool {
    let letters = Vec::from_iter(
        word.trim_end_matches(':').trim_end_matches(|c: char| c.is_ascii_digit()).chars(),
    );
    let is_cased = |c: &char| c.is_lowercase() || c.is_uppercase();
    let is_capitalised = matches!(letters.as_slice(), [first, rest @ ..] if first.is_uppercase() && !rest.is_empty() && rest.iter().all(|c| c.is_lowercase()));
    let is_other_script =
        letters.iter().all(|c| (c.is_alphabetic() || *c == text::INVALID) && !is_cased(c));
    // No word has a letter three times running, and rows often do.
    let stutters = letters
        .windows(3)
        .any(|three| three[0] == three[1] && three[1] == three[2] && three[0] != text::INVALID);
    is_usual(&String::from_iter(&letters)) && letters.iter().all(|c| c.is_alphabetic())
        || (is_capitalised || is_other_script) && !stutters
}

/// For each run of cells: its length, with and without the ends that may belong to the text beside it.
fn runs(alphabet: &Alphabet, line: &str) -> Widths {
    let (characters, mut widths, mut start) = (Vec::from_iter(line.chars()), Widths::new(), 0usize);
    let length =
        |run: &[char]| run.iter().map(|&character| alphabet.cells_in(character)).sum::<usize>();
    for run in
        characters.chunk_by(|&a, &b| (alphabet.cells_in(a) > 0) == (alphabet.cells_in(b) > 0))
    {
        let touches_letter = |at: usize| characters.get(at).is_some_and(|c| c.is_alphabetic());
        let mut core = run;
        while let [first, rest @ ..] = core
            && first.is_alphanumeric()
            && touches_letter(start.wrapping_sub(1))
        {
            core = rest;
        }
        while let [rest @ .., last] = core
            && last.is_alphanumeric()
            && touches_letter(start + run.len())
        {
            core = rest;
        }
        if length(core) > 0 {
            // A longer run may end in a full stop or the `#` of a comment.
            widths.push(length(core) - usize::from(length(core) > 3)..=length(run));
        }
        start += run.len();
    }
    widths
}

/// For each run of single cells between gaps: any width up to its length, and a cell stuck to each end.
fn spaced_runs(alphabet: &Alphabet, line: &str) -> Widths {
    let words = Vec::from_iter(glyph::words(line));
    let is_cell = |character: char| alphabet.cells_in(character) > 0;
    let is_single = |word: &str| word.chars().count() == 1 && alphabet.has_all(word);
    let (mut widths, mut start) = (Widths::new(), 0usize);
    for run in words.chunk_by(|a, b| is_single(a) == is_single(b)) {
        let before = words.get(start.wrapping_sub(1)).is_some_and(|word| word.ends_with(is_cell));
        let after = words.get(start + run.len()).is_some_and(|word| word.starts_with(is_cell));
        if is_single(run[0]) {
            widths.push(2..=run.len() + usize::from(before) + usize::from(after));
        }
        start += run.len();
    }
    // Two cells may both be stuck to text, though two letters are more likely its own.
    let is_stuck_pair = |two: &[&str]| {
        let ends = two[0].chars().last().zip(two[1].chars().next());
        ends.is_some_and(|(a, b)| {
            is_cell(a) && is_cell(b) && !(a.is_lowercase() && b.is_alphabetic())
        })
    };
    widths.extend(words.windows(2).any(is_stuck_pair).then_some(2..=2));
    widths
}
