//! A mistake in some text, with its line.

/// A mistake in a problem's input, or in its file.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct InputError {
    pub line: usize,
    pub cause: String,
}

impl InputError {
    /// On the line that follows this text.
    pub(super) fn after(text: &[u8], cause: String) -> Self {
        Self {
            line: Self::line_after(text),
            cause,
        }
    }

    pub(super) fn line_after(text: &[u8]) -> usize {
        let count = |end: u8| text.iter().filter(|&&byte| byte == end).count();
        1 + count(b'\n').max(count(b'\r'))
    }
}
