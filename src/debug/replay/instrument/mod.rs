//! Makes a copy of a program that logs what it does with its tables.
//!
//! Code is only ever added. Each addition wraps one expression or stands before one loop, and calls
//! the logger of its language, which is the file `logger` with that language's extension.

mod access;
mod calls;
mod conditions;
mod functions;
mod wrap;
mod writes;

use self::calls::Calls;
use self::wrap::wrapped;
use super::log::MAX_RECORDS_OF_A_SITE;
use super::site::{Role, Site};
use crate::debug::mutations::code::{Code, Span};
use crate::judge::source::{Language, Line, SourceFile, Sources};

/// No solution comes near this, and a larger one would take long to scan.
const MAX_SOURCE_BYTES: usize = 64 << 10;

pub struct Instrumented {
    pub sources: Sources,
    /// The log names each by its position here.
    pub sites: Vec<Site>,
    /// The program's whole numbers, of which one may be the length of a row in a flat array.
    pub numbers: Vec<i64>,
}

/// `None` if the program writes to no table, or is in a language that has no logger.
pub fn instrument(sources: &Sources) -> Option<Instrumented> {
    let language = sources.language;
    let bytes: usize = sources.files.iter().map(|file| file.bytes.len()).sum();
    if language == Language::Rust || bytes > MAX_SOURCE_BYTES {
        return None;
    }
    let mut copy = Instrumented {
        sources: sources.clone(),
        sites: Vec::new(),
        numbers: Vec::new(),
    };
    for (nth, file) in sources.files.iter().enumerate() {
        copy.sources.files[nth].bytes = copy.add_file(nth, file).into_bytes();
    }
    copy.numbers.sort_unstable();
    copy.numbers.dedup();
    let has_writes = copy.sites.iter().any(|site| site.write().is_some());
    has_writes.then_some(copy)
}

impl Instrumented {
    /// Lists a file's sites, and returns its new text.
    fn add_file(&mut self, nth: usize, file: &SourceFile) -> String {
        let text = file.text();
        let code = &Code::new(self.sources.language, &text);
        self.numbers
            .extend(code.all().filter_map(|at| code.number(at)));
        let calls = Calls { code, file: nth };
        let line = |at: usize| Line {
            number: code.line(at),
            file: (nth > 0).then(|| file.name.clone()),
        };
        let mut add_site = |at: usize, keys: &[Span], role: Role| {
            self.sites.push(Site {
                line: line(at),
                keys: keys.iter().map(|key| code.source(key).into()).collect(),
                role,
            });
            self.sites.len() - 1
        };

        let mut wraps = Vec::new();
        let writes = writes::all(code);
        for write in &writes {
            let at = write.target.start;
            let recursive_call = functions::recursive_call_around(code, at).map(line);
            let site = add_site(
                at,
                &write.keys,
                Role::Write(write.described(code, recursive_call)),
            );
            wraps.push(calls.write(site, write));
        }
        for clause in conditions::clauses(code, &writes) {
            let words = code.source(&clause.span).split_whitespace();
            let text = Vec::from_iter(words).join(" ");
            let site = add_site(clause.span.start, &clause.keys, Role::Test { text });
            wraps.push(calls.test(site, &clause));
        }
        for at in conditions::loops(code) {
            wraps.push(calls.loop_entry(add_site(at, &[], Role::Loop), at));
        }
        if wraps.is_empty() {
            return text.into_owned();
        }
        with_logger(code.language, nth, self.sites.len(), &wrapped(code, wraps))
    }
}

fn with_logger(language: Language, file: usize, sites: usize, text: &str) -> String {
    let logger = match language {
        Language::C | Language::Cpp => include_str!("logger.h"),
        Language::Java => include_str!("logger.java"),
        Language::Python => include_str!("logger.py"),
        Language::JavaScript => include_str!("logger.js"),
        Language::Rust => "",
    };
    let logger = logger
        .replace("NTH_FILE", &file.to_string())
        .replace("SITE_COUNT", &sites.to_string())
        .replace("MAX_RECORDS", &MAX_RECORDS_OF_A_SITE.to_string());
    match language {
        // These may be declared after their use, and what stands first in a file must stay there.
        Language::Java | Language::JavaScript => format!("{text}\n{logger}"),
        Language::Python => {
            let future = text.rfind("from __future__");
            let end_of_line = future.and_then(|at| Some(at + text[at..].find('\n')? + 1));
            let (head, rest) = text.split_at(end_of_line.unwrap_or(0));
            let arguments = format!("{sites}, {MAX_RECORDS_OF_A_SITE}");
            format!("{head}{logger}knightpath_log = knightpath_logger({arguments})\n{rest}")
        }
        Language::C | Language::Cpp | Language::Rust => format!("{logger}{text}"),
    }
}
