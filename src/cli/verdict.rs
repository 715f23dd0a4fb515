//! The report of `stress`. As text it fits a screen, and ends with the cause.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;
use serde_json::Value;

use crate::cli::failure::{printable, printable_lines};
use crate::cli::location::{Change, Hint};
use crate::cli::report::WIDEST;
use crate::cli::verdict_route::write_routes;
use crate::debug::diagnosis::{Finding, has_right_answers};
use crate::debug::repair::Location;
use crate::debug::report::{Comparison, Explanation, headline, tested_problem};
use crate::debug::stress::{Outcome, Pass};
use crate::judge::run::{Run, Verdict};
use crate::problem::Problem;
use crate::problem::built_in;

/// The most lines of an input that are shown.
const INPUT_LINES: usize = 13;

pub struct Report<'a> {
    pub problem: &'a Problem,
    pub outcome: &'a Outcome,
    pub timeout: Duration,
    /// A sentence that says where an input is, if it is too large to show.
    pub whereabouts: &'a str,
}

/// The report as JSON has it.
#[derive(Default, Serialize)]
pub struct Object {
    pub verdict: &'static str,
    pub problem: String,
    pub map: Option<String>,
    pub expected: Value,
    pub got: Option<String>,
    pub suspects: Vec<&'static str>,
    pub findings: Vec<String>,
    pub warnings: Vec<String>,
    pub line: Option<u32>,
    /// If that line is not in the file that is started.
    pub file: Option<String>,
    pub repair: Option<Vec<Change>>,
}

impl Object {
    pub const PASSED: &str = "passed";
    pub const UNDEFINED_BEHAVIOUR: &str = "undefined-behaviour";
    pub const NOT_BUILT: &str = "not-built";
    pub const NOT_JUDGED: &str = "not-judged";
    pub const NOTHING_TO_MARK: &str = "nothing-to-mark";

    pub fn new(problem: &Problem, outcome: &Outcome) -> Self {
        let Outcome::Failed { run, findings } = outcome else {
            return Self::without_failure(problem, Self::PASSED, Vec::new());
        };
        let explanation = Explanation::new(problem, findings);
        Self {
            verdict: match run.verdict {
                _ if has_right_answers(findings) => Self::UNDEFINED_BEHAVIOUR,
                Verdict::Crash => "crash",
                Verdict::Timeout => "timeout",
                Verdict::WrongAnswer | Verdict::Passed => "wrong-answer",
            },
            problem: problem.name().into(),
            map: Some(run.test.input.clone()),
            expected: if built_in::is_cow(problem) && run.test.has_known_answers() {
                run.sample().jumps().into()
            } else {
                run.test.expected.clone().into()
            },
            got: Some(run.exit.stdout.clone()),
            suspects: explanation.suspects.iter().map(|fault| fault.name()).collect(),
            findings: explanation.findings,
            ..Self::default()
        }
    }

    pub fn without_failure(
        problem: &Problem,
        verdict: &'static str,
        findings: Vec<String>,
    ) -> Self {
        Self { verdict, problem: problem.name().into(), findings, ..Self::default() }
    }

    pub fn located(self, location: &Location, hint: Hint) -> Self {
        Self {
            line: location.line.as_ref().map(|line| line.number),
            file: location.line.as_ref().and_then(|line| line.file.clone()),
            repair: hint
                .changes(location)
                .map(|changes| changes.iter().map(Change::from).collect()),
            ..self
        }
    }
}

impl Report<'_> {
    /// Nearly every part may quote the program or the problem's file, so the whole is made printable.
    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let mut text = Vec::new();
        self.write_parts(&mut text)?;
        out.write_all(printable_lines(&String::from_utf8_lossy(&text)).as_bytes())
    }

    fn write_parts(&self, out: &mut impl Write) -> io::Result<()> {
        let noun = if built_in::is_cow(self.problem) { "map" } else { "input" };
        let (run, findings) = match self.outcome {
            Outcome::Passed(pass) => {
                write_pass(out, pass, noun)?;
                return writeln!(out, "{}", tested_problem(self.problem));
            }
            Outcome::Failed { run, findings } => (run, findings),
        };
        write!(out, "{}", headline(run, findings, self.timeout))?;
        let input = &run.test.input;
        let lines = run.test.input.lines().count();
        let is_shown = is_small(input);
        if is_shown {
            writeln!(out, " on this {noun}:\n\n{input}")?;
        } else {
            let first = input.lines().next().unwrap_or_default();
            let whereabouts = self.whereabouts;
            let article = if noun == "map" { "a" } else { "an" };
            write!(out, " on {article} {noun} too large to show, of {lines} lines")?;
            writeln!(out, " that start with `{first}`.\n{whereabouts}\n")?;
        }
        self.write_outputs(out, run)?;
        let bad_step = findings.iter().find_map(Finding::bad_step);
        write_routes(out, self.problem, run, bad_step, is_shown.then_some(lines))?;
        writeln!(out, "\n{}", tested_problem(self.problem))?;
        write_cause(out, &Explanation::new(self.problem, findings))?;
        if findings.contains(&Finding::RunsOnCPython) {
            writeln!(out, "To test it that way here, add --tool pypy3.")?;
        }
        Ok(())
    }

    fn write_outputs(&self, out: &mut impl Write, run: &Run) -> io::Result<()> {
        let Comparison { place, expected, got } = Comparison::new(self.problem, run);
        place.iter().try_for_each(|place| writeln!(out, "{place}"))?;
        let lines = if self.problem.route.is_some() { 8 } else { 3 };
        write_excerpt(out, "expected:", expected, lines)?;
        write_excerpt(out, "got:", got, lines)?;
        // A sanitizer's own report is pages long, and a finding sums it up.
        if !run.exit.stderr.trim().is_empty() && run.bad_access().is_none() {
            write_excerpt(out, "stderr:", &run.exit.stderr, 5)?;
        }
        Ok(())
    }
}

/// Whether a report shows this input.
pub fn is_small(input: &str) -> bool {
    input.lines().count() <= INPUT_LINES && input.lines().all(|line| line.len() <= WIDEST as usize)
}

fn write_pass(out: &mut impl Write, pass: &Pass, noun: &str) -> io::Result<()> {
    writeln!(out, "Passed: the program is right on all {} {noun}s.", pass.tests)?;
    write!(out, "The slowest run took {:.3} s", pass.slowest.as_secs_f64())?;
    match pass.peak_memory.div_ceil(1 << 20) {
        0 => writeln!(out, "."),
        peak => writeln!(out, ", and the peak memory was {peak} MiB."),
    }
}

/// The last lines, since that is where an answer or an exception is.
fn write_excerpt(out: &mut impl Write, label: &str, text: &str, most: usize) -> io::Result<()> {
    const WIDTH: usize = 110;
    let mut lines: Vec<&str> = text.trim().lines().collect();
    if lines.is_empty() {
        lines.push("(nothing)");
    } else if lines.len() > most {
        lines.splice(..=lines.len() - most, ["[..]"]);
    }
    for (index, line) in lines.into_iter().enumerate() {
        let shown: String = line.chars().take(WIDTH).collect();
        let cut = if shown.len() < line.len() { "[..]" } else { "" };
        writeln!(out, "{:9} {}{cut}", if index == 0 { label } else { "" }, printable(&shown))?;
    }
    Ok(())
}

fn write_cause(out: &mut impl Write, explanation: &Explanation) -> io::Result<()> {
    explanation.findings.iter().try_for_each(|finding| writeln!(out, "{}", printable(finding)))?;
    match Vec::from_iter(explanation.suspects.iter().map(|fault| fault.name())).as_slice() {
        [] => writeln!(out, "No known fault explains this.")?,
        names => writeln!(out, "Likely cause: {}", names.join(" and "))?,
    }
    explanation.advice.iter().try_for_each(|advice| writeln!(out, "{advice}"))
}
