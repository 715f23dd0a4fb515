//! The debugger's module: the judge and the reasoning of `knightpath stress`, over an executor in TypeScript.

mod doubts;
mod executor;
mod location;
mod report;

use std::cell::RefCell;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use knightpath::debug::repair::Subject;
use knightpath::debug::stress::{DEFAULT_SEED, DEFAULT_TESTS, Event, Outcome, Stress};
use knightpath::inputs;
use knightpath::inputs::Plan;
use knightpath::judge::limits::Overrides;
use knightpath::judge::source::{Language, Sources};
use knightpath::judge::{Files, Judge};
use knightpath::problem::Problem;
use knightpath::problem::built_in;
use knightpath::problem::sample::Test;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::executor::{BrowserExecutor, Host};
use self::location::Location;
use self::report::{Report, Tested, Verdict};

fn main() {}

/// The languages that the page runs.
#[derive(Clone, Copy, Tsify, Serialize, Deserialize)]
pub enum PageLanguage {
    C,
    #[serde(rename = "C++")]
    Cpp,
    Python,
}

#[derive(Tsify, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Submission {
    /// The first in which the source builds is used.
    languages: Vec<PageLanguage>,
    source: String,
    problem: String,
    /// The text of the problem file of that name, unless it is a built-in problem.
    #[tsify(optional)]
    problem_file: Option<String>,
    /// As for `--files`, or empty.
    files: String,
}

#[derive(Tsify, Serialize)]
pub struct Judgement {
    verdict: Verdict,
    /// After a failure.
    location: Option<Location>,
}

#[derive(Tsify, Serialize)]
pub struct About {
    names: Vec<String>,
    title: String,
    statement: String,
    input: String,
    output: String,
}

impl About {
    fn of(problem: &Problem) -> Result<Ts<Self>, JsError> {
        let Test { input, expected: output, .. } = inputs::illustration(problem);
        let names = problem.names.iter().map(ToString::to_string).collect();
        let (title, statement) = (problem.title.clone(), problem.statement.clone());
        Ok(Self { names, title, statement, input, output }.into_ts()?)
    }
}

/// Each built-in problem's description, with a small input and its output.
#[wasm_bindgen]
pub fn problems() -> Result<Vec<Ts<About>>, JsError> {
    built_in::all().map(About::of).collect()
}

/// The same for a problem file. The error has the line of a mistake.
#[wasm_bindgen]
pub fn describe(file: &str) -> Result<Ts<About>, JsError> {
    let problem = Problem::from_file(file.as_bytes())?;
    if !problem.has_output() {
        return Err(JsError::new(
            "there is no `output`, so it needs the command and its --reference",
        ));
    }
    About::of(&problem)
}

/// A source file as text, in whatever encoding it was saved.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0.into_owned()
}

#[wasm_bindgen]
pub fn stress(submission: Ts<Submission>, host: &Host) -> Result<Ts<Judgement>, JsError> {
    let Submission { languages, source, problem, problem_file, files } = submission.to_rust()?;
    let mut own = problem_file.map(|text| Problem::from_file(text.as_bytes())).transpose()?;
    if let Some(own) = &mut own {
        own.file.clone_from(&problem);
    }
    let problem = own
        .as_ref()
        .or(built_in::named(&problem))
        .ok_or_else(|| JsError::new("no such problem"))?;
    let files =
        (!files.is_empty()).then(|| files.parse::<Files>()).transpose().map_err(JsError::new)?;
    let files = files.or_else(|| problem.files.clone());
    let mut refusal: Option<Judgement> = None;
    for language in languages {
        let sources = &language.sources(&source);
        let mut executor = BrowserExecutor::new(host, language, sources);
        let judgement = test(&mut executor, problem, files.clone())?;
        if executor.printed.is_some() {
            return Ok(judgement.into_ts()?);
        }
        // A compiler of the wrong language stumbles sooner than the right one.
        let lines_accepted = judgement.verdict.lines_accepted();
        if refusal.as_ref().is_none_or(|it| lines_accepted > it.verdict.lines_accepted()) {
            refusal = Some(judgement);
        }
    }
    Ok(refusal.ok_or_else(|| JsError::new("no language"))?.into_ts()?)
}

fn test(
    executor: &mut BrowserExecutor<'_>,
    problem: &Problem,
    files: Option<Files>,
) -> Result<Judgement, JsError> {
    let BrowserExecutor { host, language, sources, .. } = *executor;
    let plan = &Plan::new(DEFAULT_SEED, DEFAULT_TESTS);
    let warnings = RefCell::new(Vec::new());
    let observe = &|event| match event {
        Event::Testing { is_sanitized: false } => host.begin("testing", Some(DEFAULT_TESTS)),
        Event::Testing { is_sanitized: true } => host.begin("checking", Some(DEFAULT_TESTS)),
        Event::Shrinking => host.begin("shrinking", None),
        Event::Explaining => host.begin("explaining", None),
        Event::Repairing { tried } => host.tried(tried),
        Event::Proving => host.begin("proving", None),
        Event::Warning(warning) => warnings.borrow_mut().push(warning),
    };
    let tested = Judge::build(executor, sources, problem, Overrides::default()).and_then(|judge| {
        let judge = &judge;
        let stress = Stress { judge, problem, files, plan, observe };
        let outcome = stress.run()?;
        let tested = Tested { outcome, allowance: judge.allowance, warnings: warnings.take() };
        // A browser confines every program.
        Ok((tested, Subject::new(&stress, sources, None, true)))
    });
    let (tested, subject) = match tested {
        Ok(both) => both,
        Err(error) => {
            let report = Report::of_error(sources, error)?;
            let verdict = Verdict::without_outcome(problem, language, report);
            return Ok(Judgement { verdict, location: None });
        }
    };
    let verdict = Verdict::of(problem, executor, &tested)?;
    let mut location = None;
    if let Outcome::Failed { run, findings } = &tested.outcome
        && verdict.is_failure()
    {
        host.report(verdict.into_ts()?);
        location = Some(Location::from(subject.locate(executor, run, findings)));
    }
    Ok(Judgement { verdict, location })
}

impl PageLanguage {
    fn sources(self, text: &str) -> Sources {
        let language = match self {
            Self::C => Language::C,
            Self::Cpp => Language::Cpp,
            Self::Python => Language::Python,
        };
        Sources::of_one_file(language, &format!("solution.{}", language.extensions()[0]), text)
    }
}
