//! Outcomes in C and C++ that may be the browser's doing. Each doubt is a reason to give no verdict.

use knightpath::contest::diagnosis::Finding;
use knightpath::contest::stress::Warning;

use crate::Build;

/// What Clang says of things that a judge's GCC, on Linux, would build.
const ONLY_ON_A_JUDGE: [(&str, &[&str]); 6] = [
    ("room for a huge array or a long build", &["the compiler itself failed"]),
    ("GCC's own library", &["'ext/", "'bits/", "'tr1/", "'debug/", "__gnu_", "_Find_"]),
    ("the processor's own instructions", &["intrin.h", "__builtin_ia32", "inline asm", "in asm"]),
    (
        "services of the operating system",
        &["WASI", "wasi", "pthread", "rlimit", "setjmp", "'sys/", "'fork'", "'execinfo.h'"],
    ),
    (
        "an extension of GCC",
        &["variable-sized object may not be initialized", "__float128", "'_Float"],
    ),
    ("a `long` of 64 bits", &["'long'", "'unsigned long'", "'int64_t'", "'uint64_t'"]),
];

pub fn of_failed_build(build: &Build, first_error: &str) -> Option<String> {
    let is_nested_function =
        build.language == "C" && first_error.contains("function definition is not allowed");
    let has_sign = |signs: &[&str]| signs.iter().any(|sign| first_error.contains(sign));
    let lack = match ONLY_ON_A_JUDGE.iter().find(|(_, signs)| has_sign(signs)) {
        Some((lack, _)) => lack,
        None if is_nested_function => "functions inside functions (unless a brace is missing)",
        None => return None,
    };
    Some(format!("it seems to need {lack}, which the page's compiler lacks ({first_error})"))
}

/// Here `void main` ends with 0, and on a judge with whatever a register holds.
pub fn of_pass(warnings: &[Warning]) -> Option<String> {
    let void_main = warnings.iter().find(|warning| matches!(warning, Warning::VoidMain { .. }))?;
    Some(format!("its answers are all right, but {void_main}"))
}

/// These could bring about nearly any failure, but not that of an exact model on dozens of small inputs.
pub fn of_failure(build: &Build, findings: &[Finding]) -> Option<String> {
    let is_modelled = findings.iter().any(|finding| matches!(finding, Finding::ActsLike { .. }));
    if is_modelled || build.language == "Python" {
        return None;
    }
    let holds = |text: &str, signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
    let is_warned_of = |kind: &str, types: &[&str]| {
        let mut lines = build.printed.lines().filter(|line| !line.contains("-Wsign-compare"));
        lines.any(|line| line.contains(kind) && holds(line, types))
    };
    let cause = if names_long(&build.source)
        || is_warned_of(": warning: ", &["'long'", "'unsigned long'", "'long *'"])
    {
        "it depends on `long`, which has 32 bits in a browser and 64 on most judges; try `long long`"
    } else if is_warned_of("format specifies type", &["long long'"]) {
        "a `printf` mixes up `%d` and `%lld`, which a judge often forgives and a browser does not"
    } else if holds(&build.source, &["long long", "int64_t"])
        && holds(&build.source, &["find('", "find(\""])
    {
        "it may keep the result of `find` in 64 bits, where `npos` is -1 on a judge and not in a browser"
    } else {
        return None;
    };
    Some(format!("it fails an input here, but {cause}"))
}

/// Whether the code has a lone `long`, one of its limits, or a number such as `1L`.
fn names_long(source: &str) -> bool {
    let lines = source.lines().map(|line| line.split("//").next().unwrap_or_default());
    let words = lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let is_lone = |run: &[&str]| run == ["long"];
    let is_long_value = |word: &&str| {
        let digits = word.trim_end_matches(['u', 'U', 'l', 'L']);
        let is_number = digits.starts_with(|c: char| c.is_ascii_digit());
        is_number && word[digits.len()..].matches(['l', 'L']).count() == 1
            || ["LONG_MAX", "LONG_MIN", "ULONG_MAX"].contains(word)
    };
    let in_one_type = |a: &&str, b: &&str| *a == "long" && ["long", "double"].contains(b);
    words.chunk_by(in_one_type).any(is_lone) || words.iter().any(is_long_value)
}
