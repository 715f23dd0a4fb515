//! Makes Clang and its library build what a judge's GCC builds. They are what the page and a Mac
//! have.
//!
//! An edit of the sources never adds or removes a line, so messages keep their line numbers.

use super::executor::OUR_FOLDER;
use super::source::tokens::{self, Token};
use super::source::{Language, SourceFile, Sources};

/// Errors of Clang's that GCC only warns of.
const TOLERATED_IN_C: [&str; 5] = [
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
    "return-mismatch",
];
const TOLERATED_IN_CPP: [&str; 4] = [
    "c++11-narrowing",
    "register",
    "reserved-user-defined-literal",
    "non-pod-varargs",
];

/// Names that GCC 12 too declares without their own header, so that a global of that name fails on
/// a judge.
const IN_EVERY_HEADER: [&str; 12] = [
    "begin", "data", "distance", "empty", "end", "max", "min", "move", "next", "prev", "rank",
    "size",
];
const IN_IOSTREAM: [&str; 14] = [
    "abs", "clock", "copy", "dec", "div", "fill", "find", "hash", "hex", "left", "random", "right",
    "time", "ws",
];

/// The page's C library declares these, and a judge's does not, or not in C.
const NOT_IN_GCC: [&str; 15] = [
    "asprintf",
    "cuserid",
    "fgetln",
    "getdate",
    "getdate_err",
    "gets",
    "memmem",
    "pow10",
    "pow10f",
    "pow10l",
    "setkey",
    "strlcat",
    "strlcpy",
    "strptime",
    "vasprintf",
];

/// Added to a name to keep it apart from the library's. Nobody writes this.
const RENAMED: &str = "_$_";

pub fn adapt(sources: &mut Sources, flags: &mut Vec<String>) {
    let is_cpp = sources.language == Language::Cpp;
    let tolerated: &[&str] = if is_cpp {
        &TOLERATED_IN_CPP
    } else {
        &TOLERATED_IN_C
    };
    flags.extend(
        tolerated
            .iter()
            .map(|warning| format!("-Wno-error={warning}")),
    );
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
        let of_gcc = tokens
            .iter()
            .filter(|token| ["__gcd", "__lg"].contains(&token.text));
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

/// Renames the program's own globals that clash with a name that GCC's headers would not have
/// declared, such as `y1` with no maths header. Clang's bring in far more. Returns whether there
/// were any.
pub fn rename_clashes(sources: &mut Sources, printed: &str) -> bool {
    let language = sources.language;
    let included = Vec::from_iter(sources.files.iter().flat_map(included_headers));
    let includes = |header: &str| included.iter().any(|it| it == header);
    let is_in_gcc = |name: &str, header: &str| {
        let is_included = includes("stdc++")
            || includes(header)
            || IN_EVERY_HEADER.contains(&name)
            || IN_IOSTREAM.contains(&name) && includes("iostream");
        is_included && !NOT_IN_GCC.contains(&name)
    };
    let mut clashes = clashes(sources, printed);
    clashes.retain(|clash| {
        clash
            .header
            .is_none_or(|header| !is_in_gcc(&clash.name, header))
    });
    let is_clash = |token: &Token<'_>| clashes.iter().any(|clash| clash.name == token.text);
    for file in sources
        .files
        .iter_mut()
        .filter(|file| !file.name.starts_with(OUR_FOLDER))
    {
        let text = file.text();
        let tokens = tokens::split(language, &text);
        let of_library = tokens::matches(&tokens, &["std", ":", ":", "_"]).map(|it| it[3].start);
        let of_library = Vec::from_iter(of_library);
        let own = tokens
            .iter()
            .filter(|it| is_clash(it) && !of_library.contains(&it.start));
        let edits = own.map(|token| (token.range(), renamed(token))).collect();
        file.edit(edits);
    }
    !clashes.is_empty()
}

/// A name that both the program and the library declare.
struct Clash<'a> {
    name: String,
    /// There is none for a function that Clang knows by itself, such as `index` in C.
    header: Option<&'a str>,
}

fn clashes<'a>(sources: &Sources, printed: &'a str) -> Vec<Clash<'a>> {
    let lines = Vec::from_iter(printed.lines());
    let begins_message = |line: &str| line.contains(": error: ") || line.contains(": warning: ");
    let messages = lines.chunk_by(|_, next| !begins_message(next));
    messages
        .filter_map(|message| clash_in(sources, message))
        .collect()
}

fn clash_in<'a>(sources: &Sources, message: &[&'a str]) -> Option<Clash<'a>> {
    let (place, error) = message[0].split_once(": error: ")?;
    let name = match error.split('\'').collect::<Vec<_>>()[..] {
        [
            "redefinition of " | "reference to " | "conflicting types for ",
            name,
            ..,
        ] => name.into(),
        _ if error.contains("differ only in their return type") => name_at(sources, place)?,
        _ => return None,
    };
    let mut noted = message
        .iter()
        .filter_map(|line| Some(line.split_once(": note: ")?.0));
    if noted.clone().next() == Some(place) && sources.language == Language::C {
        return Some(Clash { name, header: None });
    }
    let (file, _) = noted
        .find(|place| sources.line_in(place).is_none())?
        .split_once(':')?;
    Some(Clash {
        name,
        header: Some(header_of(file)),
    })
}

/// The word that starts at a place such as `a.cpp:2:8`.
fn name_at(sources: &Sources, place: &str) -> Option<String> {
    let line = sources.line_in(place)?;
    let column: usize = place.rsplit(':').next()?.parse().ok()?;
    let named = sources
        .files
        .iter()
        .find(|file| Some(&file.name) == line.file.as_ref());
    let text = named.unwrap_or(sources.entry()).text();
    let rest = text
        .lines()
        .nth(line.number.checked_sub(1)? as usize)?
        .get(column.checked_sub(1)?..)?;
    Some(tokens::split(sources.language, rest).first()?.text.into())
}

/// The header that a file of the library belongs to: `algorithm` for `__algorithm/count.h`, `math`
/// for `cmath`.
fn header_of(path: &str) -> &str {
    let mut parts = path.rsplit('/');
    let file = parts.next().unwrap_or_default();
    let folder = parts
        .next()
        .and_then(|it| it.strip_prefix("__"))
        .filter(|&it| it != "fwd");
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
    let text = if file.name.starts_with(OUR_FOLDER) {
        "".into()
    } else {
        file.text()
    };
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
    before
        .is_none_or(|token| [";", "}"].contains(&token.text))
        .then_some(main)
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
    fn a_built_in_function_of_c_gives_way_and_the_programs_own_clash_stays() {
        let printed = "\
a.c:1:5: error: redefinition of 'index' as different kind of symbol
a.c:1:5: note: previous definition is here
a.c:2:6: error: conflicting types for 'own'
a.c:1:12: note: previous declaration is here";
        let mut sources =
            Sources::of_one_file(Language::C, "a.c", "int index, own();\nvoid own();");
        assert!(rename_clashes(&mut sources, printed));
        assert_eq!(sources.entry().text(), "int index_$_, own();\nvoid own();");
    }

    #[test]
    fn a_function_that_the_error_does_not_name_is_found_by_its_place() {
        let printed = "\
a.cpp:2:8: error: functions that differ only in their return type cannot be overloaded
/usr/include/time.h:64:9: note: previous declaration is here";
        let mut sources = Sources::of_one_file(Language::Cpp, "a.cpp", "\n  void clock() {}");
        assert!(rename_clashes(&mut sources, printed));
        assert_eq!(sources.entry().text(), "\n  void clock_$_() {}");
    }

    #[test]
    fn main_gets_a_type_only_if_it_has_none() {
        for start in [
            "",
            "int n;\n",
            "void f() {} ",
            "#define int long long\n",
            "// int\n",
        ] {
            assert_eq!(
                adapted(&format!("{start}main() {{}}")),
                format!("{start}signed main() {{}}")
            );
        }
        for typed in [
            "int\nmain() {}",
            "int32_t /* ; */ main() {}",
            "int\n#undef X\nmain() {}",
        ] {
            assert_eq!(adapted(typed), typed);
        }
    }
}
