//! Layouts that look like a map and are not read. Each is recognised only so that its refusal names
//! the real cause.

use std::collections::HashSet;

use super::alphabet::Alphabet;
use super::error_kind::ReadErrorKind;
use super::glyph;

/// The lines of the head that are not empty, folded.
pub(super) struct Page<'a> {
    pub(super) lines: Vec<&'a str>,
    pub(super) alphabet: &'a Alphabet,
    /// Which of them has the error.
    pub(super) at_fault: usize,
}

/// How it is recognised, the cause, and the fix.
type Layout = (fn(&Page<'_>) -> bool, &'static str, &'static str);

#[rustfmt::skip]
const LAYOUTS: [Layout; 9] = [
    // These two would be read without an error, as another map.
    (has_cells_in_brackets, "each cell has brackets of its own, but brackets enclose a row", "remove the brackets, and write `.` for each open square"),
    (has_decimal_commas, "the numbers have decimal commas, but a comma parts two cells", "save the cells as whole numbers"),

    (|page| glyph::spreadsheet_error(page.faulty()).is_some(), "a cell holds a spreadsheet's error", "mend its formula, or write the cell that is meant"),
    (is_shortened, "this print of an array has left out some cells, at `...`", "save all of it, as numpy.savetxt does"),
    (is_chess_position, "this looks like a chess position, in which K is a king and any piece could be the one to move", "write K for that piece, H for its goal and `*` for each other piece"),
    (has_border, "the map is drawn with a border, or with lines between its cells", "remove them, and keep one character for each square"),
    (has_labels, "the rows or the columns have labels", "remove the labels; for pandas, save with header=False, index=False"),
    (has_long_codes, "a cell here is a code of several characters, but each must be one character", "replace each code with one character, such as `.` for open and `*` for an obstacle"),
    (has_spaces_for_cells, "spaces stand for some of the squares, but a space is no cell", "write `.` for each open square"),
];

/// The layout of an input that was refused.
pub(super) fn refused(page: &Page<'_>) -> Option<ReadErrorKind> {
    first_of(&LAYOUTS, page)
}

/// The layout of an input that was read, if that must have gone wrong.
pub(super) fn misread(page: &Page<'_>) -> Option<ReadErrorKind> {
    first_of(&LAYOUTS[..2], page)
}

fn first_of(layouts: &[Layout], page: &Page<'_>) -> Option<ReadErrorKind> {
    let &(_, cause, fix) = layouts.iter().find(|(is_it, ..)| is_it(page))?;
    Some(ReadErrorKind::OtherLayout { cause, fix })
}

/// By the first bytes of PNG, JPEG, GIF, TIFF, WebP, BMP and Netpbm files.
pub(super) fn image(head: &[u8]) -> Option<ReadErrorKind> {
    const SIGNS: [&[u8]; 5] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"MM\0*"];
    let words = head
        .split(u8::is_ascii_whitespace)
        .filter(|word| !word.is_empty());
    let is_netpbm = matches!(head, [b'P', b'2'..=b'6', b'\n' | b'\r' | b' ', ..])
        && (head.contains(&0) || words.take(20).any(|word| word == b"255"));
    let is_image = SIGNS.iter().any(|sign| head.starts_with(sign))
        || head.get(8..12) == Some(b"WEBP")
        || head.starts_with(b"BM") && head.get(6..10) == Some(&[0; 4])
        || is_netpbm;
    is_image.then_some(ReadErrorKind::OtherLayout {
        cause: "this is an image, and only text is read",
        fix: "the Python package takes an image's pixels as an array",
    })
}

impl Page<'_> {
    fn faulty(&self) -> &str {
        self.lines.get(self.at_fault).unwrap_or(&"")
    }

    fn beside(&self, nth: usize) -> impl Iterator<Item = &str> {
        [nth.wrapping_sub(1), nth + 1]
            .into_iter()
            .filter_map(|nth| self.lines.get(nth).copied())
    }
}

fn words(line: &str) -> Vec<&str> {
    line.split(|c| glyph::ends_word(Some(c)))
        .filter(|word| !word.is_empty())
        .collect()
}

/// A line's words, or the characters of its only word.
fn cells(line: &str) -> Vec<&str> {
    match words(line)[..] {
        [word] => word.split_inclusive(|_| true).collect(),
        ref words => words.into(),
    }
}

fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok()
}

fn has_cells_in_brackets(page: &Page<'_>) -> bool {
    let has_several = |line: &&&str| {
        let insides = line.split_inclusive(glyph::is_closing).filter_map(|piece| {
            piece
                .strip_suffix(glyph::is_closing)?
                .rsplit_once(glyph::is_opening)
        });
        let lengths = Vec::from_iter(insides.map(|(_, inside)| inside.trim().chars().count()));
        lengths.len() > 1 && lengths.iter().all(|&length| length <= 1) && lengths.contains(&1)
    };
    match Vec::from_iter(page.lines.iter().filter(has_several))[..] {
        // With more brackets around it, one line is a map of one column. Elsewhere it may be a
        // title.
        [only] => {
            *only == page.faulty()
                && only
                    .rsplit(glyph::is_opening)
                    .all(|piece| piece.matches(glyph::is_closing).count() < 2)
        }
        ref lines => !lines.is_empty(),
    }
}

fn has_decimal_commas(page: &Page<'_>) -> bool {
    let is_decimal = |word: &str| {
        word.contains(',')
            && glyph::spelled_digit(&word.replacen(',', ".", 1)).is_some()
            && !word.ends_with(',')
    };
    let has_them = |line: &&str| {
        let words = line
            .split([';', '\t', ' ', '|'])
            .filter(|word| !["", ","].contains(word));
        words.clone().count() > 1 && words.clone().all(is_decimal)
    };
    let mut rows = page
        .lines
        .iter()
        .filter(|line| line.contains(",0"))
        .take(2)
        .peekable();
    rows.peek().is_some() && rows.all(has_them)
}

fn is_shortened(page: &Page<'_>) -> bool {
    let (gaps, others): (Vec<_>, Vec<_>) = page
        .lines
        .iter()
        .flat_map(|line| words(line))
        .partition(|&word| word == "...");
    let numbers = others
        .iter()
        .filter(|word| is_number(word) || glyph::spelled_digit(word).is_some())
        .count();
    // NumPy keeps three cells at each end.
    !gaps.is_empty() && numbers >= 6 && numbers > 2 * gaps.len() && 2 * numbers > others.len()
}

fn is_chess_position(page: &Page<'_>) -> bool {
    let is_piece = |c: char| "KQRBNPkqrbnp".contains(c) || ('♔'..='♟').contains(&c);
    let is_rank = |line: &&&str| {
        let squares = String::from_iter(words(line));
        squares.chars().count() == 8 && squares.chars().all(|c| is_piece(c) || ".-·⭘".contains(c))
    };
    let ranks = Vec::from_iter(page.lines.iter().filter(is_rank));
    let pieces = HashSet::<_>::from_iter(
        ranks
            .iter()
            .flat_map(|rank| rank.chars())
            .filter(|&c| is_piece(c)),
    );
    ranks.len() == 8 && pieces.len() >= 3
}

fn has_border(page: &Page<'_>) -> bool {
    let is_of_a_box = |c: char| ('─'..='╿').contains(&c);
    let is_stroke =
        |c: char| ("+-=_|".contains(c) || is_of_a_box(c)) && page.alphabet.cells_in(c) == 0;
    let has_sides = |line: &str| line.trim().starts_with(|c| c == '|' || is_of_a_box(c));
    page.faulty().chars().all(|c| is_stroke(c) || c == ' ')
        && page.faulty().trim().chars().count() >= 3
        && page.beside(page.at_fault).any(has_sides)
}

/// Whether three words or more are numbers or letters that count up, or down.
fn counts(words: &[&str]) -> bool {
    let value = |word: &&str| match word.as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => Some(i64::from(letter)),
        _ => word.parse::<u32>().ok().map(i64::from),
    };
    let Some(values) = Option::<Vec<_>>::from_iter(words.iter().map(value)) else {
        return false;
    };
    values.len() >= 3
        && [1, -1]
            .iter()
            .any(|step| values.windows(2).all(|two| two[1] - two[0] == *step))
}

fn has_labels(page: &Page<'_>) -> bool {
    let is_axis = |nth: usize| {
        let labels = cells(page.lines.get(nth).unwrap_or(&""));
        let fits = |line: &str| {
            (labels.len()..=labels.len() + 1)
                .contains(&String::from_iter(words(line)).chars().count())
        };
        let starts_so = labels
            .first()
            .is_some_and(|first| ["0", "1", "a", "A"].contains(first));
        starts_so
            && counts(&labels)
            && page.beside(nth).any(fits)
            && (nth == page.at_fault || labels.len() > 3)
    };
    // The statement's own picture has a bar after each label, and is read.
    let is_labelled = |line: &&&str| words(line).len() > 1 && !line.contains('|');
    let rows = page
        .lines
        .iter()
        .skip(page.at_fault)
        .take_while(is_labelled);
    let labels = Vec::from_iter(rows.map(|line| words(line)[0]).take(4));
    is_axis(0) || is_axis(page.lines.len().saturating_sub(1)) || counts(&labels)
}

fn has_long_codes(page: &Page<'_>) -> bool {
    let codes = words(page.faulty());
    let is_long = |code: &&str| code.chars().count() > 1 && glyph::spelled_digit(code).is_none();
    // The first line may be a header.
    let mut others = page.lines.iter().take(page.at_fault + 3).skip(1);
    let is_a_table = codes.iter().all(|code| is_number(code))
        || page.faulty().contains(glyph::is_separator) && !page.faulty().contains(' ');
    is_a_table
        && codes.len() >= 3
        && codes.iter().any(is_long)
        && page.lines.len() > 1
        && others.all(|line| words(line).len() == codes.len())
}

/// Whether a line could be a row of a maze whose floor is spaces.
pub(super) fn is_row_with_spaces(line: &str) -> bool {
    /// Those of a maze: a space, a wall, two ends and one more.
    const MAX_KINDS: usize = 5;
    line.trim().contains(' ')
        && !line.contains(|c: char| c.is_ascii_digit() || c != ' ' && glyph::ends_word(Some(c)))
        && HashSet::<_>::from_iter(line.chars()).len() <= MAX_KINDS
}

fn has_spaces_for_cells(page: &Page<'_>) -> bool {
    let is_spaced = |line: &str| words(line).iter().all(|word| word.chars().count() == 1);
    let has_them = |(nth, line): (usize, &&str)| {
        let is_like_it = |other: &str| {
            other.chars().count() == line.chars().count() && !(is_spaced(line) && is_spaced(other))
        };
        is_row_with_spaces(line) && page.beside(nth).any(is_like_it)
    };
    // The line at fault may be the maze's top wall.
    page.lines
        .iter()
        .enumerate()
        .skip(page.at_fault)
        .take(2)
        .any(has_them)
}
