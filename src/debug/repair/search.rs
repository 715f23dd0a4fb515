//! The search for a repair: likeliest edits first, and a second edit only after a first that helped.

use std::collections::VecDeque;

use super::code::Code;
use super::edit::Edit;
use super::operators::{self, Clues};
use super::sieve::{Method, Score, Sieve, is_small};
use super::{ChangedLine, Location, Repair, Subject, stopping_line};
use crate::debug::diagnosis::{Finding, suspects};
use crate::debug::stress::{Event, Proof, Stress};
use crate::inputs;
use crate::inputs::fault::Fault;
use crate::judge::Error;
use crate::judge::executor::{Executor, Goal};
use crate::judge::run::{Run, Verdict};
use crate::judge::source::{Line, SourceFile};
use crate::problem::sample::Test;

/// A repair that comes late is likelier to pass by accident than to mend the mistake.
pub const MAX_CANDIDATES: usize = 400;
/// Most repairs are among the first few candidates, so the first build is a small one.
const FIRST_BATCH: usize = 8;
const LATER_BATCH: usize = 32;
/// The chance that an edit is one half of a repair, if it passes every small test and fails later.
const SURE_PROGRESS: f64 = 0.8;
/// The same if it only gets further before it crashes.
const SLIGHT_PROGRESS: f64 = 0.1;

/// A program that fails, with the edits that are still to be tried on it: the user's own, or that with one edit.
struct Lead {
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
    methods: VecDeque<Method>,
    /// How it fares itself, once the first of those has shown it.
    own_score: Option<Score>,
}

pub struct Search<'a> {
    subject: &'a Subject<'a>,
    executor: &'a mut dyn Executor,
    sieve: Sieve<'a>,
    findings: &'a [Finding],
    /// The first are the user's own program, one for each file in its order.
    leads: Vec<Lead>,
    tried: usize,
    /// The problem's, which is made for the first proof.
    suite: Option<Vec<Test>>,
}

impl Lead {
    /// That its next edit completes a repair.
    fn promise(&self) -> Option<f64> {
        self.methods.front().and(self.edits.front()).map(|edit| self.chance * edit.weight)
    }

    /// `None` if the two edits touch the same text.
    fn with(&self, edit: &Edit) -> Option<Edit> {
        self.first_edit.as_ref().map_or(Some(edit.clone()), |first| first.and(edit))
    }
}

impl<'a> Search<'a> {
    pub fn new(
        subject: &'a Subject<'a>,
        executor: &'a mut dyn Executor,
        failure: &Run,
        findings: &'a [Finding],
    ) -> Self {
        (subject.observe)(Event::Repairing { tried: 0 });
        let sieve = Sieve::new(subject, executor.cpu_time());
        let mut search =
            Self { subject, executor, sieve, findings, leads: Vec::new(), tried: 0, suite: None };
        let mut lines = Vec::from_iter(findings.iter().filter_map(Finding::line).cloned());
        lines.extend(stopping_line(failure, &subject.sources));
        for (file, source) in subject.sources.files.iter().enumerate() {
            let is_here =
                |line: &&Line| line.file.as_ref().map_or(file == 0, |it| *it == source.name);
            let lines = Vec::from_iter(lines.iter().filter(is_here).map(|line| line.number));
            let lead = search.lead(file, None, failure.clone(), &suspects(findings), &lines);
            search.leads.push(lead);
        }
        search
    }

    pub fn run(mut self) -> Result<Location, Error> {
        while self.tried < MAX_CANDIDATES && self.executor.cpu_time() < self.sieve.deadline() {
            let promises =
                self.leads.iter().enumerate().filter_map(|(nth, it)| Some((nth, it.promise()?)));
            let Some((best, _)) = promises.reduce(|a, b| if b.1 > a.1 { b } else { a }) else {
                break;
            };
            let Some(edit) = self.sift_batch(best)? else { continue };
            let own = self.leads[best].file;
            let lead = if best != own && self.passes_alone(own, &edit)? { own } else { best };
            if let Some(location) = self.prove(lead, edit)? {
                return Ok(location);
            }
        }
        Ok(Location { candidates: self.tried, ..Location::default() })
    }

    fn lead(
        &self,
        file: usize,
        first_edit: Option<Edit>,
        failure: Run,
        suspects: &[Fault],
        lines: &[u32],
    ) -> Lead {
        let sources = &self.subject.sources;
        let text = sources.files[file].text();
        let code = &Code::new(sources.language, &text);
        let clues =
            Clues { code, problem: self.subject.problem, failure: &failure, suspects, lines };
        let mut edits = operators::edits(&clues);
        edits.retain(|edit| first_edit.as_ref().is_none_or(|first| first.and(edit).is_some()));

        let needs_sanitizers =
            failure.bad_access().is_some() || suspects.contains(&Fault::MissingReturn);
        let is_sanitized = needs_sanitizers && sources.language.is_c_or_cpp();
        let mut methods = VecDeque::from([Method::Alone { is_sanitized }]);
        if !sources.language.is_script() && sources.files.len() == 1 {
            methods.push_front(Method::Bundled { is_sanitized });
        }
        if sources.language.is_c_or_cpp() {
            methods.push_back(Method::AsJudged { is_sanitized });
        }
        let top_weight = edits.first().map_or(1.0, |edit| edit.weight);
        Lead {
            file,
            first_edit,
            failure,
            chance: 1.0,
            edits: edits.into(),
            top_weight,
            methods,
            own_score: None,
        }
    }

    /// Sifts a lead's next edits, until one passes all the small tests.
    fn sift_batch(&mut self, nth: usize) -> Result<Option<Edit>, Error> {
        let lead = &mut self.leads[nth];
        let method = lead.methods[0];
        let size = match method {
            Method::Bundled { .. } if lead.own_score.is_some() => LATER_BATCH,
            Method::Bundled { .. } => FIRST_BATCH,
            Method::Alone { .. } | Method::AsJudged { .. } => 1,
        };
        let source = &self.subject.sources.files[lead.file];
        let edits = lead.edits.iter().take(size.min(MAX_CANDIDATES - self.tried));
        let mut candidates: Vec<SourceFile> =
            edits.filter_map(|edit| Some(lead.with(edit)?.applied_to(source))).collect();
        // A way to build that hides the failure would let any candidate through, so the lead itself comes first.
        let is_new = lead.own_score.is_none();
        if is_new {
            candidates.insert(
                0,
                lead.first_edit.as_ref().map_or(source.clone(), |it| it.applied_to(source)),
            );
        }

        let mut scores = Vec::new();
        let (observe, tried) = (self.subject.observe, self.tried);
        let (batch, failure) = ((lead.file, &candidates[..]), &lead.failure.test);
        self.sieve.sift(self.executor, method, batch, failure, &mut |nth, score| {
            let goes_on = match &score {
                _ if is_new && nth == 0 => score.as_ref().is_some_and(|it| it.passes.is_none()),
                Some(score) => score.failure.is_some(),
                None => true,
            };
            if nth >= usize::from(is_new) {
                observe(Event::Repairing { tried: tried + nth });
            }
            scores.push(score);
            goes_on
        })?;

        let mut scores = scores.into_iter();
        if is_new {
            lead.own_score = scores.next().flatten().filter(|score| score.passes.is_none());
            if lead.own_score.is_none() {
                lead.methods.pop_front();
            }
        }
        for score in scores {
            self.tried += 1;
            let Some((edit, score)) = self.leads[nth].edits.pop_front().zip(score) else {
                continue;
            };
            if score.failure.is_none() {
                return Ok(Some(edit));
            }
            self.follow_if_it_helps(nth, edit, score);
        }
        Ok(None)
    }

    /// A first edit helps if the failure is gone and few others are left, or if it crashes on a later line.
    fn follow_if_it_helps(&mut self, nth: usize, edit: Edit, score: Score) {
        let own_line = self.leads[nth].own_score.as_ref().and_then(|own| own.line);
        let chance = match score.passes {
            Some(passes) => SURE_PROGRESS * (passes as f64 / self.sieve.tests.len() as f64).powi(2),
            None if own_line.is_some() && score.line > own_line => SLIGHT_PROGRESS,
            None => 0.0,
        };
        if let Some(failure) = score.failure.filter(|_| chance > 0.0) {
            self.follow(nth, edit, failure, score.line, chance);
        }
    }

    fn follow(&mut self, nth: usize, edit: Edit, failure: Run, line: Option<u32>, chance: f64) {
        let lead = &self.leads[nth];
        if lead.first_edit.is_some() {
            return;
        }
        // An edit that the cause hardly pointed to may help by luck.
        let chance = chance * (edit.weight / lead.top_weight).sqrt();
        let mut suspects = guess(&failure);
        if is_small(&failure.test) {
            suspects.extend(self::suspects(self.findings));
        }
        let lead = self.lead(lead.file, Some(edit), failure, &suspects, line.as_slice());
        self.leads.push(Lead { chance, ..lead });
    }

    /// Whether a second edit gets through the sieve without the first, which would then be needless.
    fn passes_alone(&mut self, file: usize, edit: &Edit) -> Result<bool, Error> {
        let lead = &self.leads[file];
        let is_untried = lead.edits.iter().any(|other| other.splices == edit.splices);
        let Some(&method) = lead.methods.front().filter(|_| is_untried) else { return Ok(false) };
        let candidate = [edit.applied_to(&self.subject.sources.files[file])];
        let mut passes = false;
        self.sieve.sift(
            self.executor,
            method,
            (file, &candidate),
            &lead.failure.test,
            &mut |_, score| {
                passes = score.is_some_and(|score| score.failure.is_none());
                false
            },
        )?;
        Ok(passes)
    }

    /// Holds a candidate to everything that `stress` tries. If it fails, that failure is a new lead.
    fn prove(&mut self, nth: usize, edit: Edit) -> Result<Option<Location>, Error> {
        let subject = self.subject;
        let lead = &self.leads[nth];
        let Some(whole) = lead.with(&edit) else { return Ok(None) };
        let mut sources = subject.sources.clone();
        sources.files[lead.file] = whole.applied_to(&sources.files[lead.file]);
        let judge = subject.build(self.executor, &sources, Goal::Program);
        let proof = judge.and_then(|judge| {
            let Subject { problem, plan, observe, .. } = *subject;
            let stress =
                Stress { judge: &judge, problem, files: subject.files.clone(), plan, observe };
            let suite = self.suite.get_or_insert_with(|| {
                inputs::suite::build(problem, plan.seed).into_iter().map(|(_, test)| test).collect()
            });
            stress.prove(&self.leads[lead.file].failure, suite)
        });
        (subject.observe)(Event::Repairing { tried: self.tried });
        match proof {
            Ok(Proof::Passed { tests }) => {
                let old = &subject.sources.files[lead.file];
                let first = lead.first_edit.as_ref().unwrap_or(&edit).applied_to(old);
                let line = ChangedLine::between(old, &first).first().map(|change| Line {
                    number: change.number,
                    file: (lead.file > 0).then(|| old.name.clone()),
                });
                let changes = ChangedLine::between(old, &sources.files[lead.file]);
                Ok(Some(Location {
                    line,
                    repair: Some(Repair { changes, tests }),
                    candidates: self.tried,
                }))
            }
            Ok(Proof::Failed(failure)) => {
                self.sieve.tests.insert(0, failure.test.clone());
                let line = stopping_line(&failure, &sources).map(|line| line.number);
                self.follow(nth, edit, *failure, line, SURE_PROGRESS);
                Ok(None)
            }
            Err(error) if error.is_fatal() => Err(error),
            Ok(Proof::Doubtful) | Err(_) => Ok(None),
        }
    }
}

/// The faults that a failure suggests at a glance. A diagnosis would take longer than the search.
fn guess(failure: &Run) -> Vec<Fault> {
    let mut faults = Vec::new();
    if !is_small(&failure.test) {
        faults.extend([Fault::SmallArray, Fault::NumberOverflow]);
    } else if failure.test.samples.len() > 1 {
        faults.push(Fault::StaleState);
    } else if failure.sample().jumps() == 0 {
        faults.push(Fault::SameSquare);
    }
    match failure.verdict {
        Verdict::Crash => faults.push(Fault::OutOfBounds),
        Verdict::Timeout => faults.push(Fault::TooSlow),
        Verdict::Passed | Verdict::WrongAnswer => {}
    }
    faults
}
