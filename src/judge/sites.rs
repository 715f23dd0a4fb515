//! What each online judge allows a slow language. A problem's own limits are for C, C++ and Rust.

use std::time::Duration;

use super::source::Language;
use crate::problem::Site;

const MIB: u64 = 1 << 20;

/// The language of a command is not known, so it gets the most.
pub fn time_for(site: Site, language: Option<Language>, limit: Duration) -> Duration {
    let second = Duration::from_secs(1);
    match (site, language) {
        (_, Some(language)) if language.is_native() => limit,
        (Site::Baekjoon, Some(Language::Java)) => 2 * limit + second,
        (Site::Baekjoon, _) => 3 * limit + 2 * second,
        (Site::HackerRank, Some(Language::Java)) => 5 * second,
        (Site::HackerRank, _) => 16 * second,
        (Site::WithOneLimit | Site::Other, _) => 3 * limit,
    }
}

/// In bytes. Python gets what PyPy does.
pub fn memory_for(site: Site, language: Option<Language>, limit: u64) -> u64 {
    match (site, language) {
        (_, Some(language)) if language.is_native() => limit,
        (Site::Baekjoon, Some(Language::Java)) => 2 * limit + 16 * MIB,
        (Site::Baekjoon, Some(Language::JavaScript)) => 2 * limit,
        (Site::Baekjoon, _) => 2 * limit + 128 * MIB,
        (Site::HackerRank, _) => limit,
        (Site::WithOneLimit | Site::Other, _) => limit + 256 * MIB,
    }
}
