use std::fmt;

/// Something that a [`Reader`](crate::Reader) or a [`PairReader`](crate::PairReader) got past, but that its user should hear of.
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
    /// In a map with no header, several spaces between two cells were read as one gap.
    WideGaps,
    /// In a map with no header, an empty line between two rows was skipped.
    EmptyRowSkipped,
    /// Text above the first pair was skipped.
    HeaderSkipped,
    /// In a map with no header, rows that start at different places were lined up.
    UnevenIndent,
}

impl Warning {
    pub(super) fn new(kind: WarningKind, line: u64) -> Self {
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
            Self::AnswerSkipped => "skipped a title and a number after the last map, as its expected answer",
            Self::WideGaps => "took several spaces for one gap between cells; if they are open squares, write `.` for each",
            Self::EmptyRowSkipped => "skipped an empty line inside the map, and took the rows around it for neighbours in one map",
            Self::UnevenIndent => "this row is indented unlike the one above, and was lined up with it; if the spaces are squares, write a cell for each",
            Self::HeaderSkipped => "skipped a title above the pairs",
        })
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.kind)
    }
}
