//! The report as text. The input and the cause fit a screen, and the replay follows them.

use std::io::{self, Write};

use super::drawing::write_drawing;
use super::replay::{tables, write_replay};
use crate::cli::cow::is_cow;
use crate::cli::failure::{printable, printable_lines};
use crate::cli::route_report::WIDEST;
use crate::debug::{
    ChangedLine, Comparison, Diagnosis, Fact, Outcome, Pass, Report, describe_problem,
};
use crate::problem::Problem;

/// The most lines of an input that are shown.
const INPUT_LINES: usize = 13;

/// All but the line to look at. `whereabouts` says where an input is, if it is too large to show.
pub fn write_verdict(
    out: &mut impl Write,
    report: &Report<'_>,
    whereabouts: &str,
) -> io::Result<()> {
    let mut text = Vec::new();
    match &report.outcome {
        Outcome::Passed(pass) => write_pass(&mut text, report, pass)?,
        Outcome::Failed(diagnosis) => write_failure(&mut text, report, diagnosis, whereabouts)?,
    }
    if let Some(replay) = &report.replay {
        write_replay(&mut text, report.problem, replay)?;
    }
    // Nearly every part may quote the program or the problem's file.
    out.write_all(printable_lines(&String::from_utf8_lossy(&text)).as_bytes())
}

/// The line to look at, and a change that passes.
pub fn write_location(out: &mut impl Write, report: &Report<'_>) -> io::Result<()> {
    let Some(Diagnosis { location, .. }) = report.diagnosis() else {
        return Ok(());
    };
    let changes = location.change().and_then(|it| it.texts.as_deref());
    let Some(sentence) = location.sentence(changes.is_some()) else {
        return Ok(());
    };
    writeln!(out, "\n{}", printable(&sentence))?;
    let changes = changes.unwrap_or_default();
    let width = changes
        .last()
        .map_or(0, |last| last.number.to_string().len());
    for ChangedLine { number, old, new } in changes {
        // An added line keeps its depth below the old one.
        let indentation = &old[..old.len() - old.trim_start().len()];
        let shown = |line: &str| {
            let line = line.strip_prefix(indentation).unwrap_or(line.trim_start());
            printable(&line.trim_end().replace('\t', "    "))
        };
        writeln!(out, "{number:width$} - {}", shown(old))?;
        for line in new.lines() {
            writeln!(out, "{number:width$} + {}", shown(line))?;
        }
    }
    Ok(())
}

fn write_failure(
    out: &mut impl Write,
    report: &Report<'_>,
    diagnosis: &Diagnosis,
    whereabouts: &str,
) -> io::Result<()> {
    let problem = report.problem;
    let Diagnosis { headline, run, .. } = diagnosis;
    let input = &run.test.input;
    let (article, noun) = name_of_an_input(problem);
    if is_small(input) {
        writeln!(out, "{headline} on this {noun}:\n\n{input}")?;
    } else {
        let (lines, first) = (
            input.lines().count(),
            input.lines().next().unwrap_or_default(),
        );
        write!(
            out,
            "{headline} on {article} {noun} too large to show, of {lines} lines"
        )?;
        writeln!(out, " that start with `{first}`.\n{whereabouts}\n")?;
    }
    write_outputs(out, problem, diagnosis)?;
    // A right table shows a right route too, so that is drawn only where it is the answer.
    let has_tables = (report.replay.as_ref()).is_some_and(|it| tables(problem, it).is_some());
    if is_small(input) && (!has_tables || problem.route().is_some() || is_cow(problem)) {
        write_drawing(out, problem, run)?;
    }
    writeln!(out, "\n{}", describe_problem(problem))?;
    write_cause(out, diagnosis)
}

/// With its article.
fn name_of_an_input(problem: &Problem) -> (&'static str, &'static str) {
    if is_cow(problem) {
        ("a", "map")
    } else {
        ("an", "input")
    }
}

fn write_outputs(out: &mut impl Write, problem: &Problem, diagnosis: &Diagnosis) -> io::Result<()> {
    let Comparison {
        place,
        expected,
        got,
    } = Comparison::new(problem, &diagnosis.run);
    place
        .iter()
        .try_for_each(|place| writeln!(out, "{place}"))?;
    let lines = if problem.route().is_some() { 8 } else { 3 };
    write_excerpt(out, "expected:", expected, lines)?;
    write_excerpt(out, "got:", got, lines)?;
    if !diagnosis.stderr().trim().is_empty() {
        write_excerpt(out, "stderr:", &up_to_the_message(diagnosis.stderr()), 5)?;
    }
    Ok(())
}

/// Java and Node list their frames after the message, and would push it out of the excerpt.
fn up_to_the_message(stderr: &str) -> String {
    const FRAMES: usize = 2;
    let lines = Vec::from_iter(stderr.lines());
    let is_a_frame = |line: &&str| line.trim_start().starts_with("at ");
    let end = lines.iter().position(is_a_frame).map(|at| at + FRAMES);
    lines[..end.unwrap_or(usize::MAX).min(lines.len())].join("\n")
}

/// Whether a report shows this input.
pub fn is_small(input: &str) -> bool {
    input.lines().count() <= INPUT_LINES && input.lines().all(|line| line.len() <= WIDEST as usize)
}

fn write_pass(out: &mut impl Write, report: &Report<'_>, pass: &Pass) -> io::Result<()> {
    let problem = report.problem;
    let (_, noun) = name_of_an_input(problem);
    if report.has_own_input {
        writeln!(
            out,
            "Passed: the program is right on this input. Only this input was tried."
        )?;
        write!(out, "The run")?;
    } else {
        writeln!(
            out,
            "Passed: the program is right on all {} {noun}s.",
            pass.tests
        )?;
        write!(out, "The slowest run")?;
    }
    write!(out, " took {:.3} s", pass.slowest.as_secs_f64())?;
    match pass.peak_memory.div_ceil(1 << 20) {
        0 => writeln!(out, ".")?,
        peak => writeln!(out, ", and the peak memory was {peak} MiB.")?,
    }
    writeln!(out, "{}", describe_problem(problem))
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
        writeln!(
            out,
            "{:9} {}{cut}",
            if index == 0 { label } else { "" },
            printable(&shown.replace('\t', " "))
        )?;
    }
    Ok(())
}

fn write_cause(out: &mut impl Write, diagnosis: &Diagnosis) -> io::Result<()> {
    diagnosis
        .sentences()
        .iter()
        .try_for_each(|finding| writeln!(out, "{}", printable(finding)))?;
    match Vec::from_iter(diagnosis.suspects.iter().map(|fault| fault.name())).as_slice() {
        [] => writeln!(out, "No known fault explains this.")?,
        names => writeln!(out, "Likely cause: {}", names.join(" and "))?,
    }
    diagnosis
        .advice
        .iter()
        .try_for_each(|advice| writeln!(out, "{advice}"))?;
    if diagnosis.facts().any(|fact| *fact == Fact::IsSlowOnCPython) {
        writeln!(out, "To test it that way here, add --tool pypy3.")?;
    }
    Ok(())
}
