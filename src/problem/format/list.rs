//! Lists of squares, such as a case's obstacles, its goals or its route.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::strict::Strict;
use super::template::{Field, Listed, Literal, Slot, Template};
use super::words::{InputError, Words};
use crate::board::{Board, Error};
use crate::problem::Problem;
use crate::problem::case::{Case, Point, scrambled, square};

/// How a list is written.
pub struct List {
    pub(in crate::problem) item: Template,
    pub(in crate::problem) separator: Literal,
    pub count: RangeInclusive<i32>,
}

impl List {
    /// `fill` writes a slot of one entry.
    pub(in crate::problem) fn write(
        &self,
        entries: &[Point],
        out: &mut Vec<u8>,
        fill: &dyn Fn(Point, Slot, &mut Vec<u8>),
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

    /// The bytes that an empty list takes from the text before it. So with an entry on each line, it has no line.
    fn needless_space(&self, before: &[u8]) -> usize {
        let separator = self.separator.text.as_bytes();
        let is_needless = self.separator.words.is_empty() && before.ends_with(separator);
        if is_needless { separator.len() } else { 0 }
    }
}

impl Problem {
    pub fn list(&self, listed: Listed) -> Option<&List> {
        self.lists[listed as usize].as_ref()
    }

    /// Whether each list has a lawful length, and its squares are different and open.
    pub(in crate::problem) fn has_valid_lists(&self, case: &Case) -> bool {
        let has_length = |listed| {
            self.list(listed).is_none_or(|list| list.count.contains(&count_of(listed, case)))
        };
        let mut seen = HashSet::new();
        let are_goals_valid = match self.list(Listed::Goals) {
            Some(_) => case
                .goals()
                .all(|goal| case.is_open(goal) && goal != case.ends[0] && seen.insert(goal)),
            None => case.more_goals.is_empty(),
        };
        are_goals_valid && Listed::ALL.into_iter().all(has_length)
    }

    pub(in crate::problem) fn write_list(&self, listed: Listed, case: &Case, out: &mut Vec<u8>) {
        let Some(list) = self.list(listed) else { return };
        let entries = match listed {
            Listed::Obstacles => {
                Vec::from_iter(scrambled(case.size).filter(|&at| !case.is_open(at)))
            }
            Listed::Goals => case.goals().collect(),
        };
        list.write(&entries, out, &|at, slot, out| self.fill_square(slot, at, case.size, out));
    }

    pub(in crate::problem) fn read_count(
        &self,
        listed: Listed,
        words: &mut Words<'_>,
        ends_word: bool,
    ) -> Result<i32, InputError> {
        let range = self.list(listed).map_or(0..=0, |list| list.count.clone());
        words.number(&format!("the number of {}", listed.name()), range, ends_word)
    }

    /// Without a `count` in the input, a list has its fixed length.
    pub(in crate::problem) fn read_list(
        &self,
        listed: Listed,
        count: Option<i32>,
        words: &mut Words<'_>,
        case: &mut Case,
    ) -> Result<(), InputError> {
        let Some(list) = self.list(listed) else { return Ok(()) };
        let (mut entries, mut seen) = (Vec::new(), HashSet::new());
        for nth in 0..count.unwrap_or(*list.count.start()) {
            if nth > 0 {
                words.expect(&list.separator)?;
            }
            let entry = self.read_entry(listed, &list.item, words, case.size)?;
            if words.is_strict() && !seen.insert(entry) {
                words.breach(&format!("a square is among the {} twice", listed.name()))?;
            }
            entries.push(entry);
        }
        if let Some(Strict { due_space, .. }) = words.strict.as_deref_mut()
            && entries.is_empty()
        {
            due_space.truncate(due_space.len() - list.needless_space(due_space.as_bytes()));
        }
        match listed {
            Listed::Obstacles => {
                let board = board_with(case.size, &entries);
                case.board = Some(Box::new(board.map_err(|error| words.error(error.to_string()))?));
            }
            Listed::Goals => (case.ends[1], case.more_goals) = (entries.remove(0), entries),
        }
        Ok(())
    }

    fn read_entry(
        &self,
        listed: Listed,
        item: &Template,
        words: &mut Words<'_>,
        size: Point,
    ) -> Result<Point, InputError> {
        let [row, column] = match listed {
            Listed::Obstacles => ["an obstacle's row", "an obstacle's column"],
            Listed::Goals => ["a goal's row", "a goal's column"],
        };
        let mut at = (0, 0);
        for (nth, &Field { ref before, slot, ends_word }) in item.fields.iter().enumerate() {
            words.expect(before)?;
            // What follows the last slot may be no part of the item.
            let ends_word = ends_word && nth + 1 < item.fields.len();
            match slot {
                Slot::Row(_) => at.1 = self.read_place(words, row, size.1, ends_word)?,
                Slot::Column(_) => at.0 = self.read_place(words, column, size.0, ends_word)?,
                _ => at = words.chess_name(size, ends_word).map(|(x, rank)| (x, size.1 - rank))?,
            }
        }
        words.expect(&item.tail)?;
        Ok(at)
    }
}

pub(in crate::problem) fn count_of(listed: Listed, case: &Case) -> i32 {
    match listed {
        Listed::Obstacles => case.obstacle_count() as i32,
        Listed::Goals => 1 + case.more_goals.len() as i32,
    }
}

fn board_with((columns, rows): Point, obstacles: &[Point]) -> Result<Board, Error> {
    let mut board = Board::new(columns as u32, rows as u32)?;
    obstacles.iter().try_for_each(|&at| board.set_obstacle(square(at), true))?;
    Ok(board)
}
