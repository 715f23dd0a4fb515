//! The warnings of GCC and Clang that are often about a real fault.

use crate::judge::source::{Line, Sources};

pub const FLAGS: [&str; 2] = ["-Wall", "-Wempty-body"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompilerWarning {
    pub line: Line,
    pub text: String,
    pub concern: Concern,
}

/// What a warning is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concern {
    Return,
    /// The type of `main`, and so the exit code.
    Main,
    Index,
    Overflow,
    /// Code that nobody means, such as `=` for `==`.
    Slip,
    /// Code that right programs have too.
    Dubious,
}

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
    ("uninitialized]", Concern::Dubious),
    ("[-Wunused-value]", Concern::Dubious),
    ("[-Wmisleading-indentation]", Concern::Dubious),
    ("[-Wformat", Concern::Dubious),
];

/// Warnings of the library's headers are left out, and so is a second one of the same line and
/// concern.
pub fn of_sources(sources: &Sources, printed: &str) -> Vec<CompilerWarning> {
    let warning = |message: &str| {
        let (place, text) = message.split_once(": warning: ")?;
        let &(_, concern) = SIGNS.iter().find(|(sign, _)| text.contains(sign))?;
        let (text, _flag) = text.rsplit_once(" [-W")?;
        Some(CompilerWarning {
            line: sources.line_in(place)?,
            text: text.to_owned(),
            concern,
        })
    };
    let mut warnings = Vec::from_iter(printed.lines().filter_map(warning));
    warnings.dedup_by(|a, b| a.line == b.line && a.concern == b.concern);
    warnings
}
