//! Pairs, gathered by the end that they share.

use std::iter;

use rustc_hash::FxHashMap;

use super::Pair;
use crate::board::error::out_of_memory;
use crate::board::{Error, Square, memory};
use crate::search::side::{BySide, Side};

/// The pairs' ends on one side, each with a list of its pairs.
pub(super) struct Groups {
    pub(super) side: Side,
    /// An end's two numbers are one key, which is quicker to hash and to compare.
    by_end: FxHashMap<u64, Group>,
    /// For each pair, the one before it in its group.
    before: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Group {
    pub(super) last: u32,
    pub(super) len: u32,
}

/// A pair's end on one side.
#[inline]
pub(super) fn end_of((from, to): Pair, side: Side) -> Square {
    if side == Side::Forward { from } else { to }
}

impl Groups {
    /// Gathers some of the pairs by their ends on one side.
    pub(super) fn by(
        side: Side,
        pairs: &[Pair],
        chosen: impl Iterator<Item = usize>,
    ) -> Result<Self, Error> {
        let mut groups = Self::new(side, pairs.len())?;
        for nth in chosen {
            groups.add_run(&pairs[..=nth], nth)?;
        }
        Ok(groups)
    }

    /// Gathers all the pairs by the side that has fewer ends.
    ///
    /// The side with fewer so far takes the next pair, so a side with very many is never gathered.
    pub(super) fn fewest(pairs: &[Pair]) -> Result<Self, Error> {
        let mut both = BySide([
            Self::new(Side::Forward, pairs.len())?,
            Self::new(Side::Backward, pairs.len())?,
        ]);
        let mut taken = BySide([0; 2]);
        loop {
            let ends = BySide::from_fn(|side| both[side].by_end.len());
            let side = if ends[Side::Forward] <= ends[Side::Backward] {
                Side::Forward
            } else {
                Side::Backward
            };
            // The starts win a tie.
            let (groups, most) =
                (&mut both[side], ends[side.other()] + usize::from(side == Side::Forward));
            if taken[side] == pairs.len() {
                let [forward, backward] = both.0;
                return Ok(if side == Side::Forward { forward } else { backward });
            }
            while taken[side] < pairs.len() && groups.by_end.len() < most {
                taken[side] = groups.add_run(pairs, taken[side])?;
            }
        }
    }

    fn new(side: Side, pairs: usize) -> Result<Self, Error> {
        Ok(Self { side, by_end: FxHashMap::default(), before: memory::zeroed(pairs)? })
    }

    /// Adds a pair, and those right after it that have its end. Returns the place of the next.
    #[inline(always)]
    fn add_run(&mut self, pairs: &[Pair], mut nth: usize) -> Result<usize, Error> {
        self.by_end.try_reserve(1).map_err(out_of_memory)?;
        let end = end_of(pairs[nth], self.side);
        let group = self.by_end.entry(u64::from(end.y) << 32 | u64::from(end.x)).or_default();
        let Group { mut last, mut len } = *group;
        while pairs.get(nth).is_some_and(|&pair| end_of(pair, self.side) == end) {
            self.before[nth] = last;
            (last, len, nth) = (nth as u32, len + 1, nth + 1);
        }
        *group = Group { last, len };
        Ok(nth)
    }

    /// The groups of more than one pair.
    pub(super) fn shared(&self) -> impl Iterator<Item = Group> + Send {
        self.by_end.values().copied().filter(|group| group.len > 1)
    }

    /// The places of a group's pairs.
    #[inline]
    pub(super) fn members(&self, group: Group) -> impl Iterator<Item = usize> + Clone {
        let earlier = |&nth: &usize| Some(self.before[nth] as usize);
        iter::successors(Some(group.last as usize), earlier).take(group.len as usize)
    }
}
