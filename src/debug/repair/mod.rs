//! Finds a small change with which a failing program passes, and the line to look at.
//!
//! The cause says where to look, and running the changed program proves it.
//!
//! ```text
//! code        a source's tokens, brackets, statements and conditions
//! operators   the kinds of `edit`, in the order that the cause suggests
//! sieve       tries candidates on a few small tests, many in one `bundle`
//! search      chooses what to try next, and proves what gets through
//! ```

mod bundle;
mod code;
mod edit;
mod operators;
mod outside;
mod search;
mod sieve;

pub use self::search::MAX_CANDIDATES;

use self::search::Search;
use super::diagnosis::{Finding, suspects};
use super::stress::{Event, Stress};
use crate::inputs::Plan;
use crate::inputs::fault::Fault;
use crate::judge::executor::{Executor, Goal};
use crate::judge::messages::traceback;
use crate::judge::reference::Reference;
use crate::judge::run::{Run, Verdict};
use crate::judge::source::{Language, Line, SourceFile, Sources, tokens};
use crate::judge::{Error, Files, Judge, Recipe, Terms};
use crate::problem::Problem;

/// No solution comes near this, and the time to list the edits grows faster than the source.
const MAX_SOURCE_BYTES: usize = 32 << 10;

/// A program that was tested, with all that is needed to test a changed copy in the same way.
pub struct Subject<'a> {
    /// Their lines all end in `\n`.
    sources: Sources,
    recipe: Recipe,
    /// Whether its runs are kept from the user's files.
    is_confined: bool,
    problem: &'a Problem,
    reference: Option<&'a Reference<'a>>,
    files: Option<Files>,
    plan: &'a Plan,
    observe: &'a dyn Fn(Event),
}

/// Where a program's mistake is, as far as that is known.
#[derive(Default)]
pub struct Location {
    /// With a repair, the first line of the edit that mends the reported failure.
    pub line: Option<Line>,
    pub repair: Option<Repair>,
    /// The changes that were tried, if the search ran to its end.
    pub candidates: usize,
}

/// A change with which the program passes.
pub struct Repair {
    /// In order, and all in one file.
    pub changes: Vec<ChangedLine>,
    /// The inputs that it passed, besides the problem's suite.
    pub tests: usize,
}

/// Each text is a whole line without its line end.
pub struct ChangedLine {
    pub number: u32,
    pub old: String,
    /// Empty if the line is deleted.
    pub new: String,
}

impl<'a> Subject<'a> {
    /// The reference is that of the stress test's judge.
    pub fn new(
        stress: &Stress<'_, 'a>,
        sources: &Sources,
        reference: Option<&'a Reference<'a>>,
        is_confined: bool,
    ) -> Self {
        let mut sources = sources.clone();
        for file in &mut sources.files {
            let text = file.text();
            let mark =
                text.starts_with('\u{feff}').then(|| (0..'\u{feff}'.len_utf8(), String::new()));
            let line_ends = text.match_indices('\r').map(|(at, _)| {
                (at..at + 1, if text[at + 1..].starts_with('\n') { "" } else { "\n" }.to_owned())
            });
            let edits = mark.into_iter().chain(line_ends).collect();
            file.edit(edits);
        }
        let Stress { problem, plan, observe, .. } = *stress;
        Self {
            sources,
            recipe: stress.judge.recipe(),
            is_confined,
            problem,
            reference,
            files: stress.files.clone(),
            plan,
            observe,
        }
    }

    /// The executor is the one that tested the program, and is left with some other.
    ///
    /// A search that is interrupted, or that the machine fails, has merely found nothing.
    pub fn locate(
        &self,
        executor: &mut dyn Executor,
        failure: &Run,
        findings: &[Finding],
    ) -> Location {
        let bytes: usize = self.sources.files.iter().map(|file| file.bytes.len()).sum();
        let is_searched = !matches!(self.sources.language, Language::Rust | Language::JavaScript)
            && bytes <= MAX_SOURCE_BYTES
            // If the failure comes and goes, a pass proves nothing.
            && !findings.contains(&Finding::Flaky)
            && (self.is_confined || !self.names_a_path_outside());
        let mut location = Location::default();
        if is_searched {
            location = Search::new(self, executor, failure, findings).run().unwrap_or_default();
        }
        Location {
            line: location.line.or_else(|| self.certain_line(failure, findings)),
            ..location
        }
    }

    fn names_a_path_outside(&self) -> bool {
        let Sources { language, files, .. } = &self.sources;
        files.iter().any(|file| outside::names_a_path_outside(*language, &file.text()))
    }

    /// A line for which there is firm ground without a repair. A wrong line would be worse than none.
    fn certain_line(&self, failure: &Run, findings: &[Finding]) -> Option<Line> {
        match suspects(findings)[..] {
            [Fault::UsesFiles] => self.line_that_opens_a_file(),
            // With any other cause, the program is stopped far from its mistake.
            [Fault::OutOfBounds] | [Fault::MissingReturn] => findings.iter().find_map(|finding| {
                finding.line().filter(|_| !matches!(finding, Finding::Warned(_))).cloned()
            }),
            [Fault::AlwaysFails] if failure.complains_of(&["NameError"]) => {
                stopping_line(failure, &self.sources)
            }
            _ => None,
        }
    }

    fn line_that_opens_a_file(&self) -> Option<Line> {
        const OPENERS: &str =
            "freopen fopen open ifstream ofstream File FileReader FileWriter FileInputStream";
        let text = self.sources.entry().text();
        let tokens = tokens::split(self.sources.language, &text);
        let call = tokens.windows(4).find(|call| {
            code::is_one_of(call[0].text, OPENERS)
                && call[1..].iter().any(|it| it.string().is_some())
        })?;
        Some(Line { number: call[0].line, file: None })
    }

    /// Builds a changed copy of the program.
    fn build<'j>(
        &'j self,
        executor: &'j mut dyn Executor,
        sources: &'j Sources,
        goal: Goal,
    ) -> Result<Judge<'j>, Error> {
        let mut judge = Judge::rebuild(executor, sources, self.problem, self.recipe, goal)?;
        judge.reference = self.reference;
        Ok(judge)
    }

    fn terms(&self) -> Terms {
        Terms { files: self.files.clone(), may_be_warm: true, ..Terms::default() }
    }
}

impl ChangedLine {
    /// The lines that differ between two versions of a file.
    fn between(old: &SourceFile, new: &SourceFile) -> Vec<Self> {
        let [old, new] = [old, new].map(|file| String::from_utf8_lossy(&file.bytes));
        let pairs = old.split('\n').zip(new.split('\n')).zip(1..);
        let changes = pairs.filter(|((old, new), _)| old != new).map(|((old, new), number)| {
            let new = if new.trim().is_empty() { "" } else { new };
            Self { number, old: old.into(), new: new.into() }
        });
        changes.collect()
    }
}

/// Where a sanitizer or an exception stopped a run.
fn stopping_line(run: &Run, sources: &Sources) -> Option<Line> {
    match run.bad_access() {
        Some(access) => access.line.clone(),
        None if run.verdict == Verdict::Crash => traceback::line(&run.exit.stderr, sources),
        None => None,
    }
}
