//! The calls of the logger, as each language writes them.

use super::conditions::Clause;
use super::wrap::Wrap;
use super::writes::{Form, Write};
use crate::debug::mutations::code::{Code, Span};
use crate::judge::source::Language;

pub struct Calls<'a> {
    pub code: &'a Code<'a>,
    /// Its position among the program's files. In Java, each has a logger of its own name.
    pub file: usize,
}

impl Calls<'_> {
    pub fn write(&self, site: usize, write: &Write) -> Wrap {
        let target = self.code.source(&write.target);
        let log = |value: &str| format!("{}{site}, {value}{}", self.start(), self.end(&write.keys));
        let (span, before, after) = match (self.code.language, &write.form) {
            (Language::Python, Form::Assignment(statement)) => {
                (statement, String::new(), format!("; {}", log(target)))
            }
            // The logger of C cannot return a value of any type, so the comma operator does.
            (Language::C | Language::Cpp, Form::Assignment(whole)) => (
                whole,
                "(".into(),
                format!(", {}, {target})", log(&format!("({target})"))),
            ),
            (Language::C | Language::Cpp, _) => {
                (&write.target, format!("({}, ", log("0")), ")".into())
            }
            (_, Form::Assignment(value) | Form::Put(value) | Form::Add(value)) => {
                let before = format!("{}{site}, ", self.start());
                (value, before, self.end(&write.keys))
            }
        };
        Wrap {
            span: span.clone(),
            before,
            after,
        }
    }

    pub fn test(&self, site: usize, clause: &Clause) -> Wrap {
        let (before, after) = match self.code.language {
            Language::Python => ("True if ", " else False"),
            Language::Java => ("", ""),
            Language::JavaScript => ("!!(", ")"),
            _ => ("((", ") ? 1 : 0)"),
        };
        let start = match self.code.language.is_c_or_cpp() {
            true => "KNIGHTPATH_TEST(".into(),
            false => self.start(),
        };
        Wrap {
            span: clause.span.clone(),
            before: format!("{start}{site}, {before}"),
            after: format!("{after}{}", self.end(&clause.keys)),
        }
    }

    /// A statement before the `while` that is here.
    pub fn loop_entry(&self, site: usize, at: usize) -> Wrap {
        let call = format!("{}{site}, 0{}", self.start(), self.end(&[]));
        Wrap {
            span: at..at + 1,
            before: match self.code.is_python() {
                true => format!("{call}\n{}", self.code.indentation(at)),
                false => format!("{call}; "),
            },
            after: String::new(),
        }
    }

    fn start(&self) -> String {
        match self.code.language {
            Language::C | Language::Cpp => "KNIGHTPATH_LOG(".into(),
            Language::Java => format!("KnightpathLogger{}.log(", self.file),
            _ => "knightpath_log(".into(),
        }
    }

    /// The keys, and the closing bracket.
    fn end(&self, keys: &[Span]) -> String {
        let keys = keys.iter().map(|key| self.code.source(key));
        let mut keys = Vec::from_iter(keys.map(|key| format!(", ({key})")));
        if self.code.language.is_c_or_cpp() {
            keys.resize(2, ", \"\"".into());
        }
        keys.concat() + ")"
    }
}
