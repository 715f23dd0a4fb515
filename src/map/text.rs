//! The one place where bytes become text, for maps, pairs and problems.
//!
//! Look-alikes are folded here, so that the readers see ASCII.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

pub(crate) type Decoded<R> = DecodeReaderBytes<R, Vec<u8>>;

/// Turns UTF-16 with a byte order mark into UTF-8, and passes anything else through.
pub(crate) fn decoded<R: Read>(input: R) -> Decoded<R> {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(input)
}

/// The first character and its length, or `None` if more bytes are needed to tell.
pub(super) fn decode(bytes: &[u8]) -> Option<(char, usize)> {
    let bytes = &bytes[..bytes.len().min(4)];
    match bytes.utf8_chunks().next()?.valid().chars().next() {
        Some(character) => Some((character, character.len_utf8())),
        None if bytes[0] == NO_BREAK_SPACE => Some((' ', 1)),
        None => Some((INVALID, std::str::from_utf8(bytes).err()?.error_len()?)),
    }
}

/// The characters of [`decoded`] bytes, to which no more will be added.
pub(crate) fn characters(mut bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map(Cow::from).unwrap_or_else(|_| {
        Cow::from_iter(std::iter::from_fn(|| {
            let (character, length) = decode(bytes).unwrap_or((INVALID, 1));
            bytes = bytes.get(length..)?;
            Some(character)
        }))
    })
}

pub(crate) fn folded(text: &str) -> Cow<'_, str> {
    if is_plain(text.as_bytes()) {
        text.into()
    } else {
        text.chars().filter_map(fold).collect()
    }
}

/// Folds only what cannot be seen: odd spaces become plain ones, and invisible characters go.
#[cfg(feature = "contest")]
pub(crate) fn as_it_looks(text: &str) -> String {
    /// These are invisible too, but they shape an emoji or the letters of a Persian word.
    const JOINERS: [char; 3] = ['\u{200c}', '\u{200d}', '\u{fe0f}'];
    let seen = |character: char| match fold(character) {
        space if character.is_whitespace() => space,
        None if !JOINERS.contains(&character) => None,
        _ => Some(character),
    };
    text.chars().filter_map(seen).collect()
}

/// Whether decoding and folding would change nothing.
fn is_plain(bytes: &[u8]) -> bool {
    let stays = |byte: u8| byte.is_ascii() & !matches!(byte, b'"' | b'\'' | 0x0b | 0x0c | 0x1a);
    // With no early end, the loop is vectorised.
    bytes
        .iter()
        .fold(true, |is_plain, &byte| is_plain & stays(byte))
}

/// A whole input, decoded and folded. Bytes that are not UTF-8 stay. It fails only if memory runs
/// out.
#[cfg(feature = "contest")]
pub(crate) fn plain(bytes: &[u8]) -> std::io::Result<Cow<'_, [u8]>> {
    if is_plain(bytes) {
        return Ok(bytes.into());
    }
    let (mut utf8, mut plain) = (Vec::new(), Vec::new());
    decoded(bytes).read_to_end(&mut utf8)?;
    // No character grows when it is folded.
    plain.try_reserve_exact(utf8.len())?;
    for chunk in utf8.utf8_chunks() {
        for character in chunk.valid().chars().filter_map(fold) {
            plain.extend(character.encode_utf8(&mut [0; 4]).bytes());
        }
        plain.extend(if chunk.invalid() == [NO_BREAK_SPACE] {
            b" "
        } else {
            chunk.invalid()
        });
    }
    Ok(plain.into())
}

/// As Windows code pages have it.
const NO_BREAK_SPACE: u8 = 0xa0;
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
