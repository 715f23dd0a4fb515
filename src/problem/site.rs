//! What each online judge allows a slow language. A problem's own limits are for C, C++ and Rust.

use std::time::Duration;

use crate::judge::source::Language::{self, Java, JavaScript};

const MIB: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Baekjoon,
    HackerRank,
    /// It allows no more. We do, since it may offer PyPy and its machine may be quicker, and then we warn.
    WithOneLimit,
    /// Its allowance is not known, or is no more than our usual one.
    Other,
}

impl Site {
    /// The language of a command is not known, so it gets the most.
    pub fn time_for(self, language: Option<Language>, limit: Duration) -> Duration {
        let second = Duration::from_secs(1);
        match (self, language) {
            (_, Some(language)) if language.is_native() => limit,
            (Self::Baekjoon, Some(Java)) => 2 * limit + second,
            (Self::Baekjoon, _) => 3 * limit + 2 * second,
            (Self::HackerRank, Some(Java)) => 5 * second,
            (Self::HackerRank, _) => 16 * second,
            (Self::WithOneLimit | Self::Other, _) => 3 * limit,
        }
    }

    /// In bytes. Python gets what PyPy does.
    pub fn memory_for(self, language: Option<Language>, limit: u64) -> u64 {
        match (self, language) {
            (_, Some(language)) if language.is_native() => limit,
            (Self::Baekjoon, Some(Java)) => 2 * limit + 16 * MIB,
            (Self::Baekjoon, Some(JavaScript)) => 2 * limit,
            (Self::Baekjoon, _) => 2 * limit + 128 * MIB,
            (Self::HackerRank, _) => limit,
            (Self::WithOneLimit | Self::Other, _) => limit + 256 * MIB,
        }
    }
}
