//! What the user should know, though it changes no verdict.

use std::fmt;
use std::time::Duration;

use super::source::Line;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// The compiler's own dialect refused the sources, and the one with this flag built them.
    Dialect(&'static str),
    NoSanitizers,
    /// The compiler can check indexes, but has no sanitizer libraries.
    NoAddressSanitizer,
    /// With the first thing that the sanitized build said.
    SanitizersCannotStart(Option<String>),
    /// A time-out did not repeat.
    Stalled,

    // These may fail on a judge what passed here.
    MissingReturn(Option<Line>),
    VoidMain(Line),
    Crlf,
    MuchMemory {
        bytes: u64,
        usual_bytes: u64,
    },
    OverJudgesTime {
        slowest: Duration,
        limit: Duration,
    },
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dialect(flag) => write!(
                f,
                "it was built with {flag}, the newest dialect that accepts it; check that your \
                 judge has that one"
            ),
            Self::NoSanitizers => f.write_str(
                "the compiler cannot build with sanitizers, so memory errors may go unseen",
            ),
            Self::NoAddressSanitizer => f.write_str(
                "the compiler has no address sanitizer that works, so only indexes into arrays \
                 and containers are checked, and other memory errors may go unseen",
            ),
            Self::SanitizersCannotStart(complaint) => write!(
                f,
                "the sanitizers cannot start, so memory errors may go unseen: {}",
                complaint.as_deref().unwrap_or("it says nothing")
            ),
            Self::Stalled => f.write_str(
                "one run timed out, but passed when it was tried again; the machine may be busy",
            ),
            Self::MissingReturn(line) => write!(
                f,
                "a function{} ends without returning its value; that does no harm here, but may \
                 on a judge",
                line.as_ref()
                    .map(|line| format!(" at {line}"))
                    .unwrap_or_default()
            ),
            Self::VoidMain(line) => write!(
                f,
                "{line} leaves the exit code to chance, and a judge wants 0; write `int main`"
            ),
            Self::Crlf => f.write_str(
                "it fails if lines end in CRLF, as in some judges' tests; read words, or skip any \
                 white space, and not one character",
            ),
            Self::OverJudgesTime { slowest, limit } => write!(
                f,
                "its slowest run took {:.2} s, and this problem's judge allows {} s in every \
                 language",
                slowest.as_secs_f64(),
                limit.as_secs_f64()
            ),
            Self::MuchMemory { bytes, usual_bytes } => write!(
                f,
                "it uses {} MiB of memory, and many judges allow {}; check your judge's limit",
                bytes.div_ceil(1 << 20),
                usual_bytes >> 20
            ),
        }
    }
}
