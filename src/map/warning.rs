use std::fmt;

/// Something that a [`Reader`](crate::Reader) or a [`PairReader`](crate::PairReader) passed over or
/// put right.
///
/// What could change an answer is an error instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    kind: WarningKind,
    line: u64,
}

/// What a [`Warning`] is about. `Display` gives a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WarningKind {
    /// Text above the first map was skipped.
    TitleSkipped,
    /// The header gave rows before columns, and the map fits it that way.
    SizeSwapped,
    /// A lone number after the last map was ignored.
    NumberIgnored,
    /// A title and a number after the last map, such as a sample's output, were ignored.
    AnswerSkipped,
    /// Text above the first pair was skipped.
    // A cast gives each kind the number that it was released with.
    HeaderSkipped = 6,
}

impl Warning {
    pub(crate) fn new(kind: WarningKind, line: u64) -> Self {
        Self { kind, line }
    }

    /// What happened.
    pub fn kind(&self) -> WarningKind {
        self.kind
    }

    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }
}

impl fmt::Display for WarningKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TitleSkipped => "skipped a title above the map",
            Self::SizeSwapped => "the header's numbers are swapped: columns come first, then rows",
            Self::NumberIgnored => {
                "ignored a lone number after the last map; is it the expected answer?"
            }
            Self::AnswerSkipped => {
                "skipped a title and a number after the last map, as its expected answer"
            }
            Self::HeaderSkipped => "skipped a title above the pairs",
        })
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.kind)
    }
}
