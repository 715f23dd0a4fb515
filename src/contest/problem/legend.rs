//! The characters of a problem's map.

use crate::contest::case::{Case, Point, points};
use crate::map::Cells;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Open,
    Blocked,
    /// 0 for the start and 1 for the goal.
    End(usize),
}

const ROLES: [Role; 4] = [Role::Open, Role::Blocked, Role::End(0), Role::End(1)];

pub struct Legend {
    /// For each of the [`ROLES`]. An end that the map does not mark has none.
    characters: [Vec<char>; 4],
    is_spaced: bool,
}

impl Legend {
    /// The error is the name of a role that is needed, and has lost its usual character to another.
    pub fn new(cells: &Cells, marked: [bool; 2], is_spaced: bool) -> Result<Self, &'static str> {
        let mut characters: [Vec<char>; 4] = Default::default();
        let needed = [true, true, marked[0], marked[1]];
        for (nth, (name, all)) in cells.roles(['.', '*', 'K', 'H']).into_iter().enumerate() {
            if needed[nth] {
                characters[nth] = Some(all).filter(|all| !all.is_empty()).ok_or(name)?;
            }
        }
        Ok(Self { characters, is_spaced })
    }

    pub fn mark(&self, end: usize) -> Option<char> {
        self.characters[2 + end].first().copied()
    }

    pub fn all(&self) -> String {
        self.characters.iter().flatten().collect()
    }

    /// An end's letter may be in either case, unless the other case is another cell.
    pub fn role(&self, cell: char) -> Option<Role> {
        let roles = || ROLES.into_iter().zip(&self.characters);
        let is_alike = |all: &[char]| all.iter().any(|own| own.eq_ignore_ascii_case(&cell));
        let exact = roles().find(|(_, all)| all.contains(&cell));
        exact.or_else(|| roles().skip(2).find(|(_, all)| is_alike(all))).map(|(role, _)| role)
    }

    /// A line for each row, and no line break after the last.
    pub fn drawn(&self, case: &Case) -> String {
        let mut text = String::new();
        for (x, y) in points(case.size) {
            match (x, y) {
                (0, 0) => {}
                (0, _) => text.push('\n'),
                _ if self.is_spaced => text.push(' '),
                _ => {}
            }
            text.push(self.cell(case, (x, y)));
        }
        text
    }

    /// A role's characters take turns, since a program may know only one of them.
    fn cell(&self, case: &Case, (x, y): Point) -> char {
        let mark = (0..2).find_map(|end| self.mark(end).filter(|_| case.ends[end] == (x, y)));
        let ground = &self.characters[usize::from(!case.is_open((x, y)))];
        mark.unwrap_or(ground[(x + y / 2) as usize % ground.len()])
    }
}
