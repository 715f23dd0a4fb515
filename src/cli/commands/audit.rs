use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::Marks;

use crate::cli::failure::{self, Failure, Status, printable};
use crate::cli::input::{self, Input};
use crate::cli::output;
use crate::cli::progress::Watch;
use crate::contest::case::Case;
use crate::contest::fault::Fault;
use crate::contest::model;
use crate::contest::problems::COW;
use crate::contest::report;
use crate::contest::sample::Sample;
use crate::contest::variation::Variation;

/// The faulty programs are plain searches, and there are many of them.
const MOST_SQUARES: u64 = 1 << 24;

#[derive(clap::Args)]
#[command(after_help = "\
Exits with 1 if a program with a known fault would pass every test.

Examples:
  knightpath audit tests/*.in
  knightpath audit tests")]
pub struct Args {
    /// Test inputs, or folders of .in files
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

/// A variation, and the index of the first test that it fails.
type Finding = (Variation, Option<usize>);

pub fn run(args: &Args) -> Result<Status, Failure> {
    let tests = input::tests(&args.files)?;
    let mut findings: Vec<Finding> =
        Variation::basic(&COW).into_iter().map(|variation| (variation, None)).collect();
    let watch = Watch::start();
    watch.counting("tests", Some(tests.len() as u64));
    for (index, path) in tests.iter().enumerate() {
        if let Some(case) = watch.aside(|| read(path))? {
            for (variation, first) in findings.iter_mut().filter(|(_, first)| first.is_none()) {
                *first = model::fails(&[*variation], &COW, &case).then_some(index);
            }
        }
        watch.add(1);
    }
    drop(watch);
    let is_sound = findings.iter().all(|(_, first)| first.is_some());
    output::print_verdict(if is_sound { Status::Answered } else { Status::FaultFound }, |out| {
        Fault::AUDITED.into_iter().try_for_each(|fault| write_line(out, fault, &findings, &tests))
    })
}

fn read(path: &Path) -> Result<Option<Sample>, Failure> {
    let puzzle = Input::open(Some(path), "a map")?.only_map([Marks::One; 2], None)?;
    if u64::from(puzzle.board().columns()) * u64::from(puzzle.board().rows()) > MOST_SQUARES {
        return Err(Failure::of_file(
            path.display(),
            format!("the map is over audit's limit of {MOST_SQUARES} squares"),
        ));
    }
    let case = Sample::of_any_size(&COW, Case::of(puzzle));
    if case.is_none() {
        failure::warn(format!(
            "{}: left out, because the contest promises a route and it has none",
            path.display()
        ));
    }
    Ok(case)
}

fn write_line(
    out: &mut impl Write,
    fault: Fault,
    findings: &[Finding],
    tests: &[PathBuf],
) -> io::Result<()> {
    let findings: Vec<&Finding> =
        findings.iter().filter(|(variation, _)| variation.has(fault)).collect();
    let exposures = || findings.iter().filter_map(|(_, first)| *first);
    let name = |index: usize| printable(&tests[index].to_string_lossy());
    write!(out, "{:18} ", fault.name())?;
    match (
        findings.iter().find(|(_, first)| first.is_none()),
        exposures().min().zip(exposures().max()),
    ) {
        (_, None) => writeln!(out, "missed: no test catches it"),
        (Some((variation, _)), _) => {
            writeln!(
                out,
                "missed: no test catches a program that {}",
                report::behaviour(*variation, &COW)
            )
        }
        (None, Some((first, last))) if first == last => writeln!(out, "exposed by {}", name(first)),
        (None, Some((first, last))) => {
            writeln!(out, "exposed by {}, and in every variation by {}", name(first), name(last))
        }
    }
}
