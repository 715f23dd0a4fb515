//! As much of a source's structure as an edit needs. It is read from the tokens alone, so it is
//! only nearly right.

use std::iter;
use std::ops::Range;

use super::fields;
use crate::judge::source::Language;
use crate::judge::source::tokens::{self, Token};

/// Some neighbouring tokens, by their positions.
pub type Span = Range<usize>;

pub const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
pub const CONNECTIVES: [&str; 4] = ["&&", "||", "and", "or"];

const TWO_CHARACTER_OPERATORS: [&str; 18] = [
    "<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=", "-=", "*=", "<<", ">>", "->", "::", "//",
    "**", "|=",
];

/// The keywords of all five languages, and names that are used as such.
const KEYWORDS: &str = "False None True and as auto bool boolean break byte case char class const \
                        continue def define do double elif else endl enum false final float for \
                        from global if import in int is lambda let long new not null or pass private \
                        public return self short signed sizeof static std string String struct \
                        switch this true typedef unsigned using var void while cin cout";

pub struct Code<'a> {
    pub language: Language,
    pub text: &'a str,
    /// An operator such as `<=` is one token here. Directives other than `#define` are left out.
    pub tokens: Vec<Token<'a>>,
    /// For each bracket, the one that matches it. That includes the angle brackets of a template.
    pub(super) partners: Vec<Option<usize>>,
    /// Those with no other statement inside them, and without their `;`.
    pub statements: Vec<Span>,
    /// What `if` and the loops test, and the logical expressions that are returned.
    pub conditions: Vec<Span>,
}

impl<'a> Code<'a> {
    pub fn new(language: Language, text: &'a str) -> Self {
        Self::of_tokens(language, text, tokens::split(language, text))
    }

    /// With the code inside each f-string or template, in place of that string.
    pub fn with_fields(language: Language, text: &'a str) -> Self {
        let tokens = tokens::split(language, text);
        Self::of_tokens(language, text, fields::opened(language, tokens))
    }

    fn of_tokens(language: Language, text: &'a str, mut tokens: Vec<Token<'a>>) -> Self {
        if language.is_c_or_cpp() {
            tokens = without_directives(tokens);
        }
        let tokens = joined(text, tokens);
        let mut code = Self {
            language,
            text,
            partners: vec![None; tokens.len()],
            tokens,
            statements: Vec::new(),
            conditions: Vec::new(),
        };
        code.match_brackets();
        if code.is_python() {
            code.split_python();
        } else {
            code.match_templates();
            code.split_like_c();
        }
        for statement in code.statements.clone() {
            let value = statement.start + 1..statement.end;
            if code.word(statement.start) == "return" && code.parts(&value, &CONNECTIVES).len() > 1
            {
                code.conditions.push(value);
            }
        }
        code
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    /// The language's "and" and "or".
    pub fn connectives(&self) -> [&'static str; 2] {
        if self.is_python() {
            ["and", "or"]
        } else {
            ["&&", "||"]
        }
    }

    pub fn all(&self) -> Span {
        0..self.tokens.len()
    }

    /// Empty past the end.
    pub fn word(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    pub fn word_before(&self, at: usize) -> &'a str {
        at.checked_sub(1).map_or("", |before| self.word(before))
    }

    /// Whether the tokens from here on are these, which spaces part. A `_` stands for any token.
    pub fn reads(&self, at: usize, pattern: &str) -> bool {
        pattern
            .split(' ')
            .zip(at..)
            .all(|(word, at)| word == "_" || self.word(at) == word)
    }

    /// Whether a span has one of these words, which spaces part.
    pub fn has_any(&self, span: &Span, words: &str) -> bool {
        span.clone().any(|at| is_one_of(self.word(at), words))
    }

    pub fn line(&self, at: usize) -> u32 {
        self.tokens[at].line
    }

    /// The tokens on the same line as this one.
    pub fn line_span(&self, at: usize) -> Span {
        let line = self.line(at);
        self.tokens.partition_point(|it| it.line < line)
            ..self.tokens.partition_point(|it| it.line <= line)
    }

    /// A span must not be empty.
    pub fn bytes(&self, span: &Span) -> Range<usize> {
        self.tokens[span.start].start..self.tokens[span.end - 1].range().end
    }

    pub fn source(&self, span: &Span) -> &'a str {
        &self.text[self.bytes(span)]
    }

    pub fn partner(&self, at: usize) -> Option<usize> {
        self.partners.get(at).copied().flatten()
    }

    /// What stands between the bracket that opens here and its partner.
    pub fn inside(&self, at: usize) -> Option<Span> {
        self.partner(at)
            .filter(|&end| end > at)
            .map(|end| at + 1..end)
    }

    /// The position after a token, or after its partner if it opens a bracket.
    pub fn after(&self, at: usize) -> usize {
        self.inside(at).map_or(at, |inside| inside.end) + 1
    }

    /// The tokens of a span that are in no inner bracket, with each opening bracket.
    pub fn outermost(&self, span: &Span) -> impl Iterator<Item = usize> + use<'_, 'a> {
        let end = span.end;
        iter::successors(Some(span.start), |&at| Some(self.after(at)))
            .take_while(move |&at| at < end)
    }

    /// The spaces and tabs with which a token's line starts.
    pub fn indentation(&self, at: usize) -> &'a str {
        let before = &self.text[..self.tokens[at].start];
        let line = before.rsplit('\n').next().unwrap_or_default();
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// A statement with its `;`, if it has one.
    pub fn with_semicolon(&self, statement: &Span) -> Span {
        let has_one = !self.is_python() && self.word(statement.end) == ";";
        statement.start..statement.end + usize::from(has_one)
    }

    /// Whether it is the whole body of an `if` or a loop, with no braces.
    pub fn is_lone_body(&self, statement: &Span) -> bool {
        let is_after_a_head = match self.word_before(statement.start) {
            ")" => (self.partner(statement.start - 1))
                .is_some_and(|at| is_one_of(self.word_before(at), "if for while")),
            word => is_one_of(word, "else do"),
        };
        !self.is_python() && is_after_a_head
    }

    /// The loop or the Python function that begins here, with its body.
    pub fn block(&self, at: usize) -> Option<Span> {
        if !is_one_of(self.word(at), "for while def") {
            return None;
        } else if self.is_python() {
            let depth = self.indentation(at).len();
            let is_outside = |&it: &usize| {
                self.line(it) > self.line(it - 1) && self.indentation(it).len() <= depth
            };
            let end = self
                .outermost(&(at + 1..self.tokens.len()))
                .find(is_outside);
            return (self.line_span(at).start == at).then(|| at..end.unwrap_or(self.tokens.len()));
        }
        let body = self.inside(at + 1)?.end + 1;
        let end = match self.word(body) {
            "{" => self.after(body),
            "for" => self.block(body)?.end,
            _ => self.statements.iter().find(|it| it.start == body)?.end,
        };
        Some(at..end)
    }

    /// Whether this is `=` or the like, and not a part of `===`, `!==` or `=>`.
    pub fn is_assignment(&self, at: usize) -> bool {
        let is_part = is_one_of(self.word_before(at), "== !=") || self.word(at + 1) == ">";
        is_one_of(self.word(at), "= += -= *= |=") && !is_part
    }

    /// Splits a span at those separators that are in no inner bracket. No part is empty.
    pub fn parts(&self, span: &Span, separators: &[&str]) -> Vec<Span> {
        let mut parts = Vec::new();
        let mut start = span.start;
        let mut at = span.start;
        while at < span.end {
            if separators.contains(&self.word(at)) {
                parts.push(start..at);
                start = at + 1;
            }
            at = self.after(at);
        }
        parts.push(start..span.end);
        parts.retain(|part| !part.is_empty());
        parts
    }

    pub fn number(&self, at: usize) -> Option<i64> {
        self.word(at).parse::<i32>().ok().map(i64::from)
    }

    /// A name that is no keyword, and is not called.
    pub fn is_variable(&self, at: usize) -> bool {
        self.is_name(at) && self.word(at + 1) != "("
    }

    pub(super) fn is_name(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(Token::is_name) && !is_one_of(self.word(at), KEYWORDS)
    }

    /// Whether a value ends just before this token, so that a `-` here subtracts.
    pub fn follows_value(&self, at: usize) -> bool {
        let Some(before) = at.checked_sub(1) else {
            return false;
        };
        let token = self.tokens[before];
        self.is_name(before)
            || self.number(before).is_some()
            || token.string().is_some()
            || [")", "]", "++", "--"].contains(&token.text)
    }

    /// Whether a type stands just before this name.
    pub fn is_declared(&self, at: usize) -> bool {
        const NO_TYPES: &str = "return else do new case";
        let Some(before) = at.checked_sub(1).filter(|_| !self.is_python()) else {
            return false;
        };
        match self.word(before) {
            ">" | ">>" => self.partner(before).is_some(),
            "]" => self.word_before(before) == "[",
            word => self.tokens[before].is_name() && !is_one_of(word, NO_TYPES),
        }
    }

    pub fn is_declaration(&self, statement: &Span) -> bool {
        let before_value = self
            .parts(statement, &["="])
            .into_iter()
            .next()
            .unwrap_or_default();
        let mut names = before_value.take_while(|&at| self.word(at) != "(");
        names.any(|at| at > statement.start && self.is_name(at) && self.is_declared(at))
            || !self.is_python()
                && is_one_of(self.word(statement.start), "char int long struct using")
    }

    /// A name that starts here with its members, indexes and calls, such as `d[u.x][u.y]`.
    pub fn operand(&self, start: usize) -> Option<Span> {
        if !self.is_name(start) || [".", "->", "::"].contains(&self.word_before(start)) {
            return None;
        }
        let mut end = start + 1;
        loop {
            match self.word(end) {
                "." | "->" if end + 1 < self.tokens.len() => end += 2,
                "[" | "(" if self.line(end) == self.line(end - 1) => end = self.after(end),
                _ => return Some(start..end),
            }
        }
    }
}

/// `words` are parted by spaces.
pub fn is_one_of(word: &str, words: &str) -> bool {
    words.split(' ').any(|other| other == word)
}

fn without_directives(mut tokens: Vec<Token<'_>>) -> Vec<Token<'_>> {
    let directives = tokens::matches(&tokens, &["#", "_"]).filter(|two| two[1].text != "define");
    let lines = Vec::from_iter(directives.map(|two| two[0].line));
    tokens.retain(|token| !lines.contains(&token.line));
    tokens
}

fn joined<'a>(text: &'a str, tokens: Vec<Token<'a>>) -> Vec<Token<'a>> {
    let mut joined: Vec<Token<'a>> = Vec::new();
    for token in tokens {
        match joined.last_mut() {
            Some(last)
                if TWO_CHARACTER_OPERATORS.contains(&&text[last.start..token.range().end]) =>
            {
                last.text = &text[last.start..token.range().end];
            }
            _ => joined.push(token),
        }
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its statements, and then its conditions.
    fn structure(language: Language, text: &str) -> [String; 2] {
        let code = Code::new(language, text);
        [&code.statements, &code.conditions]
            .map(|spans| Vec::from_iter(spans.iter().map(|span| code.source(span))).join(" | "))
    }

    #[test]
    fn statements_and_conditions_are_found_in_c_and_its_kin() {
        let text = "#include <queue>\n#define N 5\nint d[] = {1, 2};
            bool f() { for (;a<=b;) if (x < 0) continue; else q.push({x, y}); return a && b; }";
        assert_eq!(
            structure(Language::Cpp, text),
            [
                "int d[] = {1, 2} | continue | q.push({x, y}) | return a && b",
                "a<=b | x < 0 | a && b"
            ]
        );
    }

    #[test]
    fn statements_and_conditions_are_found_in_python() {
        let text = "t = [1,\n  2]\nwhile q[1:]:\n  if a and \\\n b: x = 1; break\n  print(x)";
        assert_eq!(
            structure(Language::Python, text),
            [
                "t = [1,\n  2] | x = 1 | break | print(x)",
                "q[1:] | a and \\\n b"
            ]
        );
    }

    #[test]
    fn statements_are_found_in_javascripts_functions_and_need_no_semicolon() {
        let text =
            "const f = (a) => {\n if (a) return 1\n q.push({a})\n}\nio.on('x', () => { g() })\nh()";
        assert_eq!(
            structure(Language::JavaScript, text),
            ["return 1 | q.push({a}) | g() | h()", "a"]
        );
    }

    #[test]
    fn a_templates_brackets_are_no_comparisons() {
        let code = Code::new(
            Language::Cpp,
            "queue<pair<int, int>> q; if (a < n && b > 0) f();",
        );
        let is_comparison = |&at: &usize| code.word(at) == "<" && code.partner(at).is_none();
        assert_eq!(
            Vec::from_iter(code.all().filter(is_comparison).map(|at| code.word(at + 1))),
            ["n"]
        );
    }
}
