//! The font that a PNG is set in. It is a wide one, so its widths leave room for an SVG viewer's
//! too.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId};

pub(super) const SIZE: f32 = 13.0;

pub(super) static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("font/DejaVuSans-subset.ttf"))
        .expect("the font is valid")
});

/// Pixels for each unit of the font, at a size.
pub(super) fn scale(size: f32) -> f32 {
    size / FONT.units_per_em().unwrap_or(2048.0)
}

/// A character that the font lacks may be full-width in a viewer's.
pub(super) fn advance(character: char, size: f32) -> f32 {
    match FONT.glyph_id(character) {
        GlyphId(0) => 1.3 * size,
        glyph => FONT.h_advance_unscaled(glyph) * scale(size),
    }
}

pub(super) fn width(text: &str, size: f32) -> f32 {
    text.chars().map(|character| advance(character, size)).sum()
}
