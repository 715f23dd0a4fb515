//! What characters mean. Look-alikes are folded here, so the rest of the reader sees ASCII.

pub(super) const ELLIPSIS: char = '…';
/// Stands for bytes that are not UTF-8.
pub(super) const INVALID: char = char::REPLACEMENT_CHARACTER;

/// The plain character that this one stands for, or `None` if it is invisible.
#[inline]
pub(super) fn fold(character: char) -> Option<char> {
    Some(match character {
        // Spreadsheets quote cells, and DOS ends a file with Ctrl-Z.
        '"' | '\x1a' => ' ',
        '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\0'..='\x7f' => character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        '。' | '｡' => '.',
        '∗' => '*',
        '、' => ',',
        '×' => 'x',
        '−' | '–' | '—' => '-',
        '⋯' => ELLIPSIS,
        _ if character.is_whitespace() => ' ',
        _ => character,
    })
}

#[inline]
pub(super) fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

/// Unlike spaces, two of these in a row enclose an empty cell.
#[inline]
pub(super) fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';' | '\t' | '|')
}

/// Whether it parts two words on a line.
#[inline]
pub(super) fn is_gap(character: char) -> bool {
    character == ' ' || is_separator(character)
}

/// Whether a word stops here. `None` is the end of the input.
#[inline]
pub(super) fn ends_word(next: Option<char>) -> bool {
    next.is_none_or(|character| is_gap(character) || is_line_end(character))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    Open,
    Obstacle,
    Start,
    Goal,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Alphabet {
    Contest,
    MovingAi,
}

impl Alphabet {
    #[inline]
    pub(super) fn cell(self, character: char) -> Option<Cell> {
        match (character.to_ascii_uppercase(), self) {
            ('.', _) | ('G' | 'S', Self::MovingAi) => Some(Cell::Open),
            ('*' | '#', _) | ('@' | 'O' | 'T' | 'W', Self::MovingAi) => Some(Cell::Obstacle),
            ('K', _) => Some(Cell::Start),
            ('H', _) => Some(Cell::Goal),
            _ => None,
        }
    }

    /// How many cells a character stands for.
    pub(super) fn cells_in(self, character: char) -> usize {
        if character == ELLIPSIS { 3 } else { self.cell(character).iter().len() }
    }

    /// The obstacles that are frequent enough to deserve a vector compare.
    pub(super) fn common_obstacles(self) -> [u8; 2] {
        match self {
            Self::Contest => *b"*#",
            Self::MovingAi => *b"@T",
        }
    }
}
