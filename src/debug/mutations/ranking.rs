//! The order in which edits are tried.
//!
//! Each mutation has a share of the chance to be the repair, which is larger if it suits the cause.
//! It spreads that share over its edits by their weights.

use std::collections::HashSet;

use strum::VariantArray;

use super::clues::{Clues, INPUT, OUTPUT};
use super::code::{Code, Span};
use super::edit::Edit;
use super::kind::Mutation;

/// About as much as all the others have together.
const DIRECT_SHARE: f64 = 200.0;
const SUITED_FACTOR: f64 = 8.0;
/// For an edit in one of the regions of the focus, or on one of its lines.
const NEAR_FACTOR: f64 = 3.0;

/// Where the mistake is likely to be.
#[derive(Default)]
pub struct Focus {
    /// Their edits come before all others.
    pub direct_mutations: Vec<Mutation>,
    pub mutations: Vec<Mutation>,
    pub regions: Vec<Region>,
    /// Those at which the program was stopped, or that the compiler warns of.
    pub lines: Vec<u32>,
}

/// A part of a program.
#[derive(Clone, Copy)]
pub enum Region {
    Input,
    Output,
    /// Not those of a `for`.
    Conditions,
    ForLoops,
}

/// Every edit, likeliest first. Their weights are chances, which add up to 1 at most.
pub fn ranked_edits(clues: &Clues<'_>, focus: &Focus) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut all_shares = 0.0;
    for mutation in Mutation::VARIANTS {
        let (propose, share) = mutation.proposer_and_share();
        let mut proposed = propose(clues);
        proposed.retain(|edit| edit.is_valid_for(clues.code));
        let is_direct = focus.direct_mutations.contains(mutation);
        let share = match () {
            () if is_direct => DIRECT_SHARE,
            () if focus.mutations.contains(mutation) => share * SUITED_FACTOR,
            () => share,
        };
        let all_weights: f64 = proposed.iter().map(|edit| edit.weight).sum();
        for edit in proposed {
            let factor = nearness(clues.code, focus, clues.code.token_of(&edit)) * share
                / all_weights.max(1.0);
            all_shares += edit.weight * factor;
            edits.push(Edit {
                is_direct,
                ..edit.times(factor)
            });
        }
    }
    edits.sort_by_key(|edit| (!edit.is_direct, (-1e9 * edit.weight) as i64));
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert(edit.splices.clone()));
    edits
        .into_iter()
        .map(|edit| edit.times(1.0 / all_shares))
        .collect()
}

fn nearness(code: &Code<'_>, focus: &Focus, at: usize) -> f64 {
    let line = code.line_span(at);
    let is_in = |region: &Region| match region {
        Region::Input => code.has_any(&line, INPUT),
        Region::Output => code.has_any(&line, OUTPUT),
        Region::Conditions => code
            .conditions
            .iter()
            .any(|it| it.contains(&at) && !is_of_a_for(code, it)),
        Region::ForLoops => code.has_any(&line, "for"),
    };
    let signs = [
        focus.regions.iter().any(is_in),
        focus.lines.contains(&code.line(at)),
    ];
    signs
        .into_iter()
        .map(|holds| if holds { NEAR_FACTOR } else { 1.0 })
        .product()
}

fn is_of_a_for(code: &Code<'_>, condition: &Span) -> bool {
    code.word_before(condition.start) == ";"
}
