//! Many variants of a one-file program as one source, so that they share a build. Its argument says
//! which one runs.
//!
//! In C++ each variant has a namespace. In C and Java, each name that it declares at the top level
//! gets its number. That is not always the same program, so a bundle only filters candidates, and
//! proves nothing.

use std::fmt::Write;

use crate::debug::mutations::Edit;
use crate::debug::mutations::code::{Code, is_one_of};
use crate::judge::source::{Language, SourceFile, Sources};

pub struct Bundle {
    pub sources: Sources,
    /// The lines before the first variant, and those of each.
    prelude_lines: u32,
    variant_lines: u32,
}

impl Bundle {
    /// The variants have equally many lines. `None` if the program cannot be bundled.
    pub fn of(language: Language, variants: &[SourceFile]) -> Option<Self> {
        let first = variants.first().filter(|_| !language.is_script())?;
        let original = first.text();
        let undefinitions = undefinitions(&Code::new(language, &original));
        let mut text = prelude(language, &original) + &undefinitions;
        let prelude_lines = text.lines().count() as u32;
        let mut calls = String::new();
        for (number, variant) in variants.iter().enumerate() {
            let source = variant.text();
            let code = Code::new(language, &source);
            let (edits, main) = match language {
                Language::Java => java_variant(&code, number)?,
                _ => c_variant(&code, number)?,
            };
            let body = Edit::together(&edits)?.applied_to(variant);
            let _ = match language {
                Language::Cpp => {
                    write!(text, "namespace variant{number} {{\n{}\n}}\n", body.text())
                }
                _ => write!(text, "{}\n\n\n", body.text()),
            };
            text += &undefinitions;
            let _ = writeln!(calls, "if (variant == {number}) {main};");
        }
        let variant_lines = (text.lines().count() as u32 - prelude_lines) / variants.len() as u32;
        text += &entry_point(language, &calls);
        let name = if language == Language::Java {
            "Variants.java"
        } else {
            &first.name
        };
        let prelude_lines = prelude_lines + u32::from(language == Language::Cpp);
        Some(Self {
            sources: Sources::of_one_file(language, name, &text),
            prelude_lines,
            variant_lines,
        })
    }

    /// The variant that a line of the bundle is in, and its number there.
    pub fn place(&self, line: u32) -> Option<(usize, u32)> {
        let offset = line.checked_sub(self.prelude_lines + 1)?;
        Some((
            (offset / self.variant_lines) as usize,
            offset % self.variant_lines + 1,
        ))
    }
}

/// What must come before every variant: Java's imports, or the directives with the headers that
/// they include.
fn prelude(language: Language, text: &str) -> String {
    let mut prelude = String::new();
    if language == Language::Java {
        let code = Code::new(language, text);
        for import in code
            .statements
            .iter()
            .filter(|it| code.word(it.start) == "import")
        {
            prelude += &format!("{};\n", code.source(import));
        }
        return prelude;
    }
    let mut is_continued = false;
    for line in text.lines() {
        if is_continued || line.trim_start().starts_with('#') {
            is_continued = line.ends_with('\\');
            prelude += &format!("{line}\n");
        }
    }
    prelude
}

/// Ends the program's macros, which may differ from one variant to the next.
fn undefinitions(code: &Code<'_>) -> String {
    let definitions = code.all().filter(|&at| code.reads(at, "# define"));
    definitions
        .map(|at| format!("#undef {}\n", code.word(at + 2)))
        .collect()
}

/// The edits that set a variant apart, and the statement that runs it.
fn c_variant(code: &Code<'_>, number: usize) -> Option<(Vec<Edit>, String)> {
    let is_main = |&at: &usize| code.reads(at, "main (") && code.word(code.after(at + 1)) == "{";
    let main = code
        .all()
        .find(is_main)
        .filter(|&at| code.word_before(at) != "void")?;
    let arguments = if code.parts(&code.inside(main + 1)?, &[","]).len() == 2 {
        "1, 0"
    } else {
        ""
    };
    // Only the real `main` may do without these two.
    let mut edits = vec![code.insert_before(code.partner(code.after(main + 1))?, "return 0;")];
    if code.language == Language::C {
        edits.extend(renamed(code, &top_level_names(code), number));
        return Some((edits, format!("return main_{number}({arguments})")));
    }
    if !is_one_of(code.word_before(main), "int signed int32_t") {
        edits.push(code.insert_before(main, "signed "));
    }
    Some((edits, format!("return variant{number}::main({arguments})")))
}

fn java_variant(code: &Code<'_>, number: usize) -> Option<(Vec<Edit>, String)> {
    let headers = code
        .statements
        .iter()
        .filter(|it| is_one_of(code.word(it.start), "import package"));
    let mut edits = Vec::from_iter(headers.map(|it| code.remove(&(it.start..it.end + 1))));
    let mut classes = Vec::new();
    let mut main_class = None;
    let mut at = 0;
    while at < code.tokens.len() {
        match code.word(at) {
            "public" => edits.push(code.remove(&(at..at + 1))),
            "class" | "interface" | "enum" | "record" => classes.push(code.word(at + 1)),
            "{" if code.inside(at)?.any(|it| code.reads(it, "void main (")) => {
                main_class = main_class.or(classes.last().copied());
            }
            _ => {}
        }
        at = code.after(at);
    }
    edits.extend(renamed(code, &classes, number));
    Some((
        edits,
        format!("{}_{number}.main(new String[0])", main_class?),
    ))
}

/// What a C program declares outside its functions.
fn top_level_names<'a>(code: &Code<'a>) -> Vec<&'a str> {
    let mut names = Vec::new();
    let mut is_in_a_value = false;
    let mut at = 0;
    while at < code.tokens.len() {
        match code.word(at) {
            "#" => at = code.line_span(at).end - 1,
            "=" => is_in_a_value = true,
            "," | ";" => is_in_a_value = false,
            "{" if code.has_any(&(at.saturating_sub(2)..at), "enum") => {
                let constants = code.parts(&code.inside(at).unwrap_or_default(), &[","]);
                names.extend(constants.iter().map(|constant| code.word(constant.start)));
            }
            name if code.tokens[at].is_name() && !is_in_a_value => {
                let is_declared = is_one_of(code.word(at + 1), "( [ , ; = {");
                names
                    .extend((is_declared && !is_one_of(name, "struct union enum")).then_some(name));
            }
            _ => {}
        }
        at = code.after(at);
    }
    names
}

fn renamed(code: &Code<'_>, names: &[&str], number: usize) -> Vec<Edit> {
    let is_in_a_header = |at: usize| code.has_any(&code.line_span(at), "import package");
    let uses = code
        .all()
        .filter(|&at| names.contains(&code.word(at)) && !is_in_a_header(at));
    uses.map(|at| code.replace(at, format!("{}_{number}", code.word(at))))
        .collect()
}

fn entry_point(language: Language, calls: &str) -> String {
    match language {
        Language::Java => format!(
            "public class Variants {{ public static void main(String[] words) throws Throwable {{
             int variant = Integer.parseInt(words[0]);\n{calls}}} }}\n"
        ),
        _ => format!(
            "int main(int count, char **words) {{
             int variant = 0;
             while (*words[1]) variant = 10 * variant + *words[1]++ - '0';\n{calls}return \
             count;\n}}\n"
        ),
    }
}
