//! The lists of an input: its obstacles and its goals.

use std::collections::HashSet;

use super::template::{Field, Listed, Slot, Template};
use super::words::{Strict, Words};
use crate::board::{Board, Error};
use crate::problem::case::Case;
use crate::problem::description::Problem;
use crate::problem::error::InputError;
use crate::problem::geometry::{Point, Size};

impl Problem {
    pub(crate) fn write_list(&self, listed: Listed, case: &Case, out: &mut Vec<u8>) {
        let Some(list) = self.list(listed) else {
            return;
        };
        let entries = match listed {
            Listed::Obstacles => case
                .size
                .scrambled()
                .filter(|&at| !case.is_open(at))
                .collect(),
            Listed::Goals => case.goals.clone(),
        };
        list.write(&entries, out, |at, slot, out| {
            self.fill_square(slot, at, case.size, out)
        });
    }

    pub(crate) fn read_count(
        &self,
        listed: Listed,
        words: &mut Words<'_>,
        ends_word: bool,
    ) -> Result<i32, InputError> {
        let range = self.list(listed).map_or(0..=0, |list| list.count.clone());
        words.number(&format!("the number of {listed}"), range, ends_word)
    }

    /// Without a `count` in the input, a list has its fixed length.
    pub(crate) fn read_list(
        &self,
        listed: Listed,
        count: Option<i32>,
        words: &mut Words<'_>,
        case: &mut Case,
    ) -> Result<(), InputError> {
        let Some(list) = self.list(listed) else {
            return Ok(());
        };
        let (mut entries, mut seen) = (Vec::new(), HashSet::new());
        for nth in 0..count.unwrap_or(*list.count.start()) {
            if nth > 0 {
                words.expect(&list.separator)?;
            }
            let entry = self.read_entry(listed, &list.item, words, case.size)?;
            if words.is_strict() && !seen.insert(entry) {
                words.violation(&format!("a square is among the {listed} twice"))?;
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
                case.board = Some(Box::new(
                    board.map_err(|error| words.error(error.to_string()))?,
                ));
            }
            Listed::Goals => case.goals = entries,
        }
        Ok(())
    }

    fn read_entry(
        &self,
        listed: Listed,
        item: &Template,
        words: &mut Words<'_>,
        size: Size,
    ) -> Result<Point, InputError> {
        let [row, column] = match listed {
            Listed::Obstacles => ["an obstacle's row", "an obstacle's column"],
            Listed::Goals => ["a goal's row", "a goal's column"],
        };
        let mut at = Point::ORIGIN;
        for (
            nth,
            &Field {
                ref before,
                slot,
                ends_word,
            },
        ) in item.fields.iter().enumerate()
        {
            words.expect(before)?;
            // What follows the last slot may be no part of the item.
            let ends_word = ends_word && nth + 1 < item.fields.len();
            match slot {
                Slot::Row(_) => at.y = self.read_place(words, row, size.rows, ends_word)?,
                Slot::Column(_) => {
                    at.x = self.read_place(words, column, size.columns, ends_word)?
                }
                _ => at = words.chess_name(size, ends_word)?.on(size),
            }
        }
        words.expect(&item.tail)?;
        Ok(at)
    }
}

fn board_with(size: Size, obstacles: &[Point]) -> Result<Board, Error> {
    let mut board = Board::new(size.columns as u32, size.rows as u32)?;
    obstacles
        .iter()
        .try_for_each(|&at| board.set_obstacle(at.square(), true))?;
    Ok(board)
}
