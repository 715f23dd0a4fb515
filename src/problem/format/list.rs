//! How a list is written: a case's obstacles, its goals or its route.

use std::ops::RangeInclusive;

use super::template::{Literal, Slot, Template};
use crate::board::Step;

pub struct List {
    pub(crate) item: Template,
    pub(crate) separator: Literal,
    pub count: RangeInclusive<i32>,
}

impl List {
    /// `fill` writes a slot of one entry.
    pub(crate) fn write<T: Copy>(
        &self,
        entries: &[T],
        out: &mut Vec<u8>,
        fill: impl Fn(T, Slot, &mut Vec<u8>),
    ) {
        if entries.is_empty() {
            out.truncate(out.len() - self.needless_space(out));
        }
        for (nth, &entry) in entries.iter().enumerate() {
            if nth > 0 {
                self.separator.write(out);
            }
            self.item.write(out, |slot, out| fill(entry, slot, out));
        }
    }

    /// The bytes that an empty list takes from the text before it. So with an entry on each line,
    /// it has no line.
    pub(super) fn needless_space(&self, before: &[u8]) -> usize {
        let separator = self.separator.text.as_bytes();
        let is_needless = self.separator.words.is_empty() && before.ends_with(separator);
        if is_needless { separator.len() } else { 0 }
    }
}

pub struct RouteFormat {
    pub(crate) list: List,
    /// The piece's jumps in the file's order, if it lists them.
    pub jumps: Vec<Step>,
    /// One for each of those, if a route is written as its moves.
    pub(crate) names: Vec<String>,
    pub ties: Ties,
}

/// Which of several shortest routes is right.
#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Ties {
    Any,
    /// The one that takes the earliest jump at each step.
    First,
    /// The statement promises that there is only one.
    None,
}

impl RouteFormat {
    pub fn has_moves(&self) -> bool {
        !self.names.is_empty()
    }

    pub fn name_of(&self, jump: Step) -> &str {
        let mut named = self.jumps.iter().zip(&self.names);
        named
            .find(|(own, _)| **own == jump)
            .map_or("", |(_, name)| name)
    }
}
