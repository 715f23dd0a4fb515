use std::fmt;
use std::str::FromStr;

use super::tokens::{self, is_chess_name, whole_number};
use crate::board::{Board, Coords, Square};

/// A square as someone typed it.
#[derive(Clone)]
pub(crate) struct Named {
    pub(super) numbers: Numbers,
    typed: String,
}

/// A square's two numbers. Its place depends on the map's height.
#[derive(Clone, Copy)]
pub(crate) struct Numbers {
    pub(super) x: i64,
    pub(super) y: i64,
    /// The numbering that its notation has, if that is not the user's to choose.
    pub(super) coords: Option<Coords>,
}

impl Numbers {
    /// A chess name, from its letter in lower case.
    #[inline]
    pub(super) fn of_name(file: u8, rank: i64) -> Self {
        Self { x: (file - b'a' + 1).into(), y: rank, coords: Some(Coords::Statement) }
    }

    #[inline(always)]
    pub(super) fn on(self, board: &Board, coords: Coords) -> Option<Square> {
        let numbers = (u32::try_from(self.x).ok()?, u32::try_from(self.y).ok()?);
        let square = self.coords.unwrap_or(coords).square(numbers, board.rows());
        square.filter(|&square| board.contains(square))
    }

    /// The place on the endless board, or the end of a sentence that says why there is none.
    #[cfg(feature = "cli")]
    #[inline(always)]
    pub(super) fn on_endless_board(self, coords: Coords) -> Result<(i64, i64), &'static str> {
        const FARTHEST: u64 = 10u64.pow(18);
        if self.x.unsigned_abs().max(self.y.unsigned_abs()) > FARTHEST {
            Err("is beyond the limit of 10^18 either way")
        } else if self.coords == Some(Coords::Statement) && coords == Coords::Screen {
            Err("counts from the bottom, which an endless board in screen coordinates lacks")
        } else {
            Ok((self.x, self.y))
        }
    }
}

impl Named {
    /// Takes a chess name or two numbers from the front of `words`.
    fn take(words: &mut &[&str]) -> Option<Self> {
        let first = *words.split_off_first()?;
        if is_chess_name(first) {
            let file = first.as_bytes()[0].to_ascii_lowercase();
            let numbers = Numbers::of_name(file, whole_number(&first[1..])?);
            return Some(Self { numbers, typed: first.into() });
        }
        let second = *words.split_off_first()?;
        let numbers = Numbers { x: whole_number(first)?, y: whole_number(second)?, coords: None };
        Some(Self { numbers, typed: [first, second].join(",") })
    }

    /// The two squares that are all of `words`.
    pub(super) fn pair(mut words: &[&str]) -> Option<[Self; 2]> {
        let pair = [Self::take(&mut words)?, Self::take(&mut words)?];
        words.is_empty().then_some(pair)
    }

    #[cfg(feature = "cli")]
    pub(crate) fn is_numbers(&self) -> bool {
        self.numbers.coords.is_none()
    }

    /// The square, or a sentence that says it is off the map.
    pub(crate) fn on(&self, board: &Board, coords: Coords) -> Result<Square, String> {
        self.numbers.on(board, coords).ok_or_else(|| {
            let origin = match self.numbers.coords.unwrap_or(coords) {
                Coords::Screen => "0 at the top left",
                Coords::Statement => "1 at the bottom left",
            };
            let (columns, rows) = (board.columns(), board.rows());
            format!("{self} is off the {columns} x {rows} map, whose squares count from {origin}")
        })
    }

    /// The place on the endless board, or a sentence that says why there is none.
    #[cfg(feature = "cli")]
    pub(crate) fn on_endless_board(&self, coords: Coords) -> Result<(i64, i64), String> {
        self.numbers.on_endless_board(coords).map_err(|why| format!("{self} {why}"))
    }
}

impl FromStr for Named {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = tokens::plain(text);
        let tokens = tokens::split(&text);
        let mut words = tokens.words.as_slice();
        let named = Self::take(&mut words).filter(|_| words.is_empty() && !tokens.has_empty_cell);
        named.ok_or("write X,Y such as 2,3, or a chess name such as e4")
    }
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}
