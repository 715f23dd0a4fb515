//! What stands between quotes: a character of the input, and the wording of the output.

use super::clues::{Clues, OUTPUT};
use super::code::Code;
use super::edit::{Edit, alone_and_on_both_axes};
use crate::problem::Numbering;

/// What the letter and the digit of a chess square are counted from.
const ORIGINS: [(&str, &str); 3] = [("A", "a"), ("0", "1"), ("1", "0")];

/// A character becomes another that the input has.
pub fn characters(clues: &Clues<'_>) -> Vec<Edit> {
    let code = clues.code;
    let cells = clues
        .problem
        .legend()
        .map(|legend| legend.all())
        .unwrap_or_default();
    let cells = Vec::from_iter(cells.chars().map(String::from));
    let is_mentioned = |cell: &str| strings(code).any(|(_, text)| text == cell);
    let mut edits = Vec::new();
    for (at, text) in strings(code) {
        let mut others = Vec::new();
        if text.chars().count() == 1 && text != " " {
            let weight = if cells.iter().any(|cell| cell == text) {
                1.0
            } else {
                8.0
            };
            let each = cells
                .iter()
                .map(|cell| (cell.clone(), if is_mentioned(cell) { 0.3 } else { 1.0 }));
            others.extend(each.map(|(cell, own)| (cell, own * weight)));
        }
        let origins = ORIGINS
            .iter()
            .filter(|(old, _)| *old == text && clues.problem.numbering == Numbering::Chess);
        others.extend(origins.map(|(_, new)| (new.to_string(), 1.0)));
        // Without its space, `%c` reads the end of a line.
        if text.contains("%c") && code.has_any(&code.line_span(at), "scanf") {
            others.push((text.replace(" %c", "%c").replace("%c", " %c"), 4.0));
        }
        edits.extend(
            others
                .into_iter()
                .map(|(new, weight)| requoted(code, at, &new).times(weight)),
        );
    }
    alone_and_on_both_axes(code, edits)
}

/// Brings a string that is printed nearer to the right output.
pub fn wording(clues: &Clues<'_>) -> Vec<Edit> {
    let code = &Code::new(clues.code.language, clues.code.text);
    let difference = clues
        .failure
        .difference()
        .filter(|it| it.expected.parse::<u64>().is_err());
    let mut edits = Vec::new();
    let mut prompt_removals = Vec::new();
    for (at, text) in strings(code) {
        let mut others = Vec::new();
        if let Some(difference) = &difference {
            others.extend(
                reworded(text, difference.expected, difference.got)
                    .into_iter()
                    .map(|it| (it, 4.0)),
            );
        }
        if code.has_any(&code.line_span(at), OUTPUT) {
            // A label before the answer, a remark after it, and nothing to part it from the next.
            let (label, rest) = text.split_at(text.find(['%', '{']).unwrap_or(text.len()));
            others.extend(
                label
                    .contains(char::is_alphabetic)
                    .then(|| (rest.to_owned(), 1.0)),
            );
            others.extend(text.starts_with("%d").then(|| ("%d\\n".to_owned(), 0.5)));
        }
        if code.reads(at.saturating_sub(2), "input (") {
            let removal = code.remove(&(at..at + 1));
            edits.push(removal.clone().times(4.0));
            prompt_removals.push(removal);
        }
        edits.extend(
            others
                .into_iter()
                .map(|(new, weight)| requoted(code, at, &new).times(weight)),
        );
    }
    edits.extend(Edit::together(&prompt_removals));
    for at in code.all().filter(|&at| code.reads(at, "out . print (")) {
        edits.push(code.replace(at + 2, "println"));
    }
    for statement in code
        .statements
        .iter()
        .filter(|it| code.has_any(it, "cout") && !code.has_any(it, "endl"))
    {
        edits.push(
            code.insert_after(statement.end - 1, " << \"\\n\"")
                .times(0.5),
        );
    }
    edits
}

/// The ways in which a string might print the word that is due, where it printed another or
/// nothing.
fn reworded(text: &str, due: &str, got: Option<&str>) -> Vec<String> {
    if due.contains(['"', '\'', '\\', '%', '{', '}']) {
        return Vec::new();
    }
    let (body, line_end) = text
        .strip_suffix("\\n")
        .map_or((text, ""), |body| (body, "\\n"));
    let Some(got) = got else {
        return Vec::from_iter(
            body.contains(' ')
                .then(|| format!("{body} {due}{line_end}")),
        );
    };
    let mut texts = Vec::new();
    if body.contains(got) {
        for new in [due.to_owned(), format!("{due} {got}"), String::new()] {
            texts.push(text.replacen(got, &new, 1));
        }
    }
    // Two words that ran together, of which the first is in this string.
    if got.starts_with(due) && body.contains(due) {
        texts.push(text.replacen(due, &format!("{due} "), 1));
    }
    texts
}

/// Each string that has plain quotes, with what stands between them.
fn strings<'c, 'a>(code: &'c Code<'a>) -> impl Iterator<Item = (usize, &'a str)> + 'c {
    code.all().filter_map(|at| {
        let word = code.word(at);
        let quote = word
            .chars()
            .next()
            .filter(|&first| first == '"' || first == '\'')?;
        let text = word[1..]
            .strip_suffix(quote)
            .filter(|text| !text.starts_with(quote))?;
        Some((at, text))
    })
}

fn requoted(code: &Code<'_>, at: usize, text: &str) -> Edit {
    let quote = &code.word(at)[..1];
    code.replace(at, format!("{quote}{text}{quote}"))
}
