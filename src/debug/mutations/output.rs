//! What a program prints and how it ends: output that is lost, output too many, and an exit code.

use super::clues::{Clues, OUTPUT};
use super::code::{Code, Span, is_one_of};
use super::edit::Edit;
use super::statements::deletion;
use crate::judge::source::Language;
use crate::problem::output::words;

const WRITERS: &str = "PrintWriter BufferedWriter PrintStream BufferedOutputStream";

/// Sends on what a Java program has only collected.
pub fn flushed(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let mut edits = Vec::new();
    for at in code.all().filter(|&at| code.reads(at, "_ = new")) {
        let name = code.word(at);
        let sending = match code.word(at + 3) {
            kind if is_one_of(kind, WRITERS) => format!("{name}.flush();"),
            "StringBuilder" => format!("System.out.print({name});"),
            _ => continue,
        };
        let is_in_main = |it: &&Span| main_body(code).is_some_and(|main| main.contains(&it.start));
        let last_use = code
            .statements
            .iter()
            .rfind(|it| code.word(it.start) == name);
        let last_in_main = code.statements.iter().rfind(is_in_main);
        // After a loop, the end of `main` is the place.
        let at_the_end = main_body(code)
            .filter(|main| last_in_main.is_some_and(|last| last.end + 1 < main.end))
            .map(|main| code.insert_after(main.end - 1, format!(" {sending}")));
        edits.extend(at_the_end);
        for statement in [last_use, last_in_main].into_iter().flatten() {
            edits.push(code.followed_by(statement, &sending));
        }
    }
    edits
}

/// Deletes a statement that prints, with the loops that do nothing else.
pub fn without_dump(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let dumps = dumps(code);
    dumps.iter().map(|dump| deletion(code, dump)).collect()
}

/// Deletes all that prints, but for one statement or one loop.
pub fn one_output(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let dumps = dumps(code);
    let all_but = |kept: &Span| {
        let others = dumps.iter().filter(|other| *other != kept);
        Edit::together(&Vec::from_iter(others.map(|it| deletion(code, it))))
    };
    dumps.iter().rev().filter_map(all_but).collect()
}

/// The outermost loops that only print, and the statements that print outside those.
fn dumps(code: &Code<'_>) -> Vec<Span> {
    let prints = |statement: &Span| code.has_any(statement, OUTPUT);
    let mut dumps: Vec<Span> = Vec::new();
    for at in code.all() {
        if dumps.last().is_some_and(|last| last.contains(&at)) {
            continue;
        }
        let only_prints = |block: &Span| {
            let mut inner = code
                .statements
                .iter()
                .filter(|it| block.contains(&it.start))
                .peekable();
            inner.peek().is_some() && inner.all(prints)
        };
        let a_loop = code
            .block(at)
            .filter(|it| code.word(at) == "for" && only_prints(it));
        let alone = code
            .statements
            .iter()
            .find(|it| it.start == at && prints(it));
        dumps.extend(a_loop.or(alone.cloned()));
    }
    dumps
}

/// Ends the case after a statement that prints the first word of the right output.
pub fn stopped(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let due = words(&clues.failure.test.expected).next();
    let has_it = |it: &&Span| due.is_some_and(|due| code.source(it).contains(due));
    let prints = code.statements.iter().filter(|it| code.has_any(it, OUTPUT));
    let mut edits = Vec::new();
    for statement in prints.filter(has_it) {
        edits.extend(
            stops(code.language)
                .iter()
                .map(|stop| code.followed_by(statement, stop)),
        );
    }
    edits
}

/// The statements that may end a case. Those that do not fit their place fail to build.
pub fn stops(language: Language) -> &'static [&'static str] {
    match language {
        Language::Python => &["return", "continue", "exit()"],
        Language::Java => &["return;", "continue;", "System.exit(0);"],
        Language::JavaScript => &["return;", "continue;", "process.exit();"],
        Language::C | Language::Cpp | Language::Rust => &["return 0;", "return;", "continue;"],
    }
}

/// Makes 0 of what `main` returns, and of each code that is given to `exit`.
pub fn exit_code(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let main = main_body(code).filter(|_| code.language.is_c_or_cpp());
    let is_mains = |it: &&Span| {
        main.as_ref().is_some_and(|main| main.contains(&it.start))
            && code.word(it.start) == "return"
    };
    let returned = code
        .statements
        .iter()
        .filter(is_mains)
        .map(|it| it.start + 1..it.end);
    let given = code
        .all()
        .filter(|&at| code.reads(at, "exit ("))
        .filter_map(|at| code.inside(at + 1));
    let values = returned
        .chain(given)
        .filter(|it| !it.is_empty() && code.source(it) != "0");
    // A call may be what prints the answer.
    let zero = |value: Span| match code.has_any(&value, "(")
        && code.word_before(value.start) == "return"
    {
        true => code.insert_after(value.end - 1, ", 0"),
        false => code.replace_span(&value, "0"),
    };
    let edits = Vec::from_iter(values.map(zero));
    Edit::together(&edits).into_iter().chain(edits).collect()
}

fn main_body(code: &Code<'_>) -> Option<Span> {
    let main = code
        .all()
        .find(|&at| code.reads(at, "main (") && code.word_before(at) != ".")?;
    let opening = (code.after(main + 1)..code.tokens.len()).find(|&at| code.word(at) == "{")?;
    code.inside(opening)
}
