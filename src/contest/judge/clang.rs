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

/// Names that GCC 12 too declares without their own header, so that a global of that name fails on a judge.
const IN_EVERY_HEADER: [&str; 12] = [
    "begin", "data", "distance", "empty", "end", "max", "min", "move", "next", "prev", "rank",
    "size",
];
const IN_IOSTREAM: [&str; 14] = [
    "abs", "clock", "copy", "dec", "div", "fill", "find", "hash", "hex", "left", "random", "right",
    "time", "ws",
];

/// Added to a name to keep it apart from the library's. Nobody writes this.
const RENAMED: &str = "_$_";

pub fn adapt(sources: &mut Sources, flags: &mut Vec<String>) {
    let is_cpp = sources.language == Language::Cpp;
    let tolerated: &[&str] = if is_cpp { &TOLERATED_IN_CPP } else { &TOLERATED_IN_C };
    flags.extend(tolerated.iter().map(|warning| format!("-Wno-error={warning}")));
    // An older Clang lacks some of those warnings.
    flags.push("-Wno-unknown-warning-option".into());
    // Each use of a name that clashes is an error, and we must hear of all such names.
    flags.push("-ferror-limit=1000".into());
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

/// Renames the program's own globals that clash with a name that GCC's headers would not have declared, such as
/// `y1` with no maths header. Clang's bring in far more. Returns whether there were any.
pub fn rename_clashes(sources: &mut Sources, printed: &str) -> bool {
    if sources.language != Language::Cpp {
        return false;
    }
    let included = Vec::from_iter(sources.files.iter().flat_map(included_headers));
    let includes = |header: &str| included.iter().any(|it| it == header);
    let is_in_gcc = |name: &str, header: &str| {
        includes("stdc++")
            || includes(header)
            || IN_EVERY_HEADER.contains(&name)
            || IN_IOSTREAM.contains(&name) && includes("iostream")
    };
    let names = Vec::from_iter(
        clashes(sources, printed).filter(|&(name, header)| !is_in_gcc(name, header)).map(|it| it.0),
    );
    for file in sources.files.iter_mut().filter(|file| !file.name.starts_with(OUR_FOLDER)) {
        let text = file.text();
        let tokens = tokens::split(Language::Cpp, &text);
        let of_library = tokens::matches(&tokens, &["std", ":", ":", "_"]).map(|it| it[3].start);
        let of_library = Vec::from_iter(of_library);
        let own =
            tokens.iter().filter(|it| names.contains(&it.text) && !of_library.contains(&it.start));
        let edits = own.map(|token| (token.range(), renamed(token))).collect();
        file.edit(edits);
    }
    !names.is_empty()
}

/// Each name that an error finds declared twice, with the library's header that declares it.
fn clashes<'a>(sources: &Sources, printed: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    printed.split(": error: ").filter_map(|error| {
        let is_clash =
            error.starts_with("redefinition of '") || error.starts_with("reference to '");
        let name = error.split('\'').nth(1).filter(|_| is_clash)?;
        let mut places = error.lines().filter_map(|line| Some(line.split_once(": note: ")?.0));
        let (file, _) = places.find(|place| sources.line_in(place).is_none())?.split_once(':')?;
        Some((name, header_of(file)))
    })
}

/// The header that a file of the library belongs to: `algorithm` for `__algorithm/count.h`, `math` for `cmath`.
fn header_of(path: &str) -> &str {
    let mut parts = path.rsplit('/');
    let file = parts.next().unwrap_or_default();
    let folder = parts.next().and_then(|it| it.strip_prefix("__")).filter(|&it| it != "fwd");
    match folder.unwrap_or(file.trim_end_matches(".h")) {
        "cmath" => "math",
        "cstdio" => "stdio",
        "cstdlib" => "stdlib",
        "cstring" | "strings" => "string",
        "ctime" => "time",
        header => header,
    }
}

fn included_headers(file: &SourceFile) -> Vec<String> {
    let text = if file.name.starts_with(OUR_FOLDER) { "".into() } else { file.text() };
    let tokens = tokens::split(Language::Cpp, &text);
    let directives = tokens::matches(&tokens, &["#", "include", "_"]);
    let names = directives.filter_map(|it| text[it[2].start..].split(['<', '>', '"']).nth(1));
    names.map(|name| header_of(name).to_owned()).collect()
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
    fn a_global_is_renamed_only_where_gcc_would_take_it() {
        let printed = "\
a.cpp:2:5: error: redefinition of 'y1' as different kind of symbol
/usr/include/math.h:9:8: note: previous definition is here
a.cpp:2:9: error: reference to 'count' is ambiguous
a.cpp:2:9: note: candidate found by name lookup is 'count'
/usr/include/c++/v1/__algorithm/count.h:8:1: note: candidate found by name lookup is 'std::count'
a.cpp:2:9: error: reference to 'left' is ambiguous
/usr/include/c++/v1/ios:8:1: note: candidate found by name lookup is 'std::left'
a.cpp:2:5: error: redefinition of 'own'
a.cpp:2:1: note: previous definition is here";
        for (header, expected) in [
            ("<iostream>", "y1_$_ count_$_ std::count left own"),
            ("<cmath>", "y1 count_$_ std::count left_$_ own"),
            ("<algorithm>", "y1_$_ count std::count left_$_ own"),
            ("\"bits/stdc++.h\"", "y1 count std::count left own"),
        ] {
            let source = format!("#include {header}\ny1 count std::count left own");
            let mut sources = Sources::of_one_file(Language::Cpp, "a.cpp", &source);
            rename_clashes(&mut sources, printed);
            assert_eq!(sources.entry().text().lines().last().unwrap(), expected);
        }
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
