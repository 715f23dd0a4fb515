//! Many pairs at once, on one batch or on several in threads.
//!
//! ```text
//! gather the pairs by their starts or their goals, whichever are fewer
//! each group that would cost more apart than a flood does shares one
//! do the same with the pairs that are left, by their other ends
//! search the rest one by one
//! ```

use super::answers::{Answer, EveryPair};
use super::groups::{Group, Groups, end_of};
use super::shared::{Reading, Shared, flood_work};
use super::{Batch, Pair};
use crate::board::{Error, memory};
use crate::threads;

/// The pairs are gathered so many at a time, which bounds the memory for that.
const MOST_GATHERED: usize = 1 << 24;
/// Until a batch has searched so many pairs, each group has one searched, to learn what they cost.
const SAMPLES: u64 = 16;
/// Pairs differ widely in cost, so each thread takes many small shares as it comes free.
const SHARES_EACH: usize = 128;

struct Table<'a, W> {
    pairs: &'a [Pair],
    answers: &'a [Answer],
    watch: &'a W,
}

impl Batch<'_> {
    /// For the command and the bindings, and no part of the API.
    ///
    /// It is [`distances`](Self::distances), with a thread for each of one or more batches of one
    /// board and piece. `watch` is told of each few pairs that are answered, and may end the work.
    #[doc(hidden)]
    pub fn distances_in_threads<E: From<Error> + Send>(
        batches: &mut [Self],
        pairs: &[Pair],
        watch: impl Fn(usize) -> Result<(), E> + Sync,
    ) -> Result<impl Iterator<Item = Option<u32>>, E> {
        let board = batches[0].board;
        let is_off = |&&(from, to): &&Pair| !(board.contains(from) & board.contains(to));
        if let Some(&(from, to)) = pairs.iter().find(is_off) {
            board.check(from).and(board.check(to))?;
        }
        if batches[0].every_pair.is_due(board, pairs.len()) {
            let go_on = |_| Ok::<(), Error>(());
            let answers = answer(&mut batches[..1], &EveryPair::pairs(board), &go_on)?;
            batches[0].every_pair.keep(answers);
        }
        let answers = match batches[0].every_pair.look_up(board, pairs)? {
            Some(answers) => watch(pairs.len()).map(|()| answers)?,
            None => answer(batches, pairs, &watch)?,
        };
        Ok(answers.into_iter().map(|answer| answer.jumps()))
    }
}

fn answer<E: From<Error> + Send>(
    batches: &mut [Batch<'_>],
    pairs: &[Pair],
    watch: &(impl Fn(usize) -> Result<(), E> + Sync),
) -> Result<Vec<Answer>, E> {
    let mut answers = Vec::new();
    memory::make_room(&mut answers, pairs.len())?;
    answers.resize_with(pairs.len(), Answer::default);
    for (pairs, answers) in pairs.chunks(MOST_GATHERED).zip(answers.chunks(MOST_GATHERED)) {
        Table { pairs, answers, watch }.fill(batches)?;
    }
    Ok(answers)
}

impl<E: From<Error> + Send, W: Fn(usize) -> Result<(), E> + Sync> Table<'_, W> {
    fn fill(&self, batches: &mut [Batch<'_>]) -> Result<(), E> {
        let missing = || (0..self.pairs.len()).filter(|&nth| self.answers[nth].is_missing());
        let other_side = {
            let groups = Groups::fewest(self.pairs)?;
            self.share_floods(batches, &groups)?;
            groups.side.other()
        };
        if missing().next().is_none() {
            return Ok(());
        }
        self.share_floods(batches, &Groups::by(other_side, self.pairs, missing())?)?;
        let rest = memory::collect(missing())?;
        let threads = batches.len().min(rest.len());
        let shares = rest.chunks((rest.len() / (SHARES_EACH * threads.max(1))).max(1));
        threads::share(&mut batches[..threads], shares, |batch, share| {
            share.iter().try_for_each(|&nth| self.search(batch, nth))
        })
    }

    fn share_floods(&self, batches: &mut [Batch<'_>], groups: &Groups) -> Result<(), E> {
        let threads = groups.shared().take(batches.len()).count();
        // A flood has one thread, and the searches that it saves would have had them all.
        let spared = (batches.len() / threads.max(1)) as u64;
        threads::share(&mut batches[..threads], groups.shared(), |batch, group| {
            self.share_flood(batch, groups, group, spared)
        })
    }

    /// Answers the pairs of a group that a flood from its end reaches for less than they would cost.
    fn share_flood(
        &self,
        batch: &mut Batch<'_>,
        groups: &Groups,
        group: Group,
        threads: u64,
    ) -> Result<(), E> {
        let (side, mut members, mut len) = (groups.side, groups.members(group), group.len);
        let end = end_of(self.pairs[group.last as usize], side);
        let kept = batch.shared.take().filter(|kept| (kept.side, kept.end) == (side, end));
        if kept.is_none() && batch.searched.pairs < SAMPLES {
            members.next().map_or(Ok(()), |nth| self.search(batch, nth))?;
            len -= 1;
        }
        let allowance = u64::from(len) * batch.searched.mean_work() / threads;
        let far = |nth: usize| end_of(self.pairs[nth], side.other());
        let radius = || members.clone().map(|nth| end.span_to(far(nth))).max().unwrap_or(0);
        let pays = |radius: u32| len > 1 && allowance >= flood_work(batch.board, radius);
        if kept.is_none() && !pays(u32::MAX) && !pays(radius()) {
            return Ok(());
        }
        let question = batch.question_from(side, &end)?;
        let flood = &mut batch.searcher.flood;
        let mut shared = kept.map_or_else(|| Shared::start(flood, question, side), Ok)?;
        shared.expect(flood, question, (len.into(), allowance))?;
        let mut answered = 0;
        for nth in members {
            if let Reading::Known(jumps) = shared.read(flood, &question, far(nth))? {
                self.answers[nth].set(jumps);
                answered += 1;
            }
        }
        batch.shared = Some(shared);
        (self.watch)(answered)
    }

    fn search(&self, batch: &mut Batch<'_>, nth: usize) -> Result<(), E> {
        self.answers[nth].set(batch.search(self.pairs[nth])?);
        (self.watch)(1)
    }
}
