//! Adds text around parts of a source.

use std::cmp::Reverse;

use crate::debug::mutations::code::{Code, Span};

/// Text for each side of some tokens.
pub struct Wrap {
    pub span: Span,
    pub before: String,
    pub after: String,
}

/// The source with the wraps, which may lie one inside another.
pub fn wrapped(code: &Code<'_>, mut wraps: Vec<Wrap>) -> String {
    wraps.sort_by_key(|wrap| (wrap.span.start, Reverse(wrap.span.end)));
    let ends = wraps.iter().rev();
    let ends = ends.map(|wrap| (code.bytes(&wrap.span).end, &wrap.after));
    let starts = wraps.iter();
    let starts = starts.map(|wrap| (code.bytes(&wrap.span).start, &wrap.before));
    // The sort is stable, so at one place inner wraps end first, and then outer ones start first.
    let mut insertions = Vec::from_iter(ends.chain(starts));
    insertions.sort_by_key(|&(position, _)| position);
    let mut text = String::new();
    let mut done = 0;
    for (position, insertion) in insertions {
        text += &code.text[done..position];
        text += insertion;
        done = position;
    }
    text + &code.text[done..]
}
