//! Finds the function that a token is in.

use crate::debug::mutations::code::{Code, Span, is_one_of};

struct Function<'a> {
    name: &'a str,
    body: Span,
}

/// The first call that the innermost function around a token makes of itself.
pub fn recursive_call_around(code: &Code<'_>, at: usize) -> Option<usize> {
    let mut functions = (0..at).rev().filter_map(|start| match code.is_python() {
        true => python_function(code, start),
        false => braced_function(code, start),
    });
    let Function { name, mut body } = functions.find(|it| it.body.contains(&at))?;
    body.find(|&at| code.word(at) == name && code.word(at + 1) == "(")
}

/// The one whose `def` is here.
fn python_function<'a>(code: &Code<'a>, def: usize) -> Option<Function<'a>> {
    if code.word(def) != "def" {
        return None;
    }
    let depth = code.indentation(def).len();
    let start = code.after(def + 2);
    let end = code
        .outermost(&(start..code.tokens.len()))
        .find(|&at| code.line_span(at).start == at && code.indentation(at).len() <= depth);
    Some(Function {
        name: code.word(def + 1),
        body: start..end.unwrap_or(code.tokens.len()),
    })
}

/// The one whose parameters open here. A lambda has the name that it is assigned to.
fn braced_function<'a>(code: &Code<'a>, opening: usize) -> Option<Function<'a>> {
    let before = opening
        .checked_sub(1)
        .filter(|_| code.word(opening) == "(")?;
    let name = match code.word(before) {
        "=" => before.checked_sub(1)?,
        "function" => before.checked_sub(2)?,
        "]" => code.partner(before)?.checked_sub(2)?,
        word if is_one_of(word, "if for while switch catch") => return None,
        _ => before,
    };
    // A type, `throws` or an arrow may come before the body.
    let is_in_head = |at: usize| code.tokens[at].is_name() || is_one_of(code.word(at), "= > ->");
    let brace = (code.after(opening)..code.tokens.len()).find(|&at| !is_in_head(at))?;
    let body = code.inside(brace).filter(|_| code.word(brace) == "{")?;
    Some(Function {
        name: code.word(name),
        body,
    })
}
