//! Makes Clang and its library build what a judge's GCC builds. They are what the page and a Mac have.
//!
//! An edit of the sources never adds or removes a line, so messages keep their line numbers.

use super::executor::OUR_FOLDER;
use crate::contest::source::tokens::{self, Token};
use crate::contest::source::{Language, SourceFile, Sources};

/// Errors of Clang's that GCC only warns of.
const TOLERATED_IN_C: [&str; 5] = [
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
    "return-mismatch",
];
const TOLERATED_IN_CPP: [&str; 4] =
    ["c++11-narrowing", "register", "reserved-user-defined-literal", "non-pod-varargs"];

/// Added to a name to keep it apart from the library's. Nobody writes this.
const RENAMED: &str = "_$_";

pub fn adapt(sources: &mut Sources, flags: &mut Vec<String>) {
    let is_cpp = sources.language == Language::Cpp;
    let tolerated: &[&str] = if is_cpp { &TOLERATED_IN_CPP } else { &TOLERATED_IN_C };
    flags.extend(tolerated.iter().map(|warning| format!("-Wno-error={warning}")));
    // An older Clang lacks some of those warnings.
    flags.push("-Wno-unknown-warning-option".into());
    if !is_cpp {
        return;
    }
    for file in &mut sources.files {
        let text = file.text();
        let tokens = tokens::split(Language::Cpp, &text);
        let of_gcc = tokens.iter().filter(|token| ["__gcd", "__lg"].contains(&token.text));
        let mut edits = Vec::from_iter(of_gcc.map(|token| (token.range(), renamed(token))));
        edits.extend(main_without_type(&tokens).map(|main| (main.range(), "signed main".into())));
        file.edit(edits);
    }
    let name = format!("{OUR_FOLDER}/gcc.h");
    flags.extend(["-include".into(), name.clone()]);
    sources.files.push(SourceFile {
        name,
        bytes: include_bytes!("gcc.h").into(),
        is_included: true,
    });
}

/// A message as it would be about the sources that the user wrote.
pub fn with_original_names(printed: &str) -> String {
    printed.replace(RENAMED, "")
}

fn renamed(token: &Token<'_>) -> String {
    format!("{}{RENAMED}", token.text)
}

/// GCC lets the type of `main` be left out.
fn main_without_type<'a>(tokens: &[Token<'a>]) -> Option<Token<'a>> {
    let main = tokens::matches(tokens, &["main", "("]).next()?[0];
    let starts_line = |index: usize| index == 0 || tokens[index - 1].line < tokens[index].line;
    let directive_lines = Vec::from_iter(
        (0..tokens.len())
            .filter(|&index| tokens[index].text == "#" && starts_line(index))
            .map(|index| tokens[index].line),
    );
    let before = tokens
        .iter()
        .take_while(|token| token.start < main.start)
        .filter(|token| !directive_lines.contains(&token.line))
        .last();
    before.is_none_or(|token| [";", "}"].contains(&token.text)).then_some(main)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn adapted(source: &str) -> String {
        let mut sources = Sources::of_one_file(Language::Cpp, "a.cpp", source);
        adapt(&mut sources, &mut Vec::new());
        sources.entry().text().into()
    }

    #[test]
    fn main_gets_a_type_only_if_it_has_none() {
        for start in ["", "int n;\n", "void f() {} ", "#define int long long\n", "// int\n"] {
            assert_eq!(
                adapted(&format!("{start}main() {{}}")),
                format!("{start}signed main() {{}}")
            );
        }
        for typed in ["int\nmain() {}", "int32_t /* ; */ main() {}", "int\n#undef X\nmain() {}"] {
            assert_eq!(adapted(typed), typed);
        }
    }
}
