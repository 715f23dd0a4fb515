use std::fmt;
use std::str::FromStr;

use super::glyph;
use super::text;
use crate::board::ParseError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Open,
    Obstacle,
    Start,
    Goal,
}

pub(super) const ROLES: [(Cell, &str); 4] = [
    (Cell::Open, "open"),
    (Cell::Obstacle, "blocked"),
    (Cell::Start, "start"),
    (Cell::Goal, "goal"),
];

/// The characters of a map that is not written in `.`, `*`, `K` and `H`.
///
/// It parses from, and prints as, `ROLE=CHARACTERS,...` with the roles `open`, `blocked`, `start`
/// and `goal`. A role that is named gets exactly those characters, in that letter case. The others
/// keep their usual ones, less any that were named. The default names none.
///
/// ```
/// use knightpath::Reader;
///
/// let cells = "open=0,blocked=1,start=S".parse()?;
/// let puzzle = Reader::new(&b"S01\n00H"[..]).cells(cells).only_map()?;
/// assert_eq!(puzzle.to_string(), "3 2\nK.*\n..H\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cells {
    /// Folded, distinct, and in the order of their roles.
    pub(super) named: Vec<(char, Cell)>,
}

impl Cells {
    /// The first character that is named for a role.
    pub(super) fn first(&self, role: Cell) -> Option<char> {
        self.named
            .iter()
            .find(|&&(_, cell)| cell == role)
            .map(|&(character, _)| character)
    }

    /// Each role's name and characters. One that is not named has its `usual` one, unless another
    /// role took that.
    #[cfg(feature = "contest")]
    pub(crate) fn roles(&self, usual: [char; 4]) -> [(&'static str, Vec<char>); 4] {
        ROLES.map(|(role, name)| {
            let usual = usual[role as usize];
            let is_usual =
                self.first(role).is_none() && self.named.iter().all(|named| named.0 != usual);
            let named = self
                .named
                .iter()
                .filter(|named| named.1 == role)
                .map(|named| named.0);
            (name, named.chain(is_usual.then_some(usual)).collect())
        })
    }
}

/// The character as the reader will see it, unless it is one that parts cells or cannot be seen.
pub(super) fn as_cell(character: char) -> Option<char> {
    let is_usable = |&c: &char| !glyph::ends_word(Some(c)) && !c.is_control() && c != text::INVALID;
    text::fold(character).filter(is_usable)
}

impl FromStr for Cells {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut named = Vec::new();
        for part in text.split(',') {
            let (name, characters) = part.split_once('=').unwrap_or_default();
            let role = ROLES
                .iter()
                .find(|(_, role)| role.eq_ignore_ascii_case(name.trim()));
            let Some(&(cell, _)) = role.filter(|_| !characters.is_empty()) else {
                let roles = "the roles are open, blocked, start and goal, as in open=0,blocked=1";
                return Err(ParseError(format!(
                    "{part:?} is not ROLE=CHARACTERS; {roles}"
                )));
            };
            for typed in characters
                .chars()
                .filter(|&character| text::fold(character).is_some())
            {
                let unfit =
                    || format!("{typed:?} parts cells or cannot be seen, so it cannot be one");
                let character = as_cell(typed).ok_or_else(|| ParseError(unfit()))?;
                match named.iter().find(|&&(other, _)| other == character) {
                    None => named.push((character, cell)),
                    Some(&(_, role)) if role == cell => {}
                    Some(_) => return Err(ParseError(format!("{typed:?} is in two roles"))),
                }
            }
        }
        named.sort_by_key(|&(_, cell)| cell as i64);
        Ok(Self { named })
    }
}

impl fmt::Display for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let roles = self.named.chunk_by(|a, b| a.1 == b.1).map(|role| {
            let characters = String::from_iter(role.iter().map(|&(character, _)| character));
            format!("{}={characters}", ROLES[role[0].1 as usize].1)
        });
        f.write_str(&Vec::from_iter(roles).join(","))
    }
}
