//! The one place where bytes become text, for maps, pairs and problems.
//!
//! Look-alikes are folded here, so that the readers see ASCII.

use std::io::Read;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// Turns UTF-16 with a byte order mark into UTF-8, and passes anything else through.
pub(crate) fn decoded<R: Read>(input: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// The first character and its length, or `None` if more bytes are needed to tell.
pub(super) fn decode(bytes: &[u8]) -> Option<(char, usize)> {
    let bytes = &bytes[..bytes.len().min(4)];
    match bytes.utf8_chunks().next()?.valid().chars().next() {
        Some(character) => Some((character, character.len_utf8())),
        // The no-break space of Windows code pages.
        None if bytes[0] == 0xa0 => Some((' ', 1)),
        None => Some((INVALID, std::str::from_utf8(bytes).err()?.error_len()?)),
    }
}

pub(super) const ELLIPSIS: char = '…';
/// Stands for bytes that are not UTF-8.
pub(super) const INVALID: char = char::REPLACEMENT_CHARACTER;

/// The plain character that this one stands for, or `None` if it is invisible.
#[inline]
pub(crate) fn fold(character: char) -> Option<char> {
    Some(match character {
        // Spreadsheets and programs quote cells, and DOS ends a file with Ctrl-Z.
        '"' | '\'' | '\x1a' => ' ',
        '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\0'..='\x7f' => character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => return None,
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
