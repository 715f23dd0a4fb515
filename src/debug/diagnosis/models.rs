//! Holds a program against working models of one fault and of two, on cases where they disagree.
//!
//! A model *survives* if it foretells every run. Among survivors, which no input tells apart, the likeliest
//! foretell most wrong numbers exactly, then have only common variations, and then the fewest wrong edges.
//! The faults that they share are named.

use std::cmp::Reverse;

use super::Found;
use super::evidence::{ENOUGH_RUNS, Evidence, MIN_RUNS};
use super::finding::Finding;
use crate::inputs::fault::Fault;
use crate::inputs::moves::{Moves, every_step};
use crate::inputs::scale;
use crate::inputs::variation::Variation;
use crate::inputs::{self, model};
use crate::judge::Error;
use crate::judge::run::Run;
use crate::problem::case::{Case, add};
use crate::problem::sample::Sample;

type Model = Vec<Variation>;

/// The runs that may be spent on telling one set of models apart.
const MAX_RUNS: usize = 300;
/// A model is a plain search, so it is not tried on more squares than this.
const MAX_SQUARES: i64 = 1 << 20;

pub fn modelled(evidence: &Evidence<'_>) -> Found {
    // A model is borne out only by numbers that the program printed.
    let prints_no_number = evidence.runs.iter().all(|run| evidence.printed(run).is_none());
    if prints_no_number || evidence.failure.sample().area() > MAX_SQUARES {
        return Ok(None);
    }
    let problem = evidence.problem;
    let evidence = &mut evidence.clone();
    let pool = inputs::pool(problem, &mut evidence.rng);
    let extra = Variation::only_explaining(problem);
    let common = [Variation::common(problem), extra.clone()].concat();
    let singles =
        |variations: Vec<Variation>| variations.into_iter().map(|one| vec![one]).collect();
    let first = match scale::affords_all_models(problem) {
        true => [extra, Variation::all(problem)].concat(),
        false => common.clone(),
    };
    let mut models = survivors(evidence, singles(first), &pool)?;
    if models.is_empty() && evidence.failures().count() > MIN_RUNS {
        let mut seen = observed_moves(evidence)?;
        models = survivors(evidence, singles(seen.clone()), &pool)?;
        if models.is_empty() && scale::affords_common_models(problem) {
            seen.retain(|moves| !common.contains(moves));
            models = survivors(evidence, pairs(&[common.clone(), seen].concat()), &pool)?;
        }
    }
    let is_common = |part: &Variation| common.iter().any(|other| other.is_same_slip_as(*part));
    let unlikeliness = |model: &Model| {
        let edges: usize = model.iter().map(|part| part.wrong_edges()).sum();
        (unforetold_numbers(evidence, model), !model.iter().all(is_common), edges)
    };
    let least = models.iter().map(unlikeliness).min();
    models.retain(|model| Some(unlikeliness(model)) == least);

    let Some(model) = models.first() else { return Ok(None) };
    let mut faults = Vec::from_iter(Fault::modelled().filter(|&fault| {
        models.iter().all(|model| model.iter().any(|variation| variation.has(fault)))
    }));
    // The fault that shows on the failing input by itself comes first, and then the one that shows most often.
    faults.sort_by_cached_key(|&fault| {
        let part = Vec::from_iter(model.iter().filter_map(|variation| variation.part(fault)));
        let shows = |run: &&Run| model::fails(&part, problem, run.sample());
        Reverse((shows(&evidence.failure), evidence.runs.iter().filter(shows).count()))
    });
    let runs = evidence.runs.len();
    Ok((!faults.is_empty()).then_some(Finding::ActsLike { models, faults, runs }))
}

fn pairs(variations: &[Variation]) -> Vec<Model> {
    let pairs = variations.iter().enumerate().flat_map(|(nth, &first)| {
        variations[nth + 1..].iter().map(move |&second| vec![first, second])
    });
    pairs.filter(|two| two[0].combines_with(two[1])).collect()
}

/// The models that foretell every run, with more runs made until they all agree.
fn survivors(
    evidence: &mut Evidence<'_>,
    mut models: Vec<Model>,
    pool: &[Sample],
) -> Result<Vec<Model>, Error> {
    // Failures rule out most, so they come first.
    let mut runs = Vec::from_iter(&evidence.runs);
    runs.sort_by_key(|run| !run.failed());
    runs.into_iter().for_each(|run| keep_foretelling(&mut models, evidence, run));

    let problem = evidence.problem;
    let last_run = evidence.runs.len() + MAX_RUNS;
    let mut failures = evidence.failures().count();
    for sample in pool {
        let Some(first) = models.first().filter(|_| evidence.runs.len() < last_run) else { break };
        let is_disputed = || {
            let answer = model::answer(first, problem, sample);
            models[1..].iter().any(|other| model::answer(other, problem, sample) != answer)
                && evidence.runs.iter().all(|run| run.sample().case != sample.case)
        };
        if failures < ENOUGH_RUNS && model::fails(first, problem, sample) || is_disputed() {
            let run = evidence.gather(vec![sample.clone()])?[0].clone();
            failures += usize::from(evidence.is_wrong(&run));
            keep_foretelling(&mut models, evidence, &run);
        }
    }
    models.retain(|model| is_borne_out(model, evidence, pool));
    // Last, because this case may be large and most models are gone by now.
    keep_foretelling(&mut models, evidence, evidence.failure);
    Ok(models)
}

/// "No route" matches any failure, and a constant matches some answers. So a model must foretell
/// different numbers that the program really printed, and must itself fail where the program does.
fn is_borne_out(model: &Model, evidence: &Evidence<'_>, pool: &[Sample]) -> bool {
    let mut numbers = Vec::new();
    for run in evidence.runs.iter().filter(|run| evidence.printed(run).is_some()) {
        let foretold = model::answer(model, evidence.problem, run.sample()).unwrap_or_default();
        numbers.extend(foretold.into_iter().flatten().filter(|&jumps| jumps > 0));
    }
    let fails = |sample: &&Sample| model::fails(model, evidence.problem, sample);
    // Some problems have hardly any case on which a fault can show.
    let wanted = || pool.iter().filter(fails).take(MIN_RUNS).count().max(1);
    numbers.len() >= MIN_RUNS
        && numbers.iter().any(|&jumps| jumps != numbers[0])
        && evidence.runs.iter().map(Run::sample).filter(fails).count() >= wanted()
}

fn keep_foretelling(models: &mut Vec<Model>, evidence: &Evidence<'_>, run: &Run) {
    let sample = run.sample();
    let printed = evidence.printed(run);
    models.retain(|model| {
        let Some(foretold) = model::answer(model, evidence.problem, sample) else { return true };
        let Some(printed) = &printed else {
            return foretold.contains(&None) && model::fails(model, evidence.problem, sample);
        };
        foretold.iter().zip(&sample.answer).zip(printed).all(|((&foretold, &right), &printed)| {
            match foretold {
                Some(jumps) => printed == i64::from(jumps),
                None if right < 0 => {
                    printed == -1 || printed == i64::from(model::offset(model)) - 1
                }
                // A program that loses a route prints anything but the answer.
                None => printed != i64::from(right),
            }
        })
    });
}

/// The wrong numbers of jumps for which a model says only that something goes wrong.
fn unforetold_numbers(evidence: &Evidence<'_>, model: &Model) -> usize {
    let numbered = evidence.failures().filter(|run| evidence.jumps(run).is_some());
    let answers = numbered.flat_map(|run| model::answer(model, evidence.problem, run.sample()));
    answers.filter(|answer| answer.contains(&None)).count()
}

/// The steps that the program makes in one jump on an open board: as it prints them, and if it is off by one.
fn observed_moves(evidence: &mut Evidence<'_>) -> Result<Vec<Variation>, Error> {
    /// Each step costs a run, so longer ones are not tried.
    const MAX_RADIUS: i32 = 5;
    let problem = evidence.problem;
    let jumps = evidence.problem.jumps();
    let radius = problem.reach().max(3);
    let size = problem.fitted((2 * radius + 2, 2 * radius + 2));
    let centre = (size.0 / 2, size.1 / 2);
    let goals = match problem.corners {
        [None, None] if problem.is_table => vec![centre],
        [None, None] if radius <= MAX_RADIUS => {
            every_step(radius).map(|step| add(centre, step)).collect()
        }
        _ => Vec::new(),
    };
    let samples = goals.iter().flat_map(|&to| Sample::new(problem, Case::open(size, [centre, to])));
    let mut printed = Vec::new();
    for run in evidence.gather(samples.collect())?.to_vec() {
        let numbers = evidence.printed(&run).unwrap_or_default().into_iter().enumerate();
        printed.extend(numbers.map(|(nth, jumps)| (run.sample().goal(nth), jumps)));
    }
    let sets = [1, 2, 0].map(|one: i64| {
        Moves::of(
            &jumps,
            every_step(radius).filter(|&step| printed.contains(&(add(centre, step), one))),
        )
    });
    let is_telling = |&moves: &Moves| moves != Moves::default() && moves != Moves::of(&jumps, []);
    Ok(sets.into_iter().filter(is_telling).map(Variation::Moves).collect())
}
