//! The debugger's module: the reasoning of `knightpath stress`, around a judge that is written in TypeScript.

mod doubts;
mod executor;
mod report;

use std::cell::RefCell;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use knightpath::contest::judge::Files;
use knightpath::contest::problem::Problem;
use knightpath::contest::stress::{Event, Stress};
use knightpath::contest::{inputs, problems};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::executor::{BrowserJudge, Host};
use self::report::Report;

/// The command's defaults, so that both give the same verdict.
const SEED: u64 = 0;
const TESTS: usize = 400;

fn main() {}

/// A source, and what its compiler said.
#[derive(Tsify, Deserialize)]
pub struct Build {
    #[tsify(type = r#""C" | "C++" | "Python""#)]
    language: String,
    /// The name of the source's file, as messages give it.
    file: String,
    source: String,
    printed: String,
}

#[derive(Tsify, Serialize)]
pub struct About {
    names: Vec<String>,
    input: String,
    output: String,
}

impl About {
    fn of(problem: &Problem) -> Result<Ts<Self>, JsError> {
        let small = inputs::for_stress(problem, SEED, 24).take(12);
        let test = small.max_by_key(|test| test.samples[0].jumps());
        let (input, output) = test.map(|test| (test.input, test.expected)).unwrap_or_default();
        let names = problem.names.iter().map(ToString::to_string).collect();
        Ok(Self { names, input, output }.into_ts()?)
    }
}

/// Each built-in problem's names, with a small input and its output.
#[wasm_bindgen]
pub fn problems() -> Result<Vec<Ts<About>>, JsError> {
    problems::all().map(About::of).collect()
}

/// The same for a problem file. The error has the line of a mistake.
#[wasm_bindgen]
pub fn describe(file: &str) -> Result<Ts<About>, JsError> {
    About::of(&Problem::from_file(file.as_bytes())?)
}

/// A source file as text, in whatever encoding it was saved.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// The report on a source that its compiler refused.
#[wasm_bindgen(js_name = notBuilt)]
pub fn not_built(build: Ts<Build>) -> Result<Ts<Report>, JsError> {
    Ok(Report::not_built(&build.to_rust()?).into_ts()?)
}

/// `problem` is a name, unless there is the text of a `problem_file`. `files` is as for `--files`, or empty.
#[wasm_bindgen]
pub fn stress(
    problem: &str,
    problem_file: Option<String>,
    files: &str,
    build: Ts<Build>,
    host: &Host,
) -> Result<Ts<Report>, JsError> {
    let own = problem_file.map(|text| Problem::from_file(text.as_bytes())).transpose()?;
    let problem =
        own.as_ref().or(problems::named(problem)).ok_or_else(|| JsError::new("no such problem"))?;
    let files =
        (!files.is_empty()).then(|| files.parse::<Files>()).transpose().map_err(JsError::new)?;
    let (build, warnings) = (build.to_rust()?, RefCell::new(Vec::new()));
    let observe = &|event| match event {
        Event::Testing { is_sanitized: false } => host.begin("testing", Some(TESTS)),
        Event::Testing { is_sanitized: true } => host.begin("checking", Some(TESTS)),
        Event::Shrinking => host.begin("shrinking", None),
        Event::Explaining => host.begin("explaining", None),
        Event::Warning(warning) => warnings.borrow_mut().push(warning),
    };
    let judge = &BrowserJudge::new(&build, host);
    let report = match (Stress { judge, problem, files, seed: SEED, count: TESTS, observe }).run() {
        Ok(outcome) => Report::of(problem, &build, outcome, &warnings.borrow())?,
        Err(halt) => Report::halted(halt)?,
    };
    Ok(report.into_ts()?)
}
