//! The marks of a class on standard output: a table, or a line of JSON for each.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::mark::{Mark, NO_CAUSE};
use super::row::Row;
use crate::cli::failure::printable;
use crate::cli::output;
use crate::cli::verdict::Object;
use crate::debug::report::tested_problem;
use crate::judge::source::Line;
use crate::problem::Problem;

const TITLES: [&str; 5] = ["Student", "Id", "Source", "Verdict", "Score"];
/// The most characters of a compiler's message that a row shows.
const MAX_REASON_CHARS: usize = 100;

pub struct Table {
    /// For each of the [`TITLES`]. A column that no row needs has none.
    widths: [Option<usize>; 5],
    /// The sentence that names the problem.
    problem: String,
    written: usize,
    passed: usize,
    causes: HashMap<&'static str, usize>,
}

#[derive(Serialize)]
struct JsonRow<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    student: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    source: Option<&'a str>,
    #[serde(flatten)]
    report: &'a Object,
    #[serde(skip_serializing_if = "Option::is_none")]
    passed: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tests: Option<usize>,
}

pub fn write_json(out: &mut impl Write, row: &Row, mark: &Mark) -> io::Result<()> {
    let row = JsonRow {
        student: row.student.as_ref().map(|student| student.name.as_str()),
        id: row.student.as_ref().map(|student| student.id.as_str()),
        source: row.source.as_deref(),
        report: &mark.object,
        passed: mark.score.map(|score| score.passed),
        tests: mark.score.map(|score| score.tests),
    };
    output::write_json(out, &row)
}

impl Table {
    /// A row is printed as soon as it is known, so the widths come from what is known beforehand.
    pub fn new(problem: &Problem, rows: &[Row], scored_tests: Option<usize>) -> Self {
        let score = scored_tests.map_or(String::new(), |tests| format!("{tests}/{tests}"));
        let mut widths = [None; 5];
        for row in rows {
            // The longest that it may get.
            let verdict = match &row.program {
                Ok(program) if program.language.is_c_or_cpp() => Object::UNDEFINED_BEHAVIOUR,
                Ok(_) => "wrong-answer",
                Err(_) => Object::NOTHING_TO_MARK,
            };
            for (nth, cell) in cells(row, verdict, &score).into_iter().enumerate() {
                if !cell.is_empty() {
                    widths[nth] =
                        widths[nth].max(Some(printable(cell).width().max(TITLES[nth].len())));
                }
            }
        }
        Self {
            widths,
            problem: printable(&tested_problem(problem)),
            written: 0,
            passed: 0,
            causes: HashMap::new(),
        }
    }

    pub fn write_mark(&mut self, out: &mut impl Write, row: &Row, mark: &Mark) -> io::Result<()> {
        if self.written == 0 {
            self.write_row(out, TITLES, "Likely cause")?;
        }
        self.count(&mark.object);
        let mut cause = String::from_iter(mark.cause().chars().take(MAX_REASON_CHARS));
        if let Some(number) = mark.object.line {
            cause += &format!(", at {}", Line { number, file: mark.object.file.clone() });
        }
        if mark.object.verdict == Object::UNDEFINED_BEHAVIOUR && mark.has_full_score() {
            cause += "; every answer was right, and only a sanitizer objected";
        }
        let score = mark.score.map_or(String::new(), |it| format!("{}/{}", it.passed, it.tests));
        self.write_row(out, cells(row, mark.object.verdict, &score), &cause)
    }

    pub fn write_counts(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "\n{}\n{} of {} passed.", self.problem, self.passed, self.written)?;
        let mut causes = Vec::from_iter(&self.causes);
        causes.sort_by_key(|&(&cause, &count)| (Reverse(count), cause));
        let width = self.written.to_string().len();
        causes.into_iter().try_for_each(|(cause, count)| writeln!(out, "{count:width$}  {cause}"))
    }

    fn count(&mut self, object: &Object) {
        self.written += 1;
        let causes = match object.verdict {
            Object::PASSED => {
                self.passed += 1;
                return;
            }
            Object::NOT_BUILT | Object::NOT_JUDGED | Object::NOTHING_TO_MARK => &[object.verdict],
            _ if object.suspects.is_empty() => &[NO_CAUSE],
            _ => &object.suspects[..],
        };
        causes.iter().for_each(|cause| *self.causes.entry(cause).or_default() += 1);
    }

    fn write_row(&self, out: &mut impl Write, cells: [&str; 5], cause: &str) -> io::Result<()> {
        let mut line = String::new();
        for (cell, width) in cells.map(printable).into_iter().zip(self.widths) {
            if let Some(width) = width {
                line += &cell;
                line += &" ".repeat(2 + width.saturating_sub(cell.width()));
            }
        }
        writeln!(out, "{}", (line + &printable(cause)).trim_end())
    }
}

fn cells<'a>(row: &'a Row, verdict: &'a str, score: &'a str) -> [&'a str; 5] {
    let [name, id, source] = row.cells();
    [name, id, source, verdict, score]
}
