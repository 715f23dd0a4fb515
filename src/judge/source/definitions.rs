//! Scripts that only define functions, as some sites want them: those call `solution` and read no
//! input.

use super::files::Sources;
use super::language::Language;
use super::tokens::{self, Token};

/// Outside a function, any of these shows that the script does some work.
const OUTPUT_NAMES: [&str; 3] = ["print", "console", "stdout"];
/// These can call a function whose name is only a text.
const DYNAMIC_NAMES: [&str; 6] = ["globals", "locals", "vars", "getattr", "eval", "exec"];

/// The names of its functions and classes, if it is one script that calls none of them and prints
/// nothing.
pub fn if_that_is_all(sources: &Sources) -> Option<Vec<String>> {
    let [file] = &sources.files[..] else {
        return None;
    };
    let text = file.text();
    let tokens = tokens::split(sources.language, &text);
    let statements = match sources.language {
        Language::Python => python_statements(&text, &tokens),
        Language::JavaScript => javascript_statements(&tokens),
        _ => return None,
    };
    let names = Vec::from_iter(
        statements
            .iter()
            .filter_map(|statement| defined_name(statement)),
    );
    let is_export = |statement: &[Token<'_>]| statement.iter().any(|it| it.text == "exports");
    let others = statements
        .iter()
        .filter(|it| defined_name(it).is_none() && !is_export(it));
    let does_work = others.flat_map(|statement| statement.iter()).any(|token| {
        [&names[..], &OUTPUT_NAMES, &DYNAMIC_NAMES]
            .iter()
            .any(|it| it.contains(&token.text))
    });
    (!names.is_empty() && !does_work).then(|| names.into_iter().map(String::from).collect())
}

/// Each starts at a line that is not indented, and includes its block.
fn python_statements<'t, 'a>(text: &str, tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    tokens
        .chunk_by(|_, next| !text[..next.start].ends_with('\n') || next.text == ")")
        .collect()
}

/// Each ends at a semicolon or a line end, outside any brackets.
fn javascript_statements<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut depth = 0;
    let goes_on = |token: &Token<'_>, next: &Token<'_>| {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        depth > 0
            || next.text == "{"
            || token.line == next.line && ![";", "}"].contains(&token.text)
    };
    tokens.chunk_by(goes_on).collect()
}

fn defined_name<'a>(statement: &[Token<'a>]) -> Option<&'a str> {
    let is_arrow_function = || {
        let head = statement
            .split(|token| token.text == "{")
            .next()
            .unwrap_or_default();
        tokens::contains(head, &[")", "=", ">"])
    };
    match Vec::from_iter(statement.iter().take(4).map(|token| token.text))[..] {
        ["def" | "class" | "function", name, ..] => Some(name),
        ["const" | "let" | "var", name, "=", "function"] => Some(name),
        ["const" | "let" | "var", name, "=", "("] if is_arrow_function() => Some(name),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Language::{JavaScript, Python};

    #[test]
    fn a_script_only_defines_if_nothing_outside_its_functions_uses_them() {
        for (language, text, names) in [
            (
                Python,
                "import sys\ndx = [1]\ndef solution(m):\n    print(m)\n",
                "solution",
            ),
            (
                Python,
                "class Solution:\n    def f(self): pass\ndef g(\n): g()",
                "Solution g",
            ),
            (
                Python,
                "def main(): pass\nif __name__ == '__main__':\n    main()",
                "",
            ),
            (Python, "def main(): pass\nThread(target=main).start()", ""),
            (
                Python,
                "def unused(): pass\nfor line in open(0):\n    print(1)",
                "",
            ),
            (Python, "def main(): pass\nglobals()['main']()", ""),
            (Python, "x = input()", ""),
            (
                JavaScript,
                "function solution(m)\n{\n f()\n}\nmodule.exports = solution;",
                "solution",
            ),
            (
                JavaScript,
                "const f = (m) => {\n};\nvar g = function () {}",
                "f g",
            ),
            (JavaScript, "function f() {} f()", ""),
            (
                JavaScript,
                "const f = (m) => m\nrl.on('line', (line) => {\n f(line)\n})",
                "",
            ),
        ] {
            let found = if_that_is_all(&Sources::of_one_file(language, "a", text));
            assert_eq!(found.unwrap_or_default().join(" "), names, "{text}");
        }
    }
}
