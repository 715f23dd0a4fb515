//! Finds the brackets, statements and conditions of a source.

use super::code::{CONNECTIVES, Code, Span, is_one_of};
use crate::judge::source::Language;

impl Code<'_> {
    pub(super) fn match_brackets(&mut self) {
        let mut open = Vec::new();
        for at in self.all() {
            match self.word(at) {
                "(" | "[" | "{" => open.push(at),
                ")" | "]" | "}" => {
                    let Some(start) = open.pop() else { continue };
                    self.partners[start] = Some(at);
                    self.partners[at] = Some(start);
                }
                _ => {}
            }
        }
    }

    /// A `<` opens a template if only what a type is made of comes before its `>`.
    pub(super) fn match_templates(&mut self) {
        let mut open = Vec::new();
        for at in self.all() {
            match self.word(at) {
                "<" => open.push(at),
                closing @ (">" | ">>") => {
                    for start in open.split_off(open.len().saturating_sub(closing.len())) {
                        self.partners[start] = Some(at);
                        self.partners[at] = Some(start);
                    }
                }
                "," | "::" | "*" | "?" | "[" | "]" => {}
                _ if self.tokens[at].is_name() && !CONNECTIVES.contains(&self.word(at)) => {}
                _ if self.number(at).is_some() && self.word_before(at) == "," => {}
                _ => open.clear(),
            }
        }
    }

    pub(super) fn split_like_c(&mut self) {
        let mut start = 0;
        let mut at = 0;
        while at < self.tokens.len() {
            if start < at && self.ends_a_script_statement(at) {
                self.add_statement(start..at);
                start = at;
            }
            let next = match self.word(at) {
                "#" => self.line_span(at).end,
                keyword @ ("if" | "while" | "for" | "switch") if self.word(at + 1) == "(" => {
                    let head = self.inside(at + 1).unwrap_or_default();
                    let condition = if keyword == "for" {
                        self.middle_clause(head)
                    } else {
                        head
                    };
                    self.conditions
                        .extend(Some(condition).filter(|it| !it.is_empty()));
                    self.after(at + 1)
                }
                "{" if self.opens_a_function(at) || !self.has_any(&(start..at), "= return") => {
                    at + 1
                }
                "}" | "else" | "do" => at + 1,
                ";" => {
                    self.add_statement(start..at);
                    at + 1
                }
                "(" if (at..self.after(at)).any(|it| self.opens_a_function(it)) => {
                    at += 1;
                    continue;
                }
                _ => {
                    at = self.after(at);
                    continue;
                }
            };
            start = next;
            at = next;
        }
        if self.language == Language::JavaScript {
            self.add_statement(start..self.tokens.len());
        }
    }

    /// What is left of a call after the function inside it is no statement.
    fn add_statement(&mut self, span: Span) {
        if !span.is_empty() && !is_one_of(self.word(span.start), ") ,") {
            self.statements.push(span);
        }
    }

    /// In JavaScript, where a function may stand inside a value.
    fn opens_a_function(&self, at: usize) -> bool {
        self.language == Language::JavaScript
            && self.word(at) == "{"
            && is_one_of(self.word_before(at), ") >")
    }

    /// Whether a JavaScript statement ends before this token, though it has no `;`.
    fn ends_a_script_statement(&self, at: usize) -> bool {
        let is_whole = self.follows_value(at)
            || is_one_of(self.word_before(at), "} true false break continue return");
        let begins_a_line = self.line(at) > self.line(at - 1) && self.tokens[at].is_name();
        self.language == Language::JavaScript && (self.word(at) == "}" || is_whole && begins_a_line)
    }

    /// The condition in the head of a `for`.
    fn middle_clause(&self, head: Span) -> Span {
        match Vec::from_iter(head.filter(|&at| self.word(at) == ";"))[..] {
            [first, second] => first + 1..second,
            _ => 0..0,
        }
    }

    pub(super) fn split_python(&mut self) {
        const COMPOUND: &str = "if elif while for else def class try except finally with";
        let mut start = 0;
        let mut at = 0;
        while at < self.tokens.len() {
            let next = self.after(at);
            let is_head = self.word(at) == ":" && is_one_of(self.word(start), COMPOUND);
            let ends_line = next == self.tokens.len()
                || self.line(next) > self.line(next - 1) && self.word(at) != "\\";
            if is_head {
                let is_test = is_one_of(self.word(start), "if elif while") && start + 1 < at;
                self.conditions.extend(is_test.then_some(start + 1..at));
                start = next;
            } else if self.word(at) == ";" || ends_line {
                let end = if self.word(at) == ";" { at } else { next };
                self.statements
                    .extend(Some(start..end).filter(|it| !it.is_empty()));
                start = next;
            }
            at = next;
        }
    }
}
