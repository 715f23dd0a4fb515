//! An outcome as the page shows it. The sentences are the command's.

use knightpath::contest::case::{Case, square};
use knightpath::contest::diagnosis::Finding;
use knightpath::contest::judge::Halt;
use knightpath::contest::messages::errors;
use knightpath::contest::problem::Problem;
use knightpath::contest::report::{Comparison, Explanation, headline};
use knightpath::contest::run::{BadAccess, Run};
use knightpath::contest::stress::{Outcome, Warning};
use knightpath::{Board, Coords, Piece};
use knightpath_web::{Layout, positions};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsError;

use crate::executor::{Stop, TIME};
use crate::{Build, doubts};

/// The largest side of a problem's board. Only a case on the quarter plane can be larger.
const MAX_DRAWN_SIDE: i32 = 1000;

#[derive(Tsify, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Report {
    Passed { tests: usize, seconds: f64, mebibytes: u32, warnings: Vec<String> },
    Failed(Box<Failure>),
    NotBuilt { message: String, hint: Option<String>, marks: Vec<Mark> },
    Unjudged { reason: String },
}

#[derive(Tsify, Serialize)]
pub struct Failure {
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
    #[tsify(type = r#""statement" | "screen" | "chess""#)]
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

impl Report {
    pub fn of(
        problem: &Problem,
        build: &Build,
        outcome: Outcome,
        warnings: &[Warning],
    ) -> Result<Self, JsError> {
        let doubt = match &outcome {
            Outcome::Passed(_) => doubts::of_pass(warnings),
            Outcome::Failed { findings, .. } => doubts::of_failure(build, findings),
        };
        Ok(match (doubt, outcome) {
            (Some(reason), _) => Self::Unjudged { reason },
            (None, Outcome::Passed(pass)) => Self::Passed {
                tests: pass.tests,
                seconds: pass.slowest.as_secs_f64(),
                mebibytes: pass.peak_memory.div_ceil(1 << 20) as u32,
                warnings: warnings.iter().map(ToString::to_string).collect(),
            },
            (None, Outcome::Failed { run, findings }) => {
                Self::Failed(Box::new(Failure::new(problem, &run, &findings)?))
            }
        })
    }

    pub fn halted(halt: Halt) -> Result<Self, JsError> {
        Ok(match *halt.downcast().map_err(|other| JsError::new(&other.to_string()))? {
            Stop::Unjudged(reason) => Self::Unjudged { reason },
            Stop::Unreadable { message, hint } => Self::NotBuilt {
                marks: Vec::from_iter(traceback_mark(&message)),
                message,
                hint: hint.map(Into::into),
            },
        })
    }

    pub fn not_built(build: &Build) -> Self {
        let message = errors::first_errors(&build.printed);
        let first_error = message.lines().next().unwrap_or_default();
        if let Some(reason) = doubts::of_failed_build(build, first_error) {
            return Self::Unjudged { reason };
        }
        let mark = |line: &str| {
            let (place, text) = line.strip_prefix(&build.file)?.split_once("error: ")?;
            Some(Mark::error(place.split(':').nth(1)?.parse().ok()?, text))
        };
        let marks = message.lines().filter_map(mark).collect();
        Self::NotBuilt { hint: errors::hint(&build.language, &build.printed), message, marks }
    }
}

impl Failure {
    fn new(problem: &Problem, run: &Run, findings: &[Finding]) -> Result<Self, JsError> {
        let (explanation, comparison) =
            (Explanation::new(problem, findings), Comparison::new(problem, run));
        let files = findings.iter().find_map(|finding| match finding {
            Finding::UsesFiles(files) => Some(files.to_string()),
            _ => None,
        });
        // A finding already says what a sanitizer said.
        let stderr = if run.bad_access().is_some() { "" } else { &run.exit.stderr };
        Ok(Self {
            headline: headline(run, TIME),
            suspects: explanation.suspects.iter().map(|fault| fault.name().to_owned()).collect(),
            findings: explanation.findings,
            advice: explanation.advice.into_iter().map(str::to_owned).collect(),
            input: run.test.input.clone(),
            place: comparison.place,
            expected: comparison.expected.to_owned(),
            got: comparison.got.to_owned(),
            stderr: stderr.to_owned(),
            picture: Picture::of(problem, run)?,
            marks: findings.iter().filter_map(Mark::of).chain(traceback_mark(stderr)).collect(),
            files,
        })
    }
}

impl Picture {
    fn of(problem: &Problem, run: &Run) -> Result<Option<Self>, JsError> {
        let (sample, nth) = run.first_wrong();
        if sample.longer_side() > MAX_DRAWN_SIDE {
            return Ok(None);
        }
        let empty = Board::new(sample.size.0 as u32, sample.size.1 as u32)?;
        let board = sample.board.as_deref().unwrap_or(&empty);
        Ok(Some(Self {
            layout: Layout::new(board, [sample.ends[0], sample.goal(nth)].map(square)),
            piece: piece_of(sample),
            route: positions(board, sample.route(nth).into_iter().flatten()),
            numbering: match problem.coords {
                _ if problem.has_chess_names => "chess",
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
            Finding::BadAccess(BadAccess { what, line }) => Self::error((*line)?, what),
            Finding::MissingReturn { line } => {
                Self::error((*line)?, "this function ends without returning its value")
            }
            Finding::Warned(warning) => {
                Self { is_error: false, ..Self::error(warning.line, &warning.text) }
            }
            _ => return None,
        })
    }
}

/// The source's innermost line in a Python traceback, with the exception.
fn traceback_mark(stderr: &str) -> Option<Mark> {
    let (_, place) = stderr.rsplit_once("solution.py\", line ")?;
    let line = place.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
    Some(Mark::error(line, stderr.trim_end().lines().last()?))
}
