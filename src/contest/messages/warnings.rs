//! The warnings of GCC and Clang that are often about a real fault.

use std::path::Path;

use crate::contest::judge::{CompilerWarning, Concern};

pub const FLAGS: &[&str] = &["-Wall", "-Wempty-body"];

/// A warning has the concern of the first sign that it holds.
const SIGNS: [(&str, Concern); 20] = [
    ("is not ‘int’ [-Wmain", Concern::Main),
    ("is not 'int' [-Wmain", Concern::Main),
    ("[-Wreturn-type]", Concern::Return),
    ("[-Warray-bounds", Concern::Index),
    ("[-Waggressive-loop-optimizations]", Concern::Index),
    ("[-Wstringop-overflow", Concern::Index),
    ("[-Woverflow]", Concern::Overflow),
    ("[-Wconstant-conversion]", Concern::Overflow),
    ("assignment used as truth value", Concern::Slip),
    ("an assignment as a condition", Concern::Slip),
    ("mathematical meaning", Concern::Slip),
    ("[-Wempty-body]", Concern::Slip),
    ("[-Wbool-compare]", Concern::Slip),
    ("[-Wtautological-", Concern::Slip),
    ("[-Wmemset-", Concern::Slip),
    ("[-Wuninitialized]", Concern::Slip),
    ("uninitialized]", Concern::Doubt),
    ("[-Wunused-value]", Concern::Doubt),
    ("[-Wmisleading-indentation]", Concern::Doubt),
    ("[-Wformat", Concern::Doubt),
];

/// Warnings of the headers are left out, and so is a second one of the same line and concern.
pub fn of_source(source: &Path, printed: &str) -> Vec<CompilerWarning> {
    let file = format!("{}:", source.display());
    let warning = |message: &str| {
        let (place, text) = message.strip_prefix(&file)?.split_once(": warning: ")?;
        let &(_, concern) = SIGNS.iter().find(|(sign, _)| text.contains(sign))?;
        let (line, text) = (place.split(':').next()?.parse().ok()?, text.rsplit_once(" [-W")?.0);
        Some(CompilerWarning { line, text: text.to_owned(), concern })
    };
    let mut warnings = Vec::from_iter(printed.lines().filter_map(warning));
    warnings.dedup_by_key(|warning| (warning.line, warning.concern));
    warnings
}
