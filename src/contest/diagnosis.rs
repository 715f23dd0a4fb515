//! Names a failing program's fault, or stays silent.
//!
//! First the program is held against every [`Variation`], on maps where they disagree.
//! Some faults have too many forms to model: reading out of bounds can do anything, and a
//! depth-first answer depends on the order of the jumps. Each of those has a *cure*, a
//! change to the map that keeps the answer and hides just that fault.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::case::{Case, Point, points};
use super::cases;
use super::fault::Fault;
use super::program::{Program, Run, Verdict};
use super::variation::Variation;
use crate::cli::failure::Failure;

/// The maps that are run whatever the models predict.
const UNBIASED_RUNS: usize = 60;
/// The runs of a kind that a suspect must explain, and how many are sought.
const FEWEST: usize = 4;
const ENOUGH: usize = 16;
/// With this few open squares no queue is too small, so a detour is the search's own doing.
const FEW_SQUARES: usize = 16;

/// The smallest map has this side once it is walled in.
const ROOMY: i32 = 6;

pub struct Suspect {
    pub fault: Fault,
    /// Completes "a program that".
    pub behaviour: String,
}

struct Inquiry<'a, 'b> {
    program: &'a mut Program<'b>,
    /// The one to explain comes first.
    failures: Vec<Run>,
    runs: usize,
}

/// The faults that explain `failure` and all further runs, likeliest first.
pub fn diagnose(
    program: &mut Program<'_>,
    failure: &Run,
    seed: u64,
) -> Result<Vec<Suspect>, Failure> {
    let mut rng = Rng::with_seed(!seed);
    let mut inquiry = Inquiry { program, failures: vec![failure.clone()], runs: 0 };
    let models = inquiry.matching_models(cases::pool(&mut rng))?;
    if let Some(model) = models.first() {
        let is_certain = |fault: &Fault| models.iter().all(|model| model.has(*fault));
        let suspect = |fault: Fault| Suspect { fault, behaviour: model.describe() };
        return Ok(Fault::ALL.into_iter().filter(is_certain).map(suspect).collect());
    }
    Ok(Vec::from_iter(inquiry.cured_fault(&mut rng)?))
}

fn predicts(model: Variation, run: &Run) -> bool {
    match model.answer(&run.case) {
        Some(jumps) => run.verdict != Verdict::Crash && run.stdout.trim() == jumps.to_string(),
        None => run.failed(),
    }
}

impl Inquiry<'_, '_> {
    fn run(&mut self, case: Case) -> Result<Run, Failure> {
        let run = self.program.probe(case)?;
        self.runs += 1;
        self.failures.extend(run.failed().then(|| run.clone()));
        Ok(run)
    }

    /// "No route" matches any failure, so a model must also foretell numbers.
    fn matching_models(&mut self, pool: Vec<Case>) -> Result<Vec<Variation>, Failure> {
        let (mut models, mut numbers_foretold) = (Variation::all(), 0);
        for case in pool {
            let mut answers = models.iter().map(|model| model.answer(&case));
            let Some(first) = answers.next() else { break };
            let is_wanted = self.runs < UNBIASED_RUNS
                || first != Some(case.jumps()) && self.failures.len() < ENOUGH
                || first.is_some() && numbers_foretold < ENOUGH
                || answers.any(|other| other != first);
            if is_wanted {
                let run = self.run(case)?;
                models.retain(|&model| predicts(model, &run));
                numbers_foretold += usize::from(
                    !models.is_empty()
                        && models.iter().all(|model| model.answer(&run.case).is_some()),
                );
            }
        }
        let is_proven = self.failures.len().min(numbers_foretold) >= FEWEST;
        // Last, because this map may be large and most models are gone by now.
        models.retain(|&model| is_proven && predicts(model, &self.failures[0]));
        Ok(models)
    }

    fn cured_fault(&mut self, rng: &mut Rng) -> Result<Option<Suspect>, Failure> {
        let suspect = |fault: Fault, behaviour: &str| {
            Ok(Some(Suspect { fault, behaviour: behaviour.to_owned() }))
        };
        let squared = |case: &Case| {
            let ((columns, rows), side) = (case.size(), case.size().0.max(case.size().1));
            case.walled((0, 0), (side - columns, side - rows))
        };
        let walled = |before: i32, after: i32| {
            move |case: &Case| case.walled((before, before), (after, after))
        };

        self.seek_roomy_failures(rng)?;
        if self.is_cured_by(rng, squared)? && self.is_widespread() && !self.is_off_by_a_constant() {
            return suspect(Fault::SwappedSize, "is right on square maps only");
        }
        if self.is_cured_by(rng, walled(2, 2))? && self.is_widespread() {
            // Wrapping needs two opposite edges, so a wall at either one stops it.
            if self.is_cured_by(rng, walled(2, 0))? && self.is_cured_by(rng, walled(0, 2))? {
                return suspect(
                    Fault::WrapsAround,
                    "goes out at one edge and comes back at the other",
                );
            }
            let is_stray = |run: &&Run| {
                run.verdict != Verdict::WrongAnswer
                    || run.jumps().is_some_and(|jumps| jumps < run.case.jumps())
            };
            if 2 * self.failures.iter().filter(is_stray).count() > self.failures.len() {
                return suspect(Fault::LeavesMap, "goes past the edges unless a wall stops it");
            }
        }
        if self.is_cured_by(rng, Case::forced)? && self.takes_detours()? {
            return suspect(Fault::NotShortest, "finds a route, but not always the shortest");
        }
        Ok(None)
    }

    /// They go near the front, so that every cure is tried on them.
    fn seek_roomy_failures(&mut self, rng: &mut Rng) -> Result<(), Failure> {
        let mut found = 0;
        for _ in 0..UNBIASED_RUNS {
            if found < FEWEST && self.run(cases::random(rng, ROOMY..=2 * ROOMY))?.failed() {
                self.failures[1..].rotate_right(1);
                found += 1;
            }
        }
        Ok(())
    }

    /// Whether the program passes the cured form of each failure, with more sought while it does.
    fn is_cured_by(
        &mut self,
        rng: &mut Rng,
        cure: impl Fn(&Case) -> Option<Case>,
    ) -> Result<bool, Failure> {
        for index in 0..2 * ENOUGH {
            while index == self.failures.len() && self.runs < 5 * UNBIASED_RUNS {
                self.run(cases::random(rng, 3..=9))?;
            }
            let Some(failure) = self.failures.get(index) else { break };
            let Some(cured) = cure(&failure.case) else { return Ok(false) };
            if self.program.probe(cured)?.failed() {
                return Ok(false);
            }
        }
        Ok(self.failures.len() >= FEWEST)
    }

    /// Walls also hide faults that need a certain size, an end on the edge, or a map with no obstacle.
    fn is_widespread(&self) -> bool {
        let cases = || self.failures.iter().map(|run| &run.case);
        let varies = |side: fn(Point) -> i32| {
            BTreeSet::from_iter(cases().map(|case| side(case.size()))).len() >= 3
        };
        let is_inside = |case: &Case, (x, y): Point| {
            case.contains((x - 1, y - 1)) && case.contains((x + 1, y + 1))
        };
        varies(|size| size.0)
            && varies(|size| size.1)
            && cases().any(|case| case.size().0.min(case.size().1) >= ROOMY)
            && (0..2).all(|end| cases().any(|case| is_inside(case, case.ends()[end])))
            && cases().any(|case| case.obstacle_count() > 0)
    }

    /// A program that does this has found the right route.
    fn is_off_by_a_constant(&self) -> bool {
        let offset = |run: &Run| {
            Some(run.stdout.trim().parse::<i64>().ok()?.saturating_sub(run.case.jumps().into()))
        };
        let first = offset(&self.failures[0]);
        first.is_some() && self.failures.iter().all(|run| offset(run) == first)
    }

    /// Whether each wrong number could be a longer route's, even on a map with next to no room.
    fn takes_detours(&mut self) -> Result<bool, Failure> {
        let is_detour = |run: &Run| {
            run.jumps()
                .is_some_and(|jumps| jumps > run.case.jumps() && jumps % 2 == run.case.jumps() % 2)
        };
        let numbered: Vec<&Run> =
            self.failures.iter().filter(|run| run.jumps().is_some()).collect();
        let shortest = numbered.iter().min_by_key(|run| (run.jumps(), run.case.area()));
        let Some(mut case) = shortest.map(|run| run.case.clone()) else { return Ok(false) };
        if numbered.len() < FEWEST || !numbered.into_iter().all(is_detour) {
            return Ok(false);
        }
        for blocked in points(case.size()).take(100) {
            let is_spare = case.is_open(blocked) && !case.ends().contains(&blocked);
            if let Some(tighter) =
                is_spare.then(|| case.with_open(|at| at != blocked && case.is_open(at))).flatten()
            {
                let run = self.program.probe(tighter)?;
                case = if is_detour(&run) { run.case } else { case };
            }
        }
        Ok(case.area() as usize - case.obstacle_count() <= FEW_SQUARES)
    }
}
