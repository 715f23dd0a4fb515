//! What a flood is told, and how it can end.

use super::scope::Scope;
use crate::search::queue::Patience;
use crate::search::side::{BySide, Side};

/// What a flood is to do.
#[derive(Clone, Copy)]
pub(crate) struct Orders {
    pub(crate) scope: Scope,
    /// The one side that moves, or `None` for both in turns.
    pub(crate) only: Option<Side>,
    /// The most levels of both sides together.
    pub(crate) most_jumps: u32,
    /// If only one side moves, it stops with the level that takes it to this much work.
    pub(crate) most_work: u64,
    pub(crate) recall: Recall,
    /// If the flood may give up for being thin.
    pub(crate) patience: Option<Patience>,
}

impl Orders {
    /// Both sides go everywhere, until they meet or one dies out.
    pub(crate) const fn plain(recall: Recall) -> Self {
        Self {
            scope: Scope::Everywhere,
            only: None,
            most_jumps: u32::MAX,
            most_work: u64::MAX,
            recall,
            patience: None,
        }
    }
}

/// What a flood remembers besides which squares it saw.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Recall {
    #[default]
    Nothing,
    /// Enough of the levels to walk back.
    Routes,
    Levels,
}

#[derive(Clone, Copy)]
pub(crate) enum Outcome {
    /// The sides met, this many jumps from a start and from a goal.
    Met { levels: BySide<u32> },
    /// This side had nowhere left to go, after so much work.
    Exhausted { side: Side, work: u64 },
    /// No route is short enough for the orders, or their work is used up.
    TooFar,
    /// It gave up, since a crawl would be faster.
    Thin,
}

impl Outcome {
    pub(crate) fn jumps(self) -> Option<u32> {
        if let Self::Met { levels: BySide([forward, backward]) } = self {
            Some(forward + backward)
        } else {
            None
        }
    }
}
