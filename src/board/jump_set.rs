//! The jumps of a piece, kept so that adding a few to many is cheap.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::jump::Jump;

/// A set of so few jumps is tidied as it is made, so that a game's first move allocates nothing.
const FEW: usize = 64;

pub(super) struct JumpSet {
    /// Sorted lists, which a union shares with its two sets. Only lists of like length are
    /// merged, so there are few, and a jump is copied only a few times however a piece is built.
    runs: Vec<Arc<[Jump]>>,
    /// A large set is tidied only when it is used, since most are steps on the way to another.
    ways: OnceLock<Vec<Vec<Jump>>>,
}

impl JumpSet {
    pub(super) fn of(jumps: impl IntoIterator<Item = Jump>) -> Self {
        Self::of_runs(vec![sorted(jumps).into()])
    }

    pub(super) fn union(&self, other: &Self) -> Self {
        let mut all = Vec::from_iter(self.runs.iter().chain(&other.runs));
        all.sort_by_key(|run| run.len());
        let mut runs: Vec<Arc<[Jump]>> = Vec::new();
        for run in all {
            let run = match runs.pop_if(|shorter| 2 * shorter.len() > run.len()) {
                Some(shorter) => sorted(shorter.iter().chain(run.iter()).cloned()).into(),
                None => Arc::clone(run),
            };
            runs.push(run);
        }
        Self::of_runs(runs)
    }

    fn of_runs(runs: Vec<Arc<[Jump]>>) -> Self {
        let set = Self {
            runs,
            ways: OnceLock::new(),
        };
        if set.runs.iter().map(|run| run.len()).sum::<usize>() <= FEW {
            set.by_step();
        }
        set
    }

    /// One entry for each step, in order: the ways to make it, of which none covers another.
    #[inline]
    pub(super) fn by_step(&self) -> &[Vec<Jump>] {
        self.ways.get_or_init(|| {
            let jumps = sorted(self.runs.iter().flat_map(|run| run.iter()).cloned());
            jumps
                .chunk_by(|a, b| a.step == b.step)
                .map(needed)
                .collect()
        })
    }
}

fn sorted(jumps: impl IntoIterator<Item = Jump>) -> Vec<Jump> {
    let mut jumps = Vec::from_iter(jumps);
    jumps.sort();
    jumps.dedup();
    jumps
}

fn needed(ways: &[Jump]) -> Vec<Jump> {
    let is_covered = |way: &Jump| ways.iter().any(|other| other != way && other.covers(way));
    ways.iter()
        .filter(|way| !is_covered(way))
        .cloned()
        .collect()
}

impl PartialEq for JumpSet {
    fn eq(&self, other: &Self) -> bool {
        self.by_step() == other.by_step()
    }
}

impl Eq for JumpSet {}

impl Hash for JumpSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.by_step().hash(state);
    }
}
