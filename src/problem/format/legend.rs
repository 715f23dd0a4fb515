//! The characters of a problem's map.

use crate::map::{Cells, text};
use crate::problem::case::Case;
use crate::problem::ends::{End, Ends, Placement};
use crate::problem::geometry::Point;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Open,
    Blocked,
    End(End),
}

const ROLES: [Role; 4] = [
    Role::Open,
    Role::Blocked,
    Role::End(End::Start),
    Role::End(End::Goal),
];

pub struct Legend {
    /// For each of the [`ROLES`], folded as an input is. An end that the map does not mark has
    /// none.
    characters: [Vec<char>; 4],
    /// The same as the file has them, which may be in full width.
    written: [Vec<char>; 4],
    pub is_spaced: bool,
}

impl Legend {
    /// `cells` was parsed from `typed`. The error is the name of a role that is needed, and has
    /// lost its usual character to another.
    pub fn new(
        cells: &Cells,
        typed: &str,
        ends: Ends<Placement>,
        is_spaced: bool,
    ) -> Result<Self, &'static str> {
        let mut legend = Self {
            characters: Default::default(),
            written: Default::default(),
            is_spaced,
        };
        let needed = [
            true,
            true,
            ends.start == Placement::Marked,
            ends.goal == Placement::Marked,
        ];
        for (nth, (name, all)) in cells.roles(['.', '*', 'K', 'H']).into_iter().enumerate() {
            if !needed[nth] {
                continue;
            } else if all.is_empty() {
                return Err(name);
            }
            legend.written[nth] = all.iter().map(|&cell| as_typed(cell, typed)).collect();
            legend.characters[nth] = all;
        }
        Ok(legend)
    }

    pub fn mark(&self, end: End) -> Option<char> {
        self.written[2 + end as usize].first().copied()
    }

    pub fn is_mark(&self, cell: char) -> bool {
        matches!(self.role(cell, true), Some(Role::End(_)))
    }

    pub fn all(&self) -> String {
        self.written.iter().flatten().collect()
    }

    pub fn floor(&self) -> char {
        self.written[0][0]
    }

    pub fn obstacle(&self) -> char {
        self.written[1][0]
    }

    /// In the tolerant mode an end's letter may be in either case, unless the other case is another
    /// cell.
    pub fn role(&self, cell: char, is_strict: bool) -> Option<Role> {
        let characters = if is_strict {
            &self.written
        } else {
            &self.characters
        };
        let roles = || {
            characters
                .iter()
                .enumerate()
                .map(|(nth, all)| (ROLES[nth], all))
        };
        let is_alike =
            |all: &[char]| !is_strict && all.iter().any(|own| own.eq_ignore_ascii_case(&cell));
        let exact = roles().find(|(_, all)| all.contains(&cell));
        exact
            .or_else(|| roles().skip(2).find(|(_, all)| is_alike(all)))
            .map(|(role, _)| role)
    }

    /// A line for each row, and no line break after the last.
    pub fn drawn(&self, case: &Case) -> String {
        let mut text = String::new();
        for at in case.size.points() {
            match (at.x, at.y) {
                (0, 0) => {}
                (0, _) => text.push('\n'),
                _ if self.is_spaced => text.push(' '),
                _ => {}
            }
            text.push(self.cell(case, at));
        }
        text
    }

    /// A role's characters take turns, since a program may know only one of them.
    pub fn cell(&self, case: &Case, at: Point) -> char {
        let mark = End::BOTH
            .into_iter()
            .find_map(|end| self.mark(end).filter(|_| case.end(end) == Some(at)));
        let ground = &self.written[usize::from(!case.is_open(at))];
        mark.unwrap_or(ground[(at.x + at.y / 2) as usize % ground.len()])
    }
}

/// The first character among the roles of `typed` that folds to `cell`.
fn as_typed(cell: char, typed: &str) -> char {
    let roles = typed.split(',').filter_map(|role| role.split_once('='));
    let mut characters = roles.flat_map(|(_, characters)| characters.chars());
    characters
        .find(|&character| text::fold(character) == Some(cell))
        .unwrap_or(cell)
}
