//! The search for a repair: likeliest edits first, and a second edit only after a first that
//! helped.

use std::collections::VecDeque;

use super::location::{ChangedLine, Location, Repair};
use super::prefilter::{BuildMethod, Prefilter, Screening, is_small};
use super::proof::{Proof, prove};
use crate::debug::faults;
use crate::debug::finding::{self, Finding};
use crate::debug::mutations::code::Code;
use crate::debug::mutations::{Clues, Edit, Focus, ranked_edits};
use crate::debug::original::Original;
use crate::debug::settings::{Event, Hint, Settings};
use crate::debug::stress::Stress;
use crate::inputs::{self, Fault};
use crate::judge::Error;
use crate::judge::executor::{BuildKind, Executor};
use crate::judge::messages::exception::stopping_line;
use crate::judge::run::{Run, TestResult};
use crate::judge::source::{Line, SourceFile};
use crate::problem::Test;

/// A repair that comes late is likelier to pass by accident than to mend the mistake.
pub const MAX_CANDIDATES: usize = 400;
/// Most repairs are among the first few candidates, so the first build is a small one.
const FIRST_BATCH: usize = 8;
const LATER_BATCH: usize = 32;
/// The chance that an edit is one half of a repair, if it passes every small test and fails later.
const SURE_PROGRESS: f64 = 0.8;
/// The same if it only gets further before it crashes.
const SLIGHT_PROGRESS: f64 = 0.1;

/// A node of the search: a program that fails, with the edits that are still to be tried on it: the
/// user's own, or that with one edit.
struct Node {
    file: usize,
    first_edit: Option<Edit>,
    failure: Run,
    /// That a repair starts from it.
    chance: f64,
    /// Likeliest first.
    edits: VecDeque<Edit>,
    /// That of the likeliest of all.
    top_weight: f64,
    /// The ways to build that may still show its failure, quickest first.
    methods: VecDeque<BuildMethod>,
    /// How it fares itself, once the first of those has shown it.
    own_screening: Option<Screening>,
}

pub struct Search<'a> {
    original: &'a Original<'a>,
    executor: &'a mut dyn Executor,
    prefilter: Prefilter<'a>,
    findings: &'a [Finding],
    /// The first are the user's own program, one for each file in its order.
    nodes: Vec<Node>,
    tried: usize,
    /// The problem's, which is made for the first proof.
    suite: Option<Vec<Test>>,
}

impl Node {
    /// That its next edit completes a repair.
    fn promise(&self) -> Option<f64> {
        self.methods
            .front()
            .and(self.edits.front())
            .map(|edit| self.chance * edit.weight)
    }

    /// `None` if the two edits touch the same text.
    fn with(&self, edit: &Edit) -> Option<Edit> {
        self.first_edit
            .as_ref()
            .map_or(Some(edit.clone()), |first| first.and(edit))
    }
}

impl<'a> Search<'a> {
    pub fn new(
        original: &'a Original<'a>,
        executor: &'a mut dyn Executor,
        failure: &Run,
        findings: &'a [Finding],
        departure: Option<&Line>,
    ) -> Self {
        (original.observe)(Event::Repairing { tried: 0 });
        let prefilter = Prefilter::new(original, executor.cpu_time());
        let mut search = Self {
            original,
            executor,
            prefilter,
            findings,
            nodes: Vec::new(),
            tried: 0,
            suite: None,
        };
        let mut lines = Vec::from_iter(
            findings
                .iter()
                .filter_map(Finding::remark)
                .map(|it| it.line.clone()),
        );
        lines.extend(stopping_line(failure, &original.sources));
        lines.extend(departure.cloned());
        for (file, source) in original.sources.files.iter().enumerate() {
            let is_here = |line: &&Line| {
                line.file
                    .as_ref()
                    .map_or(file == 0, |it| *it == source.name)
            };
            let lines = Vec::from_iter(lines.iter().filter(is_here).map(|line| line.number));
            let node = search.node(
                file,
                None,
                failure.clone(),
                &finding::suspects(findings),
                &lines,
            );
            search.nodes.push(node);
        }
        search
    }

    pub fn run(mut self) -> Result<Location, Error> {
        while self.tried < MAX_CANDIDATES && self.executor.cpu_time() < self.prefilter.deadline() {
            let promises = self
                .nodes
                .iter()
                .enumerate()
                .filter_map(|(nth, it)| Some((nth, it.promise()?)));
            let Some((best, _)) = promises.reduce(|a, b| if b.1 > a.1 { b } else { a }) else {
                break;
            };
            let Some(edit) = self.filter_batch(best)? else {
                continue;
            };
            let own = self.nodes[best].file;
            let node = if best != own && self.passes_alone(own, &edit)? {
                own
            } else {
                best
            };
            if let Some(location) = self.confirm(node, edit)? {
                return Ok(location);
            }
        }
        Ok(Location {
            candidates: self.tried,
            ..Location::default()
        })
    }

    fn node(
        &self,
        file: usize,
        first_edit: Option<Edit>,
        failure: Run,
        suspects: &[Fault],
        lines: &[u32],
    ) -> Node {
        let sources = &self.original.sources;
        let text = sources.files[file].text();
        let code = &Code::new(sources.language, &text);
        let clues = Clues {
            code,
            problem: self.original.settings.problem,
            failure: &failure,
        };
        let focus = Focus {
            lines: lines.to_vec(),
            ..faults::focus(suspects)
        };
        let mut edits = ranked_edits(&clues, &focus);
        edits.retain(|edit| {
            first_edit
                .as_ref()
                .is_none_or(|first| first.and(edit).is_some())
        });

        let needs_sanitizers =
            failure.bad_access().is_some() || suspects.contains(&Fault::MissingReturn);
        let is_sanitized = needs_sanitizers && sources.language.is_c_or_cpp();
        let mut methods = VecDeque::from([BuildMethod::Alone { is_sanitized }]);
        if !sources.language.is_script() && sources.files.len() == 1 {
            methods.push_front(BuildMethod::Bundled { is_sanitized });
        }
        if sources.language.is_c_or_cpp() {
            methods.push_back(BuildMethod::AsJudged { is_sanitized });
        }
        let top_weight = edits.first().map_or(1.0, |edit| edit.weight);
        Node {
            file,
            first_edit,
            failure,
            chance: 1.0,
            edits: edits.into(),
            top_weight,
            methods,
            own_screening: None,
        }
    }

    /// Filters a node's next edits, until one passes all the small tests.
    fn filter_batch(&mut self, nth: usize) -> Result<Option<Edit>, Error> {
        let node = &mut self.nodes[nth];
        let method = node.methods[0];
        let size = match method {
            BuildMethod::Bundled { .. } if node.own_screening.is_some() => LATER_BATCH,
            BuildMethod::Bundled { .. } => FIRST_BATCH,
            BuildMethod::Alone { .. } | BuildMethod::AsJudged { .. } => 1,
        };
        let source = &self.original.sources.files[node.file];
        let edits = node
            .edits
            .iter()
            .take(size.min(MAX_CANDIDATES - self.tried));
        let mut candidates: Vec<SourceFile> = edits
            .filter_map(|edit| Some(node.with(edit)?.applied_to(source)))
            .collect();
        // A way to build that hides the failure would let any candidate through, so the node itself
        // comes first.
        let is_new = node.own_screening.is_none();
        if is_new {
            candidates.insert(
                0,
                node.first_edit
                    .as_ref()
                    .map_or(source.clone(), |it| it.applied_to(source)),
            );
        }

        let mut screenings = Vec::new();
        let (observe, tried) = (self.original.observe, self.tried);
        let (batch, failure) = ((node.file, &candidates[..]), &node.failure.test);
        self.prefilter.filter(
            self.executor,
            method,
            batch,
            failure,
            &mut |nth, screening| {
                let goes_on = match &screening {
                    _ if is_new && nth == 0 => {
                        screening.as_ref().is_some_and(|it| it.passes.is_none())
                    }
                    Some(screening) => screening.failure.is_some(),
                    None => true,
                };
                if nth >= usize::from(is_new) {
                    observe(Event::Repairing { tried: tried + nth });
                }
                screenings.push(screening);
                goes_on
            },
        )?;

        let mut screenings = screenings.into_iter();
        if is_new {
            node.own_screening = screenings
                .next()
                .flatten()
                .filter(|screening| screening.passes.is_none());
            if node.own_screening.is_none() {
                node.methods.pop_front();
            }
        }
        for screening in screenings {
            self.tried += 1;
            let Some((edit, screening)) = self.nodes[nth].edits.pop_front().zip(screening) else {
                continue;
            };
            if screening.failure.is_none() {
                return Ok(Some(edit));
            }
            self.follow_if_it_helps(nth, edit, screening);
        }
        Ok(None)
    }

    /// A first edit helps if the failure is gone and few others are left, or if it crashes on a
    /// later line.
    fn follow_if_it_helps(&mut self, nth: usize, edit: Edit, screening: Screening) {
        let own_line = self.nodes[nth]
            .own_screening
            .as_ref()
            .and_then(|own| own.line);
        let chance = match screening.passes {
            Some(passes) => {
                SURE_PROGRESS * (passes as f64 / self.prefilter.tests.len() as f64).powi(2)
            }
            None if own_line.is_some() && screening.line > own_line => SLIGHT_PROGRESS,
            None => 0.0,
        };
        if let Some(failure) = screening.failure.filter(|_| chance > 0.0) {
            self.follow(nth, edit, failure, screening.line, chance);
        }
    }

    fn follow(&mut self, nth: usize, edit: Edit, failure: Run, line: Option<u32>, chance: f64) {
        let node = &self.nodes[nth];
        if node.first_edit.is_some() {
            return;
        }
        // An edit that the cause hardly pointed to may help by luck.
        let chance = chance * (edit.weight / node.top_weight).sqrt();
        let mut suspects = guess(&failure);
        if is_small(&failure.test) {
            suspects.extend(finding::suspects(self.findings));
        }
        let node = self.node(node.file, Some(edit), failure, &suspects, line.as_slice());
        self.nodes.push(Node { chance, ..node });
    }

    /// Whether a second edit gets through the prefilter without the first, which would then be
    /// needless.
    fn passes_alone(&mut self, file: usize, edit: &Edit) -> Result<bool, Error> {
        let node = &self.nodes[file];
        let is_untried = node.edits.iter().any(|other| other.splices == edit.splices);
        let Some(&method) = node.methods.front().filter(|_| is_untried) else {
            return Ok(false);
        };
        let candidate = [edit.applied_to(&self.original.sources.files[file])];
        let mut passes = false;
        self.prefilter.filter(
            self.executor,
            method,
            (file, &candidate),
            &node.failure.test,
            &mut |_, screening| {
                passes = screening.is_some_and(|screening| screening.failure.is_none());
                false
            },
        )?;
        Ok(passes)
    }

    /// Holds a candidate to everything that `stress` tries. If it fails, that failure is a new
    /// node.
    fn confirm(&mut self, nth: usize, edit: Edit) -> Result<Option<Location>, Error> {
        let original = self.original;
        let node = &self.nodes[nth];
        let Some(whole) = node.with(&edit) else {
            return Ok(None);
        };
        let mut sources = original.sources.clone();
        sources.files[node.file] = whole.applied_to(&sources.files[node.file]);
        let judge = original.build(self.executor, &sources, BuildKind::Program);
        let proof = judge.and_then(|judge| {
            let Original {
                settings, observe, ..
            } = *original;
            let stress = Stress {
                settings,
                judge: &judge,
                observe,
            };
            let Settings { problem, plan, .. } = settings;
            let suite = self.suite.get_or_insert_with(|| {
                inputs::suite::build(problem, plan.seed)
                    .into_iter()
                    .map(|(_, test)| test)
                    .collect()
            });
            prove(&stress, &self.nodes[node.file].failure, suite)
        });
        (original.observe)(Event::Repairing { tried: self.tried });
        match proof {
            Ok(Proof::Passed { tests }) => {
                let old = &original.sources.files[node.file];
                let first = node.first_edit.as_ref().unwrap_or(&edit).applied_to(old);
                let line = ChangedLine::between(old, &first)
                    .first()
                    .map(|change| Line {
                        number: change.number,
                        file: (node.file > 0).then(|| old.name.clone()),
                    });
                let changes = ChangedLine::between(old, &sources.files[node.file]);
                let lines = changes.iter().map(|change| change.number).collect();
                let changes = (original.settings.hint == Hint::Change).then_some(changes);
                Ok(Some(Location {
                    line,
                    repair: Some(Repair {
                        lines,
                        changes,
                        tests,
                    }),
                    candidates: self.tried,
                }))
            }
            Ok(Proof::Failed(failure)) => {
                self.prefilter.tests.insert(0, failure.test.clone());
                let line = stopping_line(&failure, &sources).map(|line| line.number);
                self.follow(nth, edit, *failure, line, SURE_PROGRESS);
                Ok(None)
            }
            Err(error) if error.is_fatal() => Err(error),
            Ok(Proof::Inconclusive) | Err(_) => Ok(None),
        }
    }
}

/// The faults that a failure suggests at a glance. A diagnosis would take longer than the search.
fn guess(failure: &Run) -> Vec<Fault> {
    let mut faults = Vec::new();
    if !is_small(&failure.test) {
        faults.extend([Fault::SmallArray, Fault::NumberOverflow]);
    } else if failure.test.cases.len() > 1 {
        faults.push(Fault::StaleState);
    } else if failure.case().jumps() == Some(0) {
        faults.push(Fault::SameSquare);
    }
    match failure.result {
        TestResult::Crash => faults.push(Fault::OutOfBounds),
        TestResult::Timeout => faults.push(Fault::TooSlow),
        TestResult::Passed | TestResult::WrongAnswer => {}
    }
    faults
}
