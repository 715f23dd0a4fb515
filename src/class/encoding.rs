//! The names of files as text. A zip archive does not say which code page its names are in, and we
//! never guess.

use std::cell::Cell;
use std::path::Path;

use encoding_rs::Encoding;
use unicode_normalization::UnicodeNormalization;

pub struct NameDecoder {
    /// The user's `--encoding`.
    code_page: Option<&'static Encoding>,
    has_escaped: Cell<bool>,
}

impl NameDecoder {
    pub fn new(code_page: Option<&'static Encoding>) -> Self {
        Self {
            code_page,
            has_escaped: Cell::new(false),
        }
    }

    /// For a name that may be UTF-8.
    pub fn decode(&self, name: &[u8]) -> String {
        str::from_utf8(name).map_or_else(|_| self.decode_code_page(name), composed)
    }

    /// For a name that is known not to be.
    pub fn decode_code_page(&self, name: &[u8]) -> String {
        let decode =
            |it: &'static Encoding| it.decode_without_bom_handling_and_without_replacement(name);
        match self.code_page.and_then(decode) {
            Some(text) => composed(&text),
            None => {
                self.has_escaped.set(true);
                escaped(name)
            }
        }
    }

    /// A path of the user's, as a row shows it.
    pub fn decode_path(&self, path: &Path) -> String {
        let decoded = || self.decode_code_page(path.as_os_str().as_encoded_bytes());
        path.to_str().map_or_else(decoded, str::to_owned)
    }

    /// If any name so far could not be decoded.
    pub fn warning(&self) -> Option<String> {
        let tried = self
            .code_page
            .map_or(String::new(), |it| format!(" or {}", it.name()));
        self.has_escaped.get().then(|| {
            format!(
                "some names are not UTF-8{tried}, so their bytes are shown, as in %B0%A1; name \
                 their code page with --encoding, such as gbk, big5, euc-kr or shift_jis"
            )
        })
    }
}

/// A Mac stores `é` and `기` in parts, and everyone types them whole.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}

/// Different names stay different. In Big5 and Shift JIS, a backslash may be the second half of a
/// character.
fn escaped(name: &[u8]) -> String {
    let mut text = String::new();
    let mut previous = 0_u8;
    for &byte in name {
        if !byte.is_ascii() || byte == b'%' || byte == b'\\' && !previous.is_ascii() {
            text += &format!("%{byte:02X}");
        } else {
            text.push(byte.into());
        }
        previous = byte;
    }
    text
}
