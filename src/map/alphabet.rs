//! Which characters are cells: the user's, and for the other roles those of the format.

use super::cells::{Cell, Cells, ROLES};
use super::text::ELLIPSIS;

/// For each role, most frequent first. Letters count in both cases.
const CONTEST: [&str; 4] = [".", "*#", "K", "H"];
const MOVING_AI: [&str; 4] = [".GS", "@TOW*#", "K", "H"];

/// The bytes that clean rows are mostly made of. If a role has none, no row is taken in bulk.
#[derive(Clone, Copy)]
pub(super) struct Common {
    pub(super) obstacles: [u8; 2],
    pub(super) open: u8,
}

pub(super) struct Alphabet {
    pub(super) cells: Cells,
    pub(super) is_moving_ai: bool,
    ascii: [Option<Cell>; 128],
    pub(super) common: Common,
    /// The other bytes of open squares and obstacles, with whether each is an obstacle.
    pub(super) rarer: Vec<(u8, bool)>,
    pub(super) has_digits: bool,
}

impl Alphabet {
    pub(super) fn new(cells: Cells, is_moving_ai: bool) -> Self {
        let usual = ROLES.into_iter().zip(if is_moving_ai { MOVING_AI } else { CONTEST });
        let kept =
            usual.filter(|((cell, _), _)| cells.named.iter().all(|(_, named)| named != cell));
        let kept = kept.flat_map(|((cell, _), usual)| {
            usual
                .chars()
                .chain(usual.chars().map(|c| c.to_ascii_lowercase()))
                .map(move |c| (c, cell))
        });
        let (mut ascii, mut ground) = ([None; 128], [Vec::new(), Vec::new()]);
        for (character, cell) in cells.named.iter().copied().chain(kept) {
            if let Some(unclaimed @ None) = ascii.get_mut(character as usize) {
                *unclaimed = Some(cell);
                ground
                    .get_mut(cell as usize)
                    .into_iter()
                    .for_each(|bytes| bytes.push(character as u8));
            }
        }
        let [open, obstacles] = ground;
        let nth =
            |bytes: &[u8], nth: usize| bytes.get(nth).or(bytes.first()).copied().unwrap_or(u8::MAX);
        let rarer = open
            .iter()
            .skip(1)
            .map(|&byte| (byte, false))
            .chain(obstacles.iter().skip(2).map(|&byte| (byte, true)));
        Self {
            common: Common {
                obstacles: [nth(&obstacles, 0), nth(&obstacles, 1)],
                open: nth(&open, 0),
            },
            rarer: rarer.collect(),
            has_digits: cells.named.iter().any(|(character, _)| character.is_ascii_digit()),
            cells,
            is_moving_ai,
            ascii,
        }
    }

    pub(super) fn set_format(&mut self, is_moving_ai: bool) {
        if is_moving_ai != self.is_moving_ai {
            *self = Self::new(std::mem::take(&mut self.cells), is_moving_ai);
        }
    }

    /// Whether a run of bytes that matches [`Common`] is surely a run of cells.
    #[inline]
    pub(super) fn is_vectored(&self) -> bool {
        self.common.open.max(self.common.obstacles[0]) != u8::MAX
    }

    #[inline]
    pub(super) fn cell(&self, character: char) -> Option<Cell> {
        match self.ascii.get(character as usize) {
            Some(&cell) => cell,
            None => self
                .cells
                .named
                .iter()
                .find(|&&(named, _)| named == character)
                .map(|&(_, cell)| cell),
        }
    }

    /// How many cells a character stands for.
    pub(super) fn cells_in(&self, character: char) -> usize {
        match self.cell(character) {
            None if character == ELLIPSIS && self.cell('.').is_some() => 3,
            cell => cell.iter().len(),
        }
    }

    pub(super) fn has_all(&self, word: &str) -> bool {
        word.chars().all(|character| self.cells_in(character) > 0)
    }
}
