//! How a program gets its input: from where, and how it takes a line apart.

use super::clues::Clues;
use super::code::{Code, Span, is_one_of};
use super::edit::Edit;
use super::statements::deletion;
use crate::judge::source::Language;

/// Uses the standard streams in place of every file, and of a sample that was pasted in.
pub fn standard_streams(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let redirects = Vec::from_iter(code.statements.iter().filter(|it| {
        code.has_any(it, "freopen setIn setOut")
            || code.has_any(it, "open StringIO") && code.has_any(it, "stdin stdout")
    }));
    let is_kept = |at: &usize| !redirects.iter().any(|it| it.contains(at));
    let mut edits = Vec::from_iter(redirects.iter().map(|it| deletion(code, it)));
    edits.extend(
        code.all()
            .filter(is_kept)
            .filter_map(|at| as_stream(code, at)),
    );
    let samples = code.all().filter_map(|at| in_place_of_a_sample(code, at));
    Edit::together(&edits).into_iter().chain(samples).collect()
}

/// For a call that opens a file, or that reads a text as if it were one.
fn as_stream(code: &Code<'_>, at: usize) -> Option<Edit> {
    if let stream @ ("ifstream" | "ofstream") = code.word(at) {
        let (kind, own) = match stream {
            "ifstream" => ("istream", "cin"),
            _ => ("ostream", "cout"),
        };
        let text = format!("{kind} &{} = std::{own}", code.word(at + 1));
        return Some(code.replace_span(&(at..code.inside(at + 2)?.end + 1), text));
    }
    let arguments = code.inside(at + 1).filter(|_| code.word(at + 1) == "(")?;
    let parts = code.parts(&arguments, &[","]);
    let path = parts
        .first()
        .filter(|it| !code.source(it).contains("/dev/stdin"))?;
    let is_written = parts
        .get(1)
        .is_some_and(|mode| code.source(mode).contains('w'));
    let call = at..arguments.end + 1;
    let creation = at.saturating_sub(1)..call.end;
    let is_in_a_reader = is_one_of(
        code.word_before(at.saturating_sub(2)),
        "FileReader FileInputStream",
    );
    Some(match (code.language, code.word(at)) {
        (Language::Python, "open") => code.replace_span(path, if is_written { "1" } else { "0" }),
        (Language::JavaScript, "readFileSync") => code.replace_span(path, "0"),
        (Language::JavaScript, "createReadStream") => code.replace_span(path, "\"/dev/stdin\""),
        (Language::Java, "FileReader" | "StringReader") => {
            code.replace_span(&call, "java.io.InputStreamReader(System.in)")
        }
        (Language::Java, "FileInputStream" | "File") if !is_in_a_reader => {
            code.replace_span(&creation, "System.in")
        }
        (Language::Java, "Scanner") if path.len() == 1 => code.replace_span(path, "System.in"),
        (Language::C | Language::Cpp, "fopen") => {
            code.replace_span(&call, if is_written { "stdout" } else { "stdin" })
        }
        _ => return None,
    })
}

fn in_place_of_a_sample(code: &Code<'_>, at: usize) -> Option<Edit> {
    if code.reads(at, "def input (") {
        return Some(deletion(code, &code.block(at)?));
    }
    let text = code.tokens[at].string()?.trim_start();
    let is_a_sample = text.starts_with(|c: char| c.is_ascii_digit())
        && (text.contains('\n') || text.contains("\\n"))
        && code.word_before(at) == "=";
    let all_input = match code.language {
        Language::Python => "open(0).read()",
        Language::JavaScript => "require(\"fs\").readFileSync(0, \"utf8\")",
        _ => return None,
    };
    // The lines stay, and Python allows those only inside brackets.
    let text = match code.word(at).matches('\n').count() {
        0 => all_input.to_owned(),
        lines => format!("({all_input}{})", "\n".repeat(lines)),
    };
    is_a_sample.then(|| code.replace(at, text))
}

/// Splits a line into words or into characters, or takes its line break off.
pub fn line_parts(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let mut edits =
        Vec::from_iter(rest_of_a_line(code).map(|at| code.replace(at, "next").times(8.0)));
    for at in code.all() {
        if code.reads(at, ". split (") && code.word(at + 4) == ")" {
            edits.extend(match code.tokens[at + 3].string() {
                Some(" ") if !code.is_python() => Some(code.replace(at + 3, "\"\"")),
                Some("") => Some(code.replace(at + 3, "\" \"")),
                _ => None,
            });
        }
    }
    if code.is_python() {
        edits.extend(python_line_parts(clues));
    }
    edits
}

fn python_line_parts(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let is_a_read = |&at: &usize| code.reads(at, "input ( )") || code.reads(at, "readline ( )");
    let reads = Vec::from_iter(code.all().filter(is_a_read).map(|at| at..at + 3));
    let is_mapped =
        |read: &Span| code.has_any(&(code.line_span(read.start).start..read.start), "map");
    let is_split = |read: &Span| code.has_any(&(read.end..code.line_span(read.start).end), "split");
    let weight_if = |message: &str| {
        if clues.failure.complains_of(&[message]) {
            8.0
        } else {
            1.0
        }
    };
    let (mut splits, mut strips, mut joins) = (Vec::new(), Vec::new(), Vec::new());
    for read in &reads {
        let last = read.end - 1;
        if is_mapped(read) && !is_split(read) {
            let after_strip = if code.reads(read.end, ". _ ( )") {
                last + 4
            } else {
                last
            };
            splits.push(
                code.insert_after(after_strip, ".split()")
                    .times(weight_if("' '")),
            );
        }
        if code.word(read.end) != "." && code.word_before(read.start.saturating_sub(1)) != "int" {
            strips.push(
                code.insert_after(last, ".strip()")
                    .times(weight_if("'\\n'")),
            );
        }
        if code.reads(read.end, ". split ( )") && code.has_any(&code.line_span(last), "list") {
            joins.push(code.replace(read.end + 1, "strip"));
        }
    }
    let together = [&splits, &strips].map(|edits| Edit::together(edits));
    together
        .into_iter()
        .flatten()
        .chain(splits)
        .chain(strips)
        .chain(joins)
        .collect()
}

/// A `nextLine` whose value is used, though it gets only what a `nextInt` has left of its line.
pub fn rest_of_a_line(code: &Code<'_>) -> Option<usize> {
    let first = code.all().find(|&at| code.reads(at, "nextLine ( )"))?;
    let scanner = code.word(first.checked_sub(2)?);
    let follows_a_number = (0..first).any(|at| code.reads(at, &format!("{scanner} . nextInt")));
    let is_discarded = code.statements.contains(&(first - 2..first + 3));
    (follows_a_number && !is_discarded).then_some(first)
}
