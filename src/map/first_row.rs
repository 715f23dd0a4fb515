//! Whether a title could be the first row of a map with no header.
//!
//! Nothing counts the rows of such a map, so skipping one would give a wrong answer in silence.

use super::alphabet::Alphabet;
use super::glyph;
use super::row::Row;

const USUAL_TITLES: &str = "input output stdin map maze grid board field sample example test case \
                            level puzzle data text 输入 输出 样例 输入样例 样例输入 入力 入力例 \
                            입력 예제";

/// What a title has in common with a row.
pub(super) struct Likeness {
    /// Its cells if it is split at separators, at gaps, or into characters.
    fields: usize,
    words: usize,
    characters: Option<usize>,
    /// The most cells that follow one another in it, with and without its Markdown.
    run: usize,
    bare_run: usize,
    is_damaged_row: bool,
    has_spreadsheet_error: bool,
}

impl Likeness {
    /// `bare` is the line without its Markdown.
    pub(super) fn new(alphabet: &Alphabet, line: &str, bare: &str, is_damaged_row: bool) -> Self {
        let is_usual = glyph::words(bare).any(is_usual_title);
        let cells = glyph::words(line)
            .flat_map(str::chars)
            .map(|c| alphabet.cells_in(c).max(1));
        // `### Input` is a heading, though `###` could be a row.
        let is_heading = is_usual && line.starts_with(['#', '*']);
        Self {
            fields: line
                .trim_matches(glyph::is_gap)
                .split(glyph::is_separator)
                .count(),
            words: glyph::words(line).count(),
            characters: (glyph::is_laid_out(line) && !is_usual).then(|| cells.sum()),
            run: longest_run(alphabet, if is_heading { bare } else { line }),
            bare_run: longest_run(alphabet, bare),
            is_damaged_row,
            has_spreadsheet_error: glyph::spreadsheet_error(line).is_some(),
        }
    }

    /// Whether the title could be a row like this one.
    pub(super) fn fits(&self, row: &Row) -> bool {
        let columns = row.len;
        let cells = match (row.is_spaced, row.has_separators) {
            (true, true) => Some(self.fields),
            (true, false) => Some(self.words),
            (false, _) => self.characters,
        };
        let is_about_as_long = self
            .characters
            .is_some_and(|count| count.abs_diff(columns) <= 2);
        // The text beside a row may add a cell at each end, such as the `#` of a comment.
        let holds_row = (columns..=columns + 2).contains(&self.run);
        let holds_most_of_row = self.bare_run > (columns / 2).max(2);
        cells == Some(columns)
            || self.is_damaged_row && is_about_as_long
            || holds_row
            || holds_most_of_row
            || self.has_spreadsheet_error
    }
}

/// It may end in a number or a colon.
fn is_usual_title(word: &str) -> bool {
    let word = word.trim_end_matches(|character: char| !character.is_alphabetic());
    USUAL_TITLES
        .split(' ')
        .any(|usual| usual.eq_ignore_ascii_case(word))
}

/// The most cells that have nothing but gaps between them.
pub(super) fn longest_run(alphabet: &Alphabet, text: &str) -> usize {
    let runs = text.split(|c| alphabet.cells_in(c) == 0 && !glyph::is_gap(c));
    runs.map(|run| run.chars().map(|c| alphabet.cells_in(c)).sum())
        .max()
        .unwrap_or(0)
}
