//! Pairs, gathered by the end that they share.

use std::iter;

use rustc_hash::FxHashMap;

use crate::board::error::out_of_memory;
use crate::board::{Error, Square, memory};
use crate::search::side::Side;

pub(super) type Pair = (Square, Square);

/// The pairs' ends on one side, each with a list of its pairs.
pub(super) struct Groups {
    pub(super) side: Side,
    /// The last pair of each end, and how many it has. An end's two numbers are one key, which is
    /// quicker to hash and to compare.
    by_end: FxHashMap<u64, (u32, u32)>,
    /// For each pair so far, the one before it in its group.
    before: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Group<'a> {
    pub(super) side: Side,
    pub(super) last: usize,
    pub(super) len: usize,
    before: &'a [u32],
}

/// A pair's end on one side.
#[inline]
pub(super) fn end_of((from, to): Pair, side: Side) -> Square {
    if side == Side::Forward { from } else { to }
}

impl Groups {
    /// Gathers the pairs by the side that has fewer ends, and then by the other if that may have a
    /// larger group.
    pub(super) fn of(pairs: &[Pair]) -> Result<Vec<Self>, Error> {
        let mut both = Vec::from(Side::BOTH.map(|side| Self {
            side,
            by_end: FxHashMap::default(),
            before: Vec::new(),
        }));
        // The side with fewer ends so far goes on, so a side with very many need never be gathered.
        while both[0].before.len() < pairs.len() {
            let max_ends = both[1].by_end.len();
            both[0].gather(pairs, max_ends)?;
            if both[0].by_end.len() > max_ends {
                both.swap(0, 1);
            }
        }
        // A group of the other side has at most one distinct pair for each end of this one.
        let ends = both[0].by_end.len();
        if both[0]
            .by_end
            .values()
            .all(|&(_, len)| len as usize >= ends)
        {
            both.pop();
        } else {
            both[1].gather(pairs, usize::MAX)?;
        }
        Ok(both)
    }

    /// Goes on through the pairs until it has more than so many ends.
    fn gather(&mut self, pairs: &[Pair], max_ends: usize) -> Result<(), Error> {
        memory::make_room(&mut self.before, pairs.len())?;
        while self.by_end.len() <= max_ends
            && let Some(&first) = pairs.get(self.before.len())
        {
            self.by_end.try_reserve(1).map_err(out_of_memory)?;
            let end = end_of(first, self.side);
            let group = self
                .by_end
                .entry(u64::from(end.y) << 32 | u64::from(end.x))
                .or_default();
            let (last, first) = (group.0, self.before.len() as u32);
            let has_end = |&&pair: &&Pair| end_of(pair, self.side) == end;
            let run = pairs[self.before.len()..]
                .iter()
                .take_while(has_end)
                .count() as u32;
            self.before.push(last);
            self.before.extend(first..first + run - 1);
            *group = (first + run - 1, group.1 + run);
        }
        Ok(())
    }

    /// The groups of more than one pair.
    pub(super) fn shared(&self) -> impl Iterator<Item = Group<'_>> {
        let group = |&(last, len)| Group {
            side: self.side,
            last: last as usize,
            len: len as usize,
            before: &self.before,
        };
        self.by_end
            .values()
            .map(group)
            .filter(|group| group.len > 1)
    }
}

impl Group<'_> {
    /// The places of its pairs.
    #[inline]
    pub(super) fn members(self) -> impl Iterator<Item = usize> {
        iter::successors(Some(self.last), move |&nth| Some(self.before[nth] as usize))
            .take(self.len)
    }
}
