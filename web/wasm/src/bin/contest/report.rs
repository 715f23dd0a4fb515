//! An outcome as the page shows it. The sentences are the command's.

use knightpath::debug::diagnosis::Finding;
use knightpath::debug::report::{Comparison, Explanation, headline, summary, tested_problem};
use knightpath::debug::stress::Outcome;
use knightpath::judge::Error;
use knightpath::judge::limits::Allowance;
use knightpath::judge::messages::{errors, traceback};
use knightpath::judge::run::{BadAccess, Run};
use knightpath::judge::source::Sources;
use knightpath::judge::warning::Warning;
use knightpath::problem::Problem;
use knightpath::problem::case::{Case, Point, square};
use knightpath::{Board, Coords, Piece};
use knightpath_web::{Layout, positions};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsError;

use crate::executor::BrowserExecutor;
use crate::{PageLanguage, doubts};

/// The largest side of a problem's board. Only a case on the quarter plane can be larger.
const MAX_DRAWN_SIDE: i32 = 1000;

/// What came of a whole stress test.
pub struct Tested {
    pub outcome: Outcome,
    pub allowance: Allowance,
    pub warnings: Vec<Warning>,
}

#[derive(Tsify, Serialize)]
pub struct Verdict {
    report: Report,
    language: PageLanguage,
    /// The sentence that names the problem.
    problem: String,
    warnings: Vec<String>,
}

#[derive(Tsify, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Report {
    Passed {
        tests: usize,
        seconds: f64,
        mebibytes: u32,
    },
    Failed(Box<Failure>),
    NotBuilt {
        message: String,
        hint: Option<String>,
        marks: Vec<Mark>,
    },
    /// The browser differs from a judge, so only the command can tell.
    Unjudged {
        reason: String,
    },
    /// It is no whole program for this problem. `other` is the built-in one that it answers, if any.
    NoSolution {
        reason: String,
        other: Option<&'static str>,
    },
}

#[derive(Tsify, Serialize)]
pub struct Failure {
    summary: String,
    headline: String,
    suspects: Vec<String>,
    findings: Vec<String>,
    advice: Vec<String>,
    input: String,
    place: Option<String>,
    expected: String,
    got: String,
    stderr: String,
    picture: Option<Picture>,
    marks: Vec<Mark>,
    /// As for `--files`, if it answers once it has them.
    files: Option<String>,
}

/// The first wrong case, with its right route.
#[derive(Tsify, Serialize)]
pub struct Picture {
    layout: Layout,
    /// As the board names it, unless the board cannot move it.
    piece: Option<String>,
    route: Vec<u32>,
    /// The program's own, as far as it is drawn, if that is wrong.
    wrong: Option<Vec<u32>>,
    #[tsify(type = r#""statement" | "screen" | "fromOne" | "chess""#)]
    numbering: &'static str,
}

/// A remark on a line of the source.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    line: u32,
    text: String,
    is_error: bool,
}

impl Verdict {
    pub fn of(
        problem: &Problem,
        executor: &BrowserExecutor<'_>,
        Tested { outcome, allowance, warnings }: &Tested,
    ) -> Result<Self, JsError> {
        let language = executor.language;
        let printed = executor.printed.as_deref().unwrap_or_default();
        let doubt = match outcome {
            Outcome::Passed(pass) => {
                doubts::of_time(pass.slowest, allowance.time).or_else(|| doubts::of_pass(warnings))
            }
            Outcome::Failed { findings, .. } => {
                doubts::of_failure(executor.sources, printed, findings)
            }
        };
        if let Some(reason) = doubt {
            return Ok(Self::without_outcome(problem, language, Report::Unjudged { reason }));
        }
        let mut warnings = Vec::from_iter(warnings.iter().map(Warning::to_string));
        let report = match outcome {
            Outcome::Passed(pass) => {
                // The host gives the limit itself for a program that reserves more, and is not seen to use it.
                if pass.peak_memory >= allowance.memory_bytes {
                    warnings.push(format!(
                        "it reserves more than the limit of {} MiB; a judge counts the part that is used, which the page cannot measure exactly",
                        allowance.memory_bytes >> 20
                    ));
                }
                Report::Passed {
                    tests: pass.tests,
                    seconds: pass.slowest.as_secs_f64(),
                    mebibytes: pass.peak_memory.div_ceil(1 << 20) as u32,
                }
            }
            Outcome::Failed { run, findings } => Report::Failed(Box::new(Failure::new(
                problem,
                executor.sources,
                run,
                findings,
                *allowance,
            )?)),
        };
        Ok(Self { report, language, problem: tested_problem(problem), warnings })
    }

    pub fn without_outcome(problem: &Problem, language: PageLanguage, report: Report) -> Self {
        Self { report, language, problem: tested_problem(problem), warnings: Vec::new() }
    }

    pub fn is_failure(&self) -> bool {
        matches!(self.report, Report::Failed(_))
    }

    /// How far the compiler came in a source that it refused.
    pub fn lines_accepted(&self) -> u32 {
        match &self.report {
            Report::NotBuilt { marks, .. } => marks.first().map_or(u32::MAX, |mark| mark.line),
            _ => u32::MAX,
        }
    }
}

impl Report {
    pub fn of_error(sources: &Sources, error: Error) -> Result<Self, JsError> {
        let reason = match error {
            Error::NotBuilt { message, hint } => {
                return Ok(Self::not_built(sources, &message, hint));
            }
            Error::OtherProblem { other, .. } => {
                return Ok(Self::NoSolution { reason: error.to_string(), other: Some(other) });
            }
            Error::OnlyDefines { .. } => {
                return Ok(Self::NoSolution { reason: error.to_string(), other: None });
            }
            Error::CannotJudge(reason) => reason,
            Error::StoppedByBox { complaint } => {
                format!("it wants something that a program in a browser cannot have ({complaint})")
            }
            Error::Python2 { complaint } => {
                format!("it seems to be in Python 2, and the page has only Python 3 ({complaint})")
            }
            Error::MissingModule { complaint, .. } => format!(
                "it imports a module that the page lacks, or whose name is misspelt ({complaint})"
            ),
            other => return Err(other.into()),
        };
        Ok(Self::Unjudged { reason })
    }

    fn not_built(sources: &Sources, printed: &str, hint: Option<String>) -> Self {
        if !sources.language.is_c_or_cpp() {
            let marks = Vec::from_iter(traceback_mark(printed, sources));
            return Self::NotBuilt { message: printed.to_owned(), hint, marks };
        }
        let message = errors::first_errors(printed);
        let first_error = message.lines().next().unwrap_or_default();
        if let Some(reason) = doubts::of_failed_build(sources.language, first_error) {
            return Self::Unjudged { reason };
        }
        let mark = |line: &str| {
            let (place, text) = line.split_once("error: ")?;
            Some(Mark::error(sources.line_in(place)?.number, text))
        };
        let marks = message.lines().filter_map(mark).collect();
        Self::NotBuilt { message, hint, marks }
    }
}

impl Failure {
    fn new(
        problem: &Problem,
        sources: &Sources,
        run: &Run,
        findings: &[Finding],
        allowance: Allowance,
    ) -> Result<Self, JsError> {
        let explanation = Explanation::new(problem, findings);
        let comparison = Comparison::new(problem, run);
        let files = findings.iter().find_map(|finding| match finding {
            Finding::UsesFiles(files) => Some(files.to_string()),
            _ => None,
        });
        // A finding already says what a sanitizer said.
        let stderr = if run.bad_access().is_some() { "" } else { &run.exit.stderr };
        Ok(Self {
            summary: summary(problem, findings),
            headline: headline(run, findings, allowance.time),
            suspects: explanation.suspects.iter().map(|fault| fault.name().to_owned()).collect(),
            findings: explanation.findings,
            advice: explanation.advice.into_iter().map(str::to_owned).collect(),
            input: run.test.input.clone(),
            place: comparison.place,
            expected: comparison.expected.to_owned(),
            got: comparison.got.to_owned(),
            stderr: stderr.to_owned(),
            picture: Picture::of(problem, run, findings)?,
            marks: findings
                .iter()
                .filter_map(Mark::of)
                .chain(traceback_mark(stderr, sources))
                .collect(),
            files,
        })
    }
}

impl Picture {
    fn of(problem: &Problem, run: &Run, findings: &[Finding]) -> Result<Option<Self>, JsError> {
        let (sample, nth) = run.first_wrong();
        if sample.longer_side() > MAX_DRAWN_SIDE {
            return Ok(None);
        }
        let empty = Board::new(sample.size.0 as u32, sample.size.1 as u32)?;
        let board = sample.board.as_deref().unwrap_or(&empty);
        let placed = |route: Vec<Point>| positions(board, route.into_iter().map(square));
        Ok(Some(Self {
            layout: Layout::new(board, [sample.ends[0], sample.goal(nth)].map(square)),
            piece: piece_of(sample),
            route: placed(sample.due_route(problem, nth)),
            wrong: findings.iter().find_map(Finding::bad_step).map(|it| placed(it.shown(sample))),
            numbering: match problem.coords {
                _ if problem.has_chess_names => "chess",
                _ if problem.numbers_rows_from_one() => "fromOne",
                Coords::Screen => "screen",
                _ => "statement",
            },
        }))
    }
}

/// A name, or a leaper's `A,B`.
fn piece_of(case: &Case) -> Option<String> {
    let (a, b) = match case.piece.as_ref().and_then(|piece| piece.jumps().next()) {
        Some((dx, dy)) => (dx.unsigned_abs(), dy.unsigned_abs()),
        None => (case.leap.0 as u32, case.leap.1 as u32),
    };
    let leaper = Piece::leaper(a, b).ok()?;
    let piece = case.piece.as_ref().unwrap_or(&leaper);
    let name = Piece::names().find(|name| name.parse().as_ref() == Ok(piece));
    name.map(str::to_owned).or_else(|| (*piece == leaper).then(|| format!("{a},{b}")))
}

impl Mark {
    fn error(line: u32, text: &str) -> Self {
        Self { line, text: text.to_owned(), is_error: true }
    }

    fn of(finding: &Finding) -> Option<Self> {
        Some(match finding {
            Finding::BadAccess(BadAccess { what, line }) => {
                Self::error(line.as_ref()?.number, what)
            }
            Finding::MissingReturn { line } => {
                Self::error(line.as_ref()?.number, "this function ends without returning its value")
            }
            Finding::Warned(warning) => {
                Self { is_error: false, ..Self::error(warning.line.number, &warning.text) }
            }
            _ => return None,
        })
    }
}

/// The source's innermost line in a Python traceback, with the exception.
fn traceback_mark(stderr: &str, sources: &Sources) -> Option<Mark> {
    let line = traceback::line(stderr, sources)?;
    Some(Mark::error(line.number, stderr.trim_end().lines().last()?))
}
