//! The search for a repair: likeliest edits first, and a second edit only after a first that
//! helped.

use std::cmp::Reverse;

use super::node::{Node, guess};
use super::prefilter::{BuildMethod, Prefilter, Screening};
use super::proof::{Proof, prove};
use super::symptoms::{Diagnose, Symptoms};
use crate::debug::finding::Finding;
use crate::debug::mutations::Edit;
use crate::debug::original::Original;
use crate::debug::settings::{Event, Settings};
use crate::debug::stress::Stress;
use crate::inputs;
use crate::judge::Error;
use crate::judge::executor::{BuildKind, Executor};
use crate::judge::messages::exception::stopping_line;
use crate::judge::run::Run;
use crate::judge::source::{Line, SourceFile, Sources};
use crate::problem::Test;

/// A repair that comes late is likelier to pass by accident than to mend the mistake.
pub const MAX_CANDIDATES: usize = 400;
/// Enough for the slip that makes a sound search look like another algorithm.
const MAX_CANDIDATES_FOR_A_WRONG_ALGORITHM: usize = 24;
/// Most repairs are among the first few candidates, so the first build is a small one.
const FIRST_BATCH: usize = 8;
const LATER_BATCH: usize = 32;
/// The chance that an edit is one half of a repair, if it passes every small test and fails later.
const SURE_PROGRESS: f64 = 0.8;
/// The same if it only gets further before it crashes.
const SLIGHT_PROGRESS: f64 = 0.1;

pub struct Search<'a> {
    original: &'a Original<'a>,
    executor: &'a mut dyn Executor,
    prefilter: Prefilter<'a>,
    symptoms: &'a Symptoms,
    /// Those of the program before its steps, which a repair must pass too.
    earlier_failures: &'a [Test],
    /// Without it, no step is taken.
    diagnose: Option<&'a Diagnose<'a>>,
    /// The first are the program itself, one for each file in its order.
    nodes: Vec<Node>,
    /// Edits that may be a step, each with its file and the small tests that it passed.
    helpful: Vec<(usize, Edit, Option<usize>)>,
    tried: usize,
    /// The problem's, which is made for the first proof.
    suite: Option<Vec<Test>>,
}

pub enum Found {
    Nothing,
    Repair {
        file: usize,
        /// The part of the whole that mends the failure.
        first: Edit,
        whole: Edit,
        tests: usize,
    },
    Step {
        file: usize,
        edit: Edit,
        then: Box<Symptoms>,
    },
}

impl<'a> Search<'a> {
    pub fn new(
        original: &'a Original<'a>,
        executor: &'a mut dyn Executor,
        symptoms: &'a Symptoms,
        earlier_failures: &'a [Test],
    ) -> Self {
        (original.observe)(Event::Repairing { tried: 0 });
        let remarks = symptoms.findings.iter().filter_map(Finding::remark);
        let mut lines = Vec::from_iter(remarks.map(|remark| remark.line.clone()));
        lines.extend(stopping_line(&symptoms.failure, &original.sources));
        lines.extend(symptoms.departure.clone());
        let root = |(file, source): (usize, &SourceFile)| {
            let is_here = |line: &&Line| match &line.file {
                Some(name) => *name == source.name,
                None => file == 0,
            };
            let lines = Vec::from_iter(lines.iter().filter(is_here).map(|line| line.number));
            let failure = symptoms.failure.clone();
            Node::new(original, file, None, failure, &symptoms.suspects(), &lines)
        };
        Self {
            original,
            prefilter: Prefilter::new(original, executor.cpu_time()),
            executor,
            symptoms,
            earlier_failures,
            diagnose: None,
            nodes: original
                .sources
                .files
                .iter()
                .enumerate()
                .map(root)
                .collect(),
            helpful: Vec::new(),
            tried: 0,
            suite: None,
        }
    }

    /// A change is all in one file, so after a step the others are left alone.
    pub fn only_in(mut self, file: Option<usize>) -> Self {
        for node in &mut self.nodes {
            if file.is_some_and(|file| file != node.file) {
                node.edits.clear();
            }
        }
        self
    }

    pub fn with_steps(self, diagnose: Option<&'a Diagnose<'a>>) -> Self {
        Self { diagnose, ..self }
    }

    /// With the number of candidates that were tried.
    pub fn run(mut self) -> Result<(Found, usize), Error> {
        while let Some(best) = self.most_promising() {
            if let Some(edit) = self.filter_batch(best)? {
                let own = self.nodes[best].file;
                let is_enough = best != own && self.passes_alone(own, &edit)?;
                if let Some(repair) = self.confirm(if is_enough { own } else { best }, edit)? {
                    return Ok((repair, self.tried));
                }
            }
            // One of those may still pass, so a step waits for them.
            let has_direct_edits = self.nodes.iter().any(|node| {
                let is_direct = node.edits.front().is_some_and(|edit| edit.is_direct);
                node.first_edit.is_none() && node.promise().is_some() && is_direct
            });
            if !has_direct_edits && let Some(step) = self.step(true) {
                return Ok((step, self.tried));
            }
        }
        Ok((self.step(false).unwrap_or(Found::Nothing), self.tried))
    }

    /// `None` once the search is over.
    fn most_promising(&self) -> Option<usize> {
        let most = match self.symptoms.has_wrong_algorithm {
            // Each candidate would take the whole time limit.
            true if self.symptoms.failure.is_exhausted() => 0,
            true => MAX_CANDIDATES_FOR_A_WRONG_ALGORITHM,
            false => MAX_CANDIDATES,
        };
        let nodes = self.nodes.iter().enumerate();
        let promises = nodes.filter_map(|(nth, node)| Some((nth, node.promise()?)));
        let (best, _) = promises.reduce(|a, b| if b.1 > a.1 { b } else { a })?;
        (self.tried < most && self.executor.cpu_time() < self.prefilter.deadline()).then_some(best)
    }

    /// Diagnoses the program with its most helpful edit of one sort. That takes seconds, so the
    /// others of that sort are dropped.
    fn step(&mut self, is_direct: bool) -> Option<Found> {
        let helpful = self
            .helpful
            .extract_if(.., |(_, edit, _)| edit.is_direct == is_direct);
        let (file, edit, _) = helpful.min_by_key(|&(_, _, passes)| Reverse(passes))?;
        let sources = self.edited(file, &edit);
        let then = self.diagnose?(self.executor, &sources)?;
        let is_a_step = then.is_a_step_from(self.symptoms, &sources);
        is_a_step.then(|| Found::Step {
            file,
            edit,
            then: Box::new(then),
        })
    }

    fn edited(&self, file: usize, edit: &Edit) -> Sources {
        let mut sources = self.original.sources.clone();
        sources.files[file] = edit.applied_to(&sources.files[file]);
        sources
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
        let node = &self.nodes[nth];
        let own = node.own_screening.as_ref();
        let own_line = own.and_then(|own| own.line);
        let has_effect = own.is_some_and(|own| screening.differs_from(own));
        if edit.is_direct && has_effect && node.first_edit.is_none() {
            self.helpful
                .push((node.file, edit.clone(), screening.passes));
        }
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
        if failure.test.is_small() {
            suspects.extend(self.symptoms.suspects());
        }
        let (original, lines) = (self.original, line.as_slice());
        let node = Node::new(original, node.file, Some(edit), failure, &suspects, lines);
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
    fn confirm(&mut self, nth: usize, edit: Edit) -> Result<Option<Found>, Error> {
        let original = self.original;
        let node = &self.nodes[nth];
        let Some(whole) = node.with(&edit) else {
            return Ok(None);
        };
        let sources = self.edited(node.file, &whole);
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
                let suite = inputs::suite::build(problem, plan.seed).into_iter();
                let earlier = self.earlier_failures.iter().cloned();
                earlier.chain(suite.map(|(_, test)| test)).collect()
            });
            prove(&stress, &self.nodes[node.file].failure, suite)
        });
        (original.observe)(Event::Repairing { tried: self.tried });
        match proof {
            Ok(Proof::Passed { tests }) => Ok(Some(Found::Repair {
                file: node.file,
                first: node.first_edit.clone().unwrap_or(edit),
                whole,
                tests,
            })),
            Ok(Proof::Failed(failure)) => {
                if node.first_edit.is_none() {
                    let passes = self.prefilter.tests.len();
                    self.helpful.push((node.file, edit.clone(), Some(passes)));
                }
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
