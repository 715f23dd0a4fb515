//! Holds a program against working models of one fault and of two, on cases where they disagree.

use std::mem::discriminant;

use super::inquiry::{ENOUGH, FEWEST, Inquiry};
use crate::contest::case::{Case, Point, add};
use crate::contest::fault::Fault;
use crate::contest::inputs;
use crate::contest::model;
use crate::contest::problem::{Extent, Goal};
use crate::contest::program::Run;
use crate::contest::sample::Sample;
use crate::contest::variation::{JUMPS, Moves, Variation, step_in_words};
use crate::run::error::Error;

type Model = Vec<Variation>;

/// The runs that may be spent on telling models apart.
const MOST_RUNS: usize = 300;
/// A model is a plain search, so it is not tried on more squares than this.
const MOST_SQUARES: i64 = 1 << 20;

pub fn modelled(inquiry: &mut Inquiry<'_, '_>) -> Result<bool, Error> {
    let pool = inputs::pool(inquiry.problem, &mut inquiry.rng);
    let mut models =
        survivors(inquiry, Variation::all().into_iter().map(|variation| vec![variation]), &pool)?;
    if models.is_empty()
        && inquiry.runs.iter().filter(|run| inquiry.is_wrong(run)).count() >= FEWEST
    {
        let mut variations = Variation::common();
        let seen = observed_moves(inquiry)?;
        models = survivors(inquiry, seen.iter().map(|&moves| vec![moves]), &pool)?;
        variations.extend(seen.into_iter().filter(|seen| !Variation::common().contains(seen)));
        if models.is_empty() {
            models = survivors(inquiry, pairs(&variations), &pool)?;
        }
    }
    let shared = |models: &[Model]| {
        Vec::from_iter(
            Fault::modelled().filter(|&fault| models.iter().all(|model| has(model, fault))),
        )
    };
    // Of faults that no input tells apart, a common one is far likelier than a freak typo.
    if shared(&models).is_empty() {
        let common = Variation::common();
        models.retain(|model| model.iter().all(|variation| common.contains(variation)));
    }
    let Some(first) = models.first() else { return Ok(false) };
    let mut faults = shared(&models);
    // The fault that shows on the failing input by itself comes first, and then the one that shows most often.
    let rank = |fault: Fault| {
        let part = Vec::from_iter(first.iter().filter_map(|variation| alone(*variation, fault)));
        let fails = |run: &Run| {
            run.sample().area() <= MOST_SQUARES
                && model::fails(&part, inquiry.problem, run.sample())
        };
        (!fails(inquiry.failure), !inquiry.runs.iter().filter(|run| fails(run)).count())
    };
    faults.sort_by_cached_key(|&fault| rank(fault));
    if faults.is_empty() {
        return Ok(false);
    }
    let behaviour =
        Vec::from_iter(first.iter().map(|variation| variation.describe())).join(", and ");
    inquiry
        .find(format!("On {} inputs it acts like a program that {behaviour}.", inquiry.runs.len()));
    if let Some(&Variation::Moves(moves)) = first.iter().find(|variation| {
        matches!(variation, Variation::Moves(_)) && variation.has(Fault::WrongMoves)
    }) {
        let lists: [(&str, Vec<Point>); 3] = [
            ("work", moves.kept().collect()),
            ("do not work", moves.lost().collect()),
            ("it should not have", moves.added().collect()),
        ];
        for (label, steps) in lists.into_iter().filter(|(_, steps)| !steps.is_empty()) {
            let leap = if inquiry.problem.has_leap { " with a leap of 1, 2" } else { "" };
            inquiry.find(format!(
                "Jumps that {label}{leap}: {}.",
                Vec::from_iter(steps.into_iter().map(step_in_words))
                    .join("; ")
                    .replace(" and", ",")
            ));
        }
    }
    inquiry.diagnosis.suspects.extend(faults);
    Ok(true)
}

fn has(model: &Model, fault: Fault) -> bool {
    model.iter().any(|variation| variation.has(fault))
}

/// The part of a variation that is this fault.
fn alone(variation: Variation, fault: Fault) -> Option<Variation> {
    variation.has(fault).then_some(match variation {
        Variation::Bounds { margins, exempt } => Variation::Bounds {
            margins: margins.map(|margin| {
                if fault == Fault::SkipsEdge { margin.min(0) } else { margin.max(0) }
            }),
            exempt,
        },
        _ => variation,
    })
}

fn pairs(variations: &[Variation]) -> impl Iterator<Item = Model> {
    let all = variations.iter().enumerate().flat_map(|(nth, &first)| {
        variations[nth + 1..].iter().map(move |&second| vec![first, second])
    });
    // Bounds that are exchanged reach past one edge by themselves.
    let is_one_fault = |two: &Model| has(two, Fault::SwappedSize) && has(two, Fault::LeavesMap);
    all.filter(move |two| discriminant(&two[0]) != discriminant(&two[1]) && !is_one_fault(two))
}

/// The models that foretell every run, with more runs made until they all agree.
///
/// "No route" matches any failure, so a model must also foretell numbers.
fn survivors(
    inquiry: &mut Inquiry<'_, '_>,
    models: impl Iterator<Item = Model>,
    pool: &[Sample],
) -> Result<Vec<Model>, Error> {
    // A board without far edges has no size to confuse, and nothing to wrap around.
    let is_edgeless = inquiry.problem.extent == Extent::Quarter;
    let models = models.filter(|model| {
        !(is_edgeless && (has(model, Fault::WrapsAround) || has(model, Fault::SwappedSize)))
    });
    let (passes, failures): (Vec<&Run>, Vec<&Run>) =
        inquiry.runs.iter().partition(|run| !inquiry.is_wrong(run));
    let mut models =
        Vec::from_iter(models.filter(|model| {
            failures.iter().chain(&passes).all(|run| predicts(inquiry, model, run))
        }));
    let last_run = inquiry.runs.len() + MOST_RUNS;
    for sample in pool {
        let Some(first) = models.first().filter(|_| inquiry.runs.len() < last_run) else { break };
        let answer = model::answer(first, inquiry.problem, sample);
        let is_wanted = inquiry.failures().count() < ENOUGH
            && model::fails(first, inquiry.problem, sample)
            || !inquiry.runs.iter().any(|run| run.sample().case == sample.case)
                && models[1..]
                    .iter()
                    .any(|other| model::answer(other, inquiry.problem, sample) != answer);
        if is_wanted {
            let run = inquiry.run_all([sample.clone()])?[0].clone();
            models.retain(|model| predicts(inquiry, model, &run));
        }
    }
    let foretells_numbers = |model: &Model| {
        let numbers =
            inquiry.runs.iter().flat_map(|run| model::answer(model, inquiry.problem, run.sample()));
        numbers.filter(|jumps| jumps.is_some_and(|jumps| jumps > 0)).count() >= FEWEST
    };
    let is_proven = inquiry.failures().count() >= FEWEST;
    // Last, because this case may be large and most models are gone by now.
    models.retain(|model| {
        is_proven && foretells_numbers(model) && predicts(inquiry, model, inquiry.failure)
    });
    // Foretelling a wrong number is worth more than foretelling that something goes wrong.
    let vagueness = |model: &Model| {
        let numbered = inquiry.failures().filter(|run| inquiry.jumps(run).is_some());
        numbered.filter(|run| model::answer(model, inquiry.problem, run.sample()) == [None]).count()
    };
    let least = models.iter().map(vagueness).min();
    models.retain(|model| Some(vagueness(model)) == least);
    Ok(models)
}

fn predicts(inquiry: &Inquiry<'_, '_>, model: &Model, run: &Run) -> bool {
    let sample = run.sample();
    if sample.area() > MOST_SQUARES {
        return false;
    }
    let foretold = model::answer(model, inquiry.problem, sample);
    if model.contains(&Variation::SwappedStart)
        && foretold.len() > 1
        && foretold.iter().all(Option::is_none)
    {
        // The start is off the table, and a program may then print anything, even the answer.
        return true;
    }
    let Some(printed) = inquiry.printed(run) else {
        return foretold.contains(&None) && model::fails(model, inquiry.problem, sample);
    };
    foretold.iter().zip(&sample.answer).zip(printed).all(|((foretold, &right), printed)| {
        match foretold {
            Some(jumps) => printed == i64::from(*jumps),
            None => {
                (printed == i64::from(right)) == (right < 0)
                    || right < 0 && model.iter().any(|part| matches!(part, Variation::Offset(_)))
            }
        }
    })
}

/// The steps that the program makes in one jump on an open board: as it prints them, and if it is off by one.
fn observed_moves(inquiry: &mut Inquiry<'_, '_>) -> Result<Vec<Variation>, Error> {
    const SIDE: i32 = 8;
    const CENTRE: Point = (4, 4);
    if !matches!(inquiry.problem.goal, Goal::Given | Goal::All) {
        return Ok(Vec::new());
    }
    let problem = inquiry.problem;
    let steps = Moves::every_step().take(if problem.is_table() { 1 } else { usize::MAX });
    let samples = steps.filter_map(|step| {
        Sample::new(problem, Case::open((SIDE, SIDE), [CENTRE, add(CENTRE, step)]))
    });
    let runs = inquiry.run_all(samples)?.to_vec();
    let printed = runs.iter().flat_map(|run| {
        let numbers = inquiry.printed(run).unwrap_or_default().into_iter().enumerate();
        numbers.map(|(nth, jumps)| (add(run.sample().goal(nth), (-CENTRE.0, -CENTRE.1)), jumps))
    });
    let printed =
        Vec::from_iter(printed.filter(|(step, _)| Moves::every_step().any(|known| known == *step)));
    let with = |one: i64| {
        Moves::of(printed.iter().filter(|&&(_, jumps)| jumps == one).map(|&(step, _)| step))
    };
    let sets = [1, 2, 0]
        .map(with)
        .into_iter()
        .filter(|&moves| moves != Moves::of(JUMPS) && moves != Moves::of([]));
    Ok(sets.map(Variation::Moves).collect())
}
