/// Why a short text, such as a square or the name of a piece, was refused.
///
/// `Display` says what is expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(pub(crate) String);
