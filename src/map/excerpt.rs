//! The text around a fault, safe to print.

use super::glyph;

/// The characters that an excerpt shows on each side of a fault.
pub(crate) const CONTEXT: usize = 36;

/// Whether these bytes after a fault are all that an excerpt could show.
pub(crate) fn is_enough(after: &[u8]) -> bool {
    after.len() > 4 * CONTEXT || after.iter().any(|&byte| glyph::is_line_end(byte.into()))
}

/// The excerpt, and the byte of it at which the fault lies.
pub(crate) fn around(before: &[u8], after: &[u8]) -> (String, usize) {
    let before = String::from_utf8_lossy(&before[before.len().saturating_sub(5 * CONTEXT)..]);
    let before = before.rsplit(glyph::is_line_end).next().unwrap_or_default();
    let after = String::from_utf8_lossy(&after[..after.len().min(4 * CONTEXT + 1)]);
    let after = after
        .split(glyph::is_line_end)
        .next()
        .unwrap_or_default()
        .trim_end();
    let surplus = before.chars().count().saturating_sub(CONTEXT);
    let cut = |is_cut: bool| if is_cut { "[..]" } else { "" };
    let start =
        cut(surplus > 0).to_owned() + &escaped(&String::from_iter(before.chars().skip(surplus)));
    let end = escaped(&String::from_iter(after.chars().take(CONTEXT)));
    (
        format!("{start}{end}{}", cut(after.chars().count() > CONTEXT)),
        start.len(),
    )
}

/// Spells out whatever a terminal would act on or hide.
pub(crate) fn escaped(text: &str) -> String {
    let spelled = |c: char| {
        if "\"'\\".contains(c) {
            c.into()
        } else {
            c.escape_debug().to_string()
        }
    };
    text.chars().map(spelled).collect()
}
